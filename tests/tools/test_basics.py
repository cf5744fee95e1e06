"""The comparer, snapshots, listings and the front door."""

import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from tools import listings
from tools.building import wanted_packages
from tools.compare import compare
from tools.project import ROOT, CourseError, Lesson, find_program
from tools.rendering import read_pixels
from tools.snapshots import judge

PHOTO = read_pixels(ROOT / "assets/photos/coffee.jpg")


def test_a_vanished_eight_pixel_point_fails_at_any_frame_size():
    blank = np.zeros((1080, 1920, 3), np.uint8)
    point = blank.copy()
    point[503:511, 1001:1009] = 60
    assert not compare(point, blank).matches
    assert not compare(blank, point).matches


def test_an_edge_that_moves_by_a_pixel_and_faint_noise_pass():
    wide, narrow = np.zeros((2, 100, 100, 3), np.uint8)
    wide[20:80, 20:80] = narrow[21:80, 20:80] = 255
    assert compare(wide, narrow).matches
    noise = np.random.default_rng(1).integers(-3, 4, PHOTO.shape)
    assert compare(PHOTO, np.clip(PHOTO + noise, 0, 255).astype(np.uint8)).matches


@pytest.mark.parametrize(
    "changed",
    [PHOTO[:, ::-1], PHOTO[:, :, ::-1], (0.96 * PHOTO).astype(np.uint8), np.roll(PHOTO, 3, axis=1), PHOTO[1:]],
)
def test_real_changes_fail(changed):
    assert not compare(PHOTO, changed).matches


def test_a_failure_leaves_three_named_pictures_and_a_missing_reference_fails(tmp_path):
    reference = tmp_path / "cup.png"
    assert "there is no" in judge(reference, PHOTO, tmp_path)
    Image.fromarray(PHOTO).save(reference)
    assert judge(reference, PHOTO, tmp_path) == ""
    problem = judge(reference, PHOTO[::-1], tmp_path)
    for kind in ("expected", "actual", "difference"):
        assert str(tmp_path / f"cup-{kind}.png") in problem
    assert np.array_equal(read_pixels(tmp_path / "cup-actual.png"), PHOTO[::-1])


SOURCE = "class A {\n    void f() {\n        one();\n\n        two();\n    }\n    int x;\n};\n"


@pytest.mark.parametrize(
    ("first", "last", "expected"),
    [
        ("void f", None, "void f() {\n    one();\n\n    two();\n}\n"),
        ("one", None, "one();\n"),
        ("two", None, "two();\n"),
        ("one", "two", "one();\n\ntwo();\n"),
        (None, None, SOURCE),
    ],
)
def test_a_listing_takes_its_region(first, last, expected):
    assert listings.region(SOURCE, first, last) == expected


def test_a_stale_unnamed_or_ambiguous_listing_is_caught():
    stale = "<!-- listing: shaders/02_point/point.frag -->\n```glsl\nold\n```\n"
    assert "out vec4 pixel;" in listings.Page(stale).text
    with pytest.raises(CourseError, match="needs one of the comments"):
        listings.Page("```cpp\nint x;\n```\n")
    with pytest.raises(CourseError, match="on 2 lines"):
        listings.region(SOURCE, "();", None)


@pytest.mark.parametrize("name", ["6", "06", "earth", "06_earth", "Earth"])
def test_a_lesson_goes_by_number_or_name(name):
    assert find_program(name)[1] == "06_earth"


def test_a_step_goes_by_its_letter_and_an_unknown_name_is_refused():
    assert find_program("5a")[1] == "05a_textured_quad"
    done = subprocess.run([sys.executable, ROOT / "tools", "run", "99"], capture_output=True, text=True, check=False)
    assert (done.returncode, "no lesson '99'" in done.stderr) == (1, True)


def test_the_first_lesson_does_not_wait_for_the_geodata_libraries():
    packages = wanted_packages(["build"], [Lesson("01_clear_screen")])
    assert "libsdl2-dev" in packages
    assert not [name for name in packages if "gdal" in name or "eccodes" in name]
