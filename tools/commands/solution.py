"""Show our solution to an exercise. Your own files are left alone."""

import argparse

from tools.exercises.catalogue import find_exercise
from tools.exercises.reports import difference, heading
from tools.exercises.workspace import files_to_edit


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lesson", help="such as 03, or a step such as 09d")
    parser.add_argument("number", nargs="?", help="such as 1")


def main(arguments: argparse.Namespace) -> int:
    exercise = find_exercise(arguments.lesson, arguments.number)
    print(f"{heading(exercise)}\n\nFrom the exercise as given, take out the lines with - and put in those with +.\n")
    for name in files_to_edit(exercise):
        print(difference(exercise, name), end="\n\n")
    print(exercise.explanation)
    return 0
