"""Builds a folder of the workspace with CMake, for running and debugging. It links the course's built libraries."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tools.building import build, call, install
from tools.exercises.compiling import settings
from tools.exercises.sources import MAIN
from tools.exercises.workspace import Workspace, shown, write_whole
from tools.project import BUILD, ROOT, CourseError, Lesson
from tools.projects import lists
from tools.projects.released import migration

HIDDEN = ".cmake"  # has an exercise's CMakeLists.txt, which is not the learner's: marking would take no notice of it
COMMANDS = "compile_commands.json"
BRIDGE = """# ./course writes this file again whenever it builds the program.
set(COURSE_PROGRAM_FOLDER [==[{folder}]==] CACHE INTERNAL "")
set(COURSE_BUILD [==[{build}]==])
include([==[{root}/cmake/program_in_workspace.cmake]==])
"""


def _keep_as(path: Path, text: str) -> None:
    """A file that is already right keeps its date, so that nothing is built again."""
    if not path.exists() or path.read_bytes() != text.encode():
        write_whole(path, text.encode())


def prepare_course(lesson: Lesson, libraries: Sequence[str]) -> None:
    """Builds those libraries, and the assets that the lesson generates."""
    install(["build", "pictures"], [lesson])
    if targets := [*libraries, *re.findall(r"add_custom_target\((\w+)", lists.commands(lesson.folder))]:
        build(targets)


@dataclass(frozen=True)
class Project:
    workspace: Workspace
    top: Path  # the folder with its CMakeLists.txt

    @staticmethod
    def of(workspace: Workspace) -> "Project":
        """It writes what CMake needs, and so brings a stored program up to date."""
        folder = workspace.folder
        if workspace.released:
            migration.mend_sources(workspace)
        if workspace.is_exercise:
            top = folder / HIDDEN
            usual = lists.text(folder.name, lists.libraries_of(workspace.program.lesson))
            _keep_as(top / lists.LISTS, migration.cmake_lists(workspace) if workspace.released else usual)
        else:
            if workspace.released:
                migration.add_cmake_lists(workspace)
            if not lists.uses_course(top := lists.top_of(folder)):
                example = lists.text(folder.name, lists.libraries_of(workspace.program.lesson))
                problem = f"{shown(top / lists.LISTS)} is missing, or does not call course_program()"
                raise CourseError(f"{problem}. This would do:\n\n{example}")
        bridge = BRIDGE.format(folder=folder.as_posix(), build=BUILD.absolute().as_posix(), root=ROOT.as_posix())
        _keep_as(top / lists.COURSE / lists.LISTS, bridge)
        return Project(workspace, top)

    def prepare(self, *, libraries: bool = True) -> None:
        compiled = [name for name, folder in lists.linked_in(self.top).items() if any(folder.rglob("*.cpp"))]
        prepare_course(self.workspace.program.lesson, ["common", *compiled] if libraries else [])
        migration.cut_tiles(self.workspace)

    def configure(self, *, sanitise: bool = False) -> Path:
        """Gives the build folder. It starts afresh if the program or the course has moved."""
        folder = self.workspace.folder / ("build-sanitise" if sanitise else "build")
        options = ["-S", str(self.top), "-B", str(folder), "-G", "Ninja", f"-DSANITISE={sanitise}"]
        options += [f"-D{name}={value}" for name, value in settings()["program_options"].items() if value]
        stamp = folder / "options.json"
        if not (stamp.exists() and (folder / "build.ninja").exists() and stamp.read_text() == json.dumps(options)):
            if subprocess.run(["cmake", "--fresh", *options], stdout=subprocess.DEVNULL, check=False).returncode != 0:
                raise CourseError(f"CMake could not read {shown(self.top / lists.LISTS)}; its message is above")
            write_whole(stamp, json.dumps(options).encode())
        return folder

    def describe_to_editors(self, build_folder: Path) -> None:
        _keep_as(self.workspace.folder / COMMANDS, (build_folder / COMMANDS).read_text("utf-8"))

    def build(self, *, sanitise: bool = False) -> Path:
        """Gives the executable. It is in bin/, from where it finds its shaders even when a debugger starts it."""
        if self.workspace.is_exercise and not (self.workspace.folder / MAIN).exists():
            raise CourseError(f"{shown(self.workspace.folder / MAIN)} is missing")
        self.prepare()
        folder = self.configure(sanitise=sanitise)
        try:
            call(["cmake", "--build", folder], "your program did not build; start with the first error above")
        finally:
            self.describe_to_editors(folder)
        return Path((folder / "program.txt").read_text("utf-8"))


def run(executable: Path, flags: Sequence[str]) -> int:
    if os.name == "posix":
        sys.stdout.flush()
        os.execv(executable, [str(executable), *flags])  # signals and crashes then reach the shell as they are
    return subprocess.run([str(executable), *flags], check=False).returncode
