"""The heights around Blanca Peak, Colorado."""

from pathlib import Path

import numpy as np
from scipy import ndimage

from .files import Grid, read_netcdf, write_json, write_png16
from .packages import NCARG

ROWS_FROM_SOUTH = slice(560, 1072)
COLUMNS = slice(440, 952)
CELL_DEGREES = 3 / 3600
CELL_METRES = (92.5, 73.5)  # North to south, and east to west.
FEET_PER_METRE = 3.28  # The source's own rounded factor: it gives back whole metres.
BLACK_METRES = 2000
WHITE_METRES = 4400


def without_terraces(heights: Grid) -> Grid:
    """The source was traced from contour lines, which left steps in it.

    The steps are wide where the ground is gentle and narrow where it is steep, so a blur that
    follows the slope removes them and spares the ridges.
    """
    gentle = ndimage.gaussian_filter(heights, 2.5)
    steep = ndimage.gaussian_filter(heights, 0.8)
    # Averaging the slope makes a crest, which is level, count as steep like its two sides.
    slope = ndimage.gaussian_filter(np.hypot(*np.gradient(steep, *CELL_METRES)), 2.5)
    steepness = np.clip((slope - 0.08) / 0.25, 0, 1)
    blend: Grid = gentle + steepness * (steep - gentle)
    return blend


def write_window(path: Path, heights: Grid, window: tuple[slice, slice], black_metres: int, white_metres: int) -> None:
    """Writes those rows, counted from the south, and columns as a PNG, with a JSON file that places it."""
    write_png16(path, 65535 * (heights[window][::-1] - black_metres) / (white_metres - black_metres))
    source = NCARG.file("trinidad.nc")
    latitudes = read_netcdf(source, "lat")[window[0]]
    longitudes = read_netcdf(source, "lon")[window[1]]
    placement = {
        "west": round(longitudes[0] - CELL_DEGREES / 2, 7),
        "east": round(longitudes[-1] + CELL_DEGREES / 2, 7),
        "south": round(latitudes[0] - CELL_DEGREES / 2, 7),
        "north": round(latitudes[-1] + CELL_DEGREES / 2, 7),
        "black_metres": black_metres,
        "white_metres": white_metres,
    }
    write_json(path.with_suffix(".json"), placement)


def derive(folder: Path) -> None:
    heights = without_terraces(read_netcdf(NCARG.file("trinidad.nc"), "data") / FEET_PER_METRE)
    write_window(folder / "blanca_peak.png", heights, (ROWS_FROM_SOUTH, COLUMNS), BLACK_METRES, WHITE_METRES)
    # Quarters of a metre are fine enough for lighting, and compress far better.
    write_window(folder / "sangre_de_cristo.png", heights, (slice(None), slice(None)), 0, 16384)
