#!/usr/bin/env python3
"""Rebuilds the files under assets/ from the packages that CREDITS.md names."""

import argparse
import subprocess
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1]))  # for tools/

from derivation import earth, maps, materials, models, panoramas, photos, places, planets, sky, terrain, wind

from tools.project import CourseError

SUBJECTS = {
    "earth": earth.derive,
    "maps": maps.derive,
    "materials": materials.derive,
    "models": models.derive,
    "panoramas": panoramas.derive,
    "photos": photos.derive,
    "places": places.derive,
    "planets": planets.derive,
    "sky": sky.derive,
    "terrain": terrain.derive,
    "wind": wind.derive,
}


def main() -> None:
    names = ", ".join(SUBJECTS)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("subjects", nargs="*", metavar="SUBJECT", help=f"{names} (default: all)")
    parser.add_argument(
        "--output",
        type=Path,
        default=Path(__file__).parent,
        metavar="FOLDER",
        help="where each subject's folder goes (default: assets/)",
    )
    arguments = parser.parse_args()
    for subject in arguments.subjects:
        if subject not in SUBJECTS:
            parser.error(f"there is no subject '{subject}'; choose from {names}")

    for subject in arguments.subjects or SUBJECTS:
        folder = arguments.output / subject
        try:
            folder.mkdir(parents=True, exist_ok=True)
            SUBJECTS[subject](folder)
        except (OSError, CourseError, subprocess.CalledProcessError) as error:
            sys.exit(f"cannot derive {subject}: {error}")
        print(f"wrote {folder}")


if __name__ == "__main__":
    main()
