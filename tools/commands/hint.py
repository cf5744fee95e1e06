"""Show an exercise's next hint. Each gives away more than the last."""

import argparse
import textwrap

from tools.exercises.catalogue import find_exercise, names_a_step
from tools.exercises.reports import heading
from tools.exercises.workspace import home, started
from tools.project import CourseError


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lesson", help="such as 03, or a step such as 09d")
    parser.add_argument("number", nargs="?", help="such as 1")
    parser.add_argument("count", nargs="?", type=int, help="show this many, not one more than last time")


def main(arguments: argparse.Namespace) -> int:
    if names_a_step(arguments.lesson) and arguments.count is None and (arguments.number or "").isdigit():
        arguments.count, arguments.number = int(arguments.number), None
    exercise = find_exercise(arguments.lesson, arguments.number)
    if arguments.count is not None and arguments.count < 1:
        raise CourseError(f"the number of hints must be from 1 to {len(exercise.hints)}")
    workspace = started(exercise, home())
    seen = int(workspace.progress().get("hints", 0)) if workspace else 0
    count = min(arguments.count or seen + 1, len(exercise.hints))
    print(heading(exercise))
    for number, hint in enumerate(exercise.hints[:count], 1):
        print(f"\nHint {number} of {len(exercise.hints)}\n{textwrap.indent(hint, '  ')}")
    if workspace:
        workspace.note(hints=max(seen, count))
    if count < len(exercise.hints):
        print(f"\nFor another: ./course hint {exercise.label}" + ("" if workspace else f" {count + 1}"))
    else:
        print(f"\nFor the answer: ./course solution {exercise.label}")
    return 0
