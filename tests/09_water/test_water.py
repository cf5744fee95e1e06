"""Checks of the pictures against values that are worked out here, independently."""

import math

import numpy as np
import pytest
from PIL import Image

from tools.compare import compare
from tools.rendering import render, run

CALM = "--large-height 0 --small-height 0 --glossy 0 --no-trees"


def difference(first, second):
    return np.abs(first.pixels.astype(int) - second.pixels)


@pytest.fixture(name="cone", scope="module")
def cone_fixture(tmp_path_factory):
    """A 16-bit cone, 100 m high and 1,000 m in radius, on the date line in the Arctic."""
    path = tmp_path_factory.mktemp("terrain") / "cône 1.png"
    metres = (np.arange(81) - 40) * 25
    heights = np.clip(1 - np.hypot(*np.meshgrid(metres, metres)) / 1000, 0, 1)
    Image.fromarray(np.round(heights * 65535).astype(np.uint16)).save(path)
    return f"09_water --terrain '{path}' --centre=180,66 --side 2025 --elevation=0,100"


def from_above(cone, east, distance, flags):
    """Looks straight down with the water at 40 m, and gives the metres to a pixel at that level."""
    view = f"--target={east},0 --look=0,90 --distance {distance} --size 400x400 --sun-height 60"
    above_water = distance + max(0, 100 - east / 10 - 40)
    return render(f"{cone} --water-level 40 {CALM} {view} {flags}").pixels.astype(int), above_water * math.tan(
        math.radians(22)
    ) / 200


def test_a_wave_has_the_period_that_its_length_demands():
    # Tables of deep-water waves give 39.0 m for a period of five seconds.
    start, half, whole = (render(f"09a_sine_waves --waves 1 --wave-length 39.02 --start {t}") for t in (0, 2.5, 25))
    assert compare(start.pixels, whole.pixels).matches
    assert difference(start, half).mean() > 30 * difference(start, whole).mean()


def test_the_shoreline_of_a_cone_is_a_circle_of_the_right_size(cone):
    pixels, pixel_metres = from_above(cone, 0, 1800, "--coast-fade 0 --quality high")
    radius = np.hypot(*np.meshgrid(np.arange(400) - 199.5, np.arange(400) - 199.5)) * pixel_metres
    water = pixels[..., 2] > pixels[..., 0] + 25
    # The water stands at two fifths of the cone's height, so the shore is at three fifths of its radius.
    assert not water[(radius > 560) & (radius < 598)].any()
    assert water[(radius > 625) & (radius < 700)].all()  # it takes two metres of water to turn the sand blue


def test_a_still_sea_mirrors_the_summit_as_far_below_as_it_stands_above(cone):
    view = f"{cone} {CALM} --water-level 10 --target=0,-1000 --look=0,0 --distance 100 --sun-bearing 0"
    column = render(f"{view} --sun-height 60 --quality high --size 800x800").pixels[:, 400].astype(int)
    summit, *_, mirrored = np.flatnonzero(column[:, 1] > column[:, 2])  # only the hill is greener than it is blue
    # The eye is 1 m above the water and 1,100 m from the summit, which is 90 m above it.
    pixels_per_slope = 400 / math.tan(math.radians(22))
    assert 399 - summit == pytest.approx(89 / 1100 * pixels_per_slope, abs=3)
    assert mirrored - 399 == pytest.approx(91 / 1100 * pixels_per_slope, abs=3)


def test_the_coast_fades_in_over_the_depth_that_is_asked_for(cone):
    (hard, pixel_metres), (soft, _) = (from_above(cone, 640, 150, f"--coast-fade {fade}") for fade in (0, 4))
    depth = (640 + (np.arange(400) - 199.5) * pixel_metres - 600) / 10
    sandier = ((soft - hard)[180:220] @ [1, -1, 0]).mean(axis=0)  # more red than green
    assert sandier[(depth > 1.2) & (depth < 2)].min() > 10
    assert np.abs(sandier[(depth > 6.5) | (depth < -0.3)]).max() == 0


def test_probes_and_the_report(cone):
    degrees_east = 500 / 45404  # a degree of longitude at 66 north
    report = render(f"{cone} --size 32x32 --probe=180,66 --probe={degrees_east - 180},66 --probe=0,66").report
    assert [probe["elevation"] for probe in report["probes"]] == [pytest.approx(100), pytest.approx(50, abs=0.05), None]


def test_the_two_methods_draw_nearly_the_same_picture_near_by():
    view = "09h_ripples --start 3 --look=0,60 --distance 5 --small-height 0.5 --sun-height 60 --sun-bearing 0"
    baked, direct, later = (render(f"{view} {flags}") for flags in ("", "--method direct", "--start 3.4"))
    assert 0 < difference(baked, direct).mean() < difference(baked, later).mean() / 4


def test_an_orbit_that_starts_late_is_where_it_would_have_got_to():
    late, placed = (render(f"09_water --start 3 --size 240x135 {flags}") for flags in ("--orbit 30", "--look=100,2"))
    assert compare(late.pixels, placed.pixels).matches


def test_a_bare_picture_asks_for_its_flags(cone):
    done = run(cone.split(" --centre")[0])
    assert done.returncode == 1
    assert all(words in done.stderr for words in ("cône 1.png", "--elevation", "--centre", "--side"))
