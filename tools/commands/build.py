"""Build every lesson and step into build/bin/."""

import argparse

from tools.building import build, install
from tools.project import find_lessons


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lessons", nargs="*", help="only these")


def main(arguments: argparse.Namespace) -> int:
    chosen = find_lessons(arguments.lessons)
    install(["build"], chosen)
    build([program for lesson in chosen for program in lesson.programs])
    return 0
