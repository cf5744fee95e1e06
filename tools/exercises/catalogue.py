"""Reads the lessons' exercise.toml and mutants.toml files, whose form docs/exercises.md gives."""

import shlex
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from tools.exercises import steps
from tools.exercises.sources import MAIN, Edit, Program, Sources, edited
from tools.project import ROOT, CourseError, Lesson, find_program

Table = dict[str, Any]
MOMENTS = [0.0, 1.3]
MISTAKE_KEYS = {"program", "flags", "caught_by", "picture", "picture_flags"}
EXERCISE_KEYS = {
    "title",
    "task",
    "hints",
    "explanation",
    "moments",
    "target_picture",
    "start",
    "solution",
    "right",
    "wrong",
}


def without(name: str, flags: list[str]) -> list[str]:
    """Less the flag of that name, and its value."""
    return [flag for before, flag in pairwise(["", *flags]) if name not in (before, flag.partition("=")[0])]


@dataclass(frozen=True)
class Mistake:
    """A lesson with something wrong in it: a mutant for its tests to catch, and a picture for its chapter."""

    name: str
    program: Program
    flags: list[str]
    sources: Sources
    caught_by: list[str]
    picture: str
    picture_flags: list[str]


@dataclass(frozen=True)
class Exercise:
    number: int  # 0 for a step
    title: str
    task: str
    hints: list[str]
    explanation: str
    moments: list[float]
    target_picture: str
    given: Mistake
    solution: Sources
    right: dict[str, Sources]  # other answers that must pass
    wrong: dict[str, Sources]  # near misses that must not

    @property
    def program(self) -> Program:
        return self.given.program

    @property
    def is_step(self) -> bool:
        return self.number == 0

    @property
    def window_flags(self) -> list[str]:
        """The flags that it is marked with, less the one that would close its window. A step runs as ours does."""
        return [] if self.is_step else without("--frames", self.given.flags)

    @property
    def label(self) -> str:
        """As it is typed: 03 1, or 09d."""
        return self.program.label if self.is_step else f"{self.program.lesson.number} {self.number}"


@contextmanager
def reading(path: Path) -> Iterator[Table]:
    """Whatever is wrong with the table is reported under the file's name."""
    try:
        yield tomllib.loads(path.read_text("utf-8-sig"))
    except KeyError as error:
        raise CourseError(f"{path}: {error} is missing") from None
    except (CourseError, OSError, ValueError, TypeError, AttributeError) as error:
        advice = "If you have edited the lesson itself, `git diff` shows where, and `git stash` sets that aside."
        raise CourseError(f"{path}: {error}\n{advice}") from None


def _only(table: Table, keys: set[str]) -> None:
    if unknown := sorted(set(table) - keys):
        raise CourseError(f"'{unknown[0]}' is not one of {', '.join(sorted(keys))}")


def _program(lesson: Lesson, table: Table) -> Program:
    if (name := table.get("program", lesson.name)) not in lesson.programs:
        raise CourseError(f"the program '{name}' is not one of {', '.join(lesson.programs)}")
    return Program(lesson, name)


def _edits(program: Program, tables: list[Table]) -> list[Edit]:
    for table in tables:
        _only(table, {"file", "find", "through", "replace"})
    return [
        Edit(**{**table, "file": program.locate(table["file"]) if "file" in table else MAIN})
        if "find" in table
        else Edit(table["file"], "", table["replace"])
        for table in tables
    ]


def _mistake(name: str, program: Program, sources: Sources, table: Table) -> Mistake:
    tests = table.get("caught_by", [])
    flags, picture_flags = (shlex.split(table.get(key, "")) for key in ("flags", "picture_flags"))
    caught_by = [tests] if isinstance(tests, str) else tests
    return Mistake(name, program, flags, sources, caught_by, table.get("picture", ""), picture_flags)


