"""Consecutive frames of the flight differ by about as much as their neighbours do."""

import shutil
import subprocess

import numpy as np
import pytest

from tools.rendering import render

WIDTH, HEIGHT, FRAMES, CACHE = 48, 28, 160, 40


@pytest.mark.skipif(not shutil.which("ffmpeg"), reason="recording needs ffmpeg")
def test_the_flight_has_no_jump_and_keeps_to_its_memory(tmp_path):
    film = tmp_path / "flight.mp4"
    flags = (
        f"--size {WIDTH}x{HEIGHT} --scale 1 --cloud-scale 1 --pace 14 --start 0.22 --frames {FRAMES} --cache {CACHE}"
    )
    tiles = render(f"23_planet {flags} --record", film).report["tiles"]
    assert tiles["in_memory"] <= CACHE < tiles["loaded"]

    decode = ["ffmpeg", "-v", "error", "-i", film, "-f", "rawvideo", "-pix_fmt", "gray", "-"]
    frames = np.frombuffer(subprocess.run(decode, capture_output=True, check=True).stdout, np.uint8)
    changes = np.abs(np.diff(frames.reshape(FRAMES, -1).astype(int), axis=0)).mean(axis=1)
    usual = np.median(np.lib.stride_tricks.sliding_window_view(changes, 7), axis=1)
    assert np.median(changes) > 3
    assert (changes[3:-3] < 1.6 * usual + 3).all()


def test_a_key_leaves_the_flight_for_a_place(desktop):
    window = desktop.open("23_planet --size 120x80 --pace 0.1 --clouds 0 --date 2024-04-13")
    desktop.xdotool("key", "Tab", "1")
    window.wait_for_pixels(lambda pixels: (pixels[..., 2].astype(int) - pixels[..., 0] > 30).mean() > 0.08, "the Earth")
    assert window.quit()["camera"]["altitude"] < 4e7
