"""Checks of whole programs against each other, and against values that are worked out here."""

import base64
import json
import math

import numpy as np
import pytest

from tools.rendering import render, run

MEASURE = ("--scale", "1", "--tone-map", "none")
FACING = [(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, -1, 0), (1, 1, 0), (-1, 1, 0)]
LEVEL = [(x, 0, -y) for x, y, _ in FACING]


def levels(command, *extra):
    return render(command, *extra, *MEASURE).pixels.astype(int)


def light_of(pixels):
    value = pixels / 255
    return np.where(value < 0.04045, value / 12.92, ((value + 0.055) / 1.055) ** 2.4)


def write_squares(path, corners, squares):
    """A glTF file with one square for each node and material."""
    data = np.array(corners, "<f4")
    uri = "data:application/octet-stream;base64," + base64.b64encode(data.tobytes()).decode()
    limits = {"min": data.min(0).tolist(), "max": data.max(0).tolist()}
    model = {
        "asset": {"version": "2.0"},
        "buffers": [{"byteLength": data.nbytes, "uri": uri}],
        "bufferViews": [{"buffer": 0, "byteLength": data.nbytes}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 6, "type": "VEC3", **limits}],
        "materials": [material for _, material in squares],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": i}]} for i in range(len(squares))],
        "nodes": [{"mesh": i, **node} for i, (node, _) in enumerate(squares)],
        "scenes": [{"nodes": list(range(len(squares)))}],
    }
    path.write_text(json.dumps(model))
    return path


def unlit(colour, alpha):
    return {
        "pbrMetallicRoughness": {"baseColorFactor": [*colour, alpha]},
        "alphaMode": "BLEND" if alpha < 1 else "OPAQUE",
        "extensions": {"KHR_materials_unlit": {}},
    }


CHALK = {"pbrMetallicRoughness": {"metallicFactor": 0}}


@pytest.mark.parametrize(
    "flags", ["--lights 40", "--lights 8 --reach 8", "--lights 30 --reach 2 --eye=3,0.6,6 --target=-3,0,5 --fov 110"]
)
def test_forward_and_deferred_give_the_same_picture(flags):
    forward, deferred, dark = (
        levels(f"19e_deferred --size 160x90 {flags} {way}") for way in ("--forward", "", "--lights 0")
    )
    assert (np.abs(forward - dark).max(axis=2) > 10).mean() > 0.02  # the lamps are in sight
    assert np.abs(forward - deferred).mean() < 0.3
    assert (np.abs(forward - deferred) > 3).mean() < 0.001


def shimmer(flags):
    """Looks down on the paving from two places 121 pixels apart, and counts the pixels of it that change."""
    view = f"19g_cascades --size 400x400 --fov {2 * math.degrees(math.atan(0.2))} --lights 0 --occlusion 0 --exposure 2"
    first, second = (levels(f"{view} {flags} --eye=-3.8,5,{z} --target=-3.8,0,{z}")[..., 2] for z in (2.7, 3.305))
    assert np.ptp(first[121:]) > 60  # there is a shadow's edge to watch
    return (np.abs(first[121:] - second[:-121]) > 8).sum()


def test_shadows_do_not_shimmer():
    assert shimmer("") < 10
    assert shimmer("--no-steady") > 100


def test_a_still_camera_draws_each_shadow_map_once():
    assert render("19g_cascades --size 32x32 --lights 0 --frames 5").report["shadow_maps_drawn"] == 3


@pytest.mark.parametrize("height", [1.75, 3.5, 21])  # the shadow is in the first, second and third map
def test_a_shadow_falls_where_the_moon_says(tmp_path, height):
    squares = [({}, CHALK), ({"translation": [0, 0.2, 0], "scale": [0.1] * 3}, CHALK)]
    model = write_squares(tmp_path / "sundial.gltf", LEVEL, squares)
    view = f"--size 200x200 --eye=0,{height},0 --target=0,0,0 --fov {2 * math.degrees(math.atan(0.8 / height))}"
    blue = levels(f"19_many_lights {view} --occlusion 0 --model", model)[..., 2]
    rows, columns = np.nonzero(blue < (blue.min() + np.median(blue)) / 2)
    length, bearing = 0.2 / math.tan(math.radians(21)), math.radians(314)
    found = (np.array([columns.mean(), rows.mean()]) - 99.5) * 0.008
    assert found == pytest.approx([-length * math.sin(bearing), length * math.cos(bearing)], abs=0.06)


