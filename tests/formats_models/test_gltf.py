"""Small glTF files, sound and broken, against the values that the specification gives them."""

import base64
import io
import json
import struct

import numpy as np
import pytest
from PIL import Image
from pytest import approx

from tests.support.models import primitives, read, refusal

TRIANGLE = [[0, 0, 0], [1, 0, 0], [0, 1, 0]]
COMPONENTS = {"i1": 5120, "u1": 5121, "i2": 5122, "u2": 5123, "u4": 5125, "f4": 5126}


class Gltf(dict):
    """One triangle, to which a test adds."""

    def __init__(self, folder):
        super().__init__(asset={"version": "2.0"}, accessors=[], bufferViews=[], nodes=[{"mesh": 0}])
        self.folder, self.buffer = folder, b""
        self.attributes = {"POSITION": self.add(TRIANGLE)}
        self.primitive = {"attributes": self.attributes}
        self["meshes"] = [{"primitives": [self.primitive]}]

    def view(self, data, **more):
        self["bufferViews"].append({"buffer": 0, "byteOffset": len(self.buffer), "byteLength": len(data)} | more)
        self.buffer += data + bytes(-len(data) % 4)
        return len(self["bufferViews"]) - 1

    def add(self, values, kind="f4", **more):
        array = np.array(values, kind)
        shape = "SCALAR" if array.ndim == 1 else "MAT4" if array.shape[1] == 16 else f"VEC{array.shape[1]}"
        accessor = {"bufferView": self.view(array.tobytes()), "componentType": COMPONENTS[kind], "type": shape}
        self["accessors"].append(accessor | {"count": len(array)} | more)
        return len(self["accessors"]) - 1

    def texture(self, image, **info):
        self.update(images=[image], textures=[{"source": 0}])
        self["materials"] = [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0} | info}}]
        self.primitive["material"] = 0

    def animate(self, path, times, values, interpolation="LINEAR"):
        sampler = {"input": self.add(times), "output": self.add(values), "interpolation": interpolation}
        self["animations"] = [
            {"samplers": [sampler], "channels": [{"sampler": 0, "target": {"node": 0, "path": path}}]}
        ]

    def skin(self, joints, weights):
        self.attributes.update(JOINTS_0=self.add([joints] * 3, "u1"), WEIGHTS_0=self.add([weights] * 3))
        self["nodes"] = [{"mesh": 0, "skin": 0}] + [{}] * 5
        self["skins"] = [{"joints": [1, 2, 3, 4, 5]}]

    def save(self, uri=None):
        uri = uri or data_uri(self.buffer)
        path = self.folder / "a.gltf"
        path.write_text(json.dumps({"buffers": [{"uri": uri, "byteLength": len(self.buffer)}]} | self))
        return path

    def save_binary(self):
        text = json.dumps(self | {"buffers": [{"byteLength": len(self.buffer)}]}).encode()
        text += b" " * (-len(text) % 4)
        body = (
            struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(self.buffer), b"BIN") + self.buffer
        )
        path = self.folder / "a.glb"
        path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body)
        return path


def data_uri(data):
    return "data:application/any;base64," + base64.b64encode(data).decode()


def picture():
    """Red beside clear green, with EXIF that says to turn it."""
    file, exif = io.BytesIO(), Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(np.array([[(255, 0, 0, 255), (0, 255, 0, 0)]], np.uint8)).save(file, "PNG", exif=exif)
    return file.getvalue()


PICTURE = {"size": [2, 1], "pixels": [[255, 0, 0, 255], [0, 255, 0, 0]]}


@pytest.fixture
def gltf(tmp_path):
    return Gltf(tmp_path)


def test_every_packaging_gives_the_same_model(gltf, tmp_path):
    gltf.texture({"bufferView": gltf.view(picture())})
    model = read(gltf.save())
    assert primitives(model)[0]["positions"] == TRIANGLE
    assert primitives(model)[0]["indices"] == [0, 1, 2]
    assert model["images"] == [PICTURE]
    (tmp_path / "a+b é%.bin").write_bytes(gltf.buffer + bytes(4))
    path = gltf.save("a+b%20%C3%A9%.bin")
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes())
    assert read(path) == read(tmp_path) == read(gltf.save_binary()) == model
    assert "several, such as a.glb and a.gltf" in refusal(tmp_path)


def test_strides_and_quantised_numbers(gltf):
    view = gltf.view(
        struct.pack("<" + "3hxx2b2x" * 3, 0, 0, 0, -128, 127, 9, 0, 0, 0, 0, 0, -7, 0, 0, 0), byteStride=12
    )
    gltf["accessors"] += [
        {"bufferView": view, "componentType": 5122, "type": "VEC3", "count": 3},
        {"bufferView": view, "byteOffset": 8, "componentType": 5120, "normalized": True, "type": "VEC2", "count": 3},
    ]
    gltf.attributes.update(POSITION=1, TEXCOORD_1=2, COLOR_0=gltf.add([[65535, 13107, 0]] * 3, "u2", normalized=True))
    (primitive,) = primitives(read(gltf.save()))
    assert primitive["positions"] == [[0, 0, 0], [9, 0, 0], [0, -7, 0]]
    assert primitive["uvs"] == [[], [[-1, 1], [0, 0], [0, 0]]]
    assert primitive["colours"][2] == approx([1, 0.2, 0, 1])


