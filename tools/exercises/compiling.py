"""Builds a variant of a program against the course's own build, without adding anything to that build.

Ninja knows the commands that made the original. They are run again for the files that differ, and the new objects
go on the linker's line ahead of the libraries, so they take the place of the libraries' own.
"""

import contextlib
import functools
import json
import os
import re
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tools.building import build, install
from tools.exercises.sources import CODE, MAIN, Program, Sources, digest, read_source, write_sources
from tools.project import BUILD, ROOT, CourseError, executable
from tools.projects.released.lacking import lacking
from tools.projects.released.renames import renamed
from tools.projects.released.surplus import surplus
from tools.tracing import INCLUDE

PROGRAMS = BUILD / "exercises/programs"
PROGRAMS_KEPT = 150
WARNINGS = "warnings.txt"
STEPS_HEADER = re.compile(r' -Winvalid-pch -include .*?cmake_pch\.hxx"?')  # as CMake gives it to our own steps
STAGED = "<workspace>"  # stands for the folder in what is kept, since two folders may hold the same program


class CompileError(CourseError):
    """The message is the compiler's or the linker's."""


def prepare(programs: Sequence[Program]) -> None:
    """Brings the originals up to date, in silence unless there is a first build to watch or an error to read."""
    install(["build", "pictures"], {program.lesson for program in programs})
    names = sorted({program.name for program in programs})
    targets = [*names, "exercise_header"]
    built_before = (BUILD / "build.ninja").exists() and all(executable(name).exists() for name in names)
    command = ["cmake", "--build", str(BUILD), "--target", *targets]
    if not built_before or subprocess.run(command, capture_output=True, check=False).returncode != 0:
        build(targets)


def settings() -> dict[str, Any]:
    """From cmake/exercises.cmake."""
    written = dict(json.loads((BUILD / "exercises/settings.json").read_text("utf-8")))
    if "Ninja" not in written["generator"]:
        raise CourseError(f"exercises need a build made with Ninja: delete {BUILD} and try again")
    return written


class Recipes:
    """The build's commands. cmake/exercises.cmake writes the flags that are added to them."""

    def __init__(self) -> None:
        chosen = settings()
        listed = subprocess.run([chosen["ninja"], "-t", "compdb", "-x"], cwd=BUILD, capture_output=True, check=True)
        steps = [step for step in json.loads(listed.stdout) if step["command"]]
        self.by_input = {(BUILD / step["file"]).resolve(): step for step in steps}
        self.by_output = {BUILD / step["output"]: step for step in steps}
        self.flags: list[str] = chosen["flags"]
        self.header_flags: list[str] = list(filter(None, chosen["header_flags"]))
        self.link_flags: str = chosen["link_flags"]

    def compile(self, like: Path, source: Path, staged: Path, output: Path) -> str:
        step = self.by_input[like]
        flags = list(self.flags)
        # A file that has not asked for the precompiled header may have names of its own that would clash with it.
        if "common/lesson.hpp" in INCLUDE.findall(read_source(source)):
            flags += self.header_flags
        command = _swap(step["command"].rpartition(" -c ")[0], step["output"], _in_build(output))
        command = STEPS_HEADER.sub("", command)
        command = command.replace(" -I", f" -I{_in_build(staged)} -I", 1)  # the variant's headers come first
        quote = subprocess.list2cmdline if os.name == "nt" else shlex.join
        return f"{command} {quote([*flags, '-c', str(source)])}"

    def link(self, like: Path, objects: dict[Path, Path], output: Path) -> str:
        """`objects` gives the new object for each source. The original's own object for it, if it has one, goes."""
        step = self.by_output[like]
        added = " ".join([self.link_flags, *map(_in_build, objects.values())])
        command = _swap(step["command"], step["file"], f"{added} {step['file']}")
        for source in objects.keys() & self.by_input.keys():
            command = _swap(command, self.by_input[source]["output"], "")
        return _swap(command, step["output"], _in_build(output))


recipes = functools.cache(Recipes)


def _in_build(path: Path) -> str:
    """Commands run in the build folder, where these names need no quoting."""
    return str(path.relative_to(BUILD))


def _swap(command: str, old: str, new: str) -> str:
    return re.sub(r"[/\\]".join(map(re.escape, Path(old).parts)), lambda _: new, command)


def keep_warnings(said: str, folder: Path) -> None:
    """For a Compiler to call when a command has succeeded."""
    with (folder / WARNINGS).open("a", encoding="utf-8") as warnings:
        warnings.write(said)


