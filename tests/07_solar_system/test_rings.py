"""The rings have two faces, which are alike, and pass cleanly behind the planet."""

import numpy as np

from tools.rendering import render

SATURN = "07_solar_system --no-labels --no-orbits --size 240x240 --focus saturn --scale 1"


def from_the_inner_edge_to_the_outer(flags):
    """The usual brightness round each circle. A median ignores the planet's shadow and the stars."""
    light = render(f"{SATURN} {flags}").pixels.mean(axis=2)
    radii = np.hypot(*(np.indices(light.shape) - 119.5)).round()
    return np.array([np.median(light[radii == radius]) for radius in range(54, 102)])


def test_the_rings_look_the_same_from_the_south_in_the_southern_summer():
    # Each is seen from over a pole at its midsummer, when the Sun stands 26° above that face.
    north = from_the_inner_edge_to_the_outer("--date 2017-05-24 --look=79.53,61.95")
    south = from_the_inner_edge_to_the_outer("--date 2002-10-26 --look=259.53,-61.95")
    assert north.max() > 2 * north[2:10].max() > 0  # the inner ring is thin, and mostly shows the dark behind it
    assert np.abs(north - south).max() < 6


def test_no_dark_line_parts_the_planet_from_the_rings_behind_it():
    view = "--size 480x270 --focus saturn --date 2017-06-01 --look=85,10 --distance 0.7"
    light = render(f"07_solar_system --no-labels --no-orbits {view}").pixels.mean(axis=2)
    top = light[:70, 140:340]  # where the planet stands in front of the bright ring
    above, middle, below = top[:-2], top[1:-1], top[2:]
    assert np.median(top) > 80
    assert (middle < 0.5 * np.minimum(above, below)).sum() < 25
