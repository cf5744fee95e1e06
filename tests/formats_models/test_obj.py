"""OBJ and MTL files as people save them."""

import numpy as np
import pytest
from PIL import Image
from pytest import approx

from tests.support.models import primitives, read, refusal
from tools.project import ROOT

POINTS = "v 0 0 0\nv 1 0 0\nv 0 1 0\n"
CLEAN = POINTS + "vt 0 0.25\nvn 0 0 1\nf 1/1/1 2/1/1 3/1/1\n"


@pytest.fixture
def save(tmp_path):
    def write(text, name="a.obj"):
        (tmp_path / name).write_bytes(text.encode())
        return tmp_path / name

    return write


def triangles(primitive):
    return np.array(primitive["positions"])[primitive["indices"]].reshape(-1, 3, 3)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r").rstrip(),
        CLEAN.replace(" ", " \t").replace("\n", " # note\n\n  "),
        CLEAN.replace("1/1/1 2/1/1 3/1/1", "-3/-1/-1 \\\n -2/-1/-1 -1/-1/-1"),
        CLEAN.replace("0.25", "2,5e-1").replace("v 1 0", "v 1,000 0,000"),
        CLEAN.replace("0.25", "+.25e0 0").replace("vn 0 0 1", "g a b\ns 1\nvn 0 0 7."),
    ],
)
def test_spellings_of_one_triangle(save, text):
    (primitive,) = primitives(read(save(text)))
    assert triangles(primitive).tolist() == [[[0, 0, 0], [1, 0, 0], [0, 1, 0]]]
    assert (primitive["uvs"][0], primitive["normals"]) == ([[0, 0.75]] * 3, [[0, 0, 1]] * 3)


DART = [(4, 0), (1, 1), (0, 4), (0, 0)]
STAR = [((1 + i % 2) * np.cos(i * np.pi / 200), (1 + i % 2) * np.sin(i * np.pi / 200)) for i in range(400)]
FRAME = [(0, 0), (3, 0), (3, 3), (0, 3), (0, 0), (1, 1), (1, 2), (2, 2), (2, 1), (1, 1)]
SPIRAL = [(t * np.cos(t), t * np.sin(t)) for t in np.arange(4, 40, 0.2)]
SPIRAL += [((t - 2) * np.cos(t), (t - 2) * np.sin(t)) for t in np.arange(4, 40, 0.2)[::-1]]


@pytest.mark.parametrize("outline", [DART, STAR, FRAME, SPIRAL])
@pytest.mark.parametrize("way", [1, -1])
def test_a_concave_face_is_covered_once_and_keeps_its_side(save, outline, way):
    corners = np.array([(x, 5, z) for x, z in outline[::way]], float)
    text = "".join(f"v {x} {y} {z}\n" for x, y, z in corners) + "f " + " ".join(map(str, range(1, len(corners) + 1)))
    a, b, c = triangles(primitives(read(save(text)))[0]).transpose(1, 0, 2)
    shares = np.cross(b - a, c - a)[:, 1] / np.cross(corners, np.roll(corners, -1, axis=0))[:, 1].sum()
    assert shares.min() >= -1e-9
    assert shares.sum() == approx(1, abs=1e-5)


def test_lines_points_and_faces_with_different_attributes(save):
    model = read(save(CLEAN + "g a\nl 1 2 3\ng b\np 2\nf 1 2 3\nf 3 2 1\n"))
    found = [(each["mode"], each["indices"], len(each["normals"])) for each in primitives(model)]
    assert found == [(4, [0, 1, 2], 3), (1, [0, 1, 1, 2], 0), (0, [0], 0), (4, [0, 1, 2, 2, 1, 0], 0)]
    assert len(primitives(read(save(POINTS + "f 1 2 3\n" * 70_000)))[0]["indices"]) == 210_000


@pytest.mark.parametrize("colour", ["1 0.4 0", "255 102 0"])
def test_a_cloud_of_coloured_points(save, colour):
    (primitive,) = primitives(read(save(f"v 1 2 3 {colour}\n")))
    assert primitive["mode"] == 0
    assert primitive["colours"] == [approx([1, 0.1329, 0, 1], abs=1e-4)]