@dataclass(frozen=True)
class Compiler:
    """A class's work is built in a sandbox, and its programs are kept apart from the teacher's own."""

    run: Callable[[str, Path], str]  # takes a command and the only folder that it may write in; gives its errors
    programs: Path = PROGRAMS


def _stale(program: Program, code: Sources, differing: set[str], others: list[Path]) -> list[str]:
    """The .cpp files that differ, or that include a header that does, however indirectly."""
    stale = set(differing)
    if any(not name.endswith(".cpp") for name in differing):
        shared = [*others, *(path for name, path in program.parts().items() if name.endswith(CODE))]
        texts = {path.relative_to(ROOT).as_posix(): read_source(path) for path in shared} | code
        includes = {name: {Path(path).name for path in INCLUDE.findall(text)} for name, text in texts.items()}
        while more := {name for name in texts.keys() - stale if includes[name] & {Path(path).name for path in stale}}:
            stale |= more
    # The build leaves out some of a lesson's files, such as those for a library that is not installed.
    unused = {name for name in stale if (path := program.original(name)).exists() and path not in recipes().by_input}
    if any(name.startswith("lessons/") and not program.original(name).exists() for name in code):
        unused |= surplus(code)
    return sorted(name for name in stale - unused if name.endswith(".cpp"))


def _forget_oldest() -> None:
    with contextlib.suppress(FileNotFoundError):  # another check is doing the same
        for folder in sorted(PROGRAMS.iterdir(), key=lambda path: path.stat().st_mtime)[:-PROGRAMS_KEPT]:
            shutil.rmtree(folder, ignore_errors=True)


def warnings_about(built: Path, shown_as: Path) -> str:
    """What the compiler said of a program that `compiled` gave."""
    path = built.with_name(WARNINGS)
    return path.read_text("utf-8").replace(STAGED, str(shown_as)) if path.exists() else ""


def compiled(
    program: Program, sources: Sources, shown_as: Path = Path(), *, unit_tests: bool = False, compiler: Compiler
) -> Path:
    """The executable for these sources: the lesson's own, unless their C++ differs. Errors speak of `shown_as`."""
    built = executable(program.name)
    code = {name: text for name, text in renamed(sources | lacking(sources)).items() if name.endswith(CODE)}
    tests = []
    if unit_tests:
        built = (BUILD / "tests" / f"{program.lesson.name}_test").with_suffix(built.suffix)
        tests = sorted((ROOT / "tests" / program.lesson.name).glob("*.?pp"))
        del code[MAIN]
    # A file that names a step's own version of a shader differs from the learner's too, which asks for the plain name.
    originals = {name: read_source(path) for name in code if (path := program.original(name)).is_file()}
    if not (differing := {name for name in code if code[name] != originals.get(name)}):
        return built

    # The original is linked again whenever a header or library that it uses changes, so its date stands for them all.
    result = compiler.programs / digest(built.name, built.stat().st_mtime_ns, code) / built.name
    if result.exists():
        os.utime(result.parent)
        return result
    PROGRAMS.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=PROGRAMS.parent) as temporary:
        staged = Path(temporary) / "source"
        write_sources(code, staged)
        objects, commands = {}, []
        for index, name in enumerate(_stale(program, code, differing, tests)):
            original = program.original(name)
            objects[original] = Path(temporary) / f"{index}_{re.sub(r'[^A-Za-z0-9]', '_', original.stem)}.o"
            like = original if original.exists() else program.original(MAIN)
            commands.append(
                recipes().compile(like, staged / name if name in code else original, staged, objects[original])
            )

        def errors_of(command: str) -> str:
            errors = compiler.run(command, Path(temporary))
            return compiler.run(f"{command} -w", Path(temporary)) if "warning" in errors else errors  # or they bury it

        def speaking_of(folder: str, said: str) -> str:
            return said.replace(str(staged), folder).replace(_in_build(staged), folder)

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            errors = "".join(pool.map(errors_of, commands))
        link = recipes().link(built, objects, Path(temporary) / built.name)
        if errors := errors or compiler.run(link, Path(temporary)):
            raise CompileError(speaking_of(str(shown_as), errors))
        result.parent.mkdir(exist_ok=True)
        if (warnings := Path(temporary) / WARNINGS).exists():
            result.with_name(WARNINGS).write_text(speaking_of(STAGED, warnings.read_text("utf-8")), "utf-8")
        (Path(temporary) / built.name).replace(result)
    _forget_oldest()
    return result
