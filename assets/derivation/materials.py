"""The colours of a real wood."""

from pathlib import Path

from .files import read_picture, write_jpeg
from .packages import QT3D


def derive(folder: Path) -> None:
    levels = read_picture(QT3D.file("american_walnut_crown_cut_basecolor.png"), "RGB")
    write_jpeg(folder / "walnut_colour.jpg", levels, quality=88)
