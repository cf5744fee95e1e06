"""Writes small glTF files, array by array."""

import json

import numpy as np
from PIL import Image

TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
COMPONENTS = {"float32": 5126, "uint16": 5123, "uint32": 5125}
SQUARE = np.array([[-1, -1, 0], [1, -1, 0], [1, 1, 0], [-1, 1, 0]], float)
SQUARE_UVS = [[0, 1], [1, 1], [1, 0], [0, 0]]


class MadeModel:
    def __init__(self, folder):
        self.folder, self.bytes = folder, b""
        self.file = {"asset": {"version": "2.0"}}

    def add(self, kind, **entry):
        self.file.setdefault(kind, []).append(entry)
        return len(self.file[kind]) - 1

    def array(self, values, dtype="float32"):
        values = np.asarray(values, dtype).reshape(len(values), -1)
        view = self.add("bufferViews", buffer=0, byteOffset=len(self.bytes), byteLength=values.nbytes)
        self.bytes += values.tobytes() + bytes(-values.nbytes % 4)
        return self.add(
            "accessors",
            bufferView=view,
            componentType=COMPONENTS[dtype],
            type=TYPES[values.shape[1]],
            count=len(values),
            min=values.min(0).tolist(),
            max=values.max(0).tolist(),
        )

    def texture(self, rows, **sampler):
        name = f"{len(self.file.get('images', []))}.png"
        Image.fromarray(np.array(rows, np.uint8)).save(self.folder / name)
        sampler = self.add("samplers", magFilter=9728, minFilter=9728, **sampler)
        return {"index": self.add("textures", source=self.add("images", uri=name), sampler=sampler)}

    def mesh(self, positions=SQUARE, indices=(0, 1, 2, 0, 2, 3), material=None, mode=4, targets=(), **attributes):
        arrays = {
            name: self.array(values, "uint16" if name == "JOINTS_0" else "float32")
            for name, values in {"POSITION": positions, **attributes}.items()
        }
        primitive = {"attributes": arrays, "indices": self.array(indices, "uint32"), "mode": mode}
        if material is not None:
            primitive["material"] = self.add("materials", **material)
        if targets:
            primitive["targets"] = [{name: self.array(v) for name, v in target.items()} for target in targets]
        return self.add("meshes", primitives=[primitive])

    def animate(self, node, path, interpolation, times, values):
        sampler = {"input": self.array(times), "output": self.array(values), "interpolation": interpolation}
        self.add("animations", samplers=[sampler], channels=[{"sampler": 0, "target": {"node": node, "path": path}}])

    def save(self):
        children = {child for node in self.file["nodes"] for child in node.get("children", [])}
        scene = {"nodes": [node for node in range(len(self.file["nodes"])) if node not in children]}
        (self.folder / "made.bin").write_bytes(self.bytes)
        rest = {"scenes": [scene], "buffers": [{"uri": "made.bin", "byteLength": len(self.bytes)}]}
        (self.folder / "made.gltf").write_text(json.dumps(self.file | rest))
        return self.folder / "made.gltf"
