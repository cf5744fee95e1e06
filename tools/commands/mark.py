"""Mark a class: a table of students by exercises, and a page of their pictures."""

import argparse
import os
import re
import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from tools.building import install
from tools.classroom.handins import HandIn, attempted, hand_ins
from tools.exercises import catalogue
from tools.exercises.catalogue import Exercise
from tools.exercises.compiling import prepare
from tools.exercises.reports import one_line
from tools.exercises.workspace import write_whole
from tools.project import CourseError, find_program, lessons


def add_sandbox_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--no-sandbox", action="store_true", help="let students' code run with your permissions")


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="it holds one folder for each student")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="write the table here, for a spreadsheet")
    parser.add_argument("--page", type=Path, metavar="FILE", help="the page of pictures; by default, beside the CSV")
    parser.add_argument(
        "--exercises",
        action="append",
        metavar="LIST",
        help="those that count, such as 01,03.2,08b; by default, all that anyone handed in",
    )
    parser.add_argument("--jobs", type=int, metavar="N", help="how many to mark at once; by default, one for each core")
    add_sandbox_flag(parser)


def chosen_exercises(lists: Sequence[str]) -> list[Exercise]:
    """A lesson stands for its numbered exercises."""
    found: list[Exercise] = []
    for item in filter(None, map(str.strip, ",".join(lists).split(","))):
        if numbered := re.fullmatch(r"(\w+?)[ ._:/]+(\d)", item):
            found.append(catalogue.find_exercise(*numbered.groups()))
        elif catalogue.names_a_step(item):
            found.append(catalogue.find_exercise(item))
        else:
            found += catalogue.exercises(find_program(item)[0])
    if not found:
        raise CourseError("--exercises needs a list, such as 01,03.2,08b")
    return list({exercise.label: exercise for exercise in found}.values())


def check_destinations(paths: Sequence[Path]) -> None:
    """Before the marking, which is long."""
    if len({path.resolve() for path in paths}) < len(paths):
        raise CourseError(f"{paths[0]} cannot be both the table and the page")
    for path in paths:
        if path.is_dir():
            raise CourseError(f"cannot write {path}: it is a folder")
        path.parent.mkdir(parents=True, exist_ok=True)
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise CourseError(f"cannot write {path}: permission denied")


def require_sandbox() -> None:
    install(["pictures", "marking"])
    from tools.exercises import sandbox  # this needs the packages that were just installed

    sandbox.require()


def mark_class(
    exercises: list[Exercise], students: list[HandIn], page: Path | None, arguments: argparse.Namespace
) -> None:
    # These need the packages that were just installed.
    from tools.classroom.examiner import mark_all, set_paper, usual_jobs
    from tools.classroom.page import as_page
    from tools.classroom.results import Mark, Picture, Results, as_csv, as_table

    began, total = time.monotonic(), len(students) * len(exercises)
    print(f"Marking {', '.join(each.label for each in exercises)}. First, the targets.", file=sys.stderr, flush=True)
    marks: dict[str, dict[str, Mark]] = {student.name: {} for student in students}
    with ExitStack() as tidying:
        confined, alone = not arguments.no_sandbox, len(exercises) == 1
        papers = [
            tidying.enter_context(set_paper(each, students, confined=confined, alone=alone)) for each in exercises
        ]
        verdicts = tidying.enter_context(closing(mark_all(papers, students, arguments.jobs or usual_jobs())))
        for done, (student, paper, verdict) in enumerate(verdicts, 1):
            marks[student.name][paper.exercise.label] = Mark.of(verdict)
            progress = f"[{done:{len(str(total))}}/{total}] {one_line(student.name)}, {paper.exercise.label}"
            print(f"{progress}: {verdict.word}", file=sys.stderr, flush=True)
    firsts = [paper.targets[0] for paper in papers]
    results = Results(exercises, [Picture.of(first.when.capitalize(), first.pixels) for first in firsts], marks)

    print(f"\n{as_table(results)}\n")
    for student in students:
        if remark := student.remark(exercises):
            print(one_line(f"{student.name}: {remark}"))
    print(f"{total} answers marked in {time.monotonic() - began:.0f} s.")
    if arguments.csv:
        write_whole(arguments.csv, as_csv(results))
        print(f"The table is in {arguments.csv}")
    if page:
        write_whole(page, as_page(results, arguments.folder.resolve().name))
        print(f"Their pictures, and why each one failed, are in {page}")


def main(arguments: argparse.Namespace) -> int:
    if arguments.jobs is not None and arguments.jobs < 1:
        raise CourseError("--jobs must be 1 or more")
    students = hand_ins(arguments.folder)
    if arguments.exercises:
        exercises = chosen_exercises(arguments.exercises)
    elif not (
        exercises := attempted([each for lesson in lessons() for each in catalogue.everything(lesson)], students)
    ):
        remarks = [one_line(f"{student.name}: {student.remark([])}") for student in students]
        raise CourseError("\n".join([f"there is nothing to mark in {arguments.folder}", *remarks]))
    page = arguments.page or (arguments.csv and arguments.csv.with_suffix(".html"))
    check_destinations([path for path in (arguments.csv, page) if path])
    if not arguments.no_sandbox:
        require_sandbox()
    prepare([exercise.program for exercise in exercises])
    mark_class(exercises, students, page, arguments)
    return 0
