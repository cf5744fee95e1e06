"""A learner's own copy of a program. Nothing here writes over or deletes a source file."""

import json
import os
import re
import shutil
import subprocess
import tempfile
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any

from tools.exercises.catalogue import Exercise
from tools.exercises.sources import CODE, SHADERS, Program, Sources, changed, digest, read_source, write_sources
from tools.project import ROOT, CourseError, find_program
from tools.projects.released import renames

FORMAT = 2  # raise it only for a change that older tools would misread, and go on reading every earlier one
RECORD, PROGRESS = ".workspace.json", ".progress.json"
MOST_FILES = 500
EARLIER = "earlier"
EXERCISE_FOLDER = re.compile(r"\d\d(_\d+|[a-z])_")
LEFTOVERS = re.compile(r"\..*|__MACOSX|(cmake-)?build(-.*)?")  # folders that editors, archivers and builds leave


class RecordLost(CourseError):
    """A workspace's record is missing or damaged."""


def home() -> Path:
    return Path(os.environ.get("COURSE_WORKSPACE", ROOT / "workspace")).absolute()


def protect() -> None:
    """git clean deletes whatever git ignores, but not another repository. So workspace/ is made one."""
    folder = home()
    if not (folder.is_relative_to(ROOT) and folder.is_dir() and shutil.which("git")) or (folder / ".git").exists():
        return
    tracked = subprocess.run(["git", "ls-files"], cwd=folder, capture_output=True, check=False).stdout
    if not tracked and subprocess.run(["git", "init"], cwd=folder, capture_output=True, check=False).returncode == 0:
        write_whole(folder / ".git/info/exclude", b"bin/\nbuild*/\n.cmake/\ncompile_commands.json\n")


def write_whole(path: Path, contents: bytes) -> None:
    """If the disk fills, the file is as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        partial.write_bytes(contents)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def shown(path: Path) -> Path:
    """As short as it can be, for a message."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


@dataclass
class Workspace:
    folder: Path
    program: Program
    given: Sources  # as they were when it was made
    released: bool = False  # it is of format 1, which tools/projects/released/ is about

    @property
    def is_exercise(self) -> bool:
        return bool(EXERCISE_FOLDER.match(self.folder.name))

    @staticmethod
    def create(folder: Path, program: Program, given: Sources, sources: Sources) -> "Workspace":
        """All at once or not at all, so that an interruption leaves nothing half made."""
        folder.parent.mkdir(parents=True, exist_ok=True)
        protect()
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
            return Workspace(folder, program, dict(record["given"]), record["format"] == 1)
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise RecordLost(f"{shown(folder / RECORD)} cannot be read ({error}); your files are untouched") from None

    def files(self) -> list[Path]:
        """Less the hidden ones that editors and archivers leave, and an editor's own build folder."""
        found = []
        for parent, children, names in os.walk(self.folder):
            children[:] = [name for name in children if not LEFTOVERS.fullmatch(name)]
            found += [Path(parent) / name for name in names if name.endswith(CODE + SHADERS) and name[0] != "."]
            if len(found) > MOST_FILES:
                raise CourseError(f"{shown(self.folder)} is over the limit of {MOST_FILES} source files")
        return sorted(filter(Path.is_file, found))

    def sources(self) -> Sources:
        return {path.relative_to(self.folder).as_posix(): read_source(path) for path in self.files()}

    def restore_missing(self, given: Sources) -> list[str]:
        """An empty file counts as missing: a full disk leaves them, and there is nothing in one to lose."""

        def lost(path: Path) -> bool:
            return not os.path.lexists(path) or (path.is_file() and not path.is_symlink() and not path.stat().st_size)

        missing = [name for name, text in given.items() if text and lost(self.folder / name)]
        for name in missing:
            write_whole(self.folder / name, given[name].encode("utf-8", "surrogateescape"))
        return missing

    def progress(self) -> dict[str, Any]:
        try:
            return dict(json.loads((self.folder / PROGRESS).read_text("utf-8")))
        except (OSError, ValueError, TypeError):  # nothing is lost but a tick in a list
            return {}

    def note(self, **progress: object) -> None:
        write_whole(self.folder / PROGRESS, json.dumps(self.progress() | progress).encode())


def usual_folder(exercise: Exercise, parent: Path) -> Path:
    if exercise.is_step:
        return parent / exercise.program.name
    return parent / f"{exercise.program.lesson.number}_{exercise.number}_{exercise.given.name}"


def short_names(exercise: Exercise) -> list[str]:
    """Its own, and then any that it had before."""
    name = exercise.given.name
    return [name, renames.EXERCISES.get(f"{exercise.program.lesson.number}_{name}", name)]


def folder_for(exercise: Exercise, parent: Path) -> Path:
    """Found by the exercise's name, so that it outlives a renumbering."""
    if (usual := usual_folder(exercise, parent)).exists() or exercise.is_step:
        return usual
    patterns = (f"{exercise.program.lesson.number}_[0-9]_{name}" for name in short_names(exercise))
    return next((path for pattern in patterns for path in sorted(parent.glob(pattern))), usual)


def waiting_for(folder: Path) -> Path:
    """Where a whole new copy waits while the old one is moved away."""
    return folder.with_name(f".{folder.name}.new")


def finish_interrupted(exercise: Exercise, parent: Path) -> None:
    usual = usual_folder(exercise, parent)
    if waiting_for(usual).exists() and not folder_for(exercise, parent).exists():
        waiting_for(usual).rename(usual)


def started(exercise: Exercise, parent: Path) -> Workspace | None:
    """An exercise's workspace can do without its record, which is often lost when a folder is handed in."""
    if not (folder := folder_for(exercise, parent)).exists():
        return None
    try:
        return replace(Workspace.open(folder), program=exercise.program)
    except RecordLost:
        return Workspace(folder, exercise.program, exercise.given.sources)


def start(exercise: Exercise, parent: Path, sources: Sources) -> Workspace:
    return Workspace.create(folder_for(exercise, parent), exercise.program, exercise.given.sources, sources)


def place_for_earlier(folder: Path) -> Path:
    (folder.parent / EARLIER).mkdir(exist_ok=True)
    places = (folder.parent / EARLIER / f"{folder.name}-{number}" for number in count(1))
    return next(place for place in places if not place.exists())


def files_to_edit(exercise: Exercise) -> list[str]:
    return changed(exercise.given.sources, exercise.solution)


def _status(folder: Path) -> str:
    try:
        workspace = Workspace.open(folder)
    except RecordLost:  # neither of the questions below needs it
        workspace = Workspace(folder, Program(*find_program(folder.name[:2])), {})
    if not (passed := workspace.progress().get("passed")):
        return "started"
    return "done" if passed == digest(workspace.sources()) else "done, edited since"


def status(folder: Path) -> str:
    try:
        return _status(folder) if folder.exists() else ""
    except (CourseError, OSError):
        return "unreadable"


def update_advice(exercise: Exercise, workspace: Workspace) -> str:
    if not changed(workspace.given, exercise.given.sources):
        return ""
    return (
        "The lesson has changed since this exercise was started. "
        f"./course exercise {exercise.label} --update carries your edits over to the new version."
    )
