"""Past each limit in docs/limits.md comes a refusal that names the cause, before the memory or time is spent."""

import json
import os
import struct
import subprocess
import zlib

import pytest

from tests.support import tile_server
from tools.project import executable
from tools.rendering import SOFTWARE

MEGABYTE = 1 << 20
CAPS = ["prlimit", f"--as={1024 * MEGABYTE}", "--cpu=10", "--core=0"]
ONE_THREAD = {"LP_NUM_THREADS": "1", "MALLOC_ARENA_MAX": "1"}  # or the address space used would follow the core count
ROUTE_HEADINGS = b"from_lon,from_lat,to_lon,to_lat\n"
WIND_RANGES = b'{"uMin": 0, "uMax": 1, "vMin": 0, "vMax": 1}'


def png(width, height, *, whole=False):
    """Black, at one bit a pixel. Unless it is whole, it only claims to be that large."""

    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    rows = bytes((1 + (width + 7) // 8) * height if whole else 0)
    bodies = [b"IHDR" + struct.pack(">2I5B", width, height, 1, 0, 0, 0, 0), b"IDAT" + zlib.compress(rows), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, bodies))


def grib2json(columns, rows):
    header = {"parameterCategory": 2, "nx": columns, "ny": rows, "lo1": 0, "la1": 90, "lo2": 359, "la2": -90}
    return json.dumps([{"header": header | {"parameterNumber": number}, "data": [0]} for number in (2, 3)]).encode()


def gltf(nodes, corners=3, **more):
    """A model's two files. Its one mesh has so many corners, all at the origin."""
    arrays = [
        {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 1},
        {"bufferView": 0, "componentType": 5121, "type": "SCALAR", "count": corners},
        {"componentType": 5126, "type": "VEC4", "count": 126_000_000},  # these two are for SPIN
        {"componentType": 5126, "type": "SCALAR", "count": 1},
    ]
    file = {
        "asset": {"version": "2.0"},
        "nodes": nodes,
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        "accessors": arrays,
        "bufferViews": [{"buffer": 0, "byteOffset": 4, "byteLength": 12 + corners}],
        "buffers": [{"uri": "a.bin"}],
    }
    return {"a.gltf": json.dumps(file | more).encode(), "a.bin": 1}


DRAWN = [{"mesh": 0}]
SPIN = {
    "channels": [{"sampler": 0, "target": {"node": 0, "path": "rotation"}}],
    "samplers": [{"input": 3, "output": 2}],
}
CORNERS = b"v 0 0 0\nv 1 0 0\nv 0 1 0\n"

# The command, its files, and words of the refusal. A number stands for a file of so many megabytes.
CASES = {
    "frame": ("01_clear_screen --size 8193x100", {}, "from 1 to 8192"),
    "shader": ("02_point", {"shaders/02_point/point.frag": 5}, "limit of 4 MB"),
    "picture pixels": ("05_textured_cube --texture a.png", {"a.png": png(16500, 16500)}, "limit of 270 megapixels"),
    "picture bytes": ("05_textured_cube --texture a.png", {"a.png": 513}, "limit of 512 MB"),
    "particles": ("08_wind --particles 16777217", {}, "to 16777216"),
    "wind grid": ("08_wind --wind a.json", {"a.json": grib2json(8001, 4000)}, "limit of 32 million"),
    "wind bytes": ("08_wind --wind a.json", {"a.json": 257}, "limit of 256 MB"),
    "wind picture": (
        "08_wind --wind a.png",
        {"a.png": png(16000, 8000, whole=True), "a.json": WIND_RANGES},
        "limit of 32 megapixels",
    ),
    "height picture": (
        "09_water --terrain a.png --centre 0,0 --side 1000 --elevation 0,100",
        {"a.png": png(8193, 8193)},
        "over 8192 pixels",
    ),
    "terrain side": ("09_water --side 4000001", {}, "to 4000000"),
    "shadow map": ("10_lights_and_shadows --map-size 4097", {}, "to 4096"),
    "points": ("11_particle_map --points 4000001", {}, "to 4000000"),
    "gallery files": ("12_gravity_gallery --pictures a", {f"a/{n}.png": b"" for n in range(1001)}, "over 1000 files"),
    "gallery bytes": ("12_gravity_gallery --pictures a", {"a/a.png": 129}, "limit of 128 MB"),
    "routes": (
        "13_arc_globe --routes a.csv",
        {"a.csv": ROUTE_HEADINGS + b"1,2,3,4\n" * 1_000_001},
        "over 1000000 routes",
    ),
    "route bytes": ("13_arc_globe --routes a.csv", {"a.csv": 201}, "limit of 200 MB"),
    "GeoJSON bytes": ("13_arc_globe --routes a.geojson", {"a.geojson": b"{}".ljust(65 * MEGABYTE)}, "limit of 64 MB"),
    "dots": ("13_arc_globe --dots 1000001", {}, "to 1000000"),
    "tile pixels": ("14_tiled_globe --tiles a", {"a/0/0/0.png": png(16000, 16000, whole=True)}, "up to 2048 pixels"),
    "tile count": (
        "14_tiled_globe --tiles a",
        {f"a/13/0/{n}.png": b"" for n in range(4097)},
        "over 4096 tiles",
    ),
    "tile description": (
        "14_tiled_globe --tiles a",
        {"a/0/0/0.png": png(2, 2, whole=True), "a/leaflet.html": 17},
        "limit of 16 MB",
    ),
    "tile cache": ("14_tiled_globe --cache 2001", {}, "to 2000"),
    "model bytes": ("16_models --model a.glb", {"a.glb": 2001}, "limit of 2000 MB"),
    "model buffers": ("16_models --model a.gltf", gltf(DRAWN) | {"a.bin": 2001}, "limit of 2000 MB"),
    "model triangles": ("16_models --model a.gltf", gltf(DRAWN * 1001, 300_000), "100 million triangles"),
    "model numbers": ("16_models --model a.gltf", gltf(DRAWN, animations=[SPIN]) | {"a.bin": 121}, "500 million"),
    "model nodes": ("16_models --model a.gltf", gltf([{}] * 1_000_001), "a million nodes"),
    "model depth": (
        "16_models --model a.gltf",
        gltf([{"children": [n + 1]} for n in range(1001)] + DRAWN),
        "1,000 levels",
    ),
    "model JSON": ("16_models --model a.gltf", {"a.gltf": b"[" * 1_000_000 + b"]" * 1_000_000}, "100 levels"),
    "model materials": (
        "16_models --model a.obj",
        {"a.obj": b"".join(b"usemtl %d\n" % n for n in range(100_001))},
        "100,000 materials",
    ),
    "model face": ("16_models --model a.obj", {"a.obj": CORNERS + b"f" + b" 1 2 3 2" * 2501}, "10,000 corners"),
    "traced triangles": ("20_path_tracer --model a.gltf", gltf(DRAWN * 41, 300_000), "4 million triangles"),
    "panorama bytes": ("18_materials --environment a.hdr", {"a.hdr": 2001}, "limit of 2000 MB"),
    "panorama pixels": (
        "18_materials --environment a.hdr",
        {"a.hdr": b"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 20000 +X 40000\n"},
        "32,768 pixels",
    ),
    "lamps": ("19_many_lights --lights 16385", {}, "to 16384"),
    "lanterns": ("19_many_lights --lanterns 2001", {}, "to 2000"),
}


def run_capped(command, files, folder):
    for name, contents in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(b"[" if isinstance(contents, int) else contents)
        if isinstance(contents, int):
            os.truncate(path, contents * MEGABYTE)  # a hole, which takes no room on the disk
    program, *flags = command.split()
    env = os.environ | SOFTWARE | ONE_THREAD | {"COURSE_DATA": str(folder)}
    arguments = [*CAPS, executable(program), "--headless", "--size", "64x36", "--quality", "low", *flags]
    return subprocess.run(arguments, cwd=folder, env=env, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("case", CASES)
def test_past_a_limit_comes_a_refusal(case, tmp_path):
    command, files, words = CASES[case]
    done = run_capped(command, files, tmp_path)
    assert done.returncode == (1 if files else 2), done.stderr
    assert words in done.stderr


def test_a_server_that_sends_too_large_a_tile_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(tile_server, "tile", lambda *_: bytes(17 * MEGABYTE))
    with tile_server.tile_server() as server:
        done = run_capped(f"14_tiled_globe --tiles {server.address('map')}", {}, tmp_path)
    assert "it is over 16 MB" in done.stderr


def test_a_picture_within_the_limit_but_beyond_the_memory_is_no_crash(tmp_path):
    done = run_capped("05_textured_cube --texture a.png", {"a.png": png(16000, 16000, whole=True)}, tmp_path)
    assert done.returncode == 1
    assert "memory" in done.stderr


def test_json_within_the_limit_but_beyond_the_memory_is_no_crash(tmp_path):
    done = run_capped("16_models --model a.gltf", {"a.gltf": b'{"a": [' + b"[0]," * 20_000_000 + b"0]}"}, tmp_path)
    assert done.returncode == 1
    assert "out of memory" in done.stderr
