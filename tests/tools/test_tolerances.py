"""What the comparer forgives between drivers and between qualities, and what it still catches."""

import numpy as np
import pytest
from PIL import Image

from tools.compare import ACROSS_DRIVERS, ACROSS_QUALITIES, compare
from tools.project import ROOT
from tools.rendering import read_pixels

PHOTO = Image.fromarray(read_pixels(ROOT / "assets/photos/coffee.jpg"))


def scene(texture=None):
    """A textured panel on a dark ground."""
    frame = np.full((270, 480, 3), 16, np.uint8)
    frame[60:210, 120:345] = PHOTO.resize((225, 150), Image.BOX) if texture is None else texture
    return frame


def through_mipmap(size):
    return scene(PHOTO.resize(size, Image.BOX).resize((225, 150), Image.BILINEAR))


def shifted(pixels):
    return scene(PHOTO.transform(PHOTO.size, Image.AFFINE, (1, 0, pixels, 0, 1, 0)).resize((225, 150), Image.BOX))


def with_layers(rounded):
    """Forty faint layers added into 8 bits, in one patch."""
    frame = scene().astype(float)
    for amount in np.random.default_rng(2).uniform(0.5, 3, 40):
        frame[200:250, 20:70] = rounded(frame[200:250, 20:70] + amount + 0.15)
    return frame.astype(np.uint8)


def painted(rows, columns, levels):
    frame = scene().astype(int)
    frame[rows, columns] += levels
    return frame.clip(0, 255).astype(np.uint8)


HARMLESS = {
    "another mipmap level": (scene(), through_mipmap((180, 120))),
    "an odd size halved another way": (scene(), shifted(2)),
    "blending rounded another way": (with_layers(np.round), with_layers(lambda x: np.floor(x + 0.2))),
    "dark colours filtered with few bits": (scene(), painted(slice(0, 40), slice(0, 40), -9)),
}
WRONG = {
    "a vanished point": painted(slice(20, 28), slice(20, 28), 60),
    "a patch too light": painted(slice(20, 40), slice(20, 40), 22),
    "a faint wash over everything": painted(slice(None), slice(None), 3),
    "moved by four pixels": np.roll(scene(), 4, axis=1),
    "mirrored texture": scene(np.asarray(PHOTO.resize((225, 150)))[:, ::-1]),
    "far too blurred": through_mipmap((28, 19)),
}


@pytest.mark.parametrize("name", HARMLESS)
def test_what_drivers_differ_in_is_forgiven_only_between_drivers(name):
    assert compare(*HARMLESS[name], ACROSS_DRIVERS).problem == ""
    assert not compare(*HARMLESS[name]).matches


@pytest.mark.parametrize("name", WRONG)
def test_a_real_change_is_caught_on_any_driver(name):
    comparison = compare(scene(), WRONG[name], ACROSS_DRIVERS)
    assert not comparison.matches
    assert comparison.wrong.any()


def test_between_qualities_detail_may_change_but_not_the_scene():
    assert compare(scene(), through_mipmap((112, 75)), ACROSS_QUALITIES).matches
    for other in (scene()[::-1], scene(0), painted(slice(None), slice(None), 10)):
        assert not compare(scene(), other, ACROSS_QUALITIES).matches
