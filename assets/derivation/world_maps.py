"""Operations on equirectangular maps, whose left and right edges meet."""

import numpy as np
from PIL import Image
from scipy import ndimage

from .files import Grid


def resize(world: Grid, width: int, kernel: Image.Resampling = Image.Resampling.LANCZOS) -> Grid:
    """Scales a map to width by width / 2, filtering across the date line."""
    if world.ndim == 3:
        return np.dstack([resize(channel, width, kernel) for channel in np.moveaxis(world, 2, 0)])
    rows, columns = world.shape
    margin = 32
    padded = np.pad(world, ((0, 0), (margin, margin)), mode="wrap").astype(np.float32)
    box = (margin, 0, margin + columns, rows)
    scaled = Image.fromarray(padded).resize((width, width // 2), kernel, box)
    return np.asarray(scaled, dtype=np.float64)


def row_latitudes_radians(rows: int) -> Grid:
    latitudes: Grid = np.radians(90 - (np.arange(rows, dtype=np.float64) + 0.5) * 180 / rows)
    return latitudes


def with_round_pixels(world: Grid) -> Grid:
    """Blurs each row until it holds no finer detail on the ground than the equator does.

    Pixels narrow towards the poles, where the least difference between neighbours would
    otherwise be a cliff.
    """
    sigmas_pixels = 0.5 * np.abs(np.tan(row_latitudes_radians(len(world))))
    return np.array(
        [
            ndimage.gaussian_filter1d(row, sigma, axis=0, mode="wrap")
            for row, sigma in zip(world, sigmas_pixels, strict=True)
        ]
    )
