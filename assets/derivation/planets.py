"""Maps of the Sun, the Moon and the planets, and Saturn's rings."""

import shutil
from pathlib import Path

from .earth import blue_marble
from .files import Grid, read_picture, write_jpeg, write_png
from .packages import QT3D

READY_MAPS = {
    "sun": "sunmap.jpg",
    "mercury": "mercurymap.jpg",
    "moon": "moonmap2k.jpg",
    "mars": "marsmap2k.jpg",
    "jupiter": "jupitermap.jpg",
    "saturn": "saturnmap.jpg",
    "uranus": "uranusmap.jpg",
    "neptune": "neptunemap.jpg",
}


def source(name: str) -> Path:
    return QT3D.file(f"planets-qml/images/solarsystemscope/{name}")


def ring_strip() -> Grid:
    """One radius of a picture of the whole rings, less its coloured fringes and backdrop."""
    strip = read_picture(source("saturnringcolortrans.png"), "RGBA")[256:257, 381:509]
    colour, opacity = strip[..., :3], strip[..., 3]
    tint = colour[opacity == opacity.max()].mean(axis=0)
    strip[..., :3] = colour[..., :1] * tint / tint[0]
    return strip


def derive(folder: Path) -> None:
    for body, name in READY_MAPS.items():
        shutil.copyfile(source(name), folder / f"{body}.jpg")
    # The source has south at the top and east to the left.
    write_jpeg(folder / "venus.jpg", read_picture(source("venusmap.jpg"), "RGB")[::-1, ::-1], 88)
    write_jpeg(folder / "earth.jpg", blue_marble(2048), quality=88)
    write_png(folder / "saturn_rings.png", ring_strip())
