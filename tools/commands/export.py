"""Write a program of your own as a project that needs no checkout, or as a web page."""

import argparse
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

from tools.exercises.workspace import Workspace, home, shown
from tools.project import CourseError
from tools.projects.building import Project
from tools.projects.exporting import write_project


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", help="the program, as ./course new was given it")
    parser.add_argument("folder", type=Path, help="where to write it: a new folder, or an empty one")
    parser.add_argument("--web", action="store_true", help="write a static page that runs it, and not its sources")


def main(arguments: argparse.Namespace) -> int:
    own, folder = home() / arguments.name, arguments.folder.resolve()
    if not own.is_dir():
        raise CourseError(f"there is no {shown(own)}; ./course new {arguments.name} starts it")
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise CourseError(f"{shown(folder)} exists, and is untouched. Name a new folder, or an empty one")
    if folder.is_relative_to(own.resolve()):
        raise CourseError(f"{shown(folder)} is inside the program itself; name a folder outside it")
    project = Project.of(Workspace.open(own))
    project.prepare(libraries=False)

    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".") as temporary:
        staged = Path(temporary) / "export"
        if arguments.web:
            from tools.projects.web import write_page  # its tools are not on every system

            write_page(project, staged)
        else:
            write_project(project, staged)
            if shutil.which("git"):
                subprocess.run(["git", "init"], cwd=staged, capture_output=True, check=False)
        if folder.exists():  # it may be where the learner's shell is, so it is filled and not replaced
            for path in list(staged.iterdir()):
                shutil.move(path, folder)
        else:
            staged.rename(folder)

    place = shlex.quote(str(shown(folder)))
    if arguments.web:
        print(f"{shown(folder)} is a static site. To try it: python3 -m http.server --directory {place}")
    else:
        print(
            f"{shown(folder)} stands alone. To build it: cd {place} && cmake -B build -G Ninja && cmake --build build"
        )
    return 0
