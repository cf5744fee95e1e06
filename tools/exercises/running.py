"""Draws one frame with a variant, which may well crash or hang."""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tools.exercises.compiling import compiled
from tools.exercises.sources import Program, Sources, write_sources
from tools.project import ROOT, CourseError
from tools.rendering import DEFAULT_FLAGS, Pixels, read_pixels

PATIENCE_SECONDS = 300.0
MESSAGE_BYTES = 16_000


@dataclass
class Outcome:
    pixels: Pixels | None
    status: int | None  # None if it had to be stopped
    stderr: str
    seconds: float


@dataclass
class Variant:
    executable: Path
    data: Path  # the folder with its shaders/

    def draw(self, flags: Sequence[str], limit_seconds: float = PATIENCE_SECONDS) -> Outcome:
        with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as log:
            picture = Path(folder) / "frame.png"
            command = [str(self.executable), "--headless", *DEFAULT_FLAGS, *flags, "--screenshot", str(picture)]
            began, status = time.monotonic(), None
            try:
                status = subprocess.run(
                    command,
                    cwd=ROOT,
                    env={**os.environ, "COURSE_DATA": str(self.data.absolute())},
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.DEVNULL,
                    stderr=log,
                    timeout=limit_seconds,
                    check=False,
                ).returncode
            except subprocess.TimeoutExpired:
                picture.unlink(missing_ok=True)  # it may have been stopped half-way through writing
            log.seek(max(0, log.seek(0, os.SEEK_END) - MESSAGE_BYTES))
            stderr = log.read().decode(errors="replace").strip()
            return Outcome(read_pixels(picture) if picture.exists() else None, status, stderr, time.monotonic() - began)


@contextmanager
def variant(program: Program, sources: Sources, *, unit_tests: bool = False) -> Iterator[Variant]:
    with tempfile.TemporaryDirectory() as folder:
        write_sources(sources, Path(folder))
        yield Variant(compiled(program, sources, unit_tests=unit_tests), Path(folder))


def picture_of(program: Program, sources: Sources, flags: Sequence[str]) -> Pixels:
    """For a variant that must draw something, right or wrong."""
    with variant(program, sources) as built:
        outcome = built.draw(flags)
    if outcome.pixels is None:
        raise CourseError(f"this variant of {program.name} draws nothing:\n{outcome.stderr}")
    return outcome.pixels
