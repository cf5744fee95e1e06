"""Checks of whole programs against values that are worked out here."""

import numpy as np
import pytest

from tools.rendering import render

AT_A_LAMP = "--size 32x32 --eye=0,3,-11 --target=0,3,-12"


def light_of(levels):
    return ((np.asarray(levels) / 255 + 0.055) / 1.055) ** 2.4


def middle(command):
    return light_of(render(f"{command} {AT_A_LAMP}").pixels[16, 16, :3])


def test_a_lamp_keeps_its_radiance():
    assert middle("17b_exposure --exposure=-6") * 64 == pytest.approx([60, 27, 8], rel=0.02)


def test_with_no_curve_the_finished_lesson_measures_radiance():
    assert middle("17_film --tone-map none --exposure=-7.5") * 2**7.5 == pytest.approx([60, 27, 8], rel=0.02)


def test_the_meter_makes_up_for_a_scene_that_is_four_times_as_bright():
    dim, bright = (render(f"17_film --size 96x54 --dusk {0.1 * k} --lamps {k}").pixels.astype(int) for k in (1, 4))
    assert dim.mean() > 30
    assert np.abs(dim - bright).max() <= 2


def test_keys_change_the_film(desktop):
    window = desktop.open("17_film --size 200x120")
    desktop.xdotool("key", "Tab", "space")
    usual = window.wait_until_still().mean()
    desktop.xdotool("key", "equal", "equal")
    window.wait_for_pixels(lambda pixels: pixels.mean() > 1.2 * usual, "a brighter picture")
    window.key("1")  # no curve, and so no meter either
    window.wait_for_pixels(lambda pixels: pixels.mean() < 0.6 * usual, "a picture with no film")
