"""Builds a variant and draws one frame with it. It may well crash or hang, and may be someone else's."""

import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from tools.exercises.compiling import Compiler, compiled, keep_warnings
from tools.exercises.limits import Finished, run_within_limits
from tools.exercises.sandbox import Sandbox, named_in
from tools.exercises.sources import Program, Sources, write_sources
from tools.project import BUILD, ROOT, CourseError, executable
from tools.rendering import DEFAULT_FLAGS, Pixels

PATIENCE_SECONDS, COMPILER_SECONDS = 300.0, 120.0
MESSAGE_LETTERS = 16_000
MOST_PIXELS = 4096 * 4096


@dataclass
class Outcome:
    pixels: Pixels | None
    run: Finished

    @property
    def stderr(self) -> str:
        return self.run.stderr[-MESSAGE_LETTERS:].strip()


def _collect(picture: Path, private: Path) -> Pixels | None:
    """The program may have left anything there, such as a link, so it is first moved out of the program's reach."""
    try:
        moved = picture.rename(private / picture.name)
        if moved.is_symlink() or not moved.is_file():
            return None
        with Image.open(moved, formats=["PNG"]) as image:
            return np.asarray(image.convert("RGB")) if image.width * image.height <= MOST_PIXELS else None
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None


def _from_root(flag: str) -> str:
    """A flag may name one of the course's files, but the program runs in a folder of its own."""
    name, equals, value = flag.rpartition("=")
    return f"{name}{equals}{ROOT / value}" if "/" in value and (ROOT / value).exists() else flag


@dataclass
class Variant:
    executable: Path
    data: Path  # the folder with its shaders/
    sandbox: Sandbox | None = None

    def draw(self, flags: Sequence[str], limit_seconds: float = PATIENCE_SECONDS) -> Outcome:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as private:
            (folder := Path(private) / "run").mkdir()
            picture, flags = folder / "frame.png", list(map(_from_root, flags))
            command = [str(self.executable), "--headless", *DEFAULT_FLAGS, *flags, "--screenshot", str(picture)]
            env = {"COURSE_DATA": str(self.data.absolute())}
            if self.sandbox:
                named = filter(Path.is_absolute, (Path(flag.rpartition("=")[2]) for flag in flags))
                readable = [self.executable, self.data.absolute(), ROOT / "assets", BUILD / "assets", *named]
                run = self.sandbox.run(command, folder, limit_seconds, cwd=folder, env=env, readable=readable)
            else:
                run = run_within_limits(command, folder, limit_seconds, cwd=folder, env=os.environ | env)
            return Outcome(None if run.exceeded else _collect(picture, Path(private)), run)


def _compile(sandbox: Sandbox | None, command: str, folder: Path) -> str:
    """What it printed, if it failed."""
    if sandbox:
        run = sandbox.run(
            ["sh", "-c", command], folder, COMPILER_SECONDS, cwd=BUILD, env={}, readable=named_in(command)
        )
    else:
        run = run_within_limits(command, folder, COMPILER_SECONDS, cwd=BUILD, env=os.environ | {"TMPDIR": str(folder)})
    said = (run.stdout + run.stderr)[:MESSAGE_LETTERS]
    if run.exceeded:
        return f"The compiler {run.excess}.\n{said}"
    if run.status != 0:
        return said or "the compiler stopped"
    keep_warnings(said, folder)
    return ""


def _compile_unaided(sandbox: Sandbox, rewritten: Sequence[str], command: str, folder: Path) -> str:
    """The linker takes whatever a file leaves undefined from the course's libraries, which hold the answer."""
    if " -c " in command:
        return _compile(sandbox, command, folder)
    link_map = folder / "link.map"
    if errors := _compile(sandbox, command.replace(" -o ", f" -Wl,-Map={link_map.relative_to(BUILD)} -o ", 1), folder):
        return errors
    taken = set(re.findall(r"(\S+)/lib\w+\.a\((\S+)\.o\)", link_map.read_text("utf-8", "replace")))
    return "".join(
        f"{name} does not define all that the program needs from it.\n"
        for name in rewritten
        if any(name.startswith(f"{library}/") and name.endswith(f"/{member}") for library, member in taken)
    )


@contextmanager
def compiler_in(sandbox: Sandbox | None, rewritten: Sequence[str] = ()) -> Iterator[Compiler]:
    """What is built in a sandbox neither comes from the programs that are kept, nor joins them."""
    if sandbox is None:
        yield Compiler(partial(_compile, None))
        return
    with tempfile.TemporaryDirectory(dir=BUILD / "exercises") as programs:
        yield Compiler(partial(_compile_unaided, sandbox, rewritten), Path(programs))


def check_syntax(program: Program, sources: Sources) -> None:
    """Raises what the compiler would, in a third of its time, and builds nothing."""

    def run(command: str, folder: Path) -> str:
        if " -c " in command:
            return _compile(None, f"{command} -fsyntax-only", folder)
        (folder / executable(program.name).name).touch()
        return ""

    with tempfile.TemporaryDirectory(dir=BUILD / "exercises") as programs:
        compiled(program, sources, compiler=Compiler(run, Path(programs)))


@contextmanager
def variant(
    program: Program, sources: Sources, sandbox: Sandbox | None = None, *, unit_tests: bool = False
) -> Iterator[Variant]:
    with tempfile.TemporaryDirectory() as folder, compiler_in(sandbox) as compiler:
        write_sources(sources, Path(folder))
        yield Variant(compiled(program, sources, unit_tests=unit_tests, compiler=compiler), Path(folder), sandbox)


def picture_of(program: Program, sources: Sources, flags: Sequence[str]) -> Pixels:
    """For a variant that must draw something, right or wrong."""
    with variant(program, sources) as built:
        outcome = built.draw(flags)
    if outcome.pixels is None:
        raise CourseError(f"this variant of {program.name} {outcome.run.excess or 'draws nothing'}:\n{outcome.stderr}")
    return outcome.pixels
