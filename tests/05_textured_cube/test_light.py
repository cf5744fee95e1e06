"""The box's pixels against the lighting formulas, worked out here by tracing rays."""

import math

import numpy as np
import pytest
from PIL import Image

from tools.rendering import render

EYE = np.array([0.0, 0.0, 4.0])
FOCAL_PIXELS = 200 / math.tan(math.radians(14))  # in a 400x400 frame


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def srgb(light):
    return 255 * (1.055 * light ** (1 / 2.4) - 0.055)


def to_light(degrees):
    return unit(np.array([math.sin(math.radians(degrees)), 0.4, math.cos(math.radians(degrees))]))


def box(tmp_path, size, colour, flags):
    Image.new("RGB", size, colour).save(tmp_path / "plain.png")
    return render(
        f"05_textured_cube --size 400x400 --turn 0 --tilt 0 {flags}", "--texture", tmp_path / "plain.png"
    ).pixels


@pytest.mark.parametrize("degrees", [0, 60, 150])
def test_a_face_is_lit_by_the_cosine_law_in_linear_light(tmp_path, degrees):
    pixels = box(tmp_path, (8, 8), (128, 128, 128), f"--light-angle {degrees} --ambient 0.1 --gloss 0")
    assert pixels[200, 200] == pytest.approx([srgb(0.21586 * (0.1 + max(to_light(degrees)[2], 0)))] * 3, abs=1.5)


def test_the_highlight_on_a_stretched_ball_falls_where_its_true_normal_is_halfway(tmp_path):
    radii = unit(np.array([2.0, 1.0, 1.0]))
    centre = point = np.array([0.0, 0.3 * (1 - radii[1]), 0.0])
    for _ in range(20):  # an ellipsoid has the normal n at radii² n / |radii n|
        halfway = unit(to_light(50) + unit(EYE - point))
        point = centre + radii**2 * halfway / np.linalg.norm(radii * halfway)
    expected = 200 + FOCAL_PIXELS * np.array([-point[1], point[0]]) / (EYE[2] - point[2])

    pixels = box(tmp_path, (16, 8), (0, 0, 0), "--rounding 1 --light-angle 50 --shininess 200 --gloss 1")
    assert np.argwhere(pixels[:, 40:360, 0] > 200).mean(axis=0) + [0.5, 40.5] == pytest.approx(expected, abs=6)


def test_no_highlight_comes_from_a_light_behind(tmp_path):
    pixels = box(tmp_path, (8, 8), (0, 0, 0), "--light-angle 120 --shininess 1 --gloss 2")
    assert not pixels[120:220, 150:250].any()


@pytest.mark.parametrize("size", [(30, 10), (10, 20)])
def test_the_box_takes_its_pictures_proportions(tmp_path, size):
    pixels = box(tmp_path, size, (0, 255, 0), "--rounding 0 --ambient 1 --gloss 0")
    rows, columns = np.nonzero((pixels == (0, 255, 0)).all(axis=2))
    assert (np.ptp(columns) + 1) / (np.ptp(rows) + 1) == pytest.approx(size[0] / size[1], rel=0.02)


def test_the_floor_mirrors_a_box_upside_down_and_only_from_above(tmp_path):
    picture = Image.new("RGB", (60, 20), (0, 255, 0))
    picture.paste((255, 0, 0), (0, 10, 60, 20))
    picture.save(tmp_path / "a.png")

    def middle_column(tilt):
        command = f"05_textured_cube --size 400x400 --turn 0 --rounding 0 --gloss 0 --ambient 1 --tilt {tilt}"
        return render(command, "--texture", tmp_path / "a.png").pixels[:, 200].astype(int)

    above, below = middle_column(0), middle_column(-20)
    foot = np.nonzero(above[:, 0] > 250)[0].max()
    assert (above[foot + 10].argmax(), above[foot + 80].argmax()) == (0, 1)
    assert 100 < above[foot + 10, 0] < 200
    assert (below[np.nonzero(below[:, 0] > 250)[0].max() + 60 :].argmax(axis=1) == 2).all()
