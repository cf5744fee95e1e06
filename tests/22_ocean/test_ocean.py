"""The pictures and the report, against the measurements that the lesson claims to follow."""

import math

import numpy as np
import pytest

from tools.compare import compare
from tools.rendering import render, run

DOWN = "--look=0,-90 --tone-map none"


def radiance(command, stops):
    """Of the red channel, in which the air and the deep water add least."""
    red = render(f"{command} {DOWN} --exposure {stops}").pixels[..., 0] / 255
    return np.where(red < 0.04045, red / 12.92, ((red + 0.055) / 1.055) ** 2.4) / 2**stops


def peak_glitter(wind):
    """Straight down, under a sun that is overhead: Cox and Munk's level facets, which mirror 2%."""
    return 0.02 / (4 * math.pi * (0.003 + 0.00512 * wind))


@pytest.mark.parametrize("wind", [0, 7, 27])
def test_the_height_is_pierson_and_moskowitz_s(wind):
    report = render(f"22_ocean --size 8x8 --clouds 0 --start 50 --wind-speed {wind}").report
    assert report["significant_wave_height"] == pytest.approx(0.22 * wind**2 / 9.81, rel=0.06, abs=0.005)


def test_the_glitter_from_orbit_is_cox_and_munk_s():
    view = "22i_glitter --size 16x16 --fov 5 --altitude 400000 --sun=0,90"
    light, strong = (radiance(f"{view} --wind-speed {wind}", 2).mean() for wind in (3, 12))
    through_air = math.exp(-(5.802e-3 * 8 + 4.44e-3 * 1.2 + 0.65e-3 * 15))
    assert light - strong == pytest.approx(through_air**2 * (peak_glitter(3) - peak_glitter(12)), rel=0.05)


@pytest.mark.parametrize("altitude", [60, 2000])
def test_the_glitter_is_as_bright_whether_or_not_its_waves_show(altitude):
    mean = radiance(f"22i_glitter --size 256x256 --fov 8 --altitude {altitude} --sun=0,90 --wind-speed 6", 2).mean()
    assert mean == pytest.approx(0.94 * peak_glitter(6), rel=0.2)


@pytest.mark.parametrize("wind", [12, 20])
def test_whitecaps_are_near_monahan_s_share(wind):
    view = f"--size 400x400 --fov 30 --altitude 600 --sun=0,20 --wind-speed {wind}"
    foamy, plain = (radiance(f"{step} {view}", 3) for step in ("22j_foam", "22i_glitter"))
    solid = 0.9 * (math.sin(math.radians(20)) + 0.6) / 1.6 * 0.85 / math.pi
    assert 0.5 < (foamy - plain).mean() / solid / (0.4 * 3.84e-6 * wind**3.41) < 2


def test_eleven_days_later_is_as_exact_as_now():
    now, later = (render(f"22i_glitter --size 160x90 --start {start}") for start in (0.3, 999_000.3))
    assert compare(now.pixels, later.pixels).matches


def test_a_centimetre_counts_on_the_far_side_of_the_world():
    here, nudged, moved = (
        render(f"22h_open_sea --size 160x90 --look=0,-60 --place={2e7 + east},-2e7").pixels.astype(int)
        for east in (0, 0.01, 0.5)
    )
    assert 0 < np.abs(nudged - here).mean() < 0.3 * np.abs(moved - here).mean()


def test_the_lowest_sun_still_lights_the_sea_and_night_is_refused():
    twilight = render("22_ocean --size 64x36 --sun=0,-6")
    assert twilight.pixels.mean() > 20
    assert "warning" not in twilight.stderr
    night = run("22_ocean --sun=0,-20")
    assert night.returncode != 0
    assert "-6" in night.stderr