def test_sparse_accessors_and_morph_weights(gltf):
    indices = {"bufferView": gltf.view(b"\1"), "componentType": 5121}
    sparse = {"count": 1, "indices": indices, "values": {"bufferView": gltf.view(struct.pack("<3f", 5, 6, 7))}}
    gltf["accessors"][0]["sparse"] = sparse
    gltf["accessors"].append({"componentType": 5126, "type": "VEC3", "count": 3, "sparse": sparse})
    gltf.primitive["targets"] = [{"POSITION": 1}, {}]
    gltf["meshes"][0]["weights"] = [0.5, 0.25]
    gltf.animate("weights", [0, 2], range(12), "CUBICSPLINE")
    model = read(gltf.save())
    assert primitives(model)[0]["positions"] == [[0, 0, 0], [5, 6, 7], [0, 1, 0]]
    assert primitives(model)[0]["targets"][0]["positions"] == [[0, 0, 0], [5, 6, 7], [0, 0, 0]]
    assert model["nodes"][0]["morph_weights"] == [0.5, 0.25]
    channel = {"node": 0, "property": 3, "interpolation": 2, "times": [0, 2], "width": 2, "values": [*range(12)]}
    assert model["animations"] == [{"name": "", "duration": 2, "channels": [channel]}]


def test_a_primitive_takes_only_its_own_share_of_a_long_list(gltf):
    gltf.attributes["POSITION"] = gltf.add([[x, 0, 0] for x in range(100)])
    gltf.primitive.update(indices=gltf.add([70, 5, 31, 70], "u2"), mode=5)
    (primitive,) = primitives(read(gltf.save()))
    assert len(primitive["positions"]) == 3
    assert [primitive["positions"][index][0] for index in primitive["indices"]] == [70, 5, 31, 70]
    assert primitive["mode"] == 5


def test_parents_come_first_and_references_follow(gltf):
    gltf["nodes"] = [{"name": "leaf", "mesh": 0, "rotation": [0, 2, 0, 0]}, {"mesh": 0}, {"children": [0]}]
    gltf.update(scenes=[{"nodes": [1]}, {"nodes": [2]}], scene=1, skins=[{"joints": [0]}])
    gltf.animate("scale", [0, 1, 1], TRIANGLE, "STEP")
    model = read(gltf.save())
    assert [(node["parent"], node["mesh"]) for node in model["nodes"]] == [(-1, -1), (-1, -1), (1, 0)]
    assert model["nodes"][2]["rotation"] == [0, 1, 0, 0]
    assert (model["roots"], model["skins"][0]["joints"], model["warnings"]) == ([1], [2], [])
    (channel,) = model["animations"][0]["channels"]
    assert channel["node"] == 2
    assert 1 < channel["times"][2] < 1.001


def test_an_animated_matrix_is_taken_apart(gltf):
    gltf["nodes"][0]["matrix"] = [0, 2, 0, 0, -3, 0, 0, 0, 0, 0, 4, 0, 5, 6, 7, 1]
    gltf.animate("translation", [0, 1, 2], TRIANGLE)
    (node,) = read(gltf.save())["nodes"]
    assert (node["matrix"], node["translation"], node["scale"]) == (np.eye(4).tolist(), [5, 6, 7], [2, 3, 4])
    assert node["rotation"] == approx([0, 0, 0.5**0.5, 0.5**0.5])


def test_the_four_heaviest_joints_are_kept(gltf):
    gltf.skin([0, 1, 2, 3], [0.2, 0.04, 0.2, 0.2])
    gltf.attributes.update(JOINTS_1=gltf.add([[4, 99, 0, 0]] * 3, "u1"), WEIGHTS_1=gltf.add([[0.4, 0, 0, 0]] * 3))
    (primitive,) = primitives(read(gltf.save()))
    pulls = dict(zip(primitive["joints"][0], primitive["weights"][0], strict=True))
    assert pulls == approx({0: 0.2, 2: 0.2, 3: 0.2, 4: 0.4})


def test_a_material(gltf):
    transform = {"offset": [5, 6], "scale": [2, 3], "rotation": np.pi / 2, "texCoord": 1}
    gltf.texture({"uri": data_uri(picture())}, extensions={"KHR_texture_transform": transform})
    gltf["textures"][0]["sampler"] = 0
    gltf["samplers"] = [{"magFilter": 9728, "wrapT": 33648}]
    extensions = {"KHR_materials_unlit": {}, "KHR_materials_emissive_strength": {"emissiveStrength": 8}}
    gltf["materials"][0].update(emissiveFactor=[1, 0.5, 0], alphaMode="MASK", doubleSided=True, extensions=extensions)
    gltf["extensionsRequired"] = [*extensions]
    (material,) = read(gltf.save())["materials"]
    assert [material[key] for key in ("emissive", "alpha_mode", "double_sided", "unlit")] == [[8, 4, 0], 1, True, True]
    colours = material["base_colour_map"]
    assert colours["sampler"] == {"magnify": 9728, "minify": 9987, "wrap_u": 10497, "wrap_v": 33648}
    assert colours["uv_set"] == 1
    assert np.array([1, 1, 1]) @ colours["transform"] == approx([5 + 3, 6 - 2, 1])


