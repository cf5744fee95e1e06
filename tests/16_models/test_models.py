"""Small models whose pictures follow from the glTF specification by a line of arithmetic."""

import math

import numpy as np
import pytest

from tests.support.made_model import SQUARE, SQUARE_UVS, MadeModel
from tools.rendering import render, run

SIDE, HALF = 96, 3.0  # the frame's pixels, and the units from its middle to its edge
FACING = [[0, 0, 1]] * 4


@pytest.fixture(name="made")
def made_fixture(tmp_path):
    return MadeModel(tmp_path)


def seen(made, show="base-colour", flags="", context="gl"):
    """From far along z, so that there is next to no perspective."""
    camera = f"--eye=0,0,100 --target=0,0,0 --fov {2 * math.degrees(math.atan(HALF / 100))}"
    result = render(
        f"16_models --size {SIDE}x{SIDE} {camera} --show {show} {flags} --model", made.save(), context=context
    )
    assert "warning" not in result.stderr
    return result.pixels.astype(float)


def at(pixels, x, y):
    return pixels[int(SIDE / 2 * (1 - y / HALF)), int(SIDE / 2 * (1 + x / HALF))]


def middle(pixels):
    rows, columns = np.nonzero(pixels.any(axis=2))
    return np.array([columns.mean() + 0.5 - SIDE / 2, SIDE / 2 - rows.mean() - 0.5]) * 2 * HALF / SIDE


def near(*place):
    return pytest.approx(place, abs=0.05)


def normal(*direction):
    return pytest.approx(127.5 + 127.5 * np.array(direction) / np.linalg.norm(direction), abs=2)


def colour(*light):
    return pytest.approx([255 * (1.055 * c ** (1 / 2.4) - 0.055) if c else 0 for c in light], abs=2)


def turn(axis, degrees):
    half = math.radians(degrees) / 2
    return [*(math.sin(half) * np.eye(3)["xyz".index(axis)]), math.cos(half)]


def paint(*rgba, texture=None, **rest):
    maps = {"baseColorTexture": texture} if texture else {}
    return {"pbrMetallicRoughness": {"baseColorFactor": rgba, **maps}, **rest}


def test_a_child_is_scaled_then_turned_then_moved_by_its_parent(made):
    child = made.add("nodes", mesh=made.mesh(0.2 * SQUARE), translation=[1, 0.5, 0])
    made.add("nodes", children=[child], scale=[2, 1, 1], rotation=turn("z", 90), translation=[-1, -1, 0])
    assert middle(seen(made)) == near(-1.5, 1)


@pytest.mark.parametrize("stretch", [2, -2])
@pytest.mark.parametrize("normals", [{}, {"NORMAL": FACING}], ids=["flat", "given"])
def test_normals_stay_square_to_a_stretched_or_mirrored_surface(made, stretch, normals):
    child = made.add("nodes", mesh=made.mesh(**normals), rotation=turn("y", 45))
    made.add("nodes", children=[child], scale=[stretch, 1, 1])
    assert at(seen(made, "normals"), 0, 0) == normal(1 / stretch, 0, 1)


def test_only_a_double_sided_material_has_a_back(made):
    for x, both in ((-1.5, False), (1.5, True)):
        mesh = made.mesh(material={"doubleSided": both}, NORMAL=FACING)
        made.add("nodes", mesh=mesh, rotation=turn("y", 210), translation=[x, 0, 0])
    pixels = seen(made, "normals")
    assert not at(pixels, -1.5, 0).any()
    assert at(pixels, 1.5, 0) == normal(0.5, 0, math.sqrt(0.75))


@pytest.mark.parametrize(("mode", "indices"), [(5, [0, 1, 3, 2]), (6, [0, 1, 2, 3])], ids=["strip", "fan"])
@pytest.mark.parametrize("mapped", [False, True])
def test_strips_and_fans_are_whole(made, mode, indices, mapped):
    material = {"normalTexture": made.texture([[[128, 128, 255]]])} if mapped else None
    made.add("nodes", mesh=made.mesh(SQUARE, indices, material, mode, TEXCOORD_0=SQUARE_UVS))
    assert seen(made).any(axis=2).sum() == (SIDE / HALF) ** 2


LEANING = [[[191, 178, 226]]]  # (0.5, 0.4, 0.77)


def test_generated_tangents_follow_a_picture_that_is_mirrored_at_a_shared_edge(made):
    positions = [[x, y, 0] for x in (-2, 0, 2) for y in (-1, 1)]
    uvs = [[u, v] for u in (0, 1, 0) for v in (1, 0)]
    indices = [0, 2, 3, 0, 3, 1, 2, 4, 5, 2, 5, 3]
    material = {"normalTexture": made.texture(LEANING)}
    made.add("nodes", mesh=made.mesh(positions, indices, material, TEXCOORD_0=uvs, NORMAL=[[0, 0, 1]] * 6))
    pixels = seen(made, "normals")
    assert at(pixels, -0.1, 0) == normal(0.5, 0.4, 0.77)
    assert at(pixels, 0.1, 0) == normal(-0.5, 0.4, 0.77)


