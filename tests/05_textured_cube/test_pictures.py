"""Pictures as people really have them."""

import numpy as np
import pytest
from PIL import Image, ImageOps

from tools.rendering import render, run

RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)
QUARTERS = Image.fromarray(np.array([[RED, GREEN], [BLUE, YELLOW]], np.uint8)).resize((63, 41), Image.NEAREST)
BASE = (231, 225, 211)  # the shader's base colour, in sRGB


def shown(path, size="40x40"):
    return render(f"05a_textured_quad --size {size}", "--texture", path).pixels.astype(int)


def quarters(pixels):
    height, width = pixels.shape[:2]
    return pixels[[height // 4, 3 * height // 4]][:, [width // 4, 3 * width // 4]].astype(int)


@pytest.mark.parametrize(("orientation", "name"), [*((n, "a.jpg") for n in range(1, 9)), (6, "a.png")])
def test_every_exif_orientation_is_shown_upright(tmp_path, orientation, name):
    exif = Image.Exif()
    exif[0x0112] = orientation
    QUARTERS.save(tmp_path / name, exif=exif, quality=95)
    expected = np.asarray(ImageOps.exif_transpose(Image.open(tmp_path / name)))
    assert np.abs(quarters(shown(tmp_path / name)) - quarters(expected)).max() <= 4


def test_exif_is_found_after_an_xmp_block(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 3
    QUARTERS.save(tmp_path / "a.jpg", exif=exif, quality=95)
    xmp = b"http://ns.adobe.com/xap/1.0/\0<x/>"
    plain = (tmp_path / "a.jpg").read_bytes()
    (tmp_path / "a.jpg").write_bytes(plain[:2] + b"\xff\xe1" + (len(xmp) + 2).to_bytes(2, "big") + xmp + plain[2:])
    assert quarters(shown(tmp_path / "a.jpg"))[0, 0] == pytest.approx(YELLOW, abs=4)


@pytest.mark.parametrize(
    ("mode", "name"),
    [
        ("1", "a.png"),
        ("L", "a.png"),
        ("LA", "a.png"),
        ("P", "a.png"),
        ("RGBA", "a.png"),
        ("CMYK", "a.jpg"),
        ("RGB", "a.bmp"),
        ("P", "a.gif"),
    ],
)
def test_every_kind_of_pixel_is_shown_as_it_is(tmp_path, mode, name):
    QUARTERS.convert(mode).save(tmp_path / name)
    expected = np.asarray(Image.open(tmp_path / name).convert("RGB"))
    assert np.abs(shown(tmp_path / name, "63x41") - expected).mean() <= 2


def test_sixteen_bits_are_shown_as_eight(tmp_path):
    Image.fromarray(np.full((5, 7), 0x8000, np.uint16)).save(tmp_path / "deep.png")
    assert np.abs(shown(tmp_path / "deep.png") - 128).max() <= 1


def test_a_picture_over_the_gpus_limit_is_scaled_down(tmp_path):
    QUARTERS.resize((40000, 40), Image.NEAREST).save(tmp_path / "wide.png")
    pixels = shown(tmp_path / "wide.png", "4000x40")
    assert pixels[0, 500, 0] > 150 > pixels[0, 500, 1]
    assert pixels[0, 3500, 1] > 240


def test_transparent_texels_show_the_base_colour_and_do_not_bleed(tmp_path):
    Image.fromarray(np.array([[(0, 255, 0, 0), (*BASE, 255)]], np.uint8)).save(tmp_path / "clear.png")
    assert np.abs(shown(tmp_path / "clear.png") - BASE).max() <= 3


def test_the_boxs_front_is_neither_mirrored_nor_flipped(tmp_path):
    QUARTERS.save(tmp_path / "a.png")
    flat = "05_textured_cube --size 400x400 --turn 0 --tilt 0 --light-angle 180 --ambient 1"
    pixels = render(flat, "--texture", tmp_path / "a.png").pixels
    assert np.abs(quarters(pixels[70:270, 100:300]) - [[RED, GREEN], [BLUE, YELLOW]]).max() <= 2


def test_a_file_that_is_no_picture_is_refused_by_name(tmp_path):
    (tmp_path / "notes.png").write_text("not a picture")
    done = run("05_textured_cube", "--texture", tmp_path / "notes.png")
    assert (done.returncode, "notes.png as a picture" in done.stderr) == (1, True)
