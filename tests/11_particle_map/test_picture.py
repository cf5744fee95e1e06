"""Gives the lesson pictures made here, and compares what it draws with the pictures themselves."""

import numpy as np
import pytest
from PIL import Image

from tests.support.drivers import needs_gles
from tools.rendering import render, run

BACKGROUND = (8, 13, 28)
SETTLED = "11_particle_map --amplitude 0"


def saved(pixels, folder):
    Image.fromarray(pixels.astype(np.uint8)).save(folder / "picture.png")
    return folder / "picture.png"


def noise(height, width, channels=3):
    return np.random.default_rng(11).integers(0, 256, (height, width, channels))


@pytest.mark.parametrize(("zoom", "context"), [(1, "gl"), (3, "gl"), pytest.param(1, "gles", marks=needs_gles)])
def test_settled_and_face_on_it_is_the_picture(tmp_path, zoom, context):
    """Noise leaves no room for a point in the wrong pixel, and the heights are not switched off."""
    picture = noise(77, 121)
    size = f"{121 * zoom}x{77 * zoom}"
    frame = render(f"{SETTLED} --face-on --size {size} --image", saved(picture, tmp_path), context=context)
    assert frame.report["points"] == 121 * 77
    assert abs(frame.pixels - picture.repeat(zoom, 0).repeat(zoom, 1)).max() <= 1


def test_the_flight_ends_at_the_picture_and_starts_far_from_it(tmp_path):
    picture = noise(90, 60)
    command = f"11_particle_map --look=0,90 --distance 4 --size 160x90 --seconds 2 --image {saved(picture, tmp_path)}"
    start, end = render(command), render(command, "--start", 2)
    assert (start.report["amplitude"], end.report["amplitude"]) == (1, 0)
    assert abs(end.pixels[:, 50:110] - picture).max() <= 1
    assert (end.pixels[:, :50] == BACKGROUND).all()
    assert (abs(start.pixels[:, 50:110] - picture).max(axis=2) <= 1).mean() < 0.01


def test_the_left_lands_first(tmp_path):
    picture = noise(60, 120)
    frame = render("11_particle_map --amplitude 0.2 --face-on --size 120x60 --image", saved(picture, tmp_path))
    home = abs(frame.pixels - picture).max(axis=2) <= 1
    assert home[:, :40].mean() > 0.95
    assert home[:, 100:].mean() < 0.05


def test_transparent_pixels_make_no_point(tmp_path):
    picture = noise(40, 50, 4)
    picture[..., 3] = np.where(picture[..., 3] < 100, 0, 255)
    frame = render(f"{SETTLED} --face-on --size 50x40 --image", saved(picture, tmp_path))
    assert frame.report["points"] == np.count_nonzero(picture[..., 3])
    assert abs(frame.pixels - np.where(picture[..., 3:] > 0, picture[..., :3], BACKGROUND)).max() <= 1


@pytest.mark.parametrize("grey", [64, 255])
def test_brightness_is_height(tmp_path, grey):
    """From the side, a flat grey square is a plate, whose near edge is where perspective puts it."""
    command = f"{SETTLED} --look=0,0 --distance 5 --relief 0.3 --size 400x400 --image"
    frame = render(command, saved(np.full((200, 200, 3), grey), tmp_path))
    rows = np.flatnonzero((frame.pixels[:, 200] != BACKGROUND).any(axis=1))
    height, focal_pixels = 0.3 * 2 * grey / 255, 4 * 200
    assert 200 - rows.min() == pytest.approx(height * focal_pixels / (5 - 1), abs=2)


def test_a_huge_picture_is_sampled_down_to_the_budget(tmp_path):
    ramps = np.stack(
        [*np.meshgrid(np.linspace(0, 255, 2400), np.linspace(0, 255, 1600)), np.full((1600, 2400), 90)], -1
    )
    frame = render(f"{SETTLED} --face-on --size 120x80 --points 9600 --image", saved(ramps, tmp_path))
    assert 9000 < frame.report["points"] <= 9600
    assert abs(frame.pixels - ramps[10::20, 10::20]).max() <= 4


def test_a_wholly_transparent_picture_is_refused(tmp_path):
    done = run("11_particle_map --image", saved(np.zeros((4, 4, 4)), tmp_path))
    assert done.returncode == 1
    assert "picture.png is wholly transparent" in done.stderr


def test_scrub_replay_and_drop_in_a_window(desktop, tmp_path):
    window = desktop.open(
        "11_particle_map --amplitude 0 --face-on --seconds 0.5 --image", saved(noise(30, 40), tmp_path)
    )
    window.key("Tab")
    window.wait_for_pixels(lambda pixels: abs(pixels[5::10, 5::10] - noise(30, 40)).max() <= 1, "the picture")
    settled = window.wait_until_still()
    window.desktop.xdotool("keydown", "Left")
    window.wait_for_pixels(lambda pixels: (pixels != settled).mean() > 0.5, "the points to leave")
    window.desktop.xdotool("keyup", "Left")
    window.key("r")
    window.wait_for_pixels(lambda pixels: (pixels == settled).all(), "the replay to end")
    window.drop(saved(np.full((15, 20, 3), 200), tmp_path))
    window.wait_for_pixels(lambda pixels: (pixels == 200).all(), "the dropped picture")
    assert window.quit()["points"] == 300
