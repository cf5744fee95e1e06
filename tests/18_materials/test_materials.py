"""Checks of the lighting against closed forms, and against a plain sum over every pixel of a panorama."""

import base64
import json

import numpy as np
import pytest

from tools.rendering import render, run

MEASURE = "--tone-map none"
ROWS = 256


def linear(pixels):
    value = pixels / 255
    return np.where(value < 0.04045, value / 12.92, ((value + 0.055) / 1.055) ** 2.4)


def directions(rows=ROWS):
    """Towards each pixel of a panorama, and the pixel's solid angle."""
    down, around = np.meshgrid(*((np.arange(n) + 0.5) * np.pi / rows for n in (rows, 2 * rows)), indexing="ij")
    around -= np.pi
    towards = np.stack([np.sin(down) * np.cos(around), np.cos(down), np.sin(down) * np.sin(around)], -1)
    return towards, np.sin(down) * (np.pi / rows) ** 2


def write_hdr(path, radiance):
    """`radiance` is grey, or has three channels."""
    colours = np.broadcast_to(np.atleast_3d(radiance), (*radiance.shape[:2], 3))
    _, exponent = np.frexp(colours.max(-1, keepdims=True))
    texels = np.concatenate([np.ldexp(colours, 8 - exponent), exponent + 128], -1).astype(np.uint8)
    path.write_bytes(b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y %d +X %d\n" % radiance.shape[:2] + texels.tobytes())
    return path


def write_plate(path, colour, metallic, roughness, alpha=1):
    """One triangle round the origin, which faces +z."""
    corners = np.array([[-1, -1, 0], [1, -1, 0], [0, 2, 0]], np.float32).tobytes()
    material = {"baseColorFactor": [colour] * 3 + [alpha], "metallicFactor": metallic, "roughnessFactor": roughness}
    model = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": material, "alphaMode": "BLEND" if alpha < 1 else "OPAQUE"}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [
            {"byteLength": 36, "uri": "data:application/octet-stream;base64," + base64.b64encode(corners).decode()}
        ],
    }
    path.write_text(json.dumps(model))
    return path


def white_metal(radiance, to_eye, roughness):
    """GGX with Smith's correlated masking, as the glTF specification writes them, scaled to lose no light."""
    to_light, solid_angle = directions()
    halfway = to_light + to_eye
    n_h, n_l, n_v = halfway[..., 2] / np.linalg.norm(halfway, axis=-1), np.maximum(to_light[..., 2], 0), to_eye[2]
    a2 = roughness**4
    distribution = a2 / (np.pi * (n_h**2 * (a2 - 1) + 1) ** 2)
    visibility = 0.5 / (n_l * np.sqrt(n_v**2 * (1 - a2) + a2) + n_v * np.sqrt(n_l**2 * (1 - a2) + a2))
    return np.average(radiance, weights=distribution * visibility * n_l * solid_angle)


def suns(*pixels):
    """Each is one pixel, far brighter than a half float holds, in a dim sky."""
    radiance = np.full((ROWS, 2 * ROWS), 2.0**-4)
    for pixel in pixels:
        radiance[pixel] = 2.0**22
    return radiance


SKIES = {
    "one sun": (suns((100, 400)), 0.03),
    "two suns": (suns((90, 330), (120, 410)), 0.15),
    "a window": (np.where(directions()[0] @ [-0.6, 0.0, 0.8] > 0.8, 4.0, 0.25), 0.1),
}


@pytest.mark.parametrize(
    ("sky", "roughness", "degrees"),
    [("one sun", 0.3, 0), ("one sun", 0.9, 60), ("two suns", 0.7, 0), ("a window", 0.35, 35), ("a window", 0.8, 60)],
)
def test_a_metal_plate_reflects_the_sum_over_the_panorama(tmp_path, sky, roughness, degrees):
    radiance, allowed = SKIES[sky]
    to_eye = np.array([np.sin(np.radians(degrees)), 0, np.cos(np.radians(degrees))])
    wanted = white_metal(radiance, to_eye, roughness)
    view = f"--size 9x9 --fov 1 --eye={','.join(map(str, 5 * to_eye))} --target=0,0,0 --exposure={-1 - np.log2(wanted)}"
    files = ("--environment", write_hdr(tmp_path / "sky.hdr", radiance))
    files += ("--model", write_plate(tmp_path / "plate.gltf", 1, 1, roughness))
    pixels = render(f"18_materials {MEASURE} {view}", *files).pixels
    assert linear(pixels[4, 4]) == pytest.approx(0.5, rel=allowed)


