import numpy as np
import pytest

from tools.rendering import render

CORNERS = np.array([(-0.7, -0.6), (0.7, -0.6), (0.0, 0.6)])  # red, green and blue


@pytest.mark.parametrize("program", ["04a_two_buffers", "04_coloured_triangle"])
def test_a_colour_is_its_barycentric_weights(program):
    pixels = render(f"{program} --size 600x400").pixels
    for weights in np.array([(1 / 3, 1 / 3, 1 / 3), (0.8, 0.1, 0.1), (0.1, 0.7, 0.2), (0.05, 0.15, 0.8)]):
        x, y = weights @ CORNERS
        assert pixels[int(200 - 200 * y), int(300 + 200 * x)] == pytest.approx(255 * weights, abs=2)


def test_an_unused_attribute_has_no_location():
    locations = render("04a_two_buffers").report["locations"]
    assert locations["weight"] == -1
    assert 0 <= locations["position"] != locations["colour"] >= 0
