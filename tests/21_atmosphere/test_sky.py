"""Checks of the pictures against values that are worked out here, independently."""

import importlib.util
import math
from pathlib import Path

import numpy as np
import pytest

from tests.support.desktop import wait_for
from tools.rendering import render

spec = importlib.util.spec_from_file_location("photons", Path(__file__).with_name("photons.py"))
photons = importlib.util.module_from_spec(spec)
spec.loader.exec_module(photons)


def measured(flags, brightest, size="8x8"):
    """The radiance of each pixel, at an exposure that suits the brightest."""
    stops = math.log2(0.7 / brightest)
    levels = render(f"{flags} --size {size} --tone-map none --exposure={stops}").pixels / 255
    return np.where(levels < 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4) / 2**stops


def view(altitude, sun, look):
    return f"--altitude {altitude} --sun={sun[0]},{sun[1]} --look={look[0]},{look[1]} --fov 1"


def test_single_scattering_is_the_first_bounce_of_the_photons():
    case = (100, (80, 5), (110, 12))
    wanted = [photons.radiance(*case, channel, bounces=1) for channel in range(3)]
    for step in ("21c_single_scattering", "21d_transmittance"):
        assert measured(f"{step} {view(*case)}", max(wanted)).mean((0, 1)) == pytest.approx(wanted, rel=0.04)


def agrees_with_photons(*case, within):
    wanted = [photons.radiance(*case, channel) for channel in range(3)]
    assert measured(f"21_atmosphere {view(*case)}", max(wanted)).mean((0, 1)) == pytest.approx(wanted, rel=within)


def test_the_sky_by_day():
    agrees_with_photons(100, (140, 50), (260, 30), within=0.1)


def test_the_sky_at_dusk():
    agrees_with_photons(2000, (270, -2), (300, 20), within=0.2)


def test_the_sun_is_dimmed_by_the_air_overhead():
    depth = photons.GAS * 8 + photons.DUST_EXTINCTION * 1.2 + photons.OZONE * 15
    wanted = np.exp(-depth) / (math.pi * 0.00465**2)
    seen = measured("21_atmosphere --altitude 1 --sun=0,90 --look=0,90 --fov 0.1", max(wanted))
    assert seen.mean((0, 1)) == pytest.approx(wanted, rel=0.02)


def test_nothing_jumps_at_the_top_of_the_air():
    flags = "21_atmosphere --size 96x96 --look=250,-10 --fov 12 --sun=200,20 --exposure 2.5"
    inside, outside = (render(f"{flags} --altitude {metres}").pixels.astype(int) for metres in (99_990, 100_010))
    assert inside[0].max() < 8 and inside[-1].min() > 60
    assert np.abs(inside - outside).max() <= 10


def test_the_mountains_leave_the_sky_clear_above_seven_degrees():
    # The corners of this frame are 7 degrees above the level.
    # With the Sun overhead the sky is the same all round, so land would break the symmetry.
    pixels = render("21_atmosphere --size 128x64 --altitude 1 --look=0,90 --fov 150 --sun=0,90").pixels.astype(int)
    assert np.abs(pixels - pixels[::-1, ::-1]).max() <= 3


def test_the_first_frame_is_like_the_rest():
    first, third = (
        render(f"21_atmosphere --size 96x54 --clouds 0.4 {flags}") for flags in ("--start 0.0333", "--frames 3")
    )
    assert np.abs(first.pixels.astype(int) - third.pixels).max() <= 3


def test_the_keys_go_to_a_view_and_move_the_sun(desktop):
    window = desktop.open("21_atmosphere --size 160x90")
    desktop.xdotool("key", "Tab", "space")
    evening = window.wait_until_still().astype(int)
    window.key("6")
    window.wait_for_pixels(lambda pixels: np.abs(pixels - evening).mean() > 20, "the whole planet")
    before = window.wait_until_still()
    desktop.xdotool("keydown", "Down")
    wait_for(lambda: not np.array_equal(before, window.pixels()), "the Sun to sink")
    desktop.xdotool("keyup", "Down")
    report = window.quit()
    assert report["altitude"] == 20e6 and report["sun_elevation"] < 30
