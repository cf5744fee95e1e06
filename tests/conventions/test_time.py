"""--start gives the scene at that time, and Space holds it."""

import json
import time

import numpy as np
import pytest

from tests.support.desktop import wait_for
from tools.project import ROOT
from tools.rendering import render

GLOBE = "14_tiled_globe --cache 16 --error 64"
MOVING = [
    "05_textured_cube",
    "06_earth --speed 100000",
    "07_solar_system --rate 300 --no-labels --look=118,25",
    "09_water --orbit 30",
    "11_particle_map --points 5000 --seconds 0.5",
    "12_gravity_gallery --hang 0",
    "13_arc_globe --spin 60 --dots 5000",
    "15_walkabout --eye=0,1,4 --target=0,0.5,0",
    "16_models",
    "17_film --eye=-1,0.8,1 --target=-3,0.6,-0.3 --fov 30 --no-auto-exposure --exposure 3",
    "19_many_lights",
    "21_atmosphere --clouds 0.4 --fov 10",
    "22_ocean --clouds 0 --no-auto-exposure --exposure 4",
    "23_planet --pace 5",
]


def distance(first, second):
    return np.abs(first.pixels.astype(int) - second.pixels).mean()


@pytest.mark.parametrize("command", MOVING)
def test_starting_late_is_the_same_as_waiting(command):
    at_first, waited, started = (
        render(f"{command} --size 96x64 {flags}") for flags in ("", "--frames 25", "--start 0.4")
    )
    assert distance(waited, started) < 0.1 * distance(waited, at_first)


def test_the_earth_starts_as_many_hours_on():
    report = render("06_earth --size 8x8 --date 2024-03-20T03:00Z --speed 3600 --start 12").report
    assert report["date"] == "2024-03-20T15:00:00Z"


def test_the_weather_starts_as_many_steps_on(tmp_path):
    now = json.loads((ROOT / "assets/wind/gfs.json").read_text())[:2]
    later = [record | {"header": record["header"] | {"forecastTime": 6}} for record in now]
    (tmp_path / "two.json").write_text(json.dumps(now + later))
    flags = "--size 32x32 --particles 100 --play --play-rate 0.25 --start 3"
    report = render(f"08_wind {flags} --wind", tmp_path / "two.json").report
    assert report["time_step"] == pytest.approx(0.75)


def test_a_late_start_joins_the_tour_where_it_has_got_to():
    def camera(flags):
        seen = render(f"{GLOBE} --size 16x16 --tour {flags}").report["camera"]
        return seen["lon"], seen["lat"], seen["altitude"]

    assert camera("--start 3") == pytest.approx(camera("--start 1.5 --frames 91"), rel=1e-5)  # past the first stop
    assert camera("--start 30") == pytest.approx(camera("--start 29.9 --frames 7"), rel=1e-5)
    assert camera("--start 30")[2] < 0.1 * camera("")[2]  # down among the mountains


def held_picture(window):
    """What the window shows once nothing has moved for a second."""

    def held():
        before = window.wait_until_still()
        time.sleep(0.7)
        return [before] if np.array_equal(before, window.pixels()) else None

    return wait_for(held, "the pause to hold the picture")[0]


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        ("06_earth --speed 10000", []),
        ("07_solar_system --rate 0 --scale 1", ["8"]),
        ("08_wind --particles 2000", []),
        ("13_arc_globe --dots 5000", []),
        (f"{GLOBE} --fly-to peak", []),
        (GLOBE, ["5"]),
    ],
)
def test_space_holds_the_motion_and_lets_it_go_on(desktop, command, keys):
    window = desktop.open(f"{command} --size 200x150")
    desktop.xdotool("key", "Tab", *keys, "space")
    held = held_picture(window).astype(int)
    window.key("space")  # a flight that had flown on would be over by now
    window.wait_for_pixels(lambda pixels: np.abs(pixels - held).mean() > 1, "the motion to go on")


def test_a_flight_that_is_asked_for_in_a_pause_is_flown(desktop):
    window = desktop.open(f"{GLOBE} --size 100x80 --place peak")
    desktop.xdotool("key", "Tab", "space")
    held = held_picture(window).astype(int)
    window.key("1")
    window.wait_for_pixels(lambda pixels: np.abs(pixels - held).mean() > 20, "the flight to begin")
    assert window.quit()["camera"]["altitude"] > 4750
