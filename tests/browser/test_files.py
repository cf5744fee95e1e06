"""Opening the reader's own files."""

import json
import struct

import numpy as np
import pytest
from PIL import Image, ImageCms

from tests.browser.hands import click, drop, run_with, sees, text

COLOURS = {"red": (255, 0, 0), "lime": (0, 255, 0), "blue": (0, 0, 255)}


def plain(path, colour, side=32, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (side, side), colour).save(path, **options)
    return path


def shows(reader, *colours):
    """Waits for a good patch in which each of those channels far outweighs the other two."""

    def patches():
        reader.find(".lab:is([data-state=running], [data-state=finished])")
        pixels = reader.canvas().astype(int)
        strong = [2 * pixels[..., COLOURS[colour].index(255)] - pixels.sum(axis=2) > 110 for colour in colours]
        return all(each.mean() > 0.002 for each in strong)

    reader.until(patches)


def test_the_browser_decodes_a_webp_and_applies_a_colour_profile(reader, tmp_path):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"____").replace(b"gXYZ", b"rXYZ").replace(b"____", b"gXYZ")  # red and green
    reader.start("05a_textured_quad")
    for name, options, shown in [("a.webp", {}, (255, 0, 0)), ("a.jpg", {"icc_profile": swapped}, (0, 255, 0))]:
        drop(reader, plain(tmp_path / name, "red", **options))
        reader.until(lambda shown=shown: (np.abs(reader.canvas()[40, 40].astype(int) - shown) < 9).all())


def test_a_photograph_is_opened_upright(reader, tmp_path):
    photograph = Image.new("RGB", (32, 32), "red")
    photograph.paste("blue", (0, 16, 32, 32))
    exif = Image.Exif()
    exif[0x0112] = 3  # stored upside down
    photograph.save(tmp_path / "雪 1.jpg", exif=exif)
    reader.start("05a_textured_quad")
    drop(reader, tmp_path / "雪 1.jpg")
    reader.until(lambda: (np.abs(reader.canvas()[[40, -40], 40].astype(int) - [(0, 0, 255), (255, 0, 0)]) < 9).all())


def test_a_photograph_dropped_before_running_is_kept_for_each_run(reader, tmp_path):
    reader.open("05_textured_cube.html")
    drop(reader, plain(tmp_path / "a.png", "lime"), on="h1")
    shows(reader, "lime")
    drop(reader, plain(tmp_path / "b.png", "blue"))  # on the frame, which the next run removes
    shows(reader, "blue")
    for flags in ("--rounding 1", "--frames 1 --size 200x200"):
        run_with(reader, flags)
        shows(reader, "blue")
    assert len(reader.driver.window_handles) == 1
    click(reader, ".lab-forget")
    reader.find(".lab[data-state=finished]")
    red, _, blue = reader.canvas()[80:120, 80:120].mean(axis=(0, 1))
    assert red > blue, "the cat is back"


def test_a_file_is_picked_and_a_bad_ones_error_goes(anyone, tmp_path):
    (tmp_path / "bad.png").write_text("not a picture")
    anyone.start("05_textured_cube")
    assert anyone.find(".lab-open-file").is_displayed()
    anyone.script('document.querySelector(".lab-file-picker").hidden = false')
    anyone.find(".lab-file-picker").send_keys(str(tmp_path / "bad.png"))
    sees(anyone, ".lab-notice", "bad.png")
    assert "dropped" not in text(anyone, ".lab-notice")
    anyone.find(".lab-file-picker").send_keys(str(plain(tmp_path / "good.png", "blue")))
    shows(anyone, "blue")
    assert text(anyone, ".lab-notice") == ""


@pytest.mark.parametrize("how", ["pictures", "folder", "picked folder"])
def test_the_gallery_takes_several_pictures_or_their_folder(reader, tmp_path, how):
    pictures = [plain(tmp_path / "mine" / f"{colour}.png", colour) for colour in COLOURS]
    reader.start("12_gravity_gallery --size 400x225 --hang 999")
    if how == "picked folder":
        reader.find(".lab-folder-picker").send_keys(str(tmp_path / "mine"))
    else:
        drop(reader, *(pictures if how == "pictures" else [tmp_path / "mine"]))
    shows(reader, *COLOURS)
    assert text(reader, ".lab-notice") == ""


def test_the_globe_takes_a_folder_of_tiles(reader, tmp_path):
    for x, y in np.ndindex(2, 2):
        plain(tmp_path / f"tiles/1/{x}/{y}.png", "red", 256)
    plain(tmp_path / "tiles/0/0/0.png", "red", 256)
    reader.start("14_tiled_globe --size 160x90 --place orbit --layout mercator-xyz")
    drop(reader, tmp_path / "tiles")
    shows(reader, "red")


def test_a_model_in_a_folder_is_what_is_opened(reader, tmp_path):
    """This lesson refuses it, and so names what it was given."""
    plain(tmp_path / "lamp/textures/brass.png", "red")
    (tmp_path / "lamp/scene.gltf").write_text(json.dumps({"asset": {"version": "2.0"}}))
    reader.start("02_point")
    drop(reader, tmp_path / "lamp")
    sees(reader, ".lab-notice", "lamp/scene.gltf")
    assert text(reader, ".lab-notice").count("error:") == 1


def test_a_flag_can_name_a_dropped_file(reader, tmp_path):
    reader.open("05_textured_cube.html?run=05 --texture 'my cat.png'")
    drop(reader, plain(tmp_path / "my cat.png", "blue"))
    shows(reader, "blue")


def test_a_file_that_needs_a_desktop_gets_advice_for_a_web_reader(reader, tmp_path):
    (tmp_path / "gfs.grib2").write_bytes(b"GRIB\0\0\0\2" + struct.pack(">Q", 120) + bytes(100) + b"7777")
    reader.start("08_wind --size 160x90 --particles 1024")
    drop(reader, tmp_path / "gfs.grib2")
    sees(reader, ".lab-notice", "Open it with the lesson on a desktop")
    assert "install" not in text(reader, ".lab-notice").lower()
