"""Point to Planet: build, run and test the lessons."""

import argparse
import importlib
import pkgutil
import sys
from pathlib import Path

if not __package__:  # started as a folder, by ./course
    sys.path[0] = str(Path(__file__).resolve().parent.parent)

from tools import commands
from tools.project import CourseError


def main() -> int:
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
    try:
        return int(arguments.main(arguments))
    except (CourseError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
