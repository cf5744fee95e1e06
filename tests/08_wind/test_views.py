"""The map at the ends of its flags' ranges, and under the mouse."""

import numpy as np
import pytest

from tools.rendering import render

BARE = "08_wind --particles 1 --no-legend"


def on_map(pixels):
    """Space is nearly black, and every colour of the overlay is brighter."""
    return pixels.max(axis=2) > 30


@pytest.mark.parametrize("look", ["140,18", "-30,47", "12,-80"])
def test_the_closest_view_has_no_black_pixels(look):
    assert on_map(render(f"{BARE} --size 640x360 --zoom 200 --look={look}").pixels).all()


@pytest.mark.parametrize("projection", ["orthographic", "equirectangular", "conic-equidistant", "winkel-tripel"])
@pytest.mark.parametrize("latitude", [90, -90])
def test_looking_at_a_pole_shows_what_looking_beside_it_does(projection, latitude):
    at, beside = (
        render(f"{BARE} --size 160x90 --zoom 20 --projection {projection} --look=0,{place}").pixels
        for place in (latitude, 0.9999 * latitude)
    )
    assert on_map(at).mean() > 0.4
    assert np.abs(at.astype(int) - beside).mean() < 2


@pytest.mark.parametrize("stops", [[395], [240, 280, 310, 335, 360, 395]], ids=["at once", "by stages"])
def test_a_level_drag_past_the_rim_spins_the_globe(desktop, stops):
    window = desktop.open(f"{BARE} --look=140,18")
    window.key("Tab")
    window.move(200, 150)
    desktop.xdotool("sleep", 0.1, "mousedown", 1)
    for x in stops:
        window.move(x, 150)
        desktop.xdotool("sleep", 0.1)
    desktop.xdotool("mouseup", 1, "key", "space")
    window.wait_until_still()
    longitude, latitude = window.quit()["look"]
    assert latitude == pytest.approx(18, abs=1)
    assert 20 < longitude < 80  # the globe's radius is 141 pixels, and the drag 195
