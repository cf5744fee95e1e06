"""Places land where a camera worked out here says that they should, on the shipped tiles and on gdal2tiles' own."""

import json
import os
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.support.drivers import llvmpipe
from tools.project import BUILD, ROOT, executable
from tools.rendering import render, run

LESSON = "14_tiled_globe"
RADIUS, POLAR_RADIUS = 6378137.0, 6356752.314245
WIDTH, HEIGHT = 320, 200


def up_at(lon, lat):
    lon, lat = np.radians([lon, lat])
    return np.array([np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)])


def position(lon, lat, height):
    """The point of the ellipsoid that has this normal, raised along it."""
    up, squares = up_at(lon, lat), np.array([RADIUS, RADIUS, POLAR_RADIUS]) ** 2
    return squares * up / np.sqrt(squares @ up**2) + height * up


@dataclass
class Camera:
    lon: float
    lat: float
    altitude: float
    heading: float = 0
    tilt: float = 0

    def command(self):
        pose = f"--at={self.lon:.12f},{self.lat:.12f} --altitude {self.altitude} --heading {self.heading}"
        return f"{LESSON} --size {WIDTH}x{HEIGHT} --sun-height 60 {pose} --tilt {self.tilt}"

    def pixel(self, lon, lat, height=0):
        heading, tilt = np.radians([self.heading, self.tilt])
        up, north = up_at(self.lon, self.lat), up_at(self.lon, self.lat + 90)
        ahead = np.cos(heading) * north + np.sin(heading) * np.cross(north, up)
        forward, right = np.sin(tilt) * ahead - np.cos(tilt) * up, np.cross(ahead, up)
        seen = position(lon, lat, height) - position(self.lon, self.lat, self.altitude)
        across = np.array([seen @ right, seen @ np.cross(forward, right)]) / (seen @ forward)
        return np.array([WIDTH, HEIGHT]) / 2 + across * HEIGHT / 2 / np.tan(np.radians(20))


def centre_of(weights):
    assert weights.sum() > 0, "the landmark is not in the picture"
    rows, columns = np.indices(weights.shape) + 0.5
    return np.array([(columns * weights).sum(), (rows * weights).sum()]) / weights.sum()


def magenta(pixels):
    red, green, blue = np.moveaxis(pixels.astype(float), 2, 0)
    return np.clip(np.minimum(red, blue) - green - 20, 0, None)


def cut_marker(folder, lon, lat, side_degrees, *flags):
    """Runs gdal2tiles on a square with a magenta disc in its middle."""
    program = shutil.which("gdal2tiles.py") or shutil.which("gdal2tiles")
    if not program:
        pytest.skip("gdal2tiles is not installed")
    share = np.clip(20 - np.hypot(*(np.indices((128, 128)) - 63.5)), 0, 1)[..., None]
    folder.mkdir(exist_ok=True)
    Image.fromarray((60 + share * np.array([195, -60, 195])).astype(np.uint8)).save(folder / "marker.png")
    cell = side_degrees / 128
    (folder / "marker.wld").write_text(f"{cell}\n0\n0\n{-cell}\n{lon - 63.5 * cell}\n{lat + 63.5 * cell}\n")
    tiles = folder / "地图 tiles"
    subprocess.run([program, "-q", "-s", "EPSG:4326", *flags, folder / "marker.png", tiles], check=True)
    return tiles


def marker_pixel(camera, tiles, *flags):
    return centre_of(magenta(render(camera.command(), "--tiles", tiles, *flags).pixels))


@pytest.mark.parametrize(
    ("camera", "side_degrees"),
    [
        (Camera(-110, 25, 3e6, 20, 15), 4),
        (Camera(-105.6, 37.3, 40e3, -30, 35), 0.06),
        (Camera(-105.803, 37.597, 2800, 20, 45), 0.0008),
    ],
    ids=["orbit", "40 km", "500 m"],
)
def test_a_known_place_lands_on_its_pixel(tmp_path, camera, side_degrees):
    """The floor of the San Luis Valley, at the height that the survey gives."""
    lon, lat = -105.8, 37.6
    with Image.open(ROOT / "assets/terrain/sangre_de_cristo.png") as survey:
        height = survey.getpixel((240, 480)) / 4
    tiles = cut_marker(tmp_path, lon, lat, side_degrees)
    assert marker_pixel(camera, tiles) == pytest.approx(camera.pixel(lon, lat, height), abs=0.7)


