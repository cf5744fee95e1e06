"""The camera, against what trigonometry says that it should see."""

import math

import numpy as np
import pytest

from tests.support.desktop import wait_for
from tools.compare import compare
from tools.rendering import render, run


@pytest.mark.parametrize("size", ["300x120", "120x300"])
def test_the_field_of_view_is_vertical_even_when_looking_straight_down(size):
    grey = render(f"15a_camera --size {size} --eye=0.5,2,0.25 --target=0.5,0,0.25 --fov 90").pixels[..., 0].astype(int)
    height, width = grey.shape
    column = grey[:, width // 2]
    # From 2 m up, 90 degrees span 4 m of the chessboard, from z = -1.75 at the top.
    edges = np.flatnonzero(np.abs(np.diff(column)) > 10) + 1
    assert edges == pytest.approx((np.arange(4) + 0.75) * height / 4, abs=1)


def test_looking_straight_up_shows_only_sky():
    pixels = render("15a_camera --size 32x32 --eye=0,1,0 --target=0,5,0").pixels[..., :3]
    assert np.abs(pixels - 255 * np.array([0.55, 0.7, 0.87])).max() < 1


@pytest.mark.parametrize("frames", [1, 288])
def test_a_walk_ends_in_the_same_place_at_any_frame_rate(frames):
    # At a tenth of a degree for each pixel, it turns 20 degrees left and 5 down, and then goes 6 m half right.
    left, down, way = math.radians(20), math.radians(5), math.radians(45 - 20)
    eye = np.array([6 * math.sin(way), 1.6, 14 - 6 * math.cos(way)])
    ahead = np.array([-math.sin(left) * math.cos(down), -math.sin(down), -math.cos(left) * math.cos(down)])
    there = "--eye={},{},{} --target={},{},{}".format(*eye, *(eye + ahead))
    walked = render(f"15a_camera --size 160x90 --target=0,1.6,0 --rehearse {frames}")
    assert compare(walked.pixels, render(f"15a_camera --size 160x90 {there}").pixels).matches


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--eye=1,2,3 --target=1,2,3", "--eye and --target are both 1,2,3"),
        ("--eye=1,2", "three numbers"),
        ("--target=1,nan,3", "'nan' is not a number"),
        ("--fov 180", "--fov"),
    ],
)
def test_a_pose_that_cannot_be_is_refused(flags, cause):
    result = run(f"15a_camera {flags}")
    assert result.returncode in (1, 2) and cause in result.stderr


def test_the_keys_walk_stop_at_the_floor_and_switch_the_views(desktop):
    window = desktop.open("15_walkabout --size 200x150 --eye=4,0.3,0 --target=4,-1,-5")
    for key in ("Tab", "space"):
        window.key(key)
    for key in ("s", "q"):
        before = window.wait_until_still()
        desktop.xdotool("keydown", key)
        wait_for(lambda before=before: not np.array_equal(before, window.pixels()), "the camera to move")
        if key == "q":
            window.wait_until_still()
        desktop.xdotool("keyup", key)
    window.move(100, 75)
    for key in ("m", "n", "o"):
        before = window.wait_until_still()
        window.key(key)
        wait_for(lambda before=before: not np.array_equal(before, window.pixels()), f"{key} to change the picture")
    report = window.quit()
    eye, target = np.array(report["eye"]), np.array(report["target"])
    assert eye[:2] == pytest.approx([4, 0.2]) and eye[2] > 0
    assert target - eye == pytest.approx([0, -1.3, -5], abs=1e-4)
