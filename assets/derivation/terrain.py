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


def derive(folder: Path) -> None:
    source = NCARG.file("trinidad.nc")
    heights = without_terraces(read_netcdf(source, "data") / FEET_PER_METRE)
    window = heights[ROWS_FROM_SOUTH, COLUMNS][::-1]
    grey = 65535 * (window - BLACK_METRES) / (WHITE_METRES - BLACK_METRES)
    write_png16(folder / "blanca_peak.png", grey)

    longitudes = read_netcdf(source, "lon")[COLUMNS]
    latitudes = read_netcdf(source, "lat")[ROWS_FROM_SOUTH]
    placement = {
        "west": round(longitudes[0] - CELL_DEGREES / 2, 7),
        "east": round(longitudes[-1] + CELL_DEGREES / 2, 7),
        "south": round(latitudes[0] - CELL_DEGREES / 2, 7),
        "north": round(latitudes[-1] + CELL_DEGREES / 2, 7),
        "black_metres": BLACK_METRES,
        "white_metres": WHITE_METRES,
    }
    write_json(folder / "blanca_peak.json", placement)
