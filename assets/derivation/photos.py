"""Photographs to use as textures."""

import shutil
from pathlib import Path

from .files import read_picture, write_jpeg
from .packages import SKIMAGE


def derive(folder: Path) -> None:
    for name in ("astronaut", "coffee", "chelsea"):
        photo = read_picture(SKIMAGE.file(f"data/{name}.png"), "RGB")
        write_jpeg(folder / f"{name}.jpg", photo, quality=95)
    # These are JPEGs already, and encoding them again would only lose detail.
    shutil.copyfile(SKIMAGE.file("data/rocket.jpg"), folder / "rocket.jpg")
    shutil.copyfile(SKIMAGE.file("data/hubble_deep_field.jpg"), folder / "hubble.jpg")
