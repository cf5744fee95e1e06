"""Start a program of your own in workspace/, as a copy of any lesson or step."""

import argparse
import re

from tools.exercises.sources import MAIN, Program
from tools.exercises.workspace import RECORD, Workspace, home, shown
from tools.project import CourseError, find_program

USUAL_START = "04"


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", help="what to call it")
    parser.add_argument("lesson", nargs="?", help=f"the lesson or step to copy ({USUAL_START})")
    parser.add_argument("--from", dest="origin", metavar="LESSON", help="another way to give the lesson")
    parser.add_argument("--run", nargs=argparse.REMAINDER, help="build it and run it, with the flags that follow")


def main(arguments: argparse.Namespace) -> int:
    name, origin = arguments.name, arguments.origin or arguments.lesson
    if not re.fullmatch(r"\w[\w-]{0,63}", name):
        raise CourseError(f"'{name}' cannot be a program's name: use up to 64 letters, digits, _ and -")
    if name == "earlier" or re.match(r"\d\d(_\d+|[a-z])_", name):
        raise CourseError(f"the name '{name}' is kept for the exercises; choose another")
    folder = home() / name
    if not folder.exists():
        program = Program(*find_program(origin or USUAL_START))
        workspace = Workspace.create(folder, program, program.sources(), program.sources())
        if arguments.run is None:
            print(f"{shown(folder)} is your own copy of {program.name}.\n")
            print(f"  Edit    {shown(folder / MAIN)}, and the shaders beside it")
            print(f"  Run it  ./course new {name} --run")
            return 0
    elif arguments.run is not None and (folder / RECORD).exists():
        workspace = Workspace.open(folder)
    else:
        raise CourseError(f"{shown(folder)} exists, and is untouched. Choose another name, or add --run to run it")
    return workspace.run(arguments.run)
