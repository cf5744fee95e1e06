import numpy as np
import pytest

from tools.rendering import render


@pytest.mark.parametrize(("width", "height"), [(1, 1), (641, 359), (33, 900)])
def test_every_pixel_is_the_clear_colour(width, height):
    pixels = render(f"01_clear_screen --size {width}x{height}").pixels
    assert pixels.shape == (height, width, 3)
    assert np.abs(pixels - 255 * np.array([0.10, 0.30, 0.55])).max() <= 1