def test_materials_and_their_maps(save, tmp_path):
    Image.new("RGB", (1, 1), (10, 20, 30)).save(tmp_path / "Old Wood.png")
    Image.new("RGB", (1, 1), (128, 128, 255)).save(tmp_path / "normals.png")
    Image.fromarray(np.array([[40, 50]], np.uint8)).save(tmp_path / "grey.png")
    wood = "map_kd -mm 0 1 -s 2 3 -o 0.5 -clamp on D:\\art\\old wood.PNG\nmap_d grey.png\nmap_Bump -bm 2 normals.png"
    save(f"\ufeffnewmtl Wood #1 \r\n{wood}\n", "my things.mtl")
    save("newmtl Wood #2\nKd 0.4\nTr 0.25\nPm 1\nmap_Pr grey.png\nbump grey.png\n", "b.mtl")
    model = read(save(f"{POINTS}usemtl Wood #1\nf 1 2 3\nusemtl Wood #2\nf 1 2 3\nmtllib my things.mtl b.mtl\n"))
    first, second = (model["materials"][primitive["material"]] for primitive in primitives(model))
    colours = first["base_colour_map"]
    assert model["images"][colours["image"]]["pixels"] == [[10, 20, 30, 40], [10, 20, 30, 50]]
    assert (first["base_colour"], first["alpha_mode"], first["metallic"]) == (approx([1, 1, 1, 1]), 2, 0)
    assert np.array([1, 1 - 0.25, 1]) @ colours["transform"] == approx([2.5, 1 - 0.75, 1])
    assert (colours["sampler"]["wrap_u"], first["normal_scale"]) == (33071, 2)
    assert model["images"][first["normal_map"]["image"]]["pixels"] == [[128, 128, 255, 255]]
    assert second["base_colour"] == approx([0.1329] * 3 + [0.75], abs=1e-4)
    assert model["images"][second["metallic_roughness_map"]["image"]]["pixels"][1] == [255, 50, 255, 255]
    assert model["warnings"] == ["a bump map of heights is left out; only normal maps are drawn"]


def test_a_missing_library_is_named_and_a_renamed_one_is_found(save):
    path = save("mtllib old.mtl\nusemtl red\n" + CLEAN)
    assert "old.mtl is missing" in read(path)["warnings"][0]
    save("newmtl red\nKd 1 0 0\n", "a.mtl")
    model = read(path)
    assert (model["materials"][1]["base_colour"], model["warnings"]) == (approx([1, 0, 0, 1]), [])


def test_a_library_with_decimal_commas_is_the_same_as_one_with_points(save, tmp_path):
    Image.new("RGB", (1, 1)).save(tmp_path / "a,1.png")
    path, models = save("mtllib a.mtl\nusemtl red\n" + CLEAN), []
    for mark in ".,":
        save("newmtl red\nKd 0'4 0 1'0\nd 0'5\nmap_Kd -s 2'5 0'5 a,1.png\n".replace("'", mark), "a.mtl")
        models.append(read(path))
    assert models[0] == models[1]
    assert (models[1]["materials"][1]["base_colour"], models[1]["warnings"]) == (
        approx([0.1329, 0, 1, 0.5], abs=1e-4),
        [],
    )


def test_a_library_in_utf16_is_refused(save, tmp_path):
    (tmp_path / "a.mtl").write_text("newmtl red\nKd 1 0 0\n", "utf-16")
    assert "a.mtl is UTF-16" in refusal(save("mtllib a.mtl\nusemtl red\n" + CLEAN))


@pytest.mark.parametrize(
    ("library", "words"),
    [
        (b"newmtl red\n\nKd 1 nan 0\n", 'line 3 of a.mtl is left out: it has "nan"'),
        (b"newmtl red\nKd spectral red.rfl\n", 'it has "spectral"'),
    ],
)
def test_what_cannot_be_read_in_a_library_is_named(save, tmp_path, library, words):
    (tmp_path / "a.mtl").write_bytes(library)
    model = read(save("mtllib a.mtl\nusemtl red\n" + CLEAN))
    assert model["materials"][1]["base_colour"] == approx([1, 1, 1, 1])
    assert words in model["warnings"][0]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("f 1 2 4", "v 4, but has 3"),
        ("f 1/2 2/2 3/2", "vt 2, but has 1"),
        ("f 1 2 -4", "negative index"),
        ("f 0 1 2", 'line 7 has "0"'),
        ("f 1 2 4294967299", 'line 7 has "4294967299"'),
        ("v 1,500 0 0", 'line 7 has "1,500"; write all numbers with points, or all with commas'),
        ("v 1, 5, 0", 'line 7 has "1," where a number'),
        ("v nan 0 0", 'line 7 has "nan"'),
        ("vn -1.#IND 0 0", 'line 7 has "-1.#IND"'),
        ("v 1 2", "too few numbers"),
        ("v 1e39 0 0\nf 1 2 4", "too large"),
        pytest.param("f" + " 1 2 3 2" * 2501, "10,000 corners", id="huge face"),
    ],
)
def test_a_broken_file_is_refused_with_its_cause(save, line, words):
    assert words in refusal(save(CLEAN + line))


def test_the_shipped_fox_is_the_same_in_both_formats():
    obj, glb = (read(ROOT / f"assets/models/fox.{ending}") for ending in ("obj", "glb"))
    (ours,), (theirs,) = primitives(obj), primitives(glb)
    assert triangles(ours) == approx(triangles(theirs), abs=1e-4)
    assert np.array(ours["uvs"][0])[ours["indices"]] == approx(np.array(theirs["uvs"][0]), abs=1e-4)
    assert obj["images"] == glb["images"]
    assert obj["warnings"] == glb["warnings"] == []
