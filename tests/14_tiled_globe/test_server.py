"""Tiles from a server on the loopback address, which is slow, has holes, and fails now and then."""

import json
import socket

import numpy as np
import pytest

from tests.support.desktop import wait_for
from tests.support.tile_server import MERIDIAN, SUMMIT, metres, shows_the_line, tile_server
from tools.rendering import render, run

LESSON = "14_tiled_globe --size 160x100 --sun-height 90"
OVER_THE_LINE = f"{LESSON} --at {MERIDIAN},45 --altitude 300000 --attribution Us"


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


def test_a_slow_and_failing_server_gives_the_same_picture_and_is_treated_politely():
    with tile_server() as good:
        clean = render(OVER_THE_LINE, "--tiles", good.address("map"))
    assert shows_the_line(clean.pixels)
    assert not clean.stderr
    assert all(len(times) == 1 for times in good.asked.values())

    faults = {(1, 1, 0): [503, 429], (3, 4, 2): [None], (6, 35, 23): [500]}
    with tile_server(lambda *tile: [*faults.get(tile[:3], []), 200][tile[3] - 1], delay=0.03) as bad:
        assert np.array_equal(render(OVER_THE_LINE, "--tiles", bad.address("map")).pixels, clean.pixels)
    assert all(len(bad.asked["map", *tile]) == len(statuses) + 1 for tile, statuses in faults.items())
    assert (np.diff(bad.asked["map", 1, 1, 0]) >= [0.25, 0.5]).all()
    assert bad.most_busy <= 4
    assert [agent.partition("/")[0] for agent in bad.agents] == ["PointToPlanet"]


def test_a_hole_is_passed_over_and_the_end_of_the_map_is_found():
    with tile_server(lambda z, x, y, tries: 404 if z == 4 else 200, deepest=6, side=512) as server:
        done = render(OVER_THE_LINE, "--tiles", server.address("map").replace("{z}", "%7Bz%7D"), "--altitude", 20000)
    zooms = {z for _, z, _, _ in server.asked}
    assert done.report["tiles"]["deepest_level"] >= 8
    assert max(zooms) == 8
    assert done.pixels[50, 10, 1] > done.pixels[50, 10, 0] + 60
    assert done.pixels[50, 150, 0] > done.pixels[50, 150, 1] + 60


def test_rows_may_count_from_the_south():
    with tile_server() as server:
        render(OVER_THE_LINE, "--tiles", server.address("map").replace("{y}", "{-y}"))
    assert {y for _, z, _, y in server.asked if z == 4} <= {9, 10, 11, 12}


@pytest.mark.parametrize("encoding", ["terrarium", "terrain-rgb"])
def test_heights_are_those_that_were_served(encoding):
    lon, lat = SUMMIT[0] + 0.7, SUMMIT[1] - 0.4
    with tile_server(deepest=8) as server:
        command = f"{LESSON} --at {lon},{lat} --altitude 9000 --no-invent"
        camera = render(command, "--heights", server.address(encoding)).report["camera"]
    assert camera["altitude"] - camera["above_ground"] == pytest.approx(metres(lon, lat), abs=1.0)


@pytest.mark.parametrize("program", [LESSON, "23_planet --size 160x100 --clouds 0 --date 2024-06-21T{}:00Z"])
@pytest.mark.parametrize(
    ("place", "noon", "dry"),
    [("-116.8,36.25", "20", True), ("27,29.6", "10", True), ("51,42", "09", False), ("6.0,61.12", "12", False)],
    ids=["Death Valley", "Qattara", "Caspian", "Sognefjord"],
)
def test_ground_below_sea_level_is_dry_far_from_water(program, place, noon, dry):
    with tile_server(deepest=4) as server:
        command = f"{program.format(noon)} --at={place} --altitude 3000 --tilt 0"
        red, _, blue = render(command, "--heights", server.address("sunken")).pixels[40:60, 70:90].mean(axis=(0, 1))
    assert (red > blue) == dry


def test_the_owner_is_credited_in_the_picture():
    with tile_server() as server:
        named, credited = (
            render(f"{LESSON} --tiles {server.address('map')}", *more).pixels
            for more in ([], ["--attribution", "© Us"])
        )
    assert (named[-16:, -100:].min(axis=2) > 200).sum() > (credited[-16:, -100:].min(axis=2) > 200).sum() > 0


@pytest.mark.parametrize(
    ("flag", "kind", "change", "status", "words"),
    [
        ("--tiles", "page", ("", ""), 200, "page/0/0/0.png"),
        ("--tiles", "map", ("", ""), 401, "check the key"),
        ("--tiles", "map", ("{y}", "0"), 200, "has no {y}"),
        ("--tiles", "map", (".png", ".{format}"), 200, "{format}"),
        ("--tiles", "map", ("http:", "file:"), 200, "starts with https://"),
        ("--heights", "map", ("", ""), 200, "not Terrarium"),
    ],
)
def test_a_wrong_address_is_refused_without_showing_the_key(flag, kind, change, status, words):
    with tile_server(lambda *_: status) as server:
        done = run(LESSON, flag, server.address(kind).replace(*change) + "?key=secret")
    assert done.returncode == 1
    assert words in done.stderr
    assert "secret" not in done.stderr


def test_a_server_that_is_not_there_is_named():
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        done = run(LESSON, "--tiles", f"http://127.0.0.1:{unanswered.getsockname()[1]}/{{z}}/{{x}}/{{y}}.png")
    assert done.returncode == 1
    assert "check the address and your connection" in done.stderr


def test_a_window_shows_the_parent_until_the_server_recovers(desktop):
    desktop.env["no_proxy"] = "127.0.0.1"
    with tile_server(lambda z, x, y, tries: 200 if z <= 3 or tries > 2 else 503, deepest=4) as server:
        window = desktop.open(
            f"14_tiled_globe --sun-height 90 --at {MERIDIAN},45 --altitude 2e6", "--tiles", server.address("map")
        )
        window.key("Tab")
        window.wait_for_pixels(shows_the_line, "the coarse map")
        wait_for(lambda: any(len(times) == 3 for times in list(server.asked.values())), "a third try")
        window.key("Escape")
        assert json.loads(window.process.communicate()[0])["tiles"]["deepest_level"] >= 2
