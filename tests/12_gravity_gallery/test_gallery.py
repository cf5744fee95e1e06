"""The drawn gallery: outlines on slabs, no objects after loading, users' folders, and a real window."""

import os
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image

from tools.project import executable
from tools.rendering import render, run

LESSON = "12_gravity_gallery"


@pytest.fixture
def blue(tmp_path):
    """A folder with one plain blue picture, 3 by 2."""
    folder = tmp_path / "mes photos 照片"
    folder.mkdir()
    Image.new("RGB", (300, 200), (0, 0, 255)).save(folder / "blue.png")
    return folder


def is_blue(pixels):
    return (pixels[..., 2] > 150) & (pixels[..., 0] < 100)


def centre_of(mask):
    rows, columns = np.nonzero(mask)
    return np.array([columns.mean(), rows.mean()]) + 0.5


@pytest.mark.parametrize("size", ["480x270", "333x777", "1601x499", "128x128"])
def test_outlines_lie_on_the_slab_to_within_a_pixel(blue, size):
    # Between two steps of the physics, while the slab is spinning and falling sideways.
    command = f"{LESSON} --size {size} --border 0 --hang 0 --gravity=4,0 --start 1.3541 --title ."
    plain, outlined = (render(command + extra, "--pictures", blue) for extra in ("", " --outlines"))
    slab = is_blue(plain.pixels)
    ink = np.abs(outlined.pixels[..., 1].astype(float) - plain.pixels[..., 1]) / (256.0 - plain.pixels[..., 1])

    angle = np.radians(plain.report["pictures"][0]["degrees"])
    assert 0.1 < abs(angle) % (np.pi / 2) < 1.47
    y, x = np.indices(slab.shape) + 0.5 - centre_of(slab)[::-1, None, None]
    along, across = x * np.cos(angle) - y * np.sin(angle), x * np.sin(angle) + y * np.cos(angle)
    # An even strip of half-width h has a standard deviation of h / sqrt(3).
    half_width, half_height = (np.sqrt(3) * axis[slab].std() for axis in (along, across))
    assert half_width / half_height == pytest.approx(1.5, rel=0.02)
    for outwards, sideways, edge in [
        (along, across, half_width),
        (-along, across, half_width),
        (across, along, half_height),
        (-across, along, half_height),
    ]:
        for half in (-1, 1):
            near = (np.abs(outwards - edge) < 4) & (np.abs(sideways - half * 0.3 * half_height) < 0.3 * half_height)
            assert ink[near].sum() > 0.3 * half_height
            assert np.average(outwards[near], weights=ink[near]) == pytest.approx(edge, abs=0.6)


def test_a_slab_falls_as_far_on_screen_as_gravity_says(blue):
    command = f"{LESSON} --border 0 --hang 0 --gravity=5,0 --size 600x300 --title ."
    # Whatever speed it starts with, the second difference of its position is g dt².
    x = [centre_of(is_blue(render(command, "--pictures", blue, "--start", t).pixels))[0] for t in (1.25, 1.35, 1.45)]
    pixels_per_metre = 150 / (5 * np.tan(np.radians(20)))
    assert x[0] - 2 * x[1] + x[2] == pytest.approx(5 * 0.1**2 * pixels_per_metre, abs=0.4)


def test_a_photograph_is_upright_and_not_mirrored(tmp_path):
    picture = Image.new("RGB", (200, 200), "black")
    picture.paste((0, 0, 255), (0, 0, 100, 100))
    exif = Image.Exif()
    exif[0x0112] = 6  # as a phone held upright saves it
    picture.rotate(90).save(tmp_path / "a.JPG", exif=exif)
    Image.new("RGB", (200, 200), (0, 0, 255)).save(tmp_path / "whole.png")
    corner, whole = (is_blue(render(LESSON, "--pictures", tmp_path / name).pixels) for name in ("a.JPG", "whole.png"))
    assert centre_of(corner) - centre_of(whole) == pytest.approx([-np.sqrt(whole.sum()) / 4] * 2, abs=1.5)


def test_no_object_is_made_after_loading():
    first, later = (render(f"{LESSON} --size 96x54 --hang 0 --frames {n}").report for n in (1, 150))
    assert later["pictures"] != first["pictures"]
    assert later["gl_objects"] == first["gl_objects"]