def read_exercise(lesson: Lesson, folder: Path) -> Exercise:
    with reading(folder / "exercise.toml") as table:
        _only(table, MISTAKE_KEYS | EXERCISE_KEYS)
        program = _program(lesson, table)
        start, solution = (_edits(program, table.get(key, [])) for key in ("start", "solution"))
        right, wrong = (
            {name: _edits(program, tables) for name, tables in table.get(key, {}).items()} for key in ("right", "wrong")
        )
        every_edit = [edit for edits in (start, solution, *right.values(), *wrong.values()) for edit in edits]
        blanks = {edit.file: "// Your code goes here.\n" for edit in every_edit if not edit.find}
        original = program.sources(edit.file for edit in every_edit if edit.file not in blanks) | blanks
        if len(moments := table.get("moments", MOMENTS)) != 2 or moments[0] == moments[1]:
            raise CourseError("`moments` must be two different times")
        number, _, name = folder.name.partition("_")
        return Exercise(
            int(number),
            table["title"],
            table["task"].strip(),
            [hint.strip() for hint in table["hints"]],
            table.get("explanation", "").strip(),
            moments,
            table.get("target_picture", ""),
            _mistake(name, program, edited(original, start), table),
            edited(original, solution),
            {name: edited(original, edits) for name, edits in right.items()},
            {name: edited(original, edits) for name, edits in wrong.items()},
        )


def step_exercise(step: Program) -> Exercise:
    title, _, about = step.lesson.summary(step.name).partition(":")
    given, before = steps.beginning(step), steps.origin(step)
    page = step.lesson.page(step.name).relative_to(ROOT).as_posix()
    start = f"step {before.label}" if before else "an empty program, and any earlier files that it uses"
    task = f"Build this step yourself:{about}\nYou are given {start}. {page} has every line, and where it goes."
    hints = [
        f"See how far you have got with ./course exercise {step.label} --run, and read all that it prints.",
        f"Go down {page} again, one listing at a time. docs/debugging.md leads from a symptom to its cause.",
    ]
    mistake = Mistake(step.name.partition("_")[2], step, steps.flags(step), given, [], "", [])
    return Exercise(0, title, task, hints, "", MOMENTS, "", mistake, given | steps.answer(step), {}, {})


def read_mutants(lesson: Lesson, path: Path) -> list[Mistake]:
    mutants = []
    with reading(path) as tables:
        for name, table in tables.items():
            _only(table, MISTAKE_KEYS | {"edits"})
            program = _program(lesson, table)
            edits = _edits(program, table["edits"])
            mutants.append(_mistake(name, program, edited(program.sources(edit.file for edit in edits), edits), table))
    return mutants


def folders(lesson: Lesson) -> dict[str, Path]:
    """Each exercise's folder, by its number."""
    found = [path.parent for path in lesson.folder.glob("exercises/[0-9]*/exercise.toml")]
    return {folder.name.partition("_")[0]: folder for folder in sorted(found)}


def exercises(lesson: Lesson) -> list[Exercise]:
    return [read_exercise(lesson, folder) for folder in folders(lesson).values()]


def step_exercises(lesson: Lesson) -> list[Exercise]:
    return [step_exercise(Program(lesson, name)) for name in lesson.programs[:-1]]


def everything(lesson: Lesson) -> list[Exercise]:
    """In the order that a reader meets them."""
    return [*step_exercises(lesson), *exercises(lesson)]


def labels(lesson: Lesson) -> list[str]:
    """Of everything, without reading it."""
    step_labels = [Program(lesson, name).label for name in lesson.programs[:-1]]
    return [*step_labels, *(f"{lesson.number} {number}" for number in folders(lesson))]


def names_a_step(name: str | None) -> bool:
    lesson, program = find_program(name) if name else (None, "")
    return lesson is not None and program != lesson.name


def extra_mutants(lesson: Lesson) -> list[Mistake]:
    path = lesson.folder / "exercises/mutants.toml"
    return read_mutants(lesson, path) if path.exists() else []


def mistakes(lesson: Lesson) -> list[Mistake]:
    return [*(exercise.given for exercise in exercises(lesson)), *extra_mutants(lesson)]


def find_exercise(lesson_name: str, number: str | None = None) -> Exercise:
    """From `03` and `1`, or from a step's name alone."""
    lesson, program = find_program(lesson_name)
    if number is None:
        if program == lesson.name:
            raise CourseError(f"say which of lesson {lesson.number}'s: {', '.join(labels(lesson))}")
        return step_exercise(Program(lesson, program))
    if (folder := folders(lesson).get(number.lstrip("0"))) is None:
        raise CourseError(
            f"lesson {lesson.number} has no exercise '{number}'; ./course exercise {lesson.number} lists them"
        )
    return read_exercise(lesson, folder)
