"""Models, each packed into one small .glb file, and the fox as an OBJ too."""

import io
import json
import shutil
import struct
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from .packages import DRACO, QT3D

Json = dict[str, Any]


def add_view(gltf: Json, buffer: bytearray, data: bytes) -> int:
    gltf["bufferViews"].append({"buffer": 0, "byteOffset": len(buffer), "byteLength": len(data)})
    buffer += data + bytes(-len(data) % 4)
    return len(gltf["bufferViews"]) - 1


def write_glb(path: Path, gltf: Json, buffer: bytearray) -> None:
    text = json.dumps(gltf | {"buffers": [{"byteLength": len(buffer)}]}, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(buffer), b"BIN") + buffer
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)


def small_picture(path: Path) -> tuple[bytes, str]:
    """A picture's bytes and their media type. One that is small already is kept as it is."""
    side = 512 if "emissive" in path.name else 1024
    with Image.open(path) as picture:
        if picture.width <= side:
            return path.read_bytes(), "image/png"
        jpeg = io.BytesIO()
        small = picture.convert("RGB").resize((side, side), Image.Resampling.BOX)
        small.save(jpeg, "JPEG", quality=92, subsampling=0, optimize=True)
    return jpeg.getvalue(), "image/jpeg"


def pack(gltf: Json, source: Path, path: Path) -> None:
    buffer = bytearray(source.with_name(gltf["buffers"][0]["uri"]).read_bytes())
    for image in gltf["images"]:
        data, image["mimeType"] = small_picture(source.with_name(image.pop("uri")))
        image["bufferView"] = add_view(gltf, buffer, data)
    write_glb(path, gltf, buffer)


def scene_of(name: str, primitive: Json, material: Json) -> Json:
    return {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": [{"name": name, "mesh": 0}],
        "meshes": [{"primitives": [primitive | {"material": 0}]}],
        "materials": [material],
    }


def bottle_alone(gltf: Json) -> Json:
    """The source has two bottles and their labels. The first five of each of these lists are this bottle's."""
    alone = scene_of("Bottle", gltf["meshes"][1]["primitives"][0], gltf["materials"][1])
    alone["nodes"][0]["rotation"] = gltf["nodes"][1]["rotation"]
    alone["asset"]["copyright"] = "Microsoft, CC BY 4.0"
    return alone | {key: gltf[key][:5] for key in ("accessors", "bufferViews", "buffers", "images", "textures")}


def write_fox_obj(source: Path, folder: Path) -> None:
    floats = np.frombuffer(source.with_name("Fox.bin").read_bytes(), "<f4")
    corners = 1728  # the buffer starts with their positions, and then their texture coordinates
    positions = floats[: 3 * corners].reshape(-1, 3)
    uvs = floats[3 * corners : 5 * corners].reshape(-1, 2) * [1, -1] + [0, 1]
    normals = np.cross(positions[1::3] - positions[::3], positions[2::3] - positions[::3])
    normals = np.repeat(normals / np.linalg.norm(normals, axis=1, keepdims=True), 3, axis=0)
    lines = ["# A fox, by PixelMannen (CC0) and tomkranis (CC BY 4.0)", "mtllib fox.mtl"]
    numbers = []
    for keyword, values in {"v": positions, "vt": uvs, "vn": normals}.items():
        distinct, places = np.unique(values.round(4), axis=0, return_inverse=True)
        lines += [" ".join([keyword, *(f"{number:.4f}" for number in value)]) for value in distinct]
        numbers.append(places + 1)
    lines.append("usemtl fur")
    for face in np.column_stack(numbers).reshape(-1, 3, 3):
        lines.append(" ".join(["f", *("/".join(map(str, corner)) for corner in face)]))
    (folder / "fox.obj").write_text("\n".join(lines) + "\n", encoding="utf-8")
    (folder / "fox.mtl").write_text("newmtl fur\nKd 1 1 1\nmap_Kd fox.png\n", encoding="utf-8")
    shutil.copyfile(source.with_name("Texture.png"), folder / "fox.png")


def write_ball(path: Path) -> None:
    rows = [line.split() for line in QT3D.file("obj/material-sphere.obj").read_text("utf-8").splitlines()]
    v, vt, vn = (np.array([row[1:] for row in rows if row[0] == keyword], "<f4") for keyword in ("v", "vt", "vn"))
    corners = np.array([corner.split("/") for row in rows if row[0] == "f" for corner in row[1:]], int) - 1
    # The source gives each vertex several normals that hardly differ. Those within 5 degrees become one.
    kept: list[tuple[int, int, int]] = []
    kept_at: dict[tuple[int, int], list[int]] = {}
    indices = []
    for position, uv, normal in corners:
        known = kept_at.setdefault((position, uv), [])
        index = next((index for index in known if vn[kept[index][2]] @ vn[normal] > np.cos(np.radians(5))), len(kept))
        if index == len(kept):
            known.append(index)
            kept.append((position, uv, normal))
        indices.append(index)
    positions, uvs, normals = np.array(kept).T

    primitive = {"attributes": {"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2}, "indices": 3}
    grey = {"baseColorFactor": [0.5, 0.5, 0.5, 1], "metallicFactor": 0, "roughnessFactor": 0.4}
    gltf = scene_of("Ball", primitive, {"pbrMetallicRoughness": grey})
    gltf.update(accessors=[], bufferViews=[])
    gltf["asset"]["copyright"] = "2016 Allegorithmic, CC BY 4.0"
    buffer = bytearray()
    for values, kind, component in (
        (v[positions], "VEC3", 5126),
        (vn[normals] / np.linalg.norm(vn[normals], axis=1, keepdims=True), "VEC3", 5126),
        ((vt[uvs] * [1, -1] + [0, 1]).astype("<f4"), "VEC2", 5126),
        (np.array(indices, "<u2"), "SCALAR", 5123),
    ):
        view = add_view(gltf, buffer, values.tobytes())
        gltf["accessors"].append({"bufferView": view, "componentType": component, "count": len(values), "type": kind})
    gltf["accessors"][0] |= {"min": v[positions].min(axis=0).tolist(), "max": v[positions].max(axis=0).tolist()}
    write_glb(path, gltf, buffer)


def derive(folder: Path) -> None:
    for name, ending in (
        ("lantern", "Lantern/glTF/Lantern.gltf"),
        ("fox", "Fox/glTF/Fox.gltf"),
        ("bottle", "glTF/SpecGlossVsMetalRough.gltf"),
    ):
        source = DRACO.file(ending)
        gltf = json.loads(source.read_bytes())
        pack(bottle_alone(gltf) if name == "bottle" else gltf, source, folder / f"{name}.glb")
    write_fox_obj(DRACO.file("Fox/glTF/Fox.gltf"), folder)
    write_ball(folder / "ball.glb")
