import math

import numpy as np
import pytest

from tools.rendering import render

CORNERS = [(-0.3, -0.6), (-0.9, 0.0), (-0.2, 0.1), (-0.3, 0.7), (0.5, 0.6), (0.9, -0.3)]
Y, X = np.mgrid[199.5:-200:-1, -299.5:300] / 200  # each pixel's centre in a 600x400 frame


def amber(command):
    pixels = render(command, "--size", "600x400").pixels
    return (pixels[:, :, 0] > 250) & (pixels[:, :, 2] < 100)


def inside(a, b, c):
    sides = np.array([(q[0] - p[0]) * (Y - p[1]) - (q[1] - p[1]) * (X - p[0]) for p, q in [(a, b), (b, c), (c, a)]])
    return (sides > 0).all(axis=0) | (sides < 0).all(axis=0)


def test_the_first_triangle_covers_an_eighth_of_the_frame():
    assert amber("03a_first_triangle").mean() == pytest.approx(1 / 8, abs=0.001)


def test_the_rectangle_has_no_gap_and_keeps_its_shape():
    assert np.array_equal(amber("03_triangle --shape rectangle"), (abs(X) < 0.8) & (abs(Y) < 0.5))


@pytest.mark.parametrize(
    ("mode", "triangles"),
    [
        ("triangles", ["012", "345"]),
        ("triangle-strip", ["012", "123", "234", "345"]),
        ("triangle-fan", ["012", "023", "034", "045"]),
    ],
)
def test_filled_modes_join_the_corners_as_the_specification_says(mode, triangles):
    expected = np.any([inside(*(CORNERS[int(i)] for i in triangle)) for triangle in triangles], axis=0)
    clear_of_numbers = np.all([np.hypot(X - x, Y - y) > 0.15 for x, y in CORNERS], axis=0)
    assert (amber(f"03_triangle --shape six-corners --mode {mode}") != expected)[clear_of_numbers].sum() < 100


@pytest.mark.parametrize(
    ("mode", "drawn"), [("points", []), ("lines", [0, 2, 4]), ("line-strip", range(5)), ("line-loop", range(6))]
)
def test_line_modes_draw_the_right_edges(mode, drawn):
    pixels = amber(f"03_triangle --shape six-corners --mode {mode}")
    for edge in range(6):
        x, y = np.mean([CORNERS[edge], CORNERS[(edge + 1) % 6]], axis=0)
        assert pixels[np.hypot(X - x, Y - y) < 0.01].any() == (edge in drawn)


def test_the_lean_follows_time():
    lean = 0.2 * math.sin(2 * 0.7)
    expected = inside(*[(x + lean * y, y) for x, y in [(-0.7, -0.6), (0.7, -0.6), (0, 0.6)]])
    assert (amber("03_triangle --start 0.7") != expected).sum() < 100
