"""Each kind of wrong picture is put into the right words."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from tools.exercises.diagnosis import diagnose
from tools.project import ROOT

ROWS, COLUMNS = np.mgrid[:120, :180]


@pytest.fixture(scope="module")
def photo():
    with Image.open(ROOT / "assets/photos/coffee.jpg") as image:
        return np.asarray(image.convert("RGB").resize((180, 120)))


def box(left=60, top=40, width=40, height=30, colour=(255, 190, 60)):
    pixels = np.full((120, 180, 3), (13, 18, 30), np.uint8)
    pixels[top : top + height, left : left + width] = colour
    return pixels


def decoded(pixels):
    return np.rint(255 * ((pixels / 255 + 0.055) / 1.055) ** 2.4).astype(np.uint8)


def polygon(corners, degrees):
    image = Image.new("RGB", (480, 270), (13, 18, 30))
    angles = np.radians(degrees + np.arange(corners) * 360 / corners)
    ImageDraw.Draw(image).polygon(
        [(239.5 + 108 * np.cos(at), 134.5 - 108 * np.sin(at)) for at in angles], (255, 190, 60)
    )
    return np.asarray(image)


def painted(pixels, where, colour):
    return np.where(where[..., None], colour, pixels).astype(np.uint8)


def with_patch(pixels):
    patched = pixels.copy()
    patched[10:30, 150:170] = 255 - patched[10:30, 150:170]
    return patched


@pytest.mark.parametrize(
    ("spoil", "words", "not_words"),
    [
        (np.zeros_like, "empty: every pixel is (0.00, 0.00, 0.00)", "dark"),
        (np.flipud, "mirrored from top to bottom.", "left"),
        (np.fliplr, "mirrored from left to right.", "top"),
        (lambda pixels: pixels[::-1, ::-1], "half a turn", "mirrored"),
        (lambda pixels: pixels[..., ::-1], "red and blue swapped", "dark"),
        (lambda pixels: pixels[..., [1, 0, 2]], "red and green swapped", "dark"),
        (lambda pixels: pixels[..., [1, 2, 0]], "red, green and blue swapped", "dark"),
        (lambda pixels: (pixels * 0.8).astype(np.uint8), "too dark all over.", "sRGB"),
        (lambda pixels: pixels * (np.arange(180) < 90)[:, None], "pure black", "too dark"),
        (decoded, "not been encoded as sRGB", "bright"),
        (lambda pixels: 128 + pixels // 2, "too bright", "dark"),
        (with_patch, "only in the top right of the frame", "mirrored"),
        (lambda pixels: pixels[:60], "180x60, not 180x120", "wrong only"),
    ],
)
def test_a_spoilt_photograph(photo, spoil, words, not_words):
    said = " ".join(diagnose(photo, spoil(photo)))
    assert words in said
    assert not_words not in said


@pytest.mark.parametrize(
    ("yours", "words"),
    [
        (box(left=68, top=35), "8 pixels too far right and 5 pixels too far up"),
        (box(left=40, width=80), "2.00 times as wide as it should be, and 1.00 times as tall"),
        (
            box(width=20),
            "0.50 times as wide as it should be, and 1.00 times as tall. Its middle is 10 pixels too far left",
        ),
        (np.minimum(box(), box(top=0, height=50) | box(top=60)), "Something is missing"),
        (np.maximum(box(), box(left=150, top=100, width=10, height=10)), "target has only background"),
        (box(colour=(60, 190, 255)), "colour (0.24, 0.75, 1.00) where"),
        (box(colour=(0, 255, 0)), "colour (0.00, 1.00, 0.00) where the target has (1.00, 0.75, 0.24)"),
    ],
)
def test_a_shape_on_a_plain_background(yours, words):
    assert words in diagnose(box(), yours)[0]


def test_the_region_is_where_the_fault_is():
    yours = np.maximum(box(), box(left=10, top=95, width=12, height=15))
    assert "bottom left" in diagnose(box(), yours)[-1]
    assert "x 10 to 21 and y 95 to 109" in diagnose(box(), yours)[-1]


@pytest.mark.parametrize("corners", [3, 4, 5, 6])
def test_a_shape_that_turns_the_wrong_way_is_not_called_upside_down(corners):
    said = diagnose(polygon(corners, 37), polygon(corners, -37))
    assert said == ["Your shape is the target's, but at another angle, or else mirrored."]


def test_a_shape_that_turns_too_slowly():
    assert diagnose(polygon(6, 37), polygon(6, 10)) == ["Your shape is the target's, but at another angle."]


def test_a_shape_on_the_other_side_has_only_moved():
    assert diagnose(box(top=20), box(top=70)) == ["Your shape is the right size, but 50 pixels too far down."]


def test_another_shape_is_not_called_stretched_or_moved():
    row = np.maximum.reduce([box(left, 55, 10, 10) for left in range(10, 170, 30)])
    said = " ".join(diagnose(row, box(75, 45, 20, 30)))
    assert "outline" in said
    assert not any(words in said for words in ("times", "too far", "only in the middle"))


@pytest.mark.parametrize("colour", [(255, 255, 255), (0, 0, 0)])
def test_missing_grid_lines_are_not_a_matter_of_brightness(photo, colour):
    gridded = painted(photo, (ROWS % 20 < 2) | (COLUMNS % 20 < 2), colour)
    assert diagnose(gridded, photo)[0].startswith("The target has fine detail that yours lacks")


@pytest.mark.parametrize("shade", [0, 0.5])
@pytest.mark.parametrize("where", [(ROWS + COLUMNS) % 5 < 3, np.random.default_rng(1).random(ROWS.shape) < 0.4])
def test_shadow_acne_is_not_a_matter_of_brightness(where, shade):
    floor = np.dstack([120 + ROWS, 100 + ROWS // 2, 80 + COLUMNS // 3]).astype(np.uint8)
    assert diagnose(floor, painted(floor, where, floor * shade))[0].startswith("You have fine detail that the target")


@pytest.mark.parametrize(("gain", "words"), [(0.5, "darker"), (1.6, "brighter")])
def test_one_shadow_or_highlight_is_not_the_whole_picture(photo, gain, words):
    said = diagnose(photo, painted(photo, (ROWS > 60) & (COLUMNS > 100), np.minimum(photo * gain, 255)))
    assert said[0] == f"Part of your picture is not the target's: those pixels are {words} in yours."
    assert "bottom right" in said[1]


def test_lines_in_other_places_are_neither_missing_nor_extra(photo):
    target, yours = (painted(photo, where, 255) for where in (COLUMNS % 10 == 0, COLUMNS % 25 == 4))
    assert "fine detail" not in diagnose(target, yours)[0]
