"""The real window: the read-out, the keys, and dropped files."""

import json
import re

import numpy as np
from PIL import Image

from tests.support.desktop import wait_for


def test_a_dropped_terrain_can_be_read_out_and_flooded(desktop, tmp_path):
    Image.fromarray(np.full((8, 8), 51, np.uint8)).save(tmp_path / "plain.png")
    edges = {"west": 9.95, "east": 10.05, "south": -20.05, "north": -19.95, "black_metres": 0, "white_metres": 500}
    (tmp_path / "plain.json").write_text(json.dumps(edges))
    (tmp_path / "words.tif").write_text("not a data file\n")

    # The window is large enough that the error's notice stays clear of the mouse.
    window = desktop.open("09_water --centre=-105.5,37.6 --side 3000 --size 700x600")
    window.drop(tmp_path / "plain.png")
    window.drop(tmp_path / "words.tif")
    window.wait_for_message("words.tif")
    for key in ("Tab", "space"):
        window.key(key)
    window.move(350, 300)
    before = window.wait_until_still()
    desktop.xdotool("keydown", "Up")
    wait_for(lambda: not np.array_equal(before, window.pixels()), "the water to rise")
    desktop.xdotool("keyup", "Up")
    window.wait_until_still()

    report = window.quit()
    assert report["water_level"] > 103  # a flat terrain starts under 3 m of water
    south, east, elevation, depth = map(float, re.findall(r"[\d.]+", report["read_out"]))
    assert "°S" in report["read_out"]
    assert abs(south - 20) < 0.001 and abs(east - 10) < 0.001 and elevation == 100
    assert abs(depth - (report["water_level"] - 100)) < 0.06
