"""Build and mark an exercise, or all that are in a folder."""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tools.classroom.handins import HandIn
from tools.commands.mark import add_sandbox_flag, require_sandbox
from tools.exercises import catalogue, reports
from tools.exercises.catalogue import Exercise
from tools.exercises.compiling import prepare
from tools.exercises.workspace import Workspace, folder_for, home, shown, started
from tools.project import BUILD, CourseError, find_lessons, lessons

if TYPE_CHECKING:  # marking needs packages that `prepare` installs
    from tools.exercises.marking import Verdict


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lesson", nargs="?", help="such as 03, or a step such as 09d")
    parser.add_argument("number", nargs="?", help="such as 1")
    manner = parser.add_mutually_exclusive_group()
    manner.add_argument("--watch", action="store_true", help="check again whenever a file is saved")
    manner.add_argument("--all", action="store_true", help="mark every exercise, or all of one lesson's, as a table")
    parser.add_argument(
        "--workspace",
        type=Path,
        action="append",
        metavar="DIR",
        help="mark a student's folder in a sandbox, and write nothing in it; repeat it for more students",
    )
    parser.add_argument("--junit", type=Path, metavar="FILE", help="write the verdicts here, as JUnit XML")
    add_sandbox_flag(parser)


def results_folder(parent: Path) -> Path:
    """Every student's folder may be called workspace, so the name of the one above is used too."""
    return BUILD / "marks" / f"{parent.parent.name}-{parent.name}"


class OwnWork:
    """A learner's own workspace, in which the pictures and the progress are kept."""

    def __init__(self) -> None:
        self.folder = home()
        self.results = results_folder(self.folder)

    def folders_for(self, exercise: Exercise) -> list[Path]:
        return [folder] if (folder := folder_for(exercise, self.folder)).exists() else []

    def verdict(self, exercise: Exercise) -> "Verdict":
        from tools.exercises import marking

        try:
            workspace = started(exercise, self.folder)
        except CourseError as error:
            return marking.Verdict(str(error))
        return marking.mark_and_record(exercise, workspace) if workspace else marking.Verdict("Not started.")


class StudentsWork:
    """A folder that was handed in. Its pictures go in the build folder."""

    def __init__(self, folder: Path, arguments: argparse.Namespace) -> None:
        if not folder.is_dir():
            why = "it is a file; unpack an archive first" if folder.exists() else "there is no such folder"
            raise CourseError(f"--workspace {folder}: {why}")
        self.hand_in = HandIn.read(folder.name, folder)
        self.folder = self.hand_in.path
        self.results = results_folder(inner if (inner := self.folder / "workspace").is_dir() else self.folder)
        self.confined, self.alone = not arguments.no_sandbox, not arguments.all

    def folders_for(self, exercise: Exercise) -> list[Path]:
        return self.hand_in.folders_for(exercise, alone=self.alone)

    def verdict(self, exercise: Exercise) -> "Verdict":
        from tools.classroom.examiner import set_paper
        from tools.exercises.marking import keep_picture

        with set_paper(exercise, [self.hand_in], confined=self.confined, alone=self.alone) as paper:
            verdict = paper.mark(self.hand_in)
        keep_picture(verdict, self.results / folder_for(exercise, self.results).with_suffix(".png").name)
        return verdict


Work = OwnWork | StudentsWork


def what_next(exercise: Exercise) -> str:
    labels = [label for lesson in lessons() for label in catalogue.labels(lesson)]
    later = labels[labels.index(exercise.label) + 1 :]
    return f"Next: ./course exercise {later[0]}" if later else "That was the last one."


def print_in_full(exercise: Exercise, verdict: "Verdict") -> None:
    print(reports.heading(exercise))
    if verdict.passed:
        print(f"Right, at both moments and in both shapes of frame.{reports.explained(verdict)}")
        print(f"\n{exercise.explanation}\n" if exercise.explanation else "")
        print(f"To compare it with ours: ./course solution {exercise.label}\n{what_next(exercise)}", flush=True)
    else:
        print(f"Not yet. {reports.explained(verdict)}\nStuck? ./course hint {exercise.label}", flush=True)


