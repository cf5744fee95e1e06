"""Start a program of your own in workspace/, as a copy of any lesson or step; or build and run one."""

import argparse
import re
from pathlib import Path

from tools.exercises.sources import MAIN, Program
from tools.exercises.workspace import EARLIER, EXERCISE_FOLDER, Workspace, home, shown
from tools.project import CourseError, find_program
from tools.projects import lists, options
from tools.projects.building import COMMANDS, Project

USUAL_START = "04"
IGNORED = f"/bin/\n/build*/\n/{COMMANDS}\n/{lists.COURSE}/\n"


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", help="what to call it")
    parser.add_argument("lesson", nargs="?", help=f"the lesson or step to copy ({USUAL_START})")
    parser.add_argument("--from", dest="origin", metavar="LESSON", help="another way to give the lesson")
    options.describe(parser)


def create(folder: Path, program: Program) -> Workspace:
    own = program.sources()
    for_browsers = [name.replace("_native.cpp", "_web.cpp") for name in own if name.endswith("_native.cpp")]
    sources = program.sources(name for name in for_browsers if program.original(name).exists())
    project = {lists.LISTS: lists.text(folder.name, lists.libraries_of(program.lesson)), ".gitignore": IGNORED}
    return Project.of(Workspace.create(folder, program, sources, sources | project)).workspace


def main(arguments: argparse.Namespace) -> int:
    name, origin = arguments.name, arguments.origin or arguments.lesson
    if not re.fullmatch(r"\w[\w-]{0,63}", name):
        raise CourseError(f"'{name}' cannot be a program's name: use up to 64 letters, digits, _ and -")
    folder = home() / name
    if name == EARLIER or (EXERCISE_FOLDER.match(name) and not folder.exists()):
        raise CourseError(f"the name '{name}' is kept for the exercises; choose another")
    if not folder.exists():
        workspace = create(folder, Program(*find_program(origin or USUAL_START)))
    elif options.asked_to_build(arguments):
        workspace = Workspace.open(folder)
    else:
        raise CourseError(f"{shown(folder)} exists, and is untouched. Choose another name, or add --run to run it")
    if options.asked_to_build(arguments):
        return options.build_and_run(workspace, arguments)
    print(f"{shown(folder)} is your own copy of {workspace.program.name}.\n")
    print(f"  Edit    {shown(folder / MAIN)}, the shaders and {lists.LISTS} beside it")
    print(f"  Run it  ./course new {name} --run")
    print("  More    docs/your-own-program.md")
    return 0