@pytest.mark.parametrize(
    "uri",
    ["Textures/My%20Wood.png", r"textures\my wood.PNG", r"C:\Users\a\My Wood.png", "/home/a/Textures/My Wood.png"],
)
def test_a_texture_is_found_however_its_path_was_written(gltf, tmp_path, uri):
    (tmp_path / "Textures").mkdir()
    (tmp_path / "Textures/My Wood.png").write_bytes(picture())
    gltf.texture({"uri": uri})
    assert read(gltf.save())["images"] == [PICTURE]


@pytest.mark.parametrize(
    ("uri", "words"),
    [("b.png", "b.png is missing"), ("https://a.invalid/b.png", "nothing is fetched"), ("a.gltf", "as a picture")],
)
def test_a_texture_that_cannot_be_had_is_named(gltf, uri, words):
    gltf.texture({"uri": uri})
    model = read(gltf.save())
    assert model["materials"][0]["base_colour_map"]["image"] == -1
    assert words in model["warnings"][0]


def nested(levels):
    return {"a": nested(levels - 1)} if levels else {}


BREAKAGES = {
    "index 3, but there are 3": lambda g: g.primitive.update(indices=g.add([0, 1, 3], "u1")),
    "(indices) has the wrong type": lambda g: g.primitive.update(indices=g.add([0, 1, 2])),
    "accessor 0 (POSITION) runs past": lambda g: g["accessors"][0].update(count=4),
    "runs past the end of buffer view": lambda g: g["accessors"][0].update(count=2**62, byteOffset=2**63),
    "runs past the end of buffer 0": lambda g: g["bufferViews"][0].update(byteOffset=4),
    "NaN": lambda g: g.attributes.update(NORMAL=g.add([[np.nan, 0, 0]] * 3)),
    "too large": lambda g: g["nodes"][0].update(scale=[1e39, 1, 1]),
    "one element for each position": lambda g: g.attributes.update(NORMAL=g.add(TRIANGLE[:2])),
    "accessor 7, but has 1": lambda g: g.attributes.update(NORMAL=7),
    "material 0, but has 0": lambda g: g.primitive.update(material=0),
    "mesh 1, but has 1": lambda g: g["nodes"][0].update(mesh=1),
    "form a cycle": lambda g: g["nodes"][0].update(children=[0]),
    "child twice over": lambda g: g["nodes"].extend([{"children": [0]}] * 2),
    "1,000 levels": lambda g: g["nodes"].extend({"children": [node]} for node in range(20_000)),
    "100 levels": lambda g: g["nodes"][0].update(extensions=nested(200)),
    "more joints than its skin": lambda g: g.skin([5, 0, 0, 0], [1, 0, 0, 0]),
    "go back": lambda g: g.animate("scale", [0, 2, 1], TRIANGLE),
    "one value for each": lambda g: g.animate("scale", [0, 1], TRIANGLE),
    "all zeros": lambda g: g.animate("rotation", [0], [[0, 0, 0, 0]]),
    "requires KHR_draco_mesh_compression": lambda g: g.update(extensionsRequired=["KHR_draco_mesh_compression"]),
    "b.bin is missing": lambda g: g.update(buffers=[{"uri": "b.bin", "byteLength": 36}]),
    "nothing is fetched": lambda g: g.update(buffers=[{"uri": "https://a.invalid/b.bin", "byteLength": 36}]),
    "export it as glTF 2.0": lambda g: g.update(asset={"version": 1}),
    "nothing to draw": lambda g: g.update(scenes=[{}]),
    "more elements than": lambda g: g.update(accessors=[{"componentType": 5126, "type": "VEC3", "count": 10**8}]),
    "100 million triangles": lambda g: (
        g.primitive.update(indices=g.add([0] * 300_000, "u1")),
        g["nodes"].extend([{"mesh": 0}] * 1000),
    ),
}


@pytest.mark.parametrize("words", BREAKAGES)
def test_a_broken_file_is_refused_with_its_cause(gltf, words):
    BREAKAGES[words](gltf)
    assert words in refusal(gltf.save())


def test_cut_files_and_other_kinds(gltf, tmp_path):
    for path, words in ((gltf.save_binary(), "cut short"), (gltf.save(), "unexpected end of input")):
        path.write_bytes(path.read_bytes()[:-1])
        assert words in refusal(path)
    for name, words in (("a.FBX", ".fbx files are not read; export it as glTF"), ("a.bin", "the model's own file")):
        (tmp_path / name).write_text("data")
        assert words in refusal(tmp_path / name)
