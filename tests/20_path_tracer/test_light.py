"""Small scenes whose light can be worked out by hand, or by a plain tracer on the CPU."""

import base64
import io
import json
import math

import numpy as np
import pytest
from PIL import Image

from tools.rendering import render, run

SQUARE = np.array([[-1, -1, 0], [1, -1, 0], [1, 1, 0], [-1, -1, 0], [1, 1, 0], [-1, 1, 0]], float)
SQUARE_UVS = SQUARE[:, :2] * (0.5, -0.5) + 0.5
BOX = np.concatenate([np.roll(SQUARE + (0, 0, side), axis, 1) for axis in range(3) for side in (-1, 1)])
UNLIT = {"extensions": {"KHR_materials_unlit": {}}}


def paint(grey=1.0, metallic=0.0, roughness=1.0, alpha=1.0, **more):
    numbers = {"baseColorFactor": [grey] * 3 + [alpha], "metallicFactor": metallic, "roughnessFactor": roughness}
    return {"pbrMetallicRoughness": numbers | more}


def address(data):
    return "data:application/octet-stream;base64," + base64.b64encode(data).decode()


def write_model(path, material, picture=None, sampler=None, **attributes):
    arrays = [np.asarray(values, "<f4") for values in attributes.values()]
    model = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {name: i for i, name in enumerate(attributes)}, "material": 0}]}],
        "materials": [material],
        "buffers": [{"uri": address(a.tobytes()), "byteLength": a.nbytes} for a in arrays],
        "bufferViews": [{"buffer": i, "byteLength": a.nbytes} for i, a in enumerate(arrays)],
        "accessors": [
            {"bufferView": i, "componentType": 5126, "count": len(a), "type": f"VEC{a.shape[1]}"}
            for i, a in enumerate(arrays)
        ],
    }
    if picture is not None:
        png = io.BytesIO()
        Image.fromarray(np.array(picture, np.uint8)).save(png, "PNG")
        model["images"] = [{"uri": address(png.getvalue())}]
        model |= {"samplers": [sampler or {}], "textures": [{"source": 0, "sampler": 0}]}
    path.write_text(json.dumps(model))