@pytest.mark.parametrize("altitude", [6e6, 2e6, 7e5])
def test_the_shipped_map_has_reunion_in_its_place(altitude):
    camera = Camera(54.8, -21.6, altitude, heading=25)
    expected = camera.pixel(55.53, -21.13)
    pixels_a_km = HEIGHT / 2 / np.tan(np.radians(20)) * 1000 / altitude
    pixels = render(camera.command(), "--sun-height", 35, "--error", 0.5).pixels.astype(int)
    rows, columns = np.indices(pixels.shape[:2]) + 0.5
    near = np.hypot(columns - expected[0], rows - expected[1]) < 80 * pixels_a_km
    land = near & (pixels[..., 2] - pixels[..., 1] < 15)
    assert centre_of(land) == pytest.approx(expected, abs=0.7 + 4 * pixels_a_km)


def test_steps_of_a_centimetre_move_a_landmark_smoothly(tmp_path):
    """From 10 m above the Indian Ocean, where all three Earth-centred coordinates are millions of metres."""
    lon, lat = 52.3, -36.7
    tiles = cut_marker(tmp_path, lon, lat, 2e-5)
    centimetre_degrees = 0.01 / np.linalg.norm(position(lon + 1e-3, lat, 0) - position(lon, lat, 0)) * 1e-3
    cameras = [Camera(lon + step * centimetre_degrees, lat - 2e-5, 10, tilt=10) for step in range(5)]
    found = np.array([marker_pixel(camera, tiles) for camera in cameras])
    expected = np.array([camera.pixel(lon, lat) for camera in cameras])
    assert found == pytest.approx(expected, abs=0.5)
    assert np.diff(found, axis=0) == pytest.approx(np.diff(expected, axis=0), abs=0.08)  # each is 0.27 pixels


@pytest.mark.parametrize(
    "flags",
    [
        "--xyz",
        "--xyz -w leaflet --tilesize 512 -z 6",
        "-p geodetic",
        "-p geodetic --tmscompatible -w none",
        "-p geodetic --xyz",
        "-p geodetic --xyz -w none",
        "-p geodetic --xyz --tmscompatible",
    ],
)
def test_every_layout_is_recognised(tmp_path, flags):
    tiles = cut_marker(tmp_path, -30.2, 55.1, 2, "-z", "4-6", *flags.split())
    camera = Camera(-31, 54.4, 7e5, heading=10)
    assert marker_pixel(camera, tiles) == pytest.approx(camera.pixel(-30.2, 55.1), abs=0.7)


def test_a_folder_with_damage_still_shows_its_map(tmp_path):
    tiles = cut_marker(tmp_path, -30.2, 55.1, 2, "-z", "5-7", "-p", "geodetic")
    (tiles / ".DS_Store").write_bytes(b"\0")
    for path in tiles.glob("7/*/*.png"):
        path.write_bytes(path.read_bytes()[:100])
    for path in tiles.glob("6/*/*.png"):
        path.unlink()
    camera = Camera(-30.5, 55, 2.5e5)
    frame = render(camera.command(), "--tiles", tiles)
    assert "A coarser tile stands in" in frame.stderr
    assert centre_of(magenta(frame.pixels)) == pytest.approx(camera.pixel(-30.2, 55.1), abs=2)

    for path in tiles.glob("*.*"):
        path.unlink()
    assert magenta(render(f"{LESSON} --layout geodetic-tms --tiles", tiles).pixels).any()  # it goes there unasked


def test_the_camera_goes_to_a_small_map_on_high_ground(tmp_path):
    tiles = cut_marker(tmp_path, -105.8, 37.6, 0.002)
    frame = render(f"{LESSON} --size 160x100 --tiles", tiles)
    assert 200 < frame.report["camera"]["above_ground"] < 2000
    assert magenta(frame.pixels).any()


def test_bad_input_is_named(tmp_path):
    raster = cut_marker(tmp_path, 0, 0, 1, "-p", "raster")
    for flags, words in [
        (["--tiles", tmp_path / "absent"], "absent is not a folder"),
        (["--tiles", tmp_path], "has no ZOOM/X/Y.png"),
        (["--tiles", raster], "--profile mercator"),
        (["--fly-to", "atlantis"], "--fly-to"),
        (["--place=0,91"], "--place"),
    ]:
        done = run(LESSON, *flags)
        assert done.returncode in (1, 2)
        assert words in done.stderr


def holes(pixels):
    """By day, nothing but the cleared screen is black."""
    return int((pixels.max(axis=2) == 0).sum())


def test_there_are_no_cracks():
    command = f"{LESSON} --place peak --error 4"
    assert holes(render(command).pixels) == 0
    assert holes(render(command, "--no-skirts").pixels) > 10


