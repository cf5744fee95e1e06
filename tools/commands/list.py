"""Show the lessons and their steps."""

import argparse

from tools.project import find_lessons


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lessons", nargs="*", help="only these")


def main(arguments: argparse.Namespace) -> int:
    for lesson in find_lessons(arguments.lessons):
        print(f"{lesson.number}  {lesson.summary(lesson.name)}")
        for step in lesson.programs[:-1]:
            print(f"    {step.partition('_')[0]}  {lesson.summary(step).partition(':')[0]}")
    print("\nRun one with ./course run 03, and read its chapter in docs/.")
    return 0