def test_given_tangents_are_used_and_mirrored_with_their_node(made):
    material = {"normalTexture": made.texture(LEANING) | {"scale": 0.5}}
    mesh = made.mesh(material=material, TEXCOORD_0=SQUARE_UVS, NORMAL=FACING, TANGENT=[[0, 1, 0, 1]] * 4)
    for way in (1, -1):
        made.add("nodes", mesh=mesh, translation=[1.5 * way, 0, 0], scale=[way, 1, 1])
    pixels = seen(made, "normals")
    assert at(pixels, 1.5, 0) == normal(-0.2, 0.25, 0.77)
    assert at(pixels, -1.5, 0) == normal(0.2, 0.25, 0.77)


def test_samplers_repeat_clamp_and_mirror_a_transformed_second_set_of_coordinates(made):
    wraps = {10497: [0, 255, 0, 255], 33071: [0, 255, 255, 255], 33648: [0, 255, 255, 0]}
    for row, wrap in enumerate(wraps):
        moved = {"texCoord": 1, "extensions": {"KHR_texture_transform": {"scale": [2, 1]}}}
        material = paint(1, 1, 1, 1, texture=made.texture([[0, 255]], wrapS=wrap) | moved)
        mesh = made.mesh(material=material, TEXCOORD_0=np.zeros((4, 2)), TEXCOORD_1=SQUARE_UVS)
        made.add("nodes", mesh=mesh, translation=[0, 2 * row - 2, 0])
    pixels = seen(made)
    for row, wanted in enumerate(wraps.values()):
        assert [at(pixels, x, 2 * row - 2)[0] for x in (-0.75, -0.25, 0.25, 0.75)] == wanted


def test_factor_map_and_vertex_colour_multiply_and_opaque_ignores_alpha(made):
    material = paint(0.5, 1, 1, 0.1, texture=made.texture([[[255, 188, 255, 0]]]))
    made.add("nodes", mesh=made.mesh(material=material, TEXCOORD_0=SQUARE_UVS, COLOR_0=[[0.5, 1, 0.1]] * 4))
    assert at(seen(made), 0, 0) == colour(0.25, 0.503, 0.1)


def test_a_mask_is_all_or_nothing_and_blends_go_from_far_to_near(made):
    for x, alpha in ((-2, 0.29), (2, 0.31)):
        mesh = made.mesh(material=paint(1, 1, 1, alpha, alphaMode="MASK", alphaCutoff=0.3))
        made.add("nodes", mesh=mesh, translation=[x, 0, 0])
    for z, rgba in ((1, (1, 0, 0, 0.5)), (-1, (0, 0, 1, 1)), (0, (0, 1, 0, 0.5))):
        mesh = made.mesh(material=paint(*rgba, alphaMode="BLEND" if rgba[3] < 1 else "OPAQUE"))
        made.add("nodes", mesh=mesh, translation=[0, 0, z])
    pixels = seen(made)
    assert [*at(pixels, -2, 0), *at(pixels, 2, 0)] == [0, 0, 0, 255, 255, 255]
    assert at(pixels, 0, 0) == colour(0.5, 0.25, 0.25)


@pytest.mark.parametrize(
    ("interpolation", "values", "start", "wanted"),
    [
        ("STEP", [[-2, 0, 0], [2, 0, 0]], 2.9, (-2, 0)),
        ("LINEAR", [[-2, 0, 0], [2, 0, 0]], 0.5, (-2, 0)),  # before the first key
        ("LINEAR", [[-2, 0, 0], [2, 0, 0]], 4.5, (-1, 0)),  # the second time round
        # A quarter of the way, Hermite's weights are 27, 9, 5 and -3, in 32nds, 64ths, 32nds and 64ths.
        ("CUBICSPLINE", [[9, 9, 0], [-2, 0, 0], [0, 4, 0], [0, -2, 0], [2, 0, 0], [9, 9, 0]], 1.5, (-1.375, 1.3125)),
    ],
)
def test_interpolations(made, interpolation, values, start, wanted):
    made.animate(made.add("nodes", mesh=made.mesh(0.25 * SQUARE)), "translation", interpolation, [1, 3], values)
    assert middle(seen(made, flags=f"--animation 0 --start {start}")) == near(*wanted)


def test_a_rotation_goes_the_short_way_at_a_steady_speed(made):
    node = made.add("nodes", mesh=made.mesh(0.25 * SQUARE + [2.5, 0, 0]))
    made.animate(node, "rotation", "LINEAR", [0, 1], [turn("z", 0), turn("z", 170 - 360)])
    angle = math.radians(170 / 4)
    assert middle(seen(made, flags="--animation 0 --start 0.25")) == near(2.5 * math.cos(angle), 2.5 * math.sin(angle))


