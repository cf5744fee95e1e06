"""One small cloud, over level land, against the bearing of the Sun."""

import os
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tools.project import ROOT
from tools.rendering import render


def with_one_cloud(folder, lon, lat):
    shaders = Path(os.environ.get("COURSE_DATA", ROOT)) / "shaders"
    if shaders.is_dir():
        shutil.copytree(shaders, folder / "shaders")
    rows, columns = np.indices((1024, 2048)) + 0.5
    east, north = columns * 360 / 2048 - 180 - lon, 90 - rows * 180 / 1024 - lat
    cloud = np.hypot(east * np.cos(np.radians(lat)), north) < 0.5
    (folder / "assets/earth").mkdir(parents=True)
    Image.fromarray(np.uint8(255 * cloud)).save(folder / "assets/earth/clouds.jpg", quality=95)
    return {"COURSE_DATA": str(folder)}


@pytest.mark.parametrize(
    ("lon", "lat", "date", "shadow_bearing"),
    [(10, 24, "2024-06-21T06:00Z", 253), (10, 24, "2024-03-20T16:00Z", 81), (65, 47, "2024-12-21T07:38Z", 0)],
    ids=["morning", "evening", "winter noon"],
)
def test_a_clouds_shadow_falls_away_from_the_sun(tmp_path, lon, lat, date, shadow_bearing):
    view = f"06_earth --size 200x200 --distance 1.2 --relief 0 --look={lon},{lat} --date {date}"
    clear = render(f"{view} --no-clouds").pixels[..., 0].astype(int)
    cloudy = render(view, env=with_one_cloud(tmp_path, lon, lat)).pixels[..., 0]
    down, right = np.argwhere(cloudy < 0.8 * clear).mean(axis=0) - 99.5
    bearing = np.degrees(np.arctan2(right, -down))
    assert (bearing - shadow_bearing + 180) % 360 == pytest.approx(180, abs=20)
