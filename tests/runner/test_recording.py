"""--record, judged by decoding what it wrote."""

import json
import os
import shutil
import subprocess

import numpy as np
import pytest

from tools.rendering import render, run

pytestmark = pytest.mark.skipif(not shutil.which("ffmpeg"), reason="needs ffmpeg")


def decoded(path):
    """The frames, and how many are played in a second."""
    probe = ["ffprobe", "-v", "error", "-show_streams", "-of", "json", path]
    (stream,) = json.loads(subprocess.check_output(probe))["streams"]
    raw = ["ffmpeg", "-v", "error", "-i", path, "-vsync", "passthrough", "-f", "rawvideo", "-pix_fmt", "rgb24", "-"]
    frames = np.frombuffer(subprocess.check_output(raw), np.uint8).reshape(-1, stream["height"], stream["width"], 3)
    return frames.astype(int), stream["r_frame_rate"]


def alike(pixels, wanted):
    return np.abs(pixels - wanted).mean() < 3


@pytest.mark.parametrize(
    ("kind", "stride", "shape"), [("mp4", 1, (92, 162)), ("webm", 1, (91, 161)), ("GIF", 2, (91, 161))]
)
def test_each_frame_is_recorded_at_an_odd_size(tmp_path, kind, stride, shape):
    path, lesson = tmp_path / f"film.{kind}", "05b_transforms --size 161x91"
    path.write_bytes(b"old")
    done = run(f"{lesson} --frames 61 --report --record", path)
    assert (done.returncode, json.loads(done.stdout)["frames"]) == (0, 61)
    assert "Recording frame 31 of 61" in done.stderr
    frames, rate = decoded(path)
    assert frames.shape == (60 // stride + 1, *shape, 3)
    assert stride == 2 or rate == "60/1"
    first, last = render(lesson).pixels, render(f"{lesson} --frames 61").pixels
    assert alike(frames[0, :91, :161], first) and alike(frames[-1, :91, :161], last)
    assert not alike(frames[0, :91, :161], last)
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.skipif(os.name != "posix", reason="Windows forbids such names")
@pytest.mark.parametrize("name", ["-y.mp4", "pipe:1.webm", "a b;$(touch c)'\"%d 图.gif"])
def test_a_name_is_only_a_name(tmp_path, name):
    assert run("01_clear_screen --size 1x1", "--record", name, cwd=tmp_path).returncode == 0
    assert [path.name for path in tmp_path.iterdir()] == [name]
    assert len(decoded(tmp_path / name)[0]) == 1


@pytest.mark.skipif(os.name != "posix", reason="needs a script to stand in for ffmpeg")
@pytest.mark.parametrize(
    ("script", "words"),
    [
        (None, "needs the program ffmpeg"),
        ("exit 1", "ffmpeg failed"),
        ('for last; do :; done; /bin/cat > "${last#file:}"; exit 1', "ffmpeg failed"),
    ],
)
def test_a_missing_or_failing_ffmpeg_is_named_and_the_old_file_is_whole(tmp_path, script, words):
    if script:
        (tmp_path / "ffmpeg").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "ffmpeg").chmod(0o755)
    path = tmp_path / "film.mp4"
    path.write_bytes(b"precious")
    done = run("01_clear_screen --frames 3 --record", path, env={"PATH": str(tmp_path)})
    assert (done.returncode, words in done.stderr) == (1, True)
    assert [file.read_bytes() for file in tmp_path.glob("*.mp4")] == [b"precious"]


def test_a_window_is_recorded_with_its_overlay_without_its_panel_and_through_a_resize(desktop, tmp_path):
    window = desktop.open("../tests/walker --size 400x200 --record film.mp4")
    window.wait_for_message("Recording frame 31")
    window.resize(800, 200)
    window.wait_for_pixels(lambda pixels: (pixels[150, 700] == (0, 0, 255)).all(), "the new size")
    window.key("F4")
    report = json.loads(window.process.communicate(timeout=60)[0])
    frames, _ = decoded(tmp_path / "film.mp4")
    assert len(frames) == report["frames"]
    assert alike(frames[30, :36, :36], (255, 0, 0)) and alike(frames[30, :40, 300:], (0, 0, 255))
    assert alike(frames[-1, :46], 0) and alike(frames[-1, 54:66, :16], (255, 0, 0))
    assert alike(frames[-1, 54:146, 24:], (0, 0, 255))


def test_an_interrupted_window_keeps_its_recording_beside_the_old_file(desktop, tmp_path):
    (tmp_path / "film.mp4").write_bytes(b"precious")
    window = desktop.open("03_triangle --record film.mp4")
    window.wait_for_message("Recording frame 31")
    window.process.terminate()
    assert window.process.wait(60) != 0
    (kept,) = tmp_path.glob("*.partial.mp4")
    assert kept.name in window.stderr()
    assert len(decoded(kept)[0]) >= 31
    assert (tmp_path / "film.mp4").read_bytes() == b"precious"
