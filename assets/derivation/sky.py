"""The stars that the naked eye can see."""

from operator import itemgetter
from pathlib import Path

import numpy as np

from .files import write_csv
from .packages import XPLANET

DEGREES_PER_HOUR = 15


def derive(folder: Path) -> None:
    stars = np.loadtxt(XPLANET.file("stars/BSC"), usecols=(0, 1, 2)).tolist()
    write_csv(
        folder / "stars.csv",
        ["right_ascension_degrees", "declination_degrees", "magnitude"],
        (
            [f"{hours * DEGREES_PER_HOUR:.3f}", f"{declination:.3f}", f"{magnitude:.2f}"]
            for declination, hours, magnitude in sorted(stars, key=itemgetter(2))
        ),
    )
