"""Point to Planet: build, run and test the lessons."""

import argparse
import importlib
import pkgutil
import sys
from pathlib import Path

if not __package__:  # started as a folder, by ./course
    sys.path[0] = str(Path(__file__).resolve().parent.parent)

from tools import commands
from tools.exercises.workspace import protect
from tools.interrupts import Interrupted, interruptible
from tools.project import CourseError


def dispatch() -> int:
    parser = argparse.ArgumentParser(prog="./course", description=__doc__)
    choices = parser.add_subparsers(metavar="COMMAND")
    for found in pkgutil.iter_modules(commands.__path__):
        module = importlib.import_module(f"tools.commands.{found.name}")
        command = choices.add_parser(found.name, help=module.__doc__, description=module.__doc__)
        module.describe(command)
        command.set_defaults(main=module.main)
    arguments = parser.parse_args()
    if "main" not in arguments:
        parser.print_help()
        return 0
    protect()
    return int(arguments.main(arguments))


def main() -> int:
    try:
        with interruptible():
            return dispatch()
    except (CourseError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except ModuleNotFoundError as error:
        print(f"error: Python has no module '{error.name}'; docs/setup.md says what is needed", file=sys.stderr)
        return 1
    except Interrupted as interruption:
        return interruption.status


if __name__ == "__main__":
    sys.exit(main())
