"""The chapters' pictures of mistakes, and of what an exercise asks for."""

from collections.abc import Iterator
from pathlib import Path

from tools import figures
from tools.exercises import catalogue
from tools.exercises.marking import target_picture
from tools.exercises.running import picture_of
from tools.project import ROOT, Lesson

IMAGES = ROOT / "docs/images"


def renew(lesson: Lesson) -> Iterator[Path]:
    for mistake in catalogue.mistakes(lesson):
        if mistake.picture:
            flags = [*mistake.flags, *mistake.picture_flags]
            versions = {"With the mistake": mistake.sources, "Without it": mistake.program.sources()}
            panels = {caption: picture_of(mistake.program, sources, flags) for caption, sources in versions.items()}
            figures.save(figures.sheet(panels), IMAGES / mistake.picture)
            yield IMAGES / mistake.picture
    for exercise in catalogue.exercises(lesson):
        if not exercise.target_picture:
            continue
        if own_flags := exercise.given.picture_flags:
            pixels = picture_of(exercise.program, exercise.solution, [*exercise.given.flags, *own_flags])
            figures.save(figures.sheet({"The target": pixels}), IMAGES / exercise.target_picture)
        else:
            figures.save(target_picture(exercise), IMAGES / exercise.target_picture)
        yield IMAGES / exercise.target_picture
