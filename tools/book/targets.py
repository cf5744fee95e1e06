"""Draws the target of each exercise that has no picture in docs/images/, with the native programs."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools import building
from tools.exercises.catalogue import Exercise, exercises
from tools.exercises.marking import target_picture
from tools.exercises.sources import digest
from tools.project import BUILD, Lesson, executable

TARGETS = BUILD / "web/targets"


def _drawn_target(exercise: Exercise) -> Path:
    """The same as a workspace's target.png. It is kept until the exercise or its program changes."""
    built = executable(exercise.program.name).stat().st_mtime_ns
    path = TARGETS / f"{digest(built, exercise.solution, exercise.given.flags, exercise.moments)}.webp"
    if not path.exists():
        TARGETS.mkdir(parents=True, exist_ok=True)
        target_picture(exercise).save(path.with_suffix(".partial"), "WEBP", quality=90)
        path.with_suffix(".partial").rename(path)
    return path


def draw(chosen: Sequence[Lesson]) -> dict[str, Path]:
    """By the exercise's label."""
    undrawn = [exercise for lesson in chosen for exercise in exercises(lesson) if not exercise.target_picture]
    building.build(["exercise_header", *sorted({exercise.program.name for exercise in undrawn})])
    with ThreadPoolExecutor(2) as pool:
        return dict(zip((exercise.label for exercise in undrawn), pool.map(_drawn_target, undrawn), strict=True))
