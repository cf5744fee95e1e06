"""Finds the students in a class's folder, and the exercises in whatever each of them handed in."""

import json
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tools.exercises.catalogue import Exercise
from tools.exercises.sources import CODE, MAIN, SHADERS, read_source
from tools.exercises.workspace import LEFTOVERS, RECORD, Workspace, short_names
from tools.project import CourseError

ARCHIVES = (".zip", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".zst", ".7z", ".rar")
EXERCISE_FOLDER = re.compile(r"\d\d(_\d+|[a-z])_\w.*", re.I)
MOST_FOLDERS = 20_000


class Unmarkable(CourseError):
    def __init__(self, fault: str, why: str) -> None:
        super().__init__(why)
        self.fault = fault  # in a word or two, for a table


def _is_archive(path: Path) -> bool:
    return path.suffix.lower() in ARCHIVES and not path.name.startswith(".")


def _is_named_for(folder: Path, exercise: Exercise) -> bool:
    """The number may have changed since, and a name may have been added, or the " (1)" or " copy" of a file manager."""
    numbered = rf"{exercise.program.lesson.number}_\d+_({'|'.join(map(re.escape, short_names(exercise)))})"
    name = re.escape(exercise.program.name) if exercise.is_step else numbered
    return bool(re.search(rf"(?<!\d){name}(?![a-z])", folder.name, re.I))


def _record(folder: Path) -> dict[str, object]:
    path = folder / RECORD
    try:
        return dict(json.loads(read_source(path))) if path.is_file() and not path.is_symlink() else {}
    except (CourseError, OSError, ValueError, TypeError, RecursionError):
        return {}


def _refuse_links(folder: Path) -> None:
    """We read the sources with the teacher's permissions, and a compiler's errors would quote them."""
    for parent, children, names in os.walk(folder):
        children[:] = [name for name in children if not LEFTOVERS.fullmatch(name)]
        for name in children + [name for name in names if name.endswith(CODE + SHADERS) and name[0] != "."]:
            if (path := Path(parent, name)).is_symlink() and not Path(os.path.realpath(path)).is_relative_to(folder):
                raise Unmarkable("link", f"{path.relative_to(folder)} is a link to something outside {folder.name}.")


@dataclass
class HandIn:
    name: str
    path: Path
    programs: list[Path] = field(default_factory=list)  # the folders that may be exercises
    archives: list[Path] = field(default_factory=list)
    problem: str = ""

    @staticmethod
    def read(name: str, path: Path) -> "HandIn":
        """At any depth, so that a workspace, a checkout, a lone exercise and a folder round any of them all serve."""
        hand_in = HandIn(name, path := path.resolve(), archives=[path] if path.is_file() else [])

        def note(error: OSError) -> None:
            hand_in.problem = f"{error.filename} cannot be read: {error.strerror}."

        for count, (parent, children, names) in enumerate(os.walk(path, onerror=note) if path.is_dir() else []):
            folder = Path(parent)
            hand_in.archives += filter(_is_archive, (folder / name for name in sorted(names)))
            unwanted = {"earlier", *(["lessons", "shaders", "tests", "assets"] if "course" in names else [])}
            children[:] = sorted(name for name in children if name not in unwanted and not LEFTOVERS.fullmatch(name))
            hand_in.programs += filter(Path.is_symlink, (folder / name for name in children))
            wrapper = any(map(EXERCISE_FOLDER.fullmatch, children))  # as unpacking 03_1_x.zip into 03_1_x/ makes
            if (MAIN in names or EXERCISE_FOLDER.fullmatch(folder.name)) and not wrapper:
                hand_in.programs.append(folder)
            if count > MOST_FOLDERS:
                hand_in.problem = f"The hand-in is over the limit of {MOST_FOLDERS} folders."
                break
        return hand_in

    def folders_for(self, exercise: Exercise, *, alone: bool = False) -> list[Path]:
        """One that has been renamed is known by its record, or by being the only answer to the only exercise set."""
        if named := [folder for folder in self.programs if _is_named_for(folder, exercise)]:
            return named
        renamed = [path for path in self.programs if not EXERCISE_FOLDER.fullmatch(path.name) and not path.is_symlink()]
        recorded = [folder for folder in renamed if _record(folder).get("given") == exercise.given.sources]
        return recorded or (renamed if alone and len(renamed) == 1 and not _record(renamed[0]) else [])

    def _absence(self, exercise: Exercise | None) -> Unmarkable:
        if self.problem:
            return Unmarkable("unreadable", self.problem)
        for archive in self.archives:
            if not self.programs or (exercise and _is_named_for(archive, exercise)):
                return Unmarkable("not unpacked", f"{archive.name} is an archive: unpack it, and mark again.")
        return Unmarkable("missing", "Not started.")

    def remark(self, exercises: Sequence[Exercise]) -> str:
        """Why none of these was found, if none was."""
        if any(self.folders_for(exercise, alone=len(exercises) == 1) for exercise in exercises):
            return ""
        if (absence := self._absence(None)).fault != "missing":
            return str(absence)
        return "No folder is named after an exercise that counts, as 03_1_nothing_drawn is after 03 1."

    def workspace(self, exercise: Exercise, *, alone: bool = False) -> Workspace:
        """Nothing in it is trusted, migrated or written."""
        if not (folders := self.folders_for(exercise, alone=alone)):
            raise self._absence(exercise)
        for folder in folders:
            if folder.is_symlink():
                raise Unmarkable("link", f"{folder.name} is a link, not a folder.")
            _refuse_links(folder)
        given = _record(folders[0]).get("given")
        first, *others = (
            Workspace(folder, exercise.program, given if isinstance(given, dict) else exercise.given.sources)
            for folder in folders
        )
        if different := [other.folder for other in others if other.sources() != first.sources()]:
            both = " and ".join(str(folder.relative_to(self.path)) for folder in (first.folder, different[0]))
            raise Unmarkable("two answers", f"{both} differ. Remove the one that should not count.")
        return first


def _is_a_workspace(names: set[str]) -> bool:
    """A class may hand in 03_1_nothing_drawn_ada and 03_1_nothing_drawn_bob, but one student has each exercise once."""
    labels = [found[0] for name in names if (found := re.match(r"\d\d(_\d+|[a-z])_", name))]
    return bool(labels) and len(set(labels)) == len(names - {"earlier"})


def hand_ins(folder: Path) -> list[HandIn]:
    """One for each folder in it, and for each archive that has not been unpacked beside itself."""
    if not folder.is_dir():
        advice = "is an archive: unpack it first" if folder.is_file() and _is_archive(folder) else "is not a folder"
        raise CourseError(f"{folder} {advice}")
    entries = sorted(folder.iterdir(), key=lambda path: (path.name.casefold(), path.name))
    names = {path.name for path in entries if path.is_dir() and path.name[0] != "." and path.name != "__MACOSX"}
    if (folder / MAIN).exists() or _is_a_workspace(names):
        raise CourseError(f"{folder} is one student's work, not a class's: ./course check --all --workspace marks it")
    packed = {path.name for path in entries if _is_archive(path) and path.stem.removesuffix(".tar") not in names}
    if not names | packed:
        raise CourseError(f"{folder} has no folders in it; each student needs one")
    return [HandIn.read(path.name, path) for path in entries if path.name in names | packed]


def attempted(exercises: Sequence[Exercise], students: Sequence[HandIn]) -> list[Exercise]:
    return [exercise for exercise in exercises if any(student.folders_for(exercise) for student in students)]
