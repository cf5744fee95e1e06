"""Cuts the shipped maps into lesson 14's pyramid. The build runs it: make_tiles.py ASSETS OUTPUT

LEVEL/X/Y.jpg holds the colour of the land. LEVEL/X/Y.png holds heights: 256 red + green is the number of quarter
metres above -1000 m, and blue is how far to trust the tile rather than its parent, which fades to nothing where a
survey ends. The sea's heights are negative, and only say how to tint it. index.txt lists the tiles of each level.
inland.png is white where there is no water near, so that ground below sea level there is dry.
"""

import json
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw, ImageFilter

Grid = NDArray[np.float32]
Box = tuple[float, float, float, float]  # west, north, east, south

CELLS, BORDER = 256, 3  # as in ground.hpp
SAMPLES = CELLS + 1 + 2 * BORDER
WORLD: Box = (-180, 90, 180, -90)
SOUTH_POLE_METRES = 2800
WORLD_LEVELS, SURVEY_LEVELS = range(4), range(4, 11)


@dataclass
class Survey:
    """Maps of one box, each north first."""

    box: Box
    colours: list[Grid]
    metres: Grid
    trust: Grid | None  # None for all of it

    def shrunk(self, columns: int) -> "Survey":
        size = (columns, round(columns * self.metres.shape[0] / self.metres.shape[1]))
        trust = None if self.trust is None else np.pad(resized(self.trust, size)[1:-1, 1:-1], 1)
        return Survey(self.box, [resized(grid, size) for grid in self.colours], resized(self.metres, size), trust)


def read(path: Path) -> Grid:
    with Image.open(path) as picture:
        return np.asarray(picture).astype(np.float32)


def resized(grid: Grid, size: tuple[int, int], box: Box | None = None) -> Grid:
    return np.asarray(Image.fromarray(np.asarray(grid, np.float32)).resize(size, Image.Resampling.BICUBIC, box))


