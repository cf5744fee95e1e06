"""Build and mark an exercise, or all that are in a folder."""

import argparse
import time
from pathlib import Path

from tools.exercises import catalogue, reports
from tools.exercises.catalogue import Exercise
from tools.exercises.compiling import prepare
from tools.exercises.workspace import Workspace, folder_for, home, shown, started
from tools.project import BUILD, CourseError, find_lessons, lessons


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lesson", nargs="?", help="such as 03, or a step such as 09d")
    parser.add_argument("number", nargs="?", help="such as 1")
    manner = parser.add_mutually_exclusive_group()
    manner.add_argument("--watch", action="store_true", help="check again whenever a file is saved")
    manner.add_argument("--all", action="store_true", help="mark every exercise, or all of one lesson's, as a table")
    parser.add_argument("--workspace", type=Path, metavar="DIR", help="mark this folder, and write nothing in it")
    parser.add_argument("--junit", type=Path, metavar="FILE", help="where --all writes its JUnit file")


def results_folder(parent: Path) -> Path:
    """Every student's folder may be called workspace, so the name of the one above is used too."""
    return BUILD / "marks" / f"{parent.parent.name}-{parent.name}"


def what_next(exercise: Exercise) -> str:
    labels = [label for lesson in lessons() for label in catalogue.labels(lesson)]
    later = labels[labels.index(exercise.label) + 1 :]
    return f"Next: ./course exercise {later[0]}" if later else "That was the last one."


def check_one(exercise: Exercise, workspace: Workspace, results: Path | None) -> bool:
    prepare([exercise.program])
    from tools.exercises import marking  # this needs the packages that were just installed

    verdict = marking.mark_and_record(exercise, workspace, results)
    print(reports.heading(exercise))
    if verdict.passed:
        print(f"Right, at both moments and in both shapes of frame.{reports.explained(verdict)}")
        print(f"\n{exercise.explanation}\n" if exercise.explanation else "")
        print(f"To compare it with ours: ./course solution {exercise.label}\n{what_next(exercise)}", flush=True)
    else:
        print(f"Not yet. {reports.explained(verdict)}\nStuck? ./course hint {exercise.label}", flush=True)
    return verdict.passed


def watch(exercise: Exercise, workspace: Workspace, results: Path | None) -> None:
    checked: dict[Path, int] | None = None
    while True:
        try:
            saved = {path: path.stat().st_mtime_ns for path in workspace.files()}
        except OSError:  # editors that save by renaming leave a short gap
            saved = dict(checked or {})
        if saved != checked:
            checked = saved
            check_one(exercise, workspace, results)
            print("\nWaiting for you to save. Ctrl+C stops.\n", flush=True)
        time.sleep(0.2)


def check_all(exercises: list[Exercise], parent: Path, results: Path | None, junit: Path) -> bool:
    prepare([exercise.program for exercise in exercises if folder_for(exercise, parent).exists()])
    from tools.exercises import marking  # this needs the packages that were just installed

    marks = []
    for exercise in exercises:
        try:
            workspace = started(exercise, parent)
        except CourseError as error:
            verdict = marking.Verdict(str(error))
        else:
            verdict = (
                marking.mark_and_record(exercise, workspace, results) if workspace else marking.Verdict("Not started.")
            )
        marks.append((exercise, verdict))
        row = f"{exercise.label}  {exercise.title:<44} {'pass' if verdict.passed else 'FAIL'}  {verdict.summary}"
        print(reports.printable(row).rstrip(), flush=True)
    reports.write_junit(marks, str(parent), junit)
    if not any(folder_for(exercise, parent).exists() for exercise in exercises):
        print(f"\n{shown(parent)} has no folder named after an exercise, such as 03_1_nothing_drawn.")
    passed = sum(verdict.passed for _, verdict in marks)
    print(f"\n{passed} of {len(marks)} passed. The details are in {shown(junit)}")
    return passed == len(marks)


def main(arguments: argparse.Namespace) -> int:
    parent = arguments.workspace.resolve() if arguments.workspace else home()
    if arguments.workspace and not parent.is_dir():
        raise CourseError(f"--workspace {arguments.workspace}: there is no such folder")
    if arguments.workspace and (parent / "workspace").is_dir():  # a whole checkout was handed in
        parent /= "workspace"
    results = results_folder(parent) if arguments.workspace else None
    one = bool(arguments.number) or (catalogue.names_a_step(arguments.lesson) and not arguments.all)
    if arguments.all == one or (arguments.junit and not arguments.all):
        raise CourseError("give one exercise, as in ./course check 03 1, or else --all (which --junit needs)")
    if arguments.all:
        chosen = find_lessons([arguments.lesson] if arguments.lesson else [])
        exercises = [exercise for lesson in chosen for exercise in catalogue.exercises(lesson)]
        return (
            0 if check_all(exercises, parent, results, arguments.junit or results_folder(parent) / "junit.xml") else 1
        )

    exercise = catalogue.find_exercise(arguments.lesson, arguments.number)
    if (workspace := started(exercise, parent)) is None:
        raise CourseError(
            f"there is no {shown(folder_for(exercise, parent))}; ./course exercise {exercise.label} starts it"
        )
    if arguments.watch:
        watch(exercise, workspace, results)
    return 0 if check_one(exercise, workspace, results) else 1