def test_dark_glass_dims_the_light_before_it_is_clipped(tmp_path):
    files = ("--environment", write_hdr(tmp_path / "sky.hdr", np.full((2, 4), 4.0)))
    files += ("--model", write_plate(tmp_path / "glass.gltf", 0, 1, 0, alpha=7 / 8))
    pixels = render(f"18_materials {MEASURE} --size 9x9 --fov 1 --eye=0,0,5 --target=0,0,0", *files).pixels
    assert linear(pixels[4, 4]) == pytest.approx(4 / 8, abs=0.015)


def test_white_balls_vanish_in_the_furnace():
    pixels = render(f"18_materials --furnace {MEASURE} --size 320x180").pixels
    assert np.abs(linear(pixels) / 0.5 - 1).max() < 0.03


def test_matte_balls_follow_the_closed_form_for_a_bright_upper_half(tmp_path):
    sky = write_hdr(tmp_path / "sky.hdr", np.where(directions(16)[0][..., 1] > 0, 1.0, 2.0**-20))
    # The gold ball at x = 0.5 fills the frame, and its red is 1. A surface whose normal has height y sees (1 + y) / 2.
    view = f"--size 1x101 --eye=0.5,0,100 --target=0.5,0,0 --fov {np.degrees(0.9 / 100)}"
    column = linear(render(f"18b_irradiance {MEASURE} {view} --environment", sky).pixels[10:-10, 0, 0])
    assert column == pytest.approx((1 + np.linspace(80, -80, 81) / 101) / 2, abs=0.015)


def test_a_second_sun_leaves_no_fireflies_on_a_rough_ball(tmp_path):
    sky = write_hdr(tmp_path / "sky.hdr", suns((90, 330), (120, 410)))
    view = "--size 64x64 --eye=0.5,1,20 --target=0.5,1,0 --fov 1.6 --exposure=-10"
    seen = linear(render(f"18_materials --chart {MEASURE} {view} --environment", sky).pixels[..., 0])
    round_each = (seen[:-8, 4:-4] + seen[8:, 4:-4] + seen[4:-4, :-8] + seen[4:-4, 8:]) / 4
    assert seen.max() > 0.1
    assert np.abs(seen[4:-4, 4:-4] - round_each).max() < 0.25 * seen.max()


def test_the_background_is_the_panorama_the_right_way_round(tmp_path):
    sky = write_hdr(tmp_path / "sky.hdr", 0.5 + 0.4 * directions(64)[0])
    pixels = render(
        f"18_materials --chart {MEASURE} --size 33x33 --eye=9,0,0 --target=11,3,-6 --environment", sky
    ).pixels
    assert linear(pixels[16, 16]) == pytest.approx(0.5 + 0.4 * np.array([2, 3, -6]) / 7, abs=0.012)


def test_a_black_panorama_gives_a_black_table(tmp_path):
    sky = write_hdr(tmp_path / "night.hdr", np.zeros((32, 64)))
    plate = write_plate(tmp_path / "plate.gltf", 0.5, 0, 0)
    done = render("18_materials --size 64x36 --environment", sky, "--model", plate, env={"COURSE_STOP_ON_NAN": "1"})
    assert not done.pixels.any()


def test_a_file_that_is_no_panorama_is_named(tmp_path):
    (tmp_path / "words.hdr").write_text("not a data file\n")
    done = run("18_materials --environment", tmp_path / "words.hdr")
    assert done.returncode != 0
    assert "words.hdr" in done.stderr
