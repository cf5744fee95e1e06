"""The cube map, the balls, the mirror and the frustum, against values that are worked out here."""

import math

import numpy as np
import pytest

from tools.rendering import render

SILVER_BALL = np.array([math.sin(math.radians(115)), 0.6, 1.2 + math.cos(math.radians(115))])
GLASS_BALL = np.array([math.sin(math.radians(295)), 0.42, 1.2 + math.cos(math.radians(295))])
PROBE = np.array([0, 0.5, 1.2])


def light(command, eye=None, target=None):
    """The picture, in linear light."""
    pose = "" if eye is None else "--eye={},{},{} --target={},{},{}".format(*eye, *target)
    colour = render(f"{command} {pose}").pixels[..., :3] / 255
    return np.where(colour < 0.04045, colour / 12.92, ((colour + 0.055) / 1.055) ** 2.4)


def colour_at(eye, target, degrees):
    return light(f"15_walkabout --size 8x8 --fov {degrees}", eye, target).mean(axis=(0, 1))


def unit(vector):
    return np.array(vector) / np.linalg.norm(vector)


@pytest.mark.parametrize("towards", [(1, 1, 1), (-1, -0.5, -1)])
def test_the_cube_map_holds_the_sky_that_was_painted_into_it(towards):
    eye = np.array([0, 2000, 0])  # too far from the courtyard to see it
    worked_out, looked_up = (
        light(f"{step} --size 96x96 --fov 120", eye, eye + towards) for step in ("15f_skybox", "15g_cube_map")
    )
    assert worked_out.std() > 0.05
    assert np.abs(worked_out - looked_up).mean() < 0.004


def test_silver_shows_what_the_law_of_reflection_points_at():
    # A level ray that meets a slope of 45 degrees goes straight up.
    spot = SILVER_BALL + 0.6 * unit([0, 1, 1])
    wanted = colour_at(PROBE, PROBE + np.array([0, 1, 0]), 2) * [0.92, 0.9, 0.86]
    assert colour_at(spot + np.array([0, 0, 2]), spot, 0.1) == pytest.approx(wanted, abs=0.015)


def test_glass_turns_a_ray_by_twice_what_snells_law_says():
    # A level ray enters below the middle, and is turned up into the sky.
    entering = math.radians(55)
    turn = 2 * (entering - math.asin(math.sin(entering) / 2))
    spot = GLASS_BALL + 0.42 * np.array([0, -math.sin(entering), math.cos(entering)])
    passed = colour_at(PROBE, PROBE + np.array([0, math.sin(turn), -math.cos(turn)]), 2) * [0.8, 0.95, 0.92]
    mirrored = colour_at(PROBE, PROBE + np.array([0, -math.sin(2 * entering), math.cos(2 * entering)]), 2)
    share = 1 / 9 + 8 / 9 * (1 - math.cos(entering)) ** 5
    seen = light("15_walkabout --size 8x8 --fov 0.1 --glass-index 2", spot + np.array([0, 0, 2]), spot)
    assert seen.mean(axis=(0, 1)) == pytest.approx(share * mirrored + (1 - share) * passed, abs=0.02)


def test_the_pool_shows_what_an_eye_as_far_below_it_would_see():
    command = "15_walkabout --size 96x96 --fov 10"
    above, below = light(command, (0, 1, 0), (0, 0, -3)), light(command, (0, -1, 0), (0, 0, -3))[::-1]
    cosine = np.sin(math.atan(1 / 3) + np.radians(np.linspace(-5, 5, 96)))[:, None, None]
    hidden = 0.5 * 0.98 * (1 - (1 - cosine) ** 5)
    assert below.std() > 0.05
    assert np.abs(above - (hidden * [0.006, 0.07, 0.085] + (1 - hidden) * below)).mean() < 0.004


def test_an_outline_is_a_ring_that_leaves_the_ball_alone():
    eye = SILVER_BALL + np.array([0, 0, 3])
    plain, ringed = (
        light(f"15_walkabout --size 200x200 --fov 30 --outline {what}", eye, SILVER_BALL)
        for what in ("nothing", "silver")
    )
    radii = np.hypot(*(np.argwhere((plain != ringed).any(axis=2)) - 99.5).T)
    wanted = [100 * math.tan(math.asin(metres / 3)) / math.tan(math.radians(15)) for metres in (0.6, 0.63)]
    assert [radii.min(), radii.max()] == pytest.approx(wanted, abs=1)


def test_multisampling_comes_nearer_to_a_picture_with_sixteen_times_the_pixels():
    view = "15_walkabout --eye=0,9,-4 --target=0,11,-16 --fov 30"
    truth = light(f"{view} --size 320x320").reshape(80, 4, 80, 4, 3).mean(axis=(1, 3))
    one, four = (np.square(light(f"{view} --size 80x80 --samples {count}") - truth).mean() for count in (1, 4))
    assert four < 0.4 * one


def test_the_magnifier_shows_each_pixel_eight_times_as_wide():
    plain, magnified = (light(f"15_walkabout --size 120x120 {flags}") for flags in ("", "--magnify=0.5,0.5"))
    assert np.array_equal(magnified[44:76, 44:76], plain[58:62, 58:62].repeat(8, axis=0).repeat(8, axis=1))


def test_the_frustums_far_corners_are_where_the_field_of_view_puts_them():
    picture = light("15_walkabout --size 300x300 --observe --fov 30", (0, 3, 4), (0, 3, 0))
    observer = np.array([-8, 14, 9])
    ahead = unit([0, 1, 0] - observer)
    right = unit(np.cross(ahead, [0, 1, 0]))
    half = 7 * math.tan(math.radians(15))
    for x, y in ((-half, half), (half, half), (-half, -half), (half, -half)):
        offset = np.array([x, 3 + y, -3]) - observer
        pixels = 150 / math.tan(math.radians(26)) / (offset @ ahead)
        column, row = round(150 + pixels * offset @ right), round(150 - pixels * offset @ np.cross(right, ahead))
        near = picture[row - 2 : row + 2, column - 2 : column + 2]
        assert np.abs(near - [0.2, 0.9, 1.0]).max(axis=2).min() < 0.1
