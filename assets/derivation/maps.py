"""Coasts and borders, from TopoJSON to plain lists of longitudes and latitudes."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from .files import Grid, write_json
from .packages import WORLD_ATLAS

Geometry = dict[str, Any]


def decode_arcs(topology: dict[str, Any]) -> list[Grid]:
    """TopoJSON stores each stretch of line once, as whole-number steps from point to point."""
    scale, origin = topology["transform"]["scale"], topology["transform"]["translate"]
    return [(np.cumsum(steps, axis=0) * scale + origin).round(2) for steps in topology["arcs"]]


def rings_of(geometry: Geometry) -> list[list[int]]:
    """Each ring as indices of arcs, where ~i stands for arc i backwards."""
    polygons = [geometry["arcs"]] if geometry["type"] == "Polygon" else geometry["arcs"]
    return [ring for polygon in polygons for ring in polygon]


def cut_at_date_line(ring: Grid) -> Iterator[Grid]:
    """Closed rings that a flat map can fill. The source has a point at every crossing."""
    longitudes = np.unwrap(ring[:, 0], period=360)
    circles_pole = abs(longitudes[-1] - longitudes[0]) > 180
    if circles_pole:
        start = ring[:, 0].argmin()
        coast = np.roll(ring, -start, axis=0)
        cut = [[180, ring[start, 1]], [180, -90], [-180, -90]]
        yield np.vstack([ring[start], coast[coast[:, 0] > -180], cut, ring[start]])
        return
    for turn in (-360, 0, 360):
        moved = np.column_stack([longitudes + turn, ring[:, 1]]).round(2)
        if np.any(np.abs(moved[:, 0]) < 180):
            part = moved[np.abs(moved[:, 0]) <= 180]
            yield np.vstack([part, part[0]])


def coasts(land: Geometry, arcs: list[Grid]) -> Iterator[Grid]:
    for indices in rings_of(land):
        ring = np.vstack([arcs[i] if i >= 0 else arcs[~i][::-1] for i in indices])
        # The source rings the South Pole itself with a speck of a hole, which is no coast.
        if ring[:, 1].max() > -90:
            yield from cut_at_date_line(ring)


def borders(countries: list[Geometry], arcs: list[Grid]) -> list[Grid]:
    owners: Counter[int] = Counter()
    for country in countries:
        owners.update({max(i, ~i) for ring in rings_of(country) for i in ring})
    return [arcs[i] for i in sorted(owners) if owners[i] > 1]


def write_lines(path: Path, lines: Iterable[Grid], fewest_points: int) -> None:
    """Leaves out repeated points, and lines that rounding has shrunk to nothing."""
    distinct = (line[np.diff(line, axis=0, prepend=np.inf).any(axis=1)] for line in lines)
    write_json(path, [line.ravel().tolist() for line in distinct if len(line) >= fewest_points])


def derive(folder: Path) -> None:
    topology = json.loads(WORLD_ATLAS.file("countries-50m.json").read_bytes())
    arcs = decode_arcs(topology)
    (land,) = topology["objects"]["land"]["geometries"]
    countries = topology["objects"]["countries"]["geometries"]
    write_lines(folder / "coasts.json", coasts(land, arcs), fewest_points=4)
    write_lines(folder / "borders.json", borders(countries, arcs), fewest_points=2)
