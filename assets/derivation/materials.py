"""Maps of two real surfaces."""

from pathlib import Path

from .files import read_picture, write_jpeg
from .packages import QT3D


def derive(folder: Path) -> None:
    for name, source in {"walnut": "american_walnut_crown_cut", "copper": "copper_brushed"}.items():
        for kind, source_kind in {"colour": "basecolor", "normal": "normal"}.items():
            levels = read_picture(QT3D.file(f"{source}_{source_kind}.png"), "RGB")
            write_jpeg(folder / f"{name}_{kind}.jpg", levels, quality=88)
        roughness = read_picture(QT3D.file(f"{source}_roughness.png"), "I")
        white = 65535 if name == "walnut" else 255
        write_jpeg(folder / f"{name}_roughness.jpg", roughness * 255 / white, quality=80)