def test_what_is_not_a_picture_is_skipped_and_named(blue):
    (blue / "notes.txt").write_text("not a picture")
    (blue / ".DS_Store").write_bytes(bytes(100))
    (blue / "empty.jpg").touch()
    (blue / "cut.png").write_bytes((blue / "blue.png").read_bytes()[:60])
    (blue / "older").mkdir()
    with (blue / "film.mov").open("wb") as film:
        film.truncate(200 << 20)
    shutil.copy(blue / "blue.png", blue / "no extension")
    frame = render(LESSON, "--pictures", blue)
    assert (len(frame.report["pictures"]), frame.report["skipped"]) == (2, 6)
    for name in ("notes.txt", ".DS_Store", "empty.jpg", "cut.png", "older", "film.mov"):
        assert name in frame.stderr


def test_folders_that_cannot_be_shown_are_refused(tmp_path):
    crowded = tmp_path / "crowded"
    crowded.mkdir()
    for number in range(1001):
        (crowded / f"{number}.jpg").touch()
    (tmp_path / "bare").mkdir()
    for name, cause in {"absent": "cannot open", "bare": "holds no picture", "crowded": "over 1000 files"}.items():
        done = run(LESSON, "--pictures", tmp_path / name)
        assert done.returncode == 1
        assert name in done.stderr
        assert cause in done.stderr


@pytest.mark.parametrize("title", ["画廊", "x" * 61])
def test_a_title_that_cannot_be_shown_is_refused(title):
    done = run(LESSON, "--title", title)
    assert done.returncode == 1
    assert "--title" in done.stderr


@pytest.mark.skipif(not hasattr(os, "wait4"), reason="needs wait4 to measure memory")
@pytest.mark.unsanitised
def test_two_hundred_pictures_load_with_progress_in_little_memory(tmp_path):
    # Two are a phone's size. The rest need only be larger than the textures that they become.
    for number, size in enumerate([(4032, 3024), (3024, 4032), (480, 360)]):
        Image.new("RGB", size, "teal").save(tmp_path / f"{number}.jpg")
    for number in range(3, 200):
        shutil.copy(tmp_path / "2.jpg", tmp_path / f"{number}.jpg")
    command = [executable(LESSON), "--headless", "--size", "320x180", "--quality", "low", "--pictures", tmp_path]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        messages = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    assert messages.count(" of 200") >= 3
    assert usage.ru_maxrss < 500 * (1 << 20 if os.uname().sysname == "Darwin" else 1 << 10)


def test_the_mouse_and_the_arrow_keys_move_a_picture(desktop, blue):
    window = desktop.open(f"{LESSON} --hang 1000 --gravity=0,0 --border 0", "--pictures", blue)

    def wait_until_picture_is(condition, what):
        return window.wait_for_pixels(lambda p: is_blue(p).any() and condition(*centre_of(is_blue(p))), what)

    window.move(*centre_of(is_blue(wait_until_picture_is(lambda x, y: True, "the picture"))).round())
    desktop.xdotool("mousedown", 1, "sleep", 0.2)
    window.move(110, 170)
    wait_until_picture_is(lambda x, y: np.hypot(x - 110, y - 170) < 2, "it to follow the mouse")
    desktop.xdotool("mouseup", 1)
    window.key("Right")
    wait_until_picture_is(lambda x, y: x > 320, "it to fall to the right")


def test_resizing_makes_no_objects_and_a_dropped_picture_is_added(desktop, blue):
    untouched = desktop.open(LESSON, "--pictures", blue).quit()
    window = desktop.open(f"{LESSON} --hang 1000", "--pictures", blue)
    window.resize(240, 420)
    window.wait_for_pixels(lambda p: is_blue(p).any() and abs(centre_of(is_blue(p))[0] - 120) < 2, "the new room")
    window.drop(blue / "blue.png")
    report = window.quit()
    assert len(report["pictures"]) == 2
    # Dear ImGui makes and deletes a vertex array whenever it draws the panel, so count those that are alive.
    assert report["gl_objects"]["alive"] == untouched["gl_objects"]["alive"] + 1
