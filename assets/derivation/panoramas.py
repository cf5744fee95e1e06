"""Surroundings that light a scene, as Radiance .hdr files."""

import subprocess
import tempfile
from itertools import groupby
from pathlib import Path

import numpy as np

from .files import Grid
from .packages import BLENDER

WIDTH, HEIGHT = 1024, 512


def read_exr(path: Path) -> Grid:
    """FFmpeg gets the colours of DWAB compression wrong, so OpenEXR's own tool takes that off first."""
    with tempfile.TemporaryDirectory() as scratch:
        plain = Path(scratch) / "plain.exr"
        subprocess.run(["exrmaketiled", "-z", "none", path, plain], check=True)
        to_floats = ["-f", "rawvideo", "-pix_fmt", "gbrpf32le", "-"]
        planes = subprocess.check_output(["ffmpeg", "-v", "error", "-i", str(plain), *to_floats])
    green, blue, red = np.frombuffer(planes, "<f4").reshape(3, HEIGHT, WIDTH)
    return np.dstack([red, green, blue]).astype(np.float64)


def run_length_coded(levels: bytes) -> bytes:
    """A count above 128 repeats the next byte, and any other count is followed by that many bytes."""
    coded = bytearray()
    runs = [bytes(run) for _, run in groupby(levels)]
    for repeats, group in groupby(runs, key=lambda run: len(run) > 2):
        for stretch in group if repeats else [b"".join(group)]:
            for start in range(0, len(stretch), 127):
                piece = stretch[start : start + 127]
                coded += bytes([128 + len(piece), piece[0]]) if repeats else bytes([len(piece)]) + piece
    return bytes(coded)


def write_hdr(path: Path, light: Grid) -> None:
    """Red, green and blue share the exponent of the brightest of them."""
    _, exponents = np.frexp(light.max(axis=2, keepdims=True))
    mantissas = np.clip(np.rint(np.ldexp(light, 8 - exponents)), 0, 255)
    with path.open("wb") as file:
        file.write(f"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y {HEIGHT} +X {WIDTH}\n".encode())
        for row in np.dstack([mantissas, exponents + 128]).astype(np.uint8):
            file.write(bytes([2, 2, *divmod(WIDTH, 256)]))
            file.writelines(run_length_coded(channel.tobytes()) for channel in row.T)


def derive(folder: Path) -> None:
    for name in ("courtyard", "interior", "sunset"):
        write_hdr(folder / f"{name}.hdr", read_exr(BLENDER.file(f"world/{name}.exr")))
