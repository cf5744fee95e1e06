"""Photographs to use as textures."""

import io
import shutil
from pathlib import Path

import numpy as np
from PIL import Image, ImageCms

from .files import read_picture, write_jpeg
from .packages import SKIMAGE


def write_in_srgb(source: Path, path: Path) -> None:
    """A picture with another colour profile would need an optional library to open."""
    with Image.open(source) as photo:
        profile = io.BytesIO(photo.info["icc_profile"])
        converted = ImageCms.profileToProfile(photo, profile, ImageCms.createProfile("sRGB"))
    write_jpeg(path, np.asarray(converted, dtype=np.float64), quality=95)


def derive(folder: Path) -> None:
    for name in ("astronaut", "coffee", "chelsea"):
        photo = read_picture(SKIMAGE.file(f"data/{name}.png"), "RGB")
        write_jpeg(folder / f"{name}.jpg", photo, quality=95)
    write_in_srgb(SKIMAGE.file("data/rocket.jpg"), folder / "rocket.jpg")
    # This is an sRGB JPEG already, and encoding it again would only lose detail.
    shutil.copyfile(SKIMAGE.file("data/hubble_deep_field.jpg"), folder / "hubble.jpg")
