"""The shipped data agrees with known places and with the formats in assets/CREDITS.md."""

import csv
import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def pixel_at(name, longitude, latitude):
    with Image.open(ASSETS / name) as picture:
        x = (longitude + 180) / 360 * picture.width
        y = (90 - latitude) / 180 * picture.height
        return np.array(picture.getpixel((int(x), int(y))))


def read_json(name):
    return json.loads((ASSETS / name).read_bytes())


def read_csv(name):
    return list(csv.DictReader((ASSETS / name).read_text(encoding="utf-8").splitlines()))


def test_every_file_is_credited():
    text = (ASSETS / "CREDITS.md").read_text(encoding="utf-8")
    files = [path for path in ASSETS.glob("*/*.*") if path.suffix not in (".py", ".pyc")]
    assert files
    assert [path for path in files if f"{path.name}`" not in text] == []


@pytest.mark.parametrize(
    ("name", "longitude", "latitude", "lowest", "highest"),
    [
        pytest.param("earth/day.jpg", 10, 20, 140, 230, id="Sahara"),
        pytest.param("earth/night.jpg", 2.35, 48.86, 200, 255, id="Paris"),
        pytest.param("earth/night.jpg", 0, -80, 0, 0, id="unlit ice"),
        pytest.param("earth/ocean.png", 33, -1, 255, 255, id="Lake Victoria"),
        pytest.param("earth/ocean.png", -175, -81, 0, 0, id="Ross Ice Shelf"),
        pytest.param("earth/relief.png", 88, 33, 15_500, 16_500, id="Tibet"),
        pytest.param("earth/relief.png", 142.4, 11.35, 0, 3_500, id="Mariana Trench"),
        pytest.param("planets/moon.jpg", 59, 17, 0, 110, id="Mare Crisium"),
        pytest.param("planets/mars.jpg", 69, 10, 0, 90, id="Syrtis Major"),
        pytest.param("planets/venus.jpg", 3, 65, 200, 255, id="Maxwell Montes"),
    ],
)
def test_landmarks_are_in_place(name, longitude, latitude, lowest, highest):
    assert lowest <= pixel_at(name, longitude, latitude).mean() <= highest


def test_normals_lean_downhill_and_the_sea_is_flat():
    assert pixel_at("earth/slopes.png", 85, 28)[1] < 64  # The Himalaya fall to the south.
    assert pixel_at("earth/slopes.png", -69.3, -20)[0] < 64  # The Andes fall to the west.
    assert pixel_at("earth/slopes.png", 142.4, 12).tolist() == [128, 128, 255]


def test_coasts_are_closed_and_cross_the_map_only_at_the_pole():
    rings = [np.reshape(ring, (-1, 2)) for ring in read_json("maps/coasts.json")]
    assert all((ring[0] == ring[-1]).all() for ring in rings)
    jumps = np.vstack([ring[:-1][np.abs(np.diff(ring[:, 0])) > 10] for ring in rings])
    assert jumps.tolist() == [[180, -90]]


def test_the_strongest_tropical_wind_is_the_typhoon():
    east, north = (np.reshape(record["data"], (181, 360)) for record in read_json("wind/gfs.json"))
    tropics = np.hypot(east, north)[60:120]
    row, longitude = np.unravel_index(tropics.argmax(), tropics.shape)
    assert (longitude, 30 - row) == pytest.approx((128, 26), abs=2)


def test_the_highest_ground_is_blanca_peak():
    place = read_json("terrain/blanca_peak.json")
    with Image.open(ASSETS / "terrain/blanca_peak.png") as picture:
        grey = np.asarray(picture)
    down, across = (np.array(np.unravel_index(grey.argmax(), grey.shape)) + 0.5) / grey.shape
    longitude = np.interp(across, (0, 1), (place["west"], place["east"]))
    latitude = np.interp(down, (0, 1), (place["north"], place["south"]))
    metres = np.interp(grey.max(), (0, 65535), (place["black_metres"], place["white_metres"]))
    assert (longitude, latitude) == pytest.approx((-105.4856, 37.5775), abs=0.005)
    assert metres == pytest.approx(4374, abs=100)


def test_stars_start_with_sirius_and_grow_fainter():
    stars = np.loadtxt(ASSETS / "sky/stars.csv", delimiter=",", skiprows=1)
    assert stars[0] == pytest.approx([101.287, -16.716, -1.46], abs=0.01)
    assert (np.diff(stars[:, 2]) >= 0).all()


def test_city_names_keep_their_letters():
    names = [city["name"] for city in read_csv("places/cities.csv")]
    assert "São Paulo" in names
    assert "?" not in "".join(names)
