import numpy as np
import pytest

from tools.rendering import render


def bounds(pixels):
    """Left, top, right and bottom of the amber pixels, which must fill that rectangle."""
    rows, columns = np.nonzero(pixels[:, :, 0] > 250)
    if rows.size == 0 or rows.size != (np.ptp(rows) + 1) * (np.ptp(columns) + 1):
        return None
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


@pytest.mark.parametrize(("x", "y", "size"), [(0, 0, 48), (0.5, 0.25, 8), (-0.75, -0.5, 20)])
def test_the_point_covers_the_pixels_that_the_viewport_formula_gives(x, y, size):
    pixels = render(f"02_point --size 400x240 --position={x},{y} --point-size {size}").pixels
    column, row, half = 400 * (x + 1) / 2, 240 * (1 - y) / 2, size / 2
    assert bounds(pixels) == (column - half, row - half, column + half, row + half)
