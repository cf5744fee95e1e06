"""The finished lesson, through its command line and its window."""

import json
import sys

import numpy as np
import pytest

from tests.support.drivers import llvmpipe, needs_gles
from tools.compare import ACROSS_DRIVERS, compare
from tools.project import ROOT
from tools.rendering import read_pixels, render, run

TYPHOON = "08_wind --size 320x180 --frames 4 --particles 30000 --look=128,26 --zoom 6"


@pytest.fixture
def records():
    return json.loads((ROOT / "assets/wind/gfs.json").read_text())


def save(path, records):
    path.write_text(json.dumps(records))
    return path


def test_the_typhoon_turns_anticlockwise():
    probes = ["--probe=131,26", "--probe=128,29", "--probe=125,26", "--probe=128,23"]
    east, north, west, south = render(TYPHOON, *probes).report["probes"]
    assert min(east["v"], -north["u"], -west["v"], south["u"]) > 8


@pytest.mark.parametrize("method", ["best", "points"])
def test_the_trails_alone_give_away_a_negated_v(method, records, tmp_path):
    records[1]["data"] = [-v for v in records[1]["data"]]  # the speeds, and so the colours, are unchanged
    frame = render(TYPHOON, "--method", method, "--wind", save(tmp_path / "negated.json", records))
    assert not compare(read_pixels(ROOT / "tests/08_wind/typhoon.png"), frame.pixels).matches


def test_colliding_writes_give_the_same_pixels():
    first, second = (render(TYPHOON, "--particles", 400_000).pixels for _ in range(2))
    assert np.array_equal(first, second)


def test_playing_blends_two_times_under_an_overlay_from_the_file(records, tmp_path):
    later = [{"header": r["header"] | {"forecastTime": 6}, "data": [8.0] * len(r["data"])} for r in records]
    header = records[0]["header"] | {"parameterCategory": 0, "parameterNumber": 0, "parameterNumberName": "Temperature"}
    warm_north = {"header": header, "data": [300.0 - i // 360 for i in range(360 * 181)]}
    path = save(tmp_path / "two.json", [*records, *later, warm_north])
    frame = render(
        "08_wind --size 200x200 --particles 1 --play --play-rate 15 --frames 2 --overlay temperature --look=0,0",
        *("--wind", path, "--probe=0,0"),
    )
    assert frame.report["time_step"] == pytest.approx(0.25)
    assert frame.report["probes"][0]["u"] == pytest.approx(0.75 * records[0]["data"][90 * 360] + 2, abs=1e-3)
    north, south = (np.median(frame.pixels[rows, 80:120], axis=(0, 1)) for rows in (slice(25, 35), slice(165, 175)))
    assert north[0] > north[2]
    assert south[0] < south[2]


def test_the_dust_follows_a_forecast_that_plays(records, tmp_path):
    def steady(hours, eastward):
        winds = zip(records, (eastward, 0.0), strict=True)
        return [{"header": r["header"] | {"forecastTime": hours}, "data": [w] * len(r["data"])} for r, w in winds]

    path = save(tmp_path / "dropping.json", [*steady(0, 10.0), *steady(6, 0.0), *steady(12, 0.0), *steady(18, 0.0)])

    def dust_light(*flags):
        view = "08_wind --size 120x120 --zoom 3 --overlay none --trail 0.3 --frames 55"
        dusty, clean = (render(view, "--wind", path, "--particles", n, *flags).pixels for n in (30_000, 1))
        return np.median(dusty.astype(int).sum(axis=2) - clean.sum(axis=2))

    assert dust_light() > 10
    assert dust_light("--play", "--play-rate", 3) == 0  # dust at rest leaves no stamps


@needs_gles
def test_compute_is_refused_where_it_is_missing():
    done = run("08_wind --method compute --gles", env={"MESA_GLES_VERSION_OVERRIDE": "3.0"})
    assert done.returncode == 1
    assert "--method points" in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs Mesa")
def test_the_compute_step_draws_the_cover_with_points_on_a_mac():
    mac = llvmpipe() | {"MESA_GL_VERSION_OVERRIDE": "4.1"}
    frame = render("08m_compute --size 540x304 --frames 2", env=mac)
    assert compare(read_pixels(ROOT / "tests/08_wind/default.png"), frame.pixels, ACROSS_DRIVERS).matches
    assert "needs OpenGL 4.3" in run("08m_compute --method compute", env=mac).stderr


def test_the_report_gives_the_pace():
    report = render("08_wind --size 200x100 --particles 1 --projection equirectangular").report
    metres_per_pixel = 2 * np.pi * 6_371_000 / 200
    assert report["time_lapse"] == pytest.approx(30 * metres_per_pixel / 25, rel=1e-3)  # 25 m/s is 30 pixels a second


def test_a_drag_leaves_no_smear_and_a_bad_drop_changes_nothing(desktop, tmp_path):
    flags = "08_wind --particles 20000 --no-legend --overlay none --projection equirectangular --zoom 4 --trail 1"
    window = desktop.open(flags, "--look=0,0")
    window.key("space")
    window.key("Tab")

    def after_dragging(start_x, end_x):
        window.drag((start_x, 150), (end_x, 150))
        window.move(900, 800)  # off the window, so that there is no read-out
        return window.wait_until_still()

    there = after_dragging(300, 100)
    assert not compare(there, after_dragging(100, 200)).matches
    assert compare(there, after_dragging(200, 100)).matches

    (tmp_path / "notes.txt").write_text("no wind here")
    window.drop(tmp_path / "notes.txt")
    window.wait_for_message("notes.txt")
    report = window.quit()
    assert report["look"] == pytest.approx([45, 0], abs=0.01)  # 200 of the 1,600 pixels that go round the world
    assert report["level"] == "10 m"


@pytest.mark.parametrize("program", ["08b_trails", "08c_gpu_particles"])
def test_the_newest_point_of_a_trail_shows_at_every_moment(program):
    brightness = [render(program, "--start", seconds).pixels.mean() for seconds in (0, 0.05, 1.3, 1.35, 7.77, 600.1)]
    assert min(brightness) > 0.9 * max(brightness)