def print_row(exercise: Exercise, verdict: "Verdict") -> None:
    row = f"{exercise.label:<4}  {exercise.title:<44} {'pass' if verdict.passed else 'FAIL'}  {verdict.summary}"
    print(reports.one_line(row).rstrip(), flush=True)


def check(exercises: Sequence[Exercise], works: Sequence[Work], junit: Path | None, *, as_table: bool) -> bool:
    prepare([exercise.program for exercise in exercises if any(work.folders_for(exercise) for work in works)])
    marks: dict[str, list[tuple[Exercise, Verdict]]] = {}
    for work in works:
        name = reports.one_line(str(shown(work.folder)))
        if len(works) > 1:
            print(f"\n{name}")
        marks[str(work.folder)] = []
        for exercise in exercises:
            marks[str(work.folder)].append((exercise, verdict := work.verdict(exercise)))
            (print_row if as_table else print_in_full)(exercise, verdict)
        if as_table and not any(map(work.folders_for, exercises)):
            print(f"\n{name} has no folder named after an exercise, such as 03_1_nothing_drawn.")
    passes = [verdict.passed for each in marks.values() for _, verdict in each]
    if junit:
        reports.write_junit(marks, junit)
        print(f"\n{sum(passes)} of {len(passes)} passed. The details are in {shown(junit)}", flush=True)
    return all(passes)


def watch(exercise: Exercise, work: Work, junit: Path | None) -> None:
    workspace = Workspace(work.folders_for(exercise)[0], exercise.program, {})
    checked: dict[Path, int] | None = None
    while True:
        try:
            saved = {path: path.stat().st_mtime_ns for path in workspace.files()}
        except OSError:  # editors that save by renaming leave a short gap
            saved = dict(checked or {})
        if saved != checked:
            checked = saved
            check([exercise], [work], junit, as_table=False)
            print("\nWaiting for you to save. Ctrl+C stops.\n", flush=True)
        time.sleep(0.2)


def chosen_works(arguments: argparse.Namespace) -> list[Work]:
    if not arguments.workspace:
        return [OwnWork()]
    works = {work.folder: work for work in (StudentsWork(folder, arguments) for folder in arguments.workspace)}
    if len(works) > 1:
        if arguments.watch:
            raise CourseError("--watch follows one --workspace")
        for number, work in enumerate(works.values(), 1):  # their names may end alike
            work.results = work.results.with_name(f"{number}-{work.results.name}")
    if not arguments.no_sandbox:
        require_sandbox()
    return list(works.values())


def main(arguments: argparse.Namespace) -> int:
    one = bool(arguments.number) or (catalogue.names_a_step(arguments.lesson) and not arguments.all)
    if arguments.all == one:
        raise CourseError("give one exercise, as in ./course check 03 1, or else --all")
    works = chosen_works(arguments)
    if arguments.all:
        chosen = find_lessons([arguments.lesson] if arguments.lesson else [])
        # A step is there to be read as much as built, so it counts only once it has been started.
        exercises = [
            exercise
            for lesson in chosen
            for exercise in catalogue.everything(lesson)
            if not exercise.is_step or any(work.folders_for(exercise) for work in works)
        ]
        usual = (works[0].results if len(works) == 1 else BUILD / "marks") / "junit.xml"
        return 0 if check(exercises, works, arguments.junit or usual, as_table=True) else 1

    exercise = catalogue.find_exercise(arguments.lesson, arguments.number)
    if not works[0].folders_for(exercise) and (arguments.watch or not (arguments.workspace or arguments.junit)):
        raise CourseError(
            f"there is no {shown(folder_for(exercise, works[0].folder))}; ./course exercise {exercise.label} starts it"
        )
    if arguments.watch:
        watch(exercise, works[0], arguments.junit)
    return 0 if check([exercise], works, arguments.junit, as_table=False) else 1