def blurred(grid: Grid, pixels: int) -> Grid:
    rows, columns = grid.shape
    return resized(resized(grid, (columns // pixels, rows // pixels)), (columns, rows))


def ramp(values: Grid, start: float, end: float) -> Grid:
    """Goes smoothly from 0 to 1 as the values go from start to end."""
    t = np.clip((values - start) / (end - start), 0, 1)
    return np.asarray(t * t * (3 - 2 * t), np.float32)


def resampled(grid: Grid, box: Box, wanted: Box, size: tuple[int, int]) -> Grid:
    """The part of a map in the wanted box. The world wraps round; any other map continues outwards."""
    scale = np.array([grid.shape[1] / (box[2] - box[0]), grid.shape[0] / (box[3] - box[1])] * 2)
    left, top, right, bottom = (np.array(wanted) - np.array(box[:2] * 2)) * scale
    rows, columns = np.arange(int(top) - 4, int(bottom) + 4), np.arange(int(left) - 4, int(right) + 4)
    inside = columns % grid.shape[1] if box == WORLD else columns.clip(0, grid.shape[1] - 1)
    part = grid.take(rows, axis=0, mode="clip").take(inside, axis=1)
    return resized(part, size, (left - columns[0], top - rows[0], right - columns[0], bottom - rows[0]))


def coasts(assets: Path) -> list[NDArray[np.float64]]:
    """Rings of longitude and latitude."""
    return [np.reshape(ring, (-1, 2)) for ring in json.loads((assets / "maps/coasts.json").read_bytes())]


def land_cover(assets: Path, size: tuple[int, int]) -> Image.Image:
    """From black at sea to white on land."""
    picture = Image.new("L", (2 * size[0], 2 * size[1]))
    rings = coasts(assets)
    areas = [float(np.sum(ring[1:, 0] * ring[:-1, 1] - ring[:-1, 0] * ring[1:, 1])) for ring in rings]
    for area, ring in sorted(zip(areas, rings, strict=True), key=lambda pair: -pair[0]):  # the hole comes last
        points = (ring - (-180, 90)) * (size[0] / 180, -size[0] / 180)
        ImageDraw.Draw(picture).polygon(points.ravel().tolist(), 255 if area > 0 else 0)
    return picture.reduce(2)


def far_from_water(assets: Path) -> Image.Image:
    """The coasts are drawn as lines too, or a fjord narrower than a pixel would be lost."""
    size = (4096, 2048)
    picture = land_cover(assets, size).point([0] * 255 + [255])
    for ring in coasts(assets):
        ImageDraw.Draw(picture).line(((ring - (-180, 90)) * (size[0] / 360, -size[0] / 360)).ravel().tolist(), 0)
    picture = picture.filter(ImageFilter.BoxBlur(1)).point([0] * 255 + [255])
    lakeless = (
        Image.open(assets / "earth/ocean.png").resize(size, Image.Resampling.BILINEAR).point([255] * 8 + [0] * 248)
    )
    return ImageChops.darker(picture, lakeless).convert("1")


def mask(picture: Image.Image, start: float, end: float) -> Image.Image:
    """As `ramp`, for a grey picture. Maps of the whole world are quicker to work on as bytes."""
    return picture.point(np.rint(255 * ramp(np.arange(256, dtype=np.float32), start, end)).astype(int).tolist())


def whole_world(assets: Path) -> Survey:
    """The lesson paints the sea itself, so as to keep coasts sharp. Here the land's colours spread out under it."""
    day = Image.open(assets / "earth/day.jpg")
    red, green, blue = day.split()
    ice = mask(red, 150, 220)
    land = ImageChops.lighter(land_cover(assets, day.size), ice)  # the coasts leave out the ice shelves
    inland = mask(land.filter(ImageFilter.BoxBlur(3)), 230, 255)
    dry = ImageChops.multiply(mask(land, 180, 255), mask(ImageChops.subtract(green, blue), 0, 14))
    known = ImageChops.lighter(ImageChops.lighter(inland, ice), dry)

    def local_mean(picture: Image.Image) -> Grid:
        return blurred(np.asarray(picture.reduce(4), np.float32), 2).clip(0, None)

    weight = local_mean(known) / 255 + 0.02
    colours = []
    for channel, island in zip((red, green, blue), (62, 80, 40), strict=True):
        around = (local_mean(ImageChops.multiply(channel, known)) + 0.02 * island) / weight
        spread = Image.fromarray(around.clip(0, 255).astype(np.uint8)).resize(day.size, Image.Resampling.BILINEAR)
        colours.append(np.asarray(Image.composite(channel, spread, known)))

    # The heights pass through 0 exactly on the coast.
    depth = (11000 - read(assets / "earth/relief.png")).clip(0, None)
    sea = np.asarray(Image.fromarray((30 + 2 * np.sqrt(depth)).astype(np.uint8)).resize(day.size))
    metres = read(assets / "earth/land_heights.png")
    cover = np.asarray(land)
    metres *= 4
    metres += 40 - np.asarray(inland) // 8
    np.copyto(metres, sea, where=cover < 128)
    metres *= np.linspace(-1, 1, 256, dtype=np.float32)[cover]
    return Survey(WORLD, colours, metres, None)


def blanca_peak(assets: Path, world: Survey) -> Survey:
    """There is no photograph this fine, so the world's colours are sorted into belts by height and by slope."""
    place = json.loads((assets / "terrain/sangre_de_cristo.json").read_bytes())
    box = (place["west"], place["north"], place["east"], place["south"])
    grey = read(assets / "terrain/sangre_de_cristo.png")
    metres = place["black_metres"] + grey * np.float32((place["white_metres"] - place["black_metres"]) / 65535)
    rows, columns = metres.shape
    rise_south, rise_east = np.gradient(blurred(metres, 2), 92.5, 73.5)
    slope = blurred(np.hypot(rise_south, rise_east), 3)
    metres += 0.65 * ramp(slope, 0.15, 0.45) * (metres - blurred(metres, 4))  # smoothing has blunted the ridges
    hollow = blurred(metres, 12) - metres
    # Slopes that face north, and hollows, are cooler and damper, as if they were higher.
    forest = ramp(metres + 700 * rise_south + 3 * hollow + 900 * slope, 2450, 3200) * ramp(slope, 0.0, 0.14)
    bare = ramp(metres + 200 * slope, 3350, 3800)
    snow = ramp(metres + 350 * rise_south + 1.2 * hollow, 3400, 4150)
    wash = ramp(hollow, 1, 14)
    down, across = np.ix_(np.arange(rows, dtype=np.float32), np.arange(columns, dtype=np.float32))
    dunes = ramp(np.hypot(across - 522, down - 280) + 2 * hollow, 85, 25) * (1 - forest)  # the Great Sand Dunes

    colours = []
    from_side, from_end = np.minimum(across, columns - 1 - across), np.minimum(down, rows - 1 - down)
    inside = ramp(from_side, 100, 550) * ramp(from_end, 100, 450)
    tints = [(128, 120, 84), (92, 102, 56), (44, 55, 30), (104, 98, 88), (208, 211, 216), (190, 158, 112)]
    for photograph, plain, *belts in zip(world.colours, *tints, strict=True):
        seen = resampled(photograph, WORLD, box, (columns, rows))
        colour = 0.5 * (plain + seen)
        for share, tint in zip((0.6 * wash, forest, bare, snow, dunes), belts, strict=True):
            colour += share * (tint - colour)
        # From afar, and towards the edges, it must look like the photograph, or the survey would show as a patch.
        colours.append(colour + (1 - snow) * (1 - 0.6 * inside) * blurred(seen - colour, 200))
    trust = ramp(from_side, 0, 300) * ramp(from_end, 0, 220)
    return Survey(box, colours, metres, trust)


def write_row(survey: Survey, level: int, columns: range, y: int, output: Path) -> None:
    degrees = 180 / 2**level
    cell = degrees / CELLS
    size = ((len(columns) - 1) * CELLS + SAMPLES, SAMPLES)
    left, top = columns[0] * degrees - 180 - (BORDER + 0.5) * cell, 90 - y * degrees + (BORDER + 0.5) * cell
    wanted = (left, top, left + size[0] * cell, top - size[1] * cell)
    *colours, metres = (resampled(grid, survey.box, wanted, size) for grid in (*survey.colours, survey.metres))
    trust = np.ones_like(metres) if survey.trust is None else resampled(survey.trust, survey.box, wanted, size)
    # Every column of samples meets at the South Pole, and would bring a height of its own. This gives them all one.
    latitudes = (top - (np.arange(SAMPLES)[:, None] + 0.5) * cell).astype(np.float32)
    metres = metres + ramp(latitudes, -88.5, -89.5) * (SOUTH_POLE_METRES - metres)

    step = 8 if level in WORLD_LEVELS else 1  # coarser steps compress better
    quarters = step * np.rint((metres + 1000) * 4 / step).astype(np.uint16) * (trust > 0)
    heights = [quarters >> 8, quarters & 255, 255 * trust]
    for kind, channels in {"jpg": colours, "png": heights}.items():
        strip = Image.fromarray(np.dstack([np.clip(channel + 0.5, 0, 255).astype(np.uint8) for channel in channels]))
        for index, x in enumerate(columns):
            path = output / f"{level}/{x}/{y}.{kind}"
            path.parent.mkdir(parents=True, exist_ok=True)
            tile = strip.crop((index * CELLS, 0, index * CELLS + SAMPLES, SAMPLES))
            tile.save(path, quality=92, subsampling=0, compress_level=2)


def write_level(survey: Survey, level: int, output: Path) -> str:
    """Returns the level's line of the index: its number, then its first and last column and row."""
    shutil.rmtree(output / str(level), ignore_errors=True)
    degrees = 180 / 2**level
    west, north, east, south = survey.box
    columns = range(int((west + 180) / degrees), int(np.ceil((east + 180) / degrees)))
    rows = range(int((90 - north) / degrees), int(np.ceil((90 - south) / degrees)))
    wide_enough = round(2 * CELLS * (east - west) / degrees)
    if wide_enough < survey.metres.shape[1]:
        survey = survey.shrunk(wide_enough)
    for y in rows:
        write_row(survey, level, columns, y, output)
    return f"{level} {columns[0]} {rows[0]} {columns[-1]} {rows[-1]}\n"


def main(assets: Path, output: Path) -> None:
    world = whole_world(assets)
    index = [write_level(world, level, output) for level in WORLD_LEVELS]
    peak = blanca_peak(assets, world)
    index += [write_level(peak, level, output) for level in SURVEY_LEVELS]
    far_from_water(assets).save(output / "inland.png")
    (output / "index.txt").write_text("".join(index), "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