def test_open_ground_is_not_occluded_and_the_foot_of_a_wall_is(tmp_path):
    wall = {"translation": [0, 1, -1], "rotation": [math.sqrt(0.5), 0, 0, math.sqrt(0.5)]}
    model = write_squares(tmp_path / "corner.gltf", LEVEL, [({}, CHALK), (wall, CHALK)])
    view = "19_many_lights --size 121x121 --show occlusion --eye=0,2,1.5"
    assert levels(f"{view} --target=0,0,0.2 --model", model)[55:66, 55:66].min() == 255
    assert levels(f"{view} --target=0,0,-1 --model", model)[58:63, 55:66].mean() < 180


@pytest.mark.parametrize("order", [1, -1])
def test_veils_give_the_weighted_mean_in_either_order(tmp_path, order):
    veils = [(1.0, (1, 0, 0), 0.5), (0.0, (0, 1, 0), 0.7)][::order]
    layers = [*veils, (-1.0, (0, 0, 1), 1)]
    squares = [({"translation": [0, 0, z]}, unlit(colour, alpha)) for z, colour, alpha in layers]
    model = write_squares(tmp_path / "veils.gltf", FACING, squares)
    found = light_of(levels("19_many_lights --size 16x16 --eye=0,0,4 --model", model)[8, 8])
    weights = np.array([alpha / (4 - z) ** 3 for z, _, alpha in veils])
    mean = weights @ np.array([colour for _, colour, _ in veils]) / weights.sum()
    through = (1 - 0.5) * (1 - 0.7)
    assert found == pytest.approx((1 - through) * mean + through * np.array([0, 0, 1]), abs=0.01)


def test_a_panorama_is_the_only_light(tmp_path):
    sky = tmp_path / "even.hdr"
    sky.write_bytes(b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 4\n" + bytes([128, 128, 128, 128]) * 8)
    model = write_squares(tmp_path / "chalk.gltf", FACING, [({}, CHALK)])
    found = light_of(levels("19_many_lights --size 32x32 --eye=0,0,4 --environment", sky, "--model", model))
    assert found == pytest.approx(np.full_like(found, 0.5), abs=0.02)  # white in even light vanishes


@pytest.mark.parametrize("flag", ["--model", "--environment"])
def test_a_bad_file_is_named(tmp_path, flag):
    (tmp_path / "words.txt").write_text("neither a model nor a panorama")
    done = run(f"19_many_lights --size 16x16 {flag}", tmp_path / "words.txt")
    assert done.returncode != 0
    assert "words.txt" in done.stderr


def test_the_passes_are_timed():
    times = render("19c_stopwatch --size 32x32 --lights 1 --frames 8").report["pass_microseconds"]
    assert set(times) == {"forward", "sky", "sparks", "film"}


def test_keys_show_the_buffers(desktop):
    window = desktop.open("19_many_lights --size 200x120 --lights 50")
    desktop.xdotool("key", "Tab", "space")
    lit = window.wait_until_still()
    window.key("6")
    window.wait_for_pixels(lambda pixels: pixels.mean() > 2 * lit.mean(), "the occlusion, which is mostly white")
    window.key("1")
    window.wait_for_pixels(lambda pixels: np.array_equal(pixels, lit), "the same lit picture as before")


def test_a_dropped_model_is_shown_and_a_bad_file_is_named(desktop, tmp_path):
    (tmp_path / "words.hdr").write_text("not a panorama")
    window = desktop.open("19_many_lights --size 200x120 --lights 0 --lanterns 0")
    window.key("Tab")
    window.drop(write_squares(tmp_path / "green.gltf", FACING, [({}, unlit((0, 1, 0), 1))]))
    window.wait_for_pixels(lambda pixels: ((pixels[..., 1] > 180) & (pixels[..., 0] < 90)).mean() > 0.02, "the square")
    window.drop(tmp_path / "words.hdr")
    window.wait_for_message("words.hdr")
    assert window.quit()["shadow_maps_drawn"] == 6  # once for the courtyard, and again for the model
