"""Each kind of wrong picture is put into the right words."""

import numpy as np
import pytest
from PIL import Image

from tools.exercises.diagnosis import diagnose
from tools.project import ROOT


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


def with_patch(pixels):
    patched = pixels.copy()
    patched[10:30, 150:170] = 255 - patched[10:30, 150:170]
    return patched


@pytest.mark.parametrize(
    ("spoil", "words", "not_words"),
    [
        (np.zeros_like, "empty: every pixel is (0.00, 0.00, 0.00)", "dark"),
        (np.flipud, "flipped: it is upside down", "mirrored"),
        (np.fliplr, "mirrored: left and right", "flipped"),
        (lambda pixels: pixels[::-1, ::-1], "half a turn", "upside down"),
        (lambda pixels: pixels[..., ::-1], "swapped: red and blue", "dark"),
        (lambda pixels: pixels[..., [1, 0, 2]], "swapped: red and green", "dark"),
        (lambda pixels: pixels[..., [1, 2, 0]], "swapped: red, green and blue", "dark"),
        (lambda pixels: (pixels * 0.8).astype(np.uint8), "too dark.", "sRGB"),
        (lambda pixels: pixels * (np.arange(180) < 90)[:, None], "pure black", "too dark"),
        (decoded, "not been encoded as sRGB", "bright"),
        (lambda pixels: 128 + pixels // 2, "too bright", "dark"),
        (with_patch, "only in the top right of the frame", "flipped"),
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
        (box(width=20), "Something is missing"),
        (np.maximum(box(), box(left=150, top=100, width=10, height=10)), "target has only background"),
        (box(colour=(60, 190, 255)), "swapped: red and blue"),
        (box(colour=(0, 255, 0)), "colour (0.00, 1.00, 0.00) where the target has (1.00, 0.75, 0.24)"),
    ],
)
def test_a_shape_on_a_plain_background(yours, words):
    assert words in diagnose(box(), yours)[0]


def test_the_region_is_where_the_fault_is():
    yours = np.maximum(box(), box(left=10, top=95, width=12, height=15))
    assert "bottom left" in diagnose(box(), yours)[-1]
    assert "x 10 to 21 and y 95 to 109" in diagnose(box(), yours)[-1]
