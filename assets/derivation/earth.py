"""The Earth's maps: day, night, clouds, water, heights and slopes."""

from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage

from .files import Grid, read_netcdf, read_picture, write_jpeg, write_png, write_png16
from .packages import BASEMAP, FERRET, MARBLE, QT3D
from .world_maps import resize, row_latitudes_radians, with_round_pixels

DEPTH_BAND_METRES = 250
EARTH_RADIUS_METRES = 6_371_000
RELIEF_OFFSET_METRES = 11_000
SLOPE_EXAGGERATION = 20


def city_lights() -> Grid:
    """The source paints white lights over blue land, so the blue says how much to take away."""
    red, green, blue = np.moveaxis(read_picture(MARBLE.file("citylights.jpg"), "RGB"), 2, 0)
    grey = (red + green) / 2
    lights = grey - np.maximum(blue - grey, 0)
    noise_level = 12
    on_black: Grid = np.maximum(lights - noise_level, 0) * 255 / (255 - noise_level)
    return on_black


def water_cover(width: int) -> Grid:
    """From 0 on land to 1 on water, with the coasts of the day map.

    Blue marks the sea. The packaged mask adds the lakes and estuaries that are black or brown,
    but it also counts ice shelves and salt flats, which are too bright to be water.
    """
    red, green, blue = np.moveaxis(read_picture(BASEMAP.file("bmng.jpg"), "RGB"), 2, 0)
    looks_like_sea = (blue > green + 3) & (blue > 1.5 * red)
    mask = resize(read_picture(QT3D.file("earthspec2k.jpg"), "L"), red.shape[1])
    # The mask lies one of these pixels east and south of the day map.
    mask = ndimage.shift(mask, (-1, -1), order=0, mode="nearest")
    water = looks_like_sea | ((mask > 190) & (red < 110))
    return resize(water.astype(np.float64), width, Image.Resampling.HAMMING)


def heights_metres() -> Grid:
    """ETOPO5 as 4320 by 2160 pixels. Its values stand on their corners, from 0°E and 90°S."""
    nodes = read_netcdf(FERRET.file("etopo5.cdf"), "ROSE")[::-1]
    # Half a turn, and one column more, which is where its coasts best fit those of the day map.
    nodes = np.roll(nodes, nodes.shape[1] // 2 + 1, axis=1)
    between_rows = (nodes[:-1] + nodes[1:]) / 2
    return (between_rows + np.roll(between_rows, -1, axis=1)) / 2


def blue_marble(width: int) -> Grid:
    """The day map. Its sea is tinted by depth, but for a black patch south of 60°S.

    The far south is therefore painted afresh, with the colours that the same depths have a
    little further north.
    """
    day = resize(read_picture(BASEMAP.file("bmng.jpg"), "RGB"), width)
    heights = resize(heights_metres(), width)
    water = water_cover(width)
    latitudes = np.degrees(row_latitudes_radians(len(day)))[:, np.newaxis]

    sample = (latitudes < -35) & (latitudes > -58) & (water > 0.99)
    bands = np.rint(heights[sample] / DEPTH_BAND_METRES).astype(int)
    levels = np.unique(bands[bands < 0])
    colours = day[sample]
    palette = np.array([np.median(colours[bands == level], axis=0) for level in levels])
    painted = np.dstack([np.interp(heights, levels * DEPTH_BAND_METRES, ramp) for ramp in palette.T])

    share = water * np.clip((-57 - latitudes) / 2.5, 0, 1)
    mended: Grid = day + share[..., np.newaxis] * (painted - day)
    return mended


def land_normals(heights: Grid, water: Grid) -> Grid:
    """Unit vectors as east, north and up, at the size of the water mask."""
    rows, columns = water.shape
    land = with_round_pixels(resize(np.maximum(heights, 0), columns))
    north_step_metres = np.pi * EARTH_RADIUS_METRES / rows
    east_step_metres = north_step_metres * np.cos(row_latitudes_radians(rows))[:, np.newaxis]
    rise_east = (np.roll(land, -1, axis=1) - np.roll(land, 1, axis=1)) / (2 * east_step_metres)
    rise_north = -np.gradient(land, axis=0) / north_step_metres
    gain = SLOPE_EXAGGERATION * (1 - water)
    normals = np.dstack([-gain * rise_east, -gain * rise_north, np.ones_like(land)])
    normals /= np.linalg.norm(normals, axis=2, keepdims=True)
    return normals


def derive(folder: Path) -> None:
    water = water_cover(2048)
    heights = heights_metres()
    relief = resize(heights, 2160, Image.Resampling.BOX)
    write_jpeg(folder / "day.jpg", blue_marble(4096), quality=90)
    write_jpeg(folder / "night.jpg", city_lights(), quality=92)
    write_jpeg(folder / "clouds.jpg", read_picture(QT3D.file("earthcloudmapspec.jpg"), "L"), 90)
    write_png(folder / "ocean.png", 255 * water)
    write_png16(folder / "relief.png", relief + RELIEF_OFFSET_METRES)
    write_png16(folder / "land_heights.png", np.maximum(resize(heights, 4096, Image.Resampling.BICUBIC), 0) / 4)
    write_png(folder / "slopes.png", 255 * (0.5 + 0.5 * land_normals(heights, water)))
