"""--build, --run and --sanitise, which ./course new and ./course exercise share."""

import argparse
from collections.abc import Sequence

from tools.exercises.workspace import Workspace, shown
from tools.projects.building import Project, run


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--build", action="store_true", help="build it into its bin/, for a debugger")
    parser.add_argument("--sanitise", action="store_true", help="build it to stop at its first memory error")
    parser.add_argument("--run", nargs=argparse.REMAINDER, help="build it and run it, with the flags that follow")


def asked_to_build(arguments: argparse.Namespace) -> bool:
    return bool(arguments.build or arguments.sanitise or arguments.run is not None)


def build_and_run(workspace: Workspace, arguments: argparse.Namespace, first_flags: Sequence[str] = ()) -> int:
    flags = arguments.run or []
    built = Project.of(workspace).build(sanitise=arguments.sanitise or "--sanitise" in flags)
    if arguments.run is None:
        print(shown(built))
        return 0
    return run(built, [*first_flags, *(flag for flag in flags if flag != "--sanitise")])