def test_slanting_ground_shimmers_less_at_high_quality():
    """The camera tilts by half a pixel, over the floor of the San Luis Valley."""

    def shimmer(quality):
        cameras = [Camera(-105.8, 37.6, 3500, heading=180, tilt=tilt) for tilt in (80, 80.1)]
        first, second = (render(each.command(), "--error", 0.7, "--quality", quality).pixels for each in cameras)
        return np.abs(first.astype(int) - second)[80:140].mean()

    assert shimmer("high") < 0.7 * shimmer("low")


def test_mipmaps_leave_no_seams():
    """Neighbouring pixels differ no more on the tiles' outlines than they do just beside them."""
    command = f"{LESSON} --place peak --tilt 60 --error 0.7 --cache 600 --size 480x270"
    outlined = render(command, "--borders").pixels.astype(float)
    degrees = 260 - 80 * np.arange(9)[:, None] - np.array([0, 120, 240])
    level_colours = 255 * (0.64 + 0.33 * np.cos(np.radians(degrees)))
    on_seam = (np.abs(outlined[:, :, None] - level_colours).max(axis=3) < 6).any(axis=2)
    beside = np.roll(on_seam, (4, 4), (0, 1)) | np.roll(on_seam, (-4, -4), (0, 1))
    steps = np.hypot(*np.gradient(render(command, "--quality", "high").pixels.mean(axis=2)))
    assert on_seam.sum() > 1000
    assert steps[on_seam].mean() < 1.15 * steps[beside & ~on_seam].mean()


def test_a_missing_or_broken_tile_leaves_its_parent(tmp_path):
    tiles = shutil.copytree(BUILD / "assets/tiles", tmp_path / "assets/tiles")
    (tiles / "8/105/74.png").unlink()
    (tiles / "8/106/74.jpg").write_text("not a picture")
    frame = render(f"{LESSON} --at=-105.47,37.6 --altitude 20000", env={"COURSE_DATA": str(tmp_path)})
    assert [frame.stderr.count(name) for name in ("74.png", "74.jpg")] == [1, 1]
    assert frame.report["tiles"]["deepest_level"] == 7
    assert holes(frame.pixels) == 0


def test_the_camera_stays_above_the_ground():
    report = render(f"{LESSON} --size 96x54 --at=-105.4867,37.5767 --altitude 1 --tilt 90").report
    assert report["camera"]["above_ground"] == pytest.approx(2)
    assert report["camera"]["altitude"] == pytest.approx(4322, abs=60)


@pytest.mark.skipif(sys.platform != "linux", reason="reads memory use from /proc")
@pytest.mark.unsanitised
def test_memory_is_flat_over_a_flight():
    flags = "--headless --report --size 64x36 --error 0.5 --cache 16 --place valley --fly-to=-90,20 --frames 420"
    pages = []
    command = [executable(LESSON), "--quality", "low", *flags.split()]
    in_software = os.environ | llvmpipe()  # a GPU keeps its textures outside the program's memory
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=in_software) as flight:
        while flight.poll() is None:
            pages.append(int(Path(f"/proc/{flight.pid}/statm").read_text().split()[1]))
            time.sleep(0.02)
        report = json.load(flight.stdout)
    assert report["tiles"]["in_memory"] == 16 < report["tiles"]["loaded"] / 2
    _, early, _, late = map(np.median, np.array_split(pages, 4))
    assert late < 1.1 * early


@pytest.mark.unsanitised  # it depends on timing, and has failed at the speed of that build
def test_the_window_drags_zooms_and_takes_a_folder(desktop, tmp_path):
    tiles = cut_marker(tmp_path, -30.2, 55.1, 2)
    window = desktop.open(Camera(-30.2, 55.1, 7e5).command(), "--tiles", tiles)
    window.key("Tab")

    def marker_at(place):
        return lambda pixels: magenta(pixels).any() and np.abs(centre_of(magenta(pixels)) - place).max() < 1.5

    window.wait_for_pixels(marker_at((160, 100)), "the marker")
    window.drag((160, 100), (230, 70))
    window.wait_for_pixels(marker_at((230, 70)), "the marker to follow the pointer")
    before = magenta(window.wait_until_still()).sum()
    window.click(230, 70, button=4)
    window.wait_for_pixels(lambda pixels: magenta(pixels).sum() > 1.3 * before and marker_at((230, 70))(pixels), "zoom")
    window.drop(tmp_path / "marker.png")
    window.wait_for_message("is not a folder")
    window.drop(tiles)
    window.wait_for_pixels(lambda pixels: magenta(pixels).any() and not marker_at((230, 70))(pixels), "the flight")
    assert window.quit()["camera"]["altitude"] > 1e5
