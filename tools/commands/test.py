"""Build and run the native tests through CTest."""

import argparse
import os
import subprocess

from tools.building import build, install
from tools.project import BUILD, find_lessons

# These compile hundreds of learners' files. They test the course's tools, where the rest test it on this machine.
WORKSPACES = r"\.steps$|\.exercise\.|^tools\.(marking_a_class|own_program|released_workspace)$"


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lessons", nargs="*", help="only these lessons' tests")
    parser.add_argument("--workspaces", action="store_true", help="the slow tests that are otherwise left out")


def main(arguments: argparse.Namespace) -> int:
    chosen = find_lessons(arguments.lessons)
    install(["build", "pictures", "marking", "test"], chosen)
    build([f"{lesson.name}_all" for lesson in chosen] if arguments.lessons else [])
    labels = ["--label-regex", "|".join(lesson.name for lesson in chosen)] if arguments.lessons else []
    if arguments.workspaces or not arguments.lessons:
        labels += ["--tests-regex" if arguments.workspaces else "--exclude-regex", WORKSPACES]
    options = ["--output-on-failure", "--no-tests=error", "--timeout", "600", "--parallel", str(os.cpu_count())]
    return subprocess.run(["ctest", "--test-dir", str(BUILD), *options, *labels], check=False).returncode