@pytest.mark.parametrize("context", ["gl", "gles"])
def test_four_of_1100_joints_move_a_skin_and_its_own_node_does_not(made, context):
    places = np.random.default_rng(16).uniform(-2, 2, (1100, 3)) * [1, 1, 0]
    joints = [made.add("nodes", translation=place.tolist()) for place in places]
    made.add("nodes", children=joints)
    back = np.eye(4)
    back[3, 0] = -0.5
    skin = made.add("skins", joints=joints, inverseBindMatrices=made.array([back] * len(joints)))
    chosen, weights = [3, 300, 1024, 1099], [0.1, 0.2, 0.3, 0.4]
    mesh = made.mesh(0.25 * SQUARE, JOINTS_0=[chosen] * 4, WEIGHTS_0=[weights] * 4)
    made.add("nodes", mesh=mesh, skin=skin, translation=[50, 0, 0])
    assert middle(seen(made, context=context)) == near(*(weights @ places[chosen])[:2] - [0.5, 0])


def test_any_of_100_morph_targets_moves_positions_and_normals(made):
    targets = [{"POSITION": [[n / 100, 1, 0]] * 4, "NORMAL": [[1, 0, 0]] * 4} for n in range(100)]
    weights = np.zeros(100)
    weights[[10, 99]] = -0.5, 1.5
    made.add("nodes", mesh=made.mesh(0.25 * SQUARE, targets=targets, NORMAL=FACING), weights=weights.tolist())
    pixels = seen(made, "normals")
    assert middle(pixels) == near(1.435, 1)
    assert at(pixels, 1.435, 1) == normal(1, 0, 1)


def test_a_morph_is_carried_round_by_the_skin(made):
    skin = made.add("skins", joints=[made.add("nodes", rotation=turn("z", 90))])
    bound = {"JOINTS_0": np.zeros((4, 4)), "WEIGHTS_0": [[1, 0, 0, 0]] * 4}
    mesh = made.mesh(0.25 * SQUARE, targets=[{"POSITION": [[2, 0, 0]] * 4}], **bound)
    made.add("nodes", mesh=mesh, skin=skin, weights=[1])
    assert middle(seen(made)) == near(0, 2)


@pytest.mark.parametrize(("size", "offset"), [(1e-6, 0), (1e6, 0), (1, 4e6)])
def test_a_model_is_framed_alike_at_any_size_and_place(made, size, offset):
    node = made.add("nodes", mesh=made.mesh())
    command = "16_models --size 60x96 --show normals --model"
    plain = render(command, made.save()).pixels
    assert plain.any(axis=2).mean() > 0.1 and not plain[[0, -1]].any() and not plain[:, [0, -1]].any()
    made.file["nodes"][node] |= {"scale": [size] * 3, "translation": [offset] * 3}
    assert np.abs(render(command, made.save()).pixels.astype(int) - plain).mean() < 0.5


def test_a_skin_is_framed_where_its_joints_put_it(made):
    skin = made.add("skins", joints=[made.add("nodes", scale=[0.01] * 3, translation=[7, 0, 0])])
    made.add("nodes", mesh=made.mesh(JOINTS_0=np.zeros((4, 4)), WEIGHTS_0=[[1, 0, 0, 0]] * 4), skin=skin)
    result = render("16_models --size 32x32 --show base-colour --model", made.save())
    assert result.report["radius"] == pytest.approx(0.01 * math.sqrt(2), rel=1e-3)
    assert result.pixels[16, 16].all()


def test_a_missing_clip_and_a_missing_texture_are_named(made, tmp_path):
    material = paint(1, 1, 1, 1, texture=made.texture([[0]]))
    made.add("nodes", mesh=made.mesh(material=material, TEXCOORD_0=SQUARE_UVS))
    (tmp_path / "0.png").unlink()
    assert "0.png" in render("16_models --size 16x16 --model", made.save()).stderr
    refused = run("16_models --animation 3")
    assert refused.returncode == 1 and "--animation 3: the model has only clips 0 to 2" in refused.stderr


def test_a_mistake_saved_in_one_variant_keeps_the_last_good_shaders(desktop, own_shaders):
    window = desktop.open("16d_variants --size 160x120", env={"COURSE_DATA": str(own_shaders.parent)})
    window.key("space")
    window.wait_until_still()
    shader = own_shaders / "include/model_normal.glsl"
    shader.write_text(shader.read_text().replace("dFdx", "misspelt"))
    window.wait_for_message("misspelt")
    assert window.quit()["frames"] > 0  # it was still running


def test_a_dropped_model_is_framed_and_orbited_and_outlasts_a_broken_one(desktop, made, tmp_path):
    made.add("nodes", mesh=made.mesh(500 * SQUARE, material=paint(0, 1, 0, 1, emissiveFactor=[0, 1, 0])))
    (tmp_path / "words.glb").write_text("not a model\n")

    def green(pixels):
        return ((pixels[..., 1] > 200) & (pixels[..., 0] < 100)).mean()

    window = desktop.open("16_models --size 240x180")
    window.key("Tab")
    window.key("space")
    window.drop(made.save())
    window.wait_for_pixels(lambda pixels: green(pixels) > 0.1, "the model to be shown")
    window.drag((200, 90), (80, 90))
    window.wait_for_pixels(lambda pixels: green(pixels) == 0, "the camera to go behind it")
    window.drop(tmp_path / "words.glb")
    window.wait_for_message("words.glb")
    assert window.quit()["radius"] == pytest.approx(500 * math.sqrt(2))
