"""book/page/compare.js gives the answers of tools/compare.py."""

import base64
import re

import numpy as np

from tools.book.material import TOLERANCE
from tools.compare import compare
from tools.project import ROOT
from tools.rendering import read_pixels

COMPARE = """const [source, pairs, width, allowed, done] = arguments;
    const pixels = (text) => new ImageData(Uint8ClampedArray.from(atob(text), (one) => one.charCodeAt(0)), width);
    import(URL.createObjectURL(new Blob([source], { type: "text/javascript" }))).then(({ compare }) =>
        done(pairs.map((pair) => compare(...pair.map(pixels), allowed)).map((c) => [c.problem, c.wrong.join("")])));"""


def variations(picture):
    """On both sides of each of the rule's limits, and at the picture's edges."""
    random = np.random.default_rng(1)
    for levels in (-30, -5, -4, 3, 4, 5, 13):
        yield picture + levels
        for left, side in ((0, 4), (30, 5), (40, 16), (85, 20)):
            patched = picture.copy()
            patched[left // 2 : left // 2 + side, left : left + side, left % 3] += 3 * levels if side < 16 else levels
            yield patched
    for count in (1, 4, 5, 6, 7, 40):
        speckled = picture.copy()
        speckled[random.integers(0, 64, count), random.integers(0, 96, count)] = 255
        yield speckled
    for by in (1, 2):
        yield from (np.roll(picture, by, axis) for axis in (0, 1))
    yield picture + random.integers(-14, 15, picture.shape)


def test_the_two_comparers_agree(reader):
    photograph = read_pixels(ROOT / "assets/photos/chelsea.jpg")[100:164, 100:196].astype(int)
    pairs = [
        [each.clip(0, 255).astype(np.uint8) for each in (picture, varied)]
        for picture in (photograph, np.full_like(photograph, 100))
        for varied in variations(picture)
    ]
    sent = [[base64.b64encode(np.dstack([each, each[..., :1]]).tobytes()).decode() for each in pair] for pair in pairs]
    reader.open("get-the-course.html")
    source = (ROOT / "book/page/compare.js").read_text("utf-8")
    answers = reader.driver.execute_async_script(COMPARE, source, sent, 96, TOLERANCE)

    def rounded(problem):  # the two languages round a half differently
        return re.sub(r"\.\d levels", "", problem)

    ours = [compare(*pair) for pair in pairs]
    assert [rounded(problem) for problem, _ in answers] == [rounded(each.problem) for each in ours]
    assert [wrong for _, wrong in answers] == ["".join(map(str, each.wrong.astype(int).flat)) for each in ours]
    assert {re.sub(r"\d+", "", each.problem)[:7] for each in ours} >= {"", " pixels", "a patch"}
