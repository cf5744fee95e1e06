"""The Earth's pixels against geometry and geography."""

import math

import numpy as np
import pytest

from tools.rendering import render, run

EQUINOX = "--date 2024-03-20T03:06:00Z"  # ERFA puts the Sun over 135.355°E on the equator
DISTANCE, FOCAL_PIXELS = 4.4, 200 / math.tan(math.radians(15))


def earth(flags):
    return render(f"06_earth --size 400x400 {flags}").pixels.astype(int)


def pixels_from_middle(degrees):
    """Where a place shows that is so many degrees round from the one below the camera."""
    return FOCAL_PIXELS * math.sin(math.radians(degrees)) / (DISTANCE - math.cos(math.radians(degrees)))


def test_the_subsolar_point_agrees_with_erfa():
    sun = render("06_earth --size 8x8 --date 1956-06-09T12:03:43+02:00").report["subsolar"]
    assert (sun["lon"], sun["lat"]) == pytest.approx((28.84674, 22.94828), abs=0.02)


def test_the_glint_falls_where_the_sea_mirrors_the_sun():
    view = f"{EQUINOX} --look=175.355,0 --no-clouds"
    glint = (earth(view) - earth(f"{view} --no-glint"))[:, :, 0]
    angles = np.radians(np.linspace(0, 40, 4001))
    towards_eye = np.arctan2(DISTANCE * np.sin(angles), DISTANCE * np.cos(angles) - 1)
    mirror_degrees = np.degrees(angles[np.argmin(abs(towards_eye - (np.radians(40) - angles)))])
    found = np.argwhere(glint > 0.8 * glint.max()).mean(axis=0) + 0.5
    assert found == pytest.approx((200, 200 - pixels_from_middle(mirror_degrees)), abs=3)


def test_the_sahara_at_noon_is_sandy_and_has_no_glint():
    view = "--date 2024-06-21T11:12Z --look=12,23.4 --no-clouds"
    sahara = earth(view)[190:210, 190:210]
    assert np.array_equal(sahara, earth(f"{view} --no-glint")[190:210, 190:210])
    red, _, blue = sahara.mean(axis=(0, 1))
    assert red > max(180, blue + 20)


def test_night_falls_ninety_degrees_east_of_the_sun():
    equator = earth(f"{EQUINOX} --look=-134.645,0 --no-clouds --no-glint")[198:202, :, 2].mean(axis=0)
    day, dusk, night = (equator[round(200 + pixels_from_middle(degrees))] for degrees in (-25, 0, 25))
    assert day > dusk + 20 > night + 25
    assert np.abs(np.diff(equator[170:230])).max() < 8  # and softly


def test_cities_shine_only_at_night_and_where_they_are():
    view = "--look=31.2,30.1 --no-clouds"  # Cairo
    night = earth(f"{view} --date 2024-06-21T22:00Z")
    assert night[199:201, 199:201, 0].mean() > 150
    assert night[215:225, 175:185, 0].max() < 60  # the Western Desert
    noon = f"{view} --date 2024-06-21T10:00Z"
    assert np.array_equal(earth(noon), earth(f"{noon} --no-city-lights"))


def test_the_andes_are_lit_on_the_side_that_faces_the_morning_sun():
    view = "--date 2024-03-20T12:20Z --look=-69,-19 --distance 2 --no-clouds"
    change = (earth(view) - earth(f"{view} --relief 0"))[190:210, :, 0]
    assert change[:, 180:198].mean() < -5  # the Pacific slope
    assert change[:, 235:275].mean() > 0


@pytest.mark.parametrize("program", ["06a_sphere", "06_earth --date 2024-06-21T00:00Z --no-clouds --no-glint"])
def test_the_date_line_has_no_seam(program):
    pixels = render(f"{program} --size 201x200 --look=180,8 --distance 2").pixels.astype(int)
    steps = np.abs(np.diff(pixels, axis=1)).mean(axis=(0, 2))
    assert steps[98:102].max() < 2 * np.median(steps[80:120]) + 0.5


def test_sirius_stands_in_its_place():
    # At the equinox moment the Sun's right ascension is 0, so Sirius (101.29°, -16.72°) is over 123.35°W.
    # The camera stands opposite that place and 20° further north, and tips up by 20° to face it.
    stars = earth(f"{EQUINOX} --look=56.65,36.72 --distance 20 --tilt 20").sum(axis=2)
    brightest = np.argwhere(stars > 740).tolist()
    assert any(math.dist(pixel, (200, 200)) < 3 for pixel in brightest)


@pytest.mark.parametrize("date", ["2023-02-30", "03/04/2023"])
def test_a_bad_date_is_refused(date):
    done = run(f"06_earth --date {date}")
    assert (done.returncode, "--date" in done.stderr) == (2, True)


def test_the_rim_is_blue_and_thins_by_the_scale_height():
    noon = earth(f"{EQUINOX} --look=135.355,0")
    limb = FOCAL_PIXELS / math.sqrt(DISTANCE**2 - 1)
    low, high = (noon[200, round(200 + limb * radii)] for radii in (1.012, 1.06))
    assert low[2] > low[0] + 20
    assert high.max() < 3
    assert earth(f"{EQUINOX} --look=135.355,0 --air 0")[200, round(200 + limb * 1.012)].max() == 0


@pytest.mark.parametrize("scale", [0.5, 2])
def test_the_canvas_scale_changes_neither_place_nor_brightness(scale):
    def blocks(flags):
        light = (render(f"06e_canvas --size 160x160 {flags}").pixels / 255) ** 2.2
        return light.reshape(8, 20, 8, 20, -1).mean(axis=(1, 3))

    assert np.abs(blocks(f"--scale {scale}") - blocks("--scale 1")).max() < 0.02


def test_stars_add_light_and_take_none_from_the_suns_glare():
    view = "--size 480x270 --date 2024-06-21T23:00Z --look=27,-14 --distance 7"
    without, starry = (render(f"{step} {view}").pixels.astype(int) for step in ("06j_clouds", "06k_stars"))
    assert (starry - without).max() > 200
    assert (starry - without).min() >= -2


@pytest.mark.parametrize(
    "view",
    ["--distance 1.2", "--distance 20 --scale 2", "--date 2024-06-21T23:00Z --look=27,-14 --distance 4"],
    ids=["near", "far, on the canvas", "sunrise"],
)
def test_discs_in_the_window_draw_what_balls_on_the_canvas_do(view):
    balls, discs = (render(f"{step} {view}").pixels.astype(int) for step in ("06k_stars", "06l_once"))
    assert (np.abs(balls - discs).max(axis=2) > 3).mean() < 0.001
