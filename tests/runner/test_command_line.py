"""The flags that every lesson has, and finding files from anywhere."""

import json
import os
import shutil
import subprocess
import sys

import numpy as np
import pytest

from tools.project import executable, lessons
from tools.rendering import read_pixels, render, run


@pytest.mark.parametrize("program", [program for lesson in lessons() for program in lesson.programs])
def test_help_needs_no_display_and_lists_flags_and_controls(program):
    done = run(program, "--help", env={"SDL_VIDEODRIVER": "none"})
    assert done.returncode == 0
    assert all(words in done.stdout for words in ("--size", "--frames", "--screenshot", "--report", "Controls:"))


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--size 0x0", "--size: '0' is not a whole number from 1 to 8192"),
        ("--size big", "--size: 'big' is not a width and a height"),
        ("--size 200000x200000", "--size"),
        ("--size 10.5x10", "--size"),
        ("--frames 0", "--frames"),
        ("--frames", "--frames"),
        ("--mouse-drag 2", "--mouse-drag: '2' is not X,Y"),
        ("--nonsense", "--nonsense"),
        ("--point-size nan", "--point-size"),
        ("--point-size 1e999", "--point-size"),
        ("--point-size 4,5", "--point-size"),
        ("--position=1", "--position: '1' is not X,Y"),
        ("--position=0,7", "--position: in X,Y, '7'"),
        ("--screenshot nowhere/a.png", "there is no folder nowhere"),
        ("--screenshot a.jpg", "must end in .png"),
        ("--record a.avi", "must end in .mp4 or .webm or .gif"),
    ],
)
def test_a_bad_flag_is_named_with_its_cause(flags, words):
    done = run(f"02_point {flags}")
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr


def test_the_report_is_alone_on_stdout():
    report = json.loads(run("03_triangle --frames 5 --report").stdout)
    assert report["renderer"]
    assert report["first_frame_ms"] > 0 < report["frame_ms"]
    assert (report["frames"], report["draw_calls"]) == (5, 2)


def test_a_pretended_drag_moves_the_camera_in_each_frame_after_the_first():
    in_ten_moves = render("05_textured_cube --mouse-drag=10,-5 --frames 11").pixels.astype(int)
    in_four_moves = render("05_textured_cube --mouse-drag=25,-12.5 --frames 5 --start 0.1").pixels
    assert abs(in_ten_moves - in_four_moves).mean() < 0.01
    assert abs(in_ten_moves - render("05_textured_cube --frames 11").pixels).mean() > 1


def test_frame_k_is_at_k_sixtieths_of_a_second():
    counted = render("03_triangle --frames 31").pixels
    assert np.array_equal(counted, render("03_triangle --start 0.5").pixels)
    assert not np.array_equal(counted, render("03_triangle --frames 30").pixels)


def test_a_copy_in_an_awkward_folder_uses_the_files_beside_it(tmp_path, own_shaders):
    home = tmp_path / "课程 with spaces"
    (home / "bin").mkdir(parents=True)
    shutil.copy(executable("02_point"), home / "bin")
    shutil.move(own_shaders, home)
    (home / "shaders/02_point/point.frag").write_text("out vec4 pixel; void main() { pixel = vec4(0, 1, 0, 1); }")
    done = run("02_point --screenshot '图 1.png'", env={"COURSE_BIN": str(home / "bin")}, cwd=home / "bin")
    assert done.returncode == 0, done.stderr
    assert tuple(read_pixels(home / "bin/图 1.png")[135, 240]) == (0, 255, 0)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("setting", [{}, {"SDL_VIDEODRIVER": "x11,offscreen"}])
def test_with_no_display_a_picture_is_written_and_nothing_is_overwritten(tmp_path, setting):
    clues = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    env = {key: value for key, value in os.environ.items() if key not in clues} | setting
    for number in (1, 2):
        said = subprocess.run([executable("02_point")], cwd=tmp_path, env=env, capture_output=True, check=True).stderr
        path = tmp_path / f"screenshot-02_point-{number}.png"
        assert str(path).encode() in said and b"error" not in said
        assert read_pixels(path).shape == (720, 1280, 3)


@pytest.mark.skipif(os.name != "posix", reason="needs ulimit")
def test_a_screenshot_that_cannot_be_written_leaves_the_old_one_whole(tmp_path):
    path = tmp_path / "frame.png"
    path.write_bytes(b"precious")
    limited = ["sh", "-c", 'trap "" XFSZ; ulimit -f 1; exec "$@"', "sh"]
    command = [*limited, executable("04_coloured_triangle"), "--headless", "--screenshot", path]
    env = os.environ | {"MESA_SHADER_CACHE_DISABLE": "true"}
    done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    assert (done.returncode, f"cannot write {path}" in done.stderr) == (1, True)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"precious"]