def write_sky(path, grey):
    fraction, exponent = np.frexp(grey)
    pixels = np.stack([fraction * 256] * 3 + [np.where(grey > 0, exponent + 128, 0)], axis=2).astype(np.uint8)
    path.write_bytes(b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y %d +X %d\n" % grey.shape + pixels.tobytes())


@pytest.fixture(name="trace")
def trace_fixture(tmp_path):
    """Gives the radiance in a view that, unless the flags move it, SQUARE exactly fills."""

    def trace(sky, material, flags="", **model):
        write_sky(tmp_path / "sky.hdr", np.full((16, 32), sky) if np.isscalar(sky) else sky)
        write_model(tmp_path / "model.gltf", material, **({"POSITION": SQUARE} | model))
        view = "--size 24x24 --eye=0,0,1 --target=0,0,0 --fov 90 --tone-map none --samples 32"
        files = "--model", tmp_path / "model.gltf", "--environment", tmp_path / "sky.hdr"
        levels = render(f"20_path_tracer {view} {flags}", *files).pixels / 255
        return np.where(levels < 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)

    return trace


@pytest.mark.parametrize(("metallic", "roughness"), [(0, 0.5), (1, 0.0), (1, 1.0)])
def test_a_white_box_vanishes_in_even_light(trace, metallic, roughness):
    open_box = BOX[:-6] * (1, 1, 0.3)
    seen = trace(0.25, paint(1, metallic, roughness), "--bounces 32", POSITION=open_box)
    assert seen.mean() == pytest.approx(0.25, rel=0.02)


def test_every_way_of_finding_the_sky_gives_the_same_light(trace):
    sky = np.random.default_rng(1).uniform(0, 1, (16, 32)) ** 6 * 2
    means = [trace(sky, paint(0.6, 0, 0.5), f"--sampling {way}").mean() for way in ("material", "sky", "both")]
    assert means == pytest.approx([means[2]] * 3, rel=0.03)


def test_a_sun_of_one_pixel_lights_a_wall_by_the_cosine_law_with_little_noise(trace):
    sky = np.zeros((512, 1024))
    sky[96, 768] = 2.0**15  # in front of the wall, and 34 degrees from straight up
    down = math.pi * 96.5 / 512
    irradiance = 2**15 * (math.pi / 512) ** 2 * math.sin(down) * math.sin(down)
    seen = trace(sky, paint(), "--fov 10")
    assert seen.mean() == pytest.approx(irradiance / math.pi, rel=0.04)
    assert seen.std() < 0.3 * seen.mean()  # unaimed, nearly every pixel would be black


def test_a_closed_box_that_glows_adds_its_light_once_for_each_bounce(trace):
    glowing = {"emissiveFactor": [0.125] * 3}
    inside = "--eye=0.1,0.2,0.5 --bounces"
    assert trace(8.0, paint() | glowing, f"{inside} 3", POSITION=BOX).mean() == pytest.approx(0.5, rel=0.02)
    # Russian roulette ends these paths. Facing a mirror of 0.5, the sum is 1 + 1/2 + 1/4 + ...
    seen = trace(8.0, paint(0.5, 1, 0) | glowing, "--eye=0,0,0.5 --fov 2 --bounces 32", POSITION=BOX)
    assert seen.mean() == pytest.approx(0.25, rel=0.015)


def test_the_tree_finds_what_trying_every_triangle_finds(trace):
    random = np.random.default_rng(2)
    corners = random.uniform((-2, -2, -2), (2, 2, -0.5), (400, 1, 3)) + random.uniform(-0.4, 0.4, (400, 3, 3))
    colours = random.uniform(0, 1, (400, 3))
    seen = trace(0.0, UNLIT, "--samples 64", POSITION=corners.reshape(-1, 3), COLOR_0=colours.repeat(3, axis=0))

    x, y = np.meshgrid((np.arange(120) + 0.5) / 60 - 1, 1 - (np.arange(120) + 0.5) / 60)
    rays = np.stack([x, y, -np.ones_like(x)], axis=2)
    nearest, expected = np.zeros((120, 120)), np.zeros((120, 120, 3))
    for triangle, colour in zip(corners - (0, 0, 1), colours, strict=True):
        weights = rays @ np.linalg.inv(triangle)  # they add up to 1 over the distance
        closer = (weights >= 0).all(axis=2) & (weights.sum(axis=2) > nearest)
        nearest[closer], expected[closer] = weights.sum(axis=2)[closer], colour
    assert np.abs(seen - expected.reshape(24, 5, 24, 5, 3).mean(axis=(1, 3))).mean() < 0.02


@pytest.mark.parametrize(
    ("wrap", "expected"), [(10497, [1, 0, 1, 0]), (33648, [0, 1, 1, 0]), (33071, [1, 1, 1, 0])], ids=str
)
def test_a_mask_cuts_holes_and_its_picture_wraps_as_asked(trace, wrap, expected):
    material = paint(baseColorTexture={"index": 0}) | UNLIT | {"alphaMode": "MASK"}
    picture = [[[188, 0, 0, 255], [0, 255, 0, 0]]]
    sampler = {"wrapS": wrap, "magFilter": 9728}
    seen = trace(0.125, material, picture=picture, sampler=sampler, TEXCOORD_0=SQUARE_UVS * 2 - 1)
    assert seen[12, 3::6] == pytest.approx(np.where(np.c_[expected], (0.5, 0, 0), 0.125), abs=0.01)


def test_blended_layers_let_their_share_through(trace):
    layers = np.concatenate([SQUARE, 2 * SQUARE - (0, 0, 0.5)])
    seen = trace(0.5, paint(0, alpha=0.25) | UNLIT | {"alphaMode": "BLEND"}, POSITION=layers)
    assert seen.mean() == pytest.approx(0.5 * 0.75**2, rel=0.02)


def test_a_normal_map_turns_a_mirror_to_the_right(trace):
    sky = np.zeros((16, 32))
    sky[:, 16:22] = 0.5  # from +x to two thirds of the way round to +z
    material = paint(1, 1, 0) | {"normalTexture": {"index": 0}}
    flat = {"TEXCOORD_0": SQUARE_UVS, "NORMAL": [[0, 0, 1]] * 6}
    assert trace(sky, material, "--fov 5", picture=[[[191, 128, 238]]], **flat).mean() == pytest.approx(0.5, rel=0.02)


def test_frames_add_up_as_samples_do():
    small = "20_path_tracer --size 24x16 --bloom 0 --model assets/models/fox.glb"
    at_once, in_turn = render(f"{small} --samples 6"), render(f"{small} --samples 2 --frames 3")
    assert at_once.report["samples"] == in_turn.report["samples"] == 6
    assert np.array_equal(at_once.pixels, in_turn.pixels)


def test_even_numbers_are_less_noisy_than_independent_ones():
    floor = "--size 32x32 --eye=4,1,4.2 --target=4,0,4 --fov 1 --tone-map none --samples 64"
    independent, even = (render(f"{step} {floor}").pixels[..., 1] for step in ("20j_sky_sampling", "20k_even_numbers"))
    assert even.mean() == pytest.approx(independent.mean(), abs=1)
    assert even.std() < 0.7 * independent.std()


def test_a_model_with_no_triangles_is_refused_by_name(tmp_path):
    write_model(tmp_path / "dots.gltf", paint(), POSITION=SQUARE)
    model = json.loads((tmp_path / "dots.gltf").read_text())
    model["meshes"][0]["primitives"][0]["mode"] = 0
    (tmp_path / "dots.gltf").write_text(json.dumps(model))
    done = run("20_path_tracer --model", tmp_path / "dots.gltf")
    assert done.returncode == 1 and "dots.gltf: there are no triangles" in done.stderr
