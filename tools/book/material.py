"""What a page fetches to edit a lesson's shaders, and to run and mark the exercises that need nothing else."""

import dataclasses
import json
from pathlib import Path
from typing import Any

from tools import compare
from tools.book.programs import runs_in_a_browser, shaders_of
from tools.exercises.catalogue import Exercise, exercises, without
from tools.exercises.marking import views
from tools.exercises.sources import Sources, changed
from tools.exercises.workspace import files_to_edit
from tools.project import ROOT, Lesson
from tools.rendering import DEFAULT_FLAGS

TOLERANCE = dataclasses.asdict(compare.STRICT) | {
    "cluster_side": compare.CLUSTER_SIDE,
    "patch_side": compare.PATCH_SIDE,
    "drift_cap": compare.DRIFT_CAP,
}


def _shaders(sources: Sources) -> Sources:
    return {name: text for name, text in sources.items() if name.startswith("shaders/")}


def is_for_the_page(exercise: Exercise) -> bool:
    """The page has only the program as the course built it, and that program's assets."""
    given, program = exercise.given.sources, exercise.program
    differing = changed(program.sources(name for name in given if program.original(name).is_file()), given)
    only_shaders = all(name.startswith("shaders/") for name in [*differing, *files_to_edit(exercise)])
    named = [value for flag in exercise.given.flags if "/" in (value := flag.rpartition("=")[2])]
    at_hand = all(value.startswith("assets/") for value in named)
    return only_shaders and at_hand and runs_in_a_browser(program.lesson, program.name)


def _exercise(exercise: Exercise) -> dict[str, Any]:
    """`given` goes over the lesson's shaders, and `solution` over that."""
    given, lesson_shaders = _shaders(exercise.given.sources), shaders_of(exercise.program.lesson)
    # A step asks for its own version of a file, such as steps/09c_pond.frag, which the learner knows as pond.frag.
    versions = {exercise.program.original(name).relative_to(ROOT).as_posix(): name for name in given}
    pointers = {path: f'#include "{name.split("/", 2)[2]}"\n' for path, name in versions.items() if path != name}
    flags = [*DEFAULT_FLAGS, *exercise.given.flags]
    return {
        "program": exercise.program.name,
        "flags": without("--size", exercise.window_flags),  # the picture in the page fills its place
        "files": list(given),
        "to_edit": files_to_edit(exercise),
        "given": {name: given[name] for name in changed(lesson_shaders, given)} | pointers,
        "solution": {name: exercise.solution[name] for name in files_to_edit(exercise)},
        "views": [
            {"flags": [*flags, *view.flags], "seconds": view.seconds, "if_alone": view.if_alone}
            for view in views(exercise)
        ],
    }


def publish(lesson: Lesson, folder: Path) -> None:
    """book/page/material.js reads it."""
    in_page = {each.given.name: _exercise(each) for each in exercises(lesson) if is_for_the_page(each)}
    material = {"shaders": shaders_of(lesson), "exercises": in_page, "tolerance": TOLERANCE}
    (folder / f"{lesson.name}.material.json").write_text(json.dumps(material), "utf-8")
