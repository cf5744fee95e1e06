"""The planet's sky, water and joins, against the almanac, the wind's file and the planet itself."""

import json

import numpy as np
import pytest

from tests.support.tile_server import MERIDIAN, shows_the_line, tile_server
from tools.project import ROOT
from tools.rendering import render

SMALL = "23_planet --size 96x54 --scale 1 --error 4"
TINY = "23_planet --size 8x8 --clouds 0"


def distance(first, second):
    return np.abs(first.pixels.astype(int) - second.pixels).mean()


def test_the_moon_is_in_line_with_the_sun_in_the_eclipse_of_2024():
    """Greatest eclipse was at 18:17 UTC, at 104.1 W, 25.3 N, with the Sun 69.8 degrees high."""
    report = render(f"{TINY} --at=-104.1,25.3 --altitude 1e6 --date 2024-04-08T18:17Z").report
    assert report["sun_height"] == pytest.approx(69.8, abs=0.3)
    assert (report["moon"]["lon"], report["moon"]["lat"]) == pytest.approx((-94.0, 7.9), abs=0.3)


@pytest.mark.parametrize("date", ["1850-12-21", "2049-06-21T13:00Z"])
def test_the_flight_meets_the_water_in_low_sunshine_on_any_date(date):
    report = render(f"{TINY} --start 26 --date {date}").report
    assert report["sun_height"] == pytest.approx(9.0, abs=0.2)
    assert 5 < report["camera"]["above_ground"] < 10


def test_the_sea_has_the_wind_of_the_file():
    east, north = json.loads((ROOT / "assets/wind/gfs.json").read_text())[:2]
    grid = east["header"]
    node = round((grid["la1"] + 50) / grid["dy"]) * grid["nx"] + round((100 - grid["lo1"]) / grid["dx"])
    report = render(f"{TINY} --at=100,-50 --altitude 1e6").report
    assert report["wind_speed"] == pytest.approx(np.hypot(east["data"][node], north["data"][node]), abs=0.01)


def test_water_can_be_raised_anywhere():
    sahara = f"{SMALL} --clouds 0 --at=10,27 --altitude 5e5 --date 2024-04-13T08:00Z"
    dry, wet = (render(f"{sahara} {flags}") for flags in ("", "--flood=10,27 --flood-radius 900 --level 3000"))
    assert wet.report["camera"]["above_ground"] == pytest.approx(5e5 - 3000)
    assert dry.pixels[27, 48, 0] > dry.pixels[27, 48, 2]
    assert wet.pixels[27, 48, 0] < 0.8 * wet.pixels[27, 48, 2]


@pytest.mark.parametrize("metres", [2900, 300e3, 3000e3])
def test_nothing_pops_where_one_way_of_drawing_takes_over(metres):
    pose = f"{SMALL} --at=-105.52,37.5 --tilt 35 --heading 270"
    below, above = (render(f"{pose} --altitude {metres * share}") for share in (0.99999, 1.00001))
    assert below.pixels.mean() > 30
    assert distance(below, above) < 0.3


@pytest.mark.parametrize("seconds", [13.5, 37])
def test_tables_and_waves_that_are_kept_for_some_frames_do_not_show(seconds):
    flown, fresh = render(f"{SMALL} --start {seconds - 0.25} --frames 16"), render(f"{SMALL} --start {seconds}")
    assert distance(flown, fresh) < 0.5


def test_the_air_is_as_deep_over_the_pole_as_over_the_equator():
    def zenith(flags):
        return render(f"{TINY} --altitude 6000 --tilt 120 --heading 90 {flags}").pixels.mean(axis=(0, 1))

    pole, equator = zenith("--at=0,89.9 --date 2024-06-21T12:00Z"), zenith("--at=0,0 --date 2024-03-20T07:41Z")
    assert pole[2] == pytest.approx(equator[2], rel=0.3)


def test_a_map_from_a_server_is_laid_over_the_ground():
    with tile_server() as server:
        view = f"23_planet --size 160x100 --clouds 0 --at={MERIDIAN},45 --altitude 3e5 --date 2024-06-21T08:00Z"
        assert shows_the_line(render(view, "--tiles", server.address("map")).pixels)
