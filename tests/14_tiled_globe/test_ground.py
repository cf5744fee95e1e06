"""From just above the ground, the ground is what is seen."""

import pytest

from tools.rendering import render


@pytest.mark.parametrize("place", ["--at=0,-90", "--at=0,-90 --heading 200", "--at=0,-89.9", "--at=77,-89.3"])
def test_the_south_pole_is_snow_under_a_sky(place):
    frame = render(f"14_tiled_globe --size 160x90 --cache 100 --altitude 1 --tilt 80 {place}")
    assert frame.stderr == ""
    assert frame.pixels[30:].min() > 150  # the horizon is at row 23
    red, _, blue = frame.pixels[:8].astype(int).transpose(2, 0, 1)
    assert (blue > red + 30).all()
