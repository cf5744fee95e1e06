"""Reading sources and writing assets. A picture is an array of floats, top row first."""

import csv
import json
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy.io import netcdf_file

Grid = NDArray[np.float64]


def read_picture(path: Path, mode: str) -> Grid:
    with Image.open(path) as picture:
        return np.asarray(picture.convert(mode), dtype=np.float64)


def read_netcdf(path: Path, variable: str) -> Grid:
    with netcdf_file(path, mmap=False) as dataset:
        return np.asarray(dataset.variables[variable].data, dtype=np.float64)


def to_image(levels: Grid) -> Image.Image:
    return Image.fromarray(np.clip(np.rint(levels), 0, 255).astype(np.uint8))


def write_jpeg(path: Path, levels: Grid, quality: int) -> None:
    """Baseline, with colour at full resolution, so that coasts and edges do not bleed."""
    to_image(levels).save(path, quality=quality, subsampling=0, optimize=True)


def write_png(path: Path, levels: Grid) -> None:
    to_image(levels).save(path, optimize=True)


def write_png16(path: Path, levels: Grid) -> None:
    Image.fromarray(np.rint(levels).astype(np.uint16)).save(path, optimize=True)


def write_json(path: Path, value: object) -> None:
    path.write_text(json.dumps(value, separators=(",", ":")) + "\n", encoding="utf-8")


def write_csv(path: Path, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([columns, *rows])
