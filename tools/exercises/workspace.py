"""A learner's own copy of a program. Nothing here writes over or deletes a source file."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from tools.exercises.catalogue import Exercise
from tools.exercises.compiling import compiled, prepare
from tools.exercises.sources import CODE, MAIN, SHADERS, Program, Sources, changed, digest, read_source, write_sources
from tools.project import ROOT, CourseError, find_program

FORMAT = 1  # raise it only for a change that older tools would misread, and go on reading every earlier one
RECORD, PROGRESS = ".workspace.json", ".progress.json"
MOST_FILES = 500


class RecordLost(CourseError):
    """A workspace's record is missing or damaged."""


def home() -> Path:
    return Path(os.environ.get("COURSE_WORKSPACE", ROOT / "workspace")).absolute()


def shown(path: Path) -> Path:
    """As short as it can be, for a message."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


@dataclass
class Workspace:
    folder: Path
    program: Program
    given: Sources  # as they were when it was made

    @staticmethod
    def create(folder: Path, program: Program, given: Sources, sources: Sources) -> "Workspace":
        """All at once or not at all, so that an interruption leaves nothing half made."""
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".") as temporary:
            record = {"format": FORMAT, "lesson": program.lesson.name, "program": program.name, "given": given}
            write_sources({**sources, RECORD: json.dumps(record, indent=1)}, Path(temporary) / "new")
            (Path(temporary) / "new").rename(folder)
        return Workspace(folder, program, given)

    @staticmethod
    def open(folder: Path) -> "Workspace":
        try:
            record = json.loads((folder / RECORD).read_text("utf-8-sig"))
            if record["format"] > FORMAT:
                raise CourseError(f"{shown(folder)} was made by a later version of the course; update this one")
            lesson = find_program(record["lesson"][:2])[0]
            # A step that has since been renamed was built just as its lesson is.
            program = Program(lesson, record["program"] if record["program"] in lesson.programs else lesson.name)
            return Workspace(folder, program, dict(record["given"]))
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise RecordLost(f"{shown(folder / RECORD)} cannot be read ({error}); your files are untouched") from None

    def files(self) -> list[Path]:
        """Less the hidden ones that editors and archivers leave, and an editor's own build folder."""
        found = []
        for parent, children, names in os.walk(self.folder):
            children[:] = [name for name in children if not re.fullmatch(r"\..*|(cmake-)?build(-.*)?", name)]
            found += [Path(parent) / name for name in names if name.endswith(CODE + SHADERS) and name[0] != "."]
            if len(found) > MOST_FILES:
                raise CourseError(f"{shown(self.folder)} is over the limit of {MOST_FILES} source files")
        return sorted(filter(Path.is_file, found))

    def sources(self) -> Sources:
        return {path.relative_to(self.folder).as_posix(): read_source(path) for path in self.files()}

    def restore_missing(self, given: Sources) -> list[str]:
        missing = {name: text for name, text in given.items() if not os.path.lexists(self.folder / name)}
        write_sources(missing, self.folder)
        return list(missing)

    def progress(self) -> dict[str, Any]:
        try:
            return dict(json.loads((self.folder / PROGRESS).read_text("utf-8")))
        except (OSError, ValueError, TypeError):  # nothing is lost but a tick in a list
            return {}

    def note(self, **progress: object) -> None:
        (self.folder / PROGRESS).write_text(json.dumps(self.progress() | progress), "utf-8")

    def run(self, flags: Sequence[str]) -> int:
        """From its own bin/, where the program finds the workspace's shaders even when a debugger starts it."""
        if not (self.folder / MAIN).exists():
            raise CourseError(f"{shown(self.folder / MAIN)} is missing")
        prepare([self.program])
        built = compiled(self.program, self.sources(), shown(self.folder))
        copy = self.folder / "bin" / (self.folder.name + built.suffix)
        copy.parent.mkdir(exist_ok=True)
        copy.unlink(missing_ok=True)  # the last one may still be running
        shutil.copy(built, copy)
        if os.name == "posix":
            sys.stdout.flush()
            os.execv(copy, [str(copy), *flags])  # signals and crashes then reach the shell as they are
        return subprocess.run([str(copy), *flags], check=False).returncode


def folder_for(exercise: Exercise, parent: Path) -> Path:
    """Found by the exercise's name, so that it outlives a renumbering."""
    if exercise.is_step:
        return parent / exercise.program.name
    lesson, name = exercise.program.lesson.number, exercise.given.name
    usual = parent / f"{lesson}_{exercise.number}_{name}"
    return usual if usual.exists() else min(parent.glob(f"{lesson}_[0-9]_{name}"), default=usual)


def started(exercise: Exercise, parent: Path) -> Workspace | None:
    """An exercise's workspace can do without its record, which is often lost when a folder is handed in."""
    if not (folder := folder_for(exercise, parent)).exists():
        return None
    try:
        return Workspace(folder, exercise.program, Workspace.open(folder).given)
    except RecordLost:
        return Workspace(folder, exercise.program, exercise.given.sources)


def start(exercise: Exercise, parent: Path, sources: Sources) -> Workspace:
    return Workspace.create(folder_for(exercise, parent), exercise.program, exercise.given.sources, sources)


def set_aside(folder: Path) -> Path:
    places = (folder.parent / "earlier" / f"{folder.name}-{number}" for number in count(1))
    place = next(place for place in places if not place.exists())
    place.parent.mkdir(exist_ok=True)
    return folder.rename(place)


def files_to_edit(exercise: Exercise) -> list[str]:
    return changed(exercise.given.sources, exercise.solution)


def status(exercise: Exercise, parent: Path) -> str:
    try:
        if (workspace := started(exercise, parent)) is None:
            return ""
        if not (passed := workspace.progress().get("passed")):
            return "started"
        return "done" if passed == digest(workspace.sources()) else "done, edited since"
    except (CourseError, OSError):
        return "unreadable"


def update_advice(exercise: Exercise, workspace: Workspace) -> str:
    if workspace.given == exercise.given.sources:
        return ""
    return (
        "The lesson has changed since this exercise was started. "
        f"./course exercise {exercise.label} --update carries your edits over to the new version."
    )


def merged(given: Sources, yours: Sources, latest: Sources) -> tuple[Sources, list[str]]:
    """The latest files with your edits in them, and the names of those in which the two clash."""
    result, clashes = dict(latest), []
    for name in changed(given, yours):
        if name not in latest or latest[name] == given.get(name):
            result[name] = yours[name]
            continue
        with tempfile.TemporaryDirectory() as folder:
            versions = {"yours": yours[name], "before": given.get(name, ""), "lesson": latest[name]}
            write_sources(versions, Path(folder))
            if subprocess.run(["git", "merge-file", "--quiet", *versions], cwd=folder, check=False).returncode != 0:
                clashes.append(name)
            result[name] = read_source(Path(folder) / "yours")
    return result, clashes
