"""Build one lesson or step, and run it."""

import argparse

from tools.building import build, install
from tools.project import executable, find_program
from tools.projects.building import run


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lesson", help="such as 6, 06, earth or 05a")
    parser.add_argument("flags", nargs=argparse.REMAINDER, help="passed to the lesson; try --help")


def main(arguments: argparse.Namespace) -> int:
    lesson, program = find_program(arguments.lesson)
    install(["build"], [lesson])
    build([program])
    return run(executable(program), arguments.flags)
