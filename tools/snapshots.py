"""Snapshot tests: `python -m tools.snapshots LESSON CONTEXT` compares a lesson's frames with their references.

In place of a context, `high` draws each program once at --quality high.
"""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from tools.compare import ACROSS_DRIVERS, ACROSS_QUALITIES, STRICT, Tolerance, compare
from tools.frames import snapshot_commands
from tools.project import BUILD, ROOT, CourseError, Lesson
from tools.rendering import CONTEXTS, Pixels, read_pixels, render, run

REFERENCE_RENDERER = "llvmpipe (LLVM 15."  # Debian 12's, which draws the references
SKIPPED = 77  # the exit status that cmake/testing.cmake gives that meaning


@dataclass
class Snapshot:
    reference: Path
    command: str
    contexts: list[str]

    @property
    def program(self) -> str:
        return self.command.split()[0]


def snapshots(lesson: Lesson) -> list[Snapshot]:
    folder = ROOT / "tests" / lesson.name
    return [
        Snapshot(folder / f"{name}.png", command, list(CONTEXTS if contexts is None else contexts))
        for name, command, contexts in snapshot_commands(lesson)
    ]


def judge(reference: Path, actual: Pixels, failures: Path, allowed: Tolerance = ACROSS_DRIVERS) -> str:
    """What is wrong, if anything. A mismatch leaves three pictures in the folder `failures`, and names them."""
    if not reference.exists():
        return f"there is no {reference}; make it with ./course renew references"
    expected = read_pixels(reference)
    comparison = compare(expected, actual, allowed)
    if comparison.matches:
        return ""
    failures.mkdir(parents=True, exist_ok=True)
    lines = [comparison.problem]
    for kind, pixels in {"expected": expected, "actual": actual, "difference": comparison.difference}.items():
        path = failures / f"{reference.stem}-{kind}.png"
        Image.fromarray(pixels).save(path)
        lines.append(f"  {kind}: {path}")
    return "\n".join(lines)


def _problems(snapshot: Snapshot, context: str, failures: Path, *, raise_quality: bool = False) -> Iterator[str]:
    """A warning from the diagnostics counts as a problem, and so does a NaN in a fragment shader."""
    command = snapshot.command + (" --quality high" if raise_quality else "")
    try:
        frame = render(command, context=context, env={"COURSE_STOP_ON_NAN": "1"})
    except CourseError as error:
        yield str(error)
        return
    allowed = STRICT if frame.report["renderer"].startswith(REFERENCE_RENDERER) else ACROSS_DRIVERS
    mismatch = judge(snapshot.reference, frame.pixels, failures, ACROSS_QUALITIES if raise_quality else allowed)
    if problem := mismatch or "\n".join(line for line in frame.stderr.splitlines() if line.startswith("warning:")):
        yield f"{command}: {problem}"


def check(lesson: Lesson, context: str, failures: Path) -> list[str]:
    """Every problem with the lesson's snapshots."""
    listed = snapshots(lesson)
    covered = {snapshot.program for snapshot in listed}
    problems = [f"{program} has no snapshot" for program in lesson.programs if program not in covered]
    for snapshot in (snapshot for snapshot in listed if context in snapshot.contexts):
        problems += _problems(snapshot, context, failures)
    return problems


def check_high(lesson: Lesson, failures: Path) -> list[str]:
    """Each program's first snapshot must show the same scene at high quality, unless it has one made at high."""
    listed = [snapshot for snapshot in snapshots(lesson) if "gl" in snapshot.contexts]
    exempt = {snapshot.program for snapshot in listed if re.search("--quality[ =]high", snapshot.command)}
    first = {snapshot.program: snapshot for snapshot in reversed(listed) if snapshot.program not in exempt}
    return [
        problem
        for program in sorted(first)
        for problem in _problems(first[program], "gl", failures, raise_quality=True)
    ]


def renew(lesson: Lesson, only: str) -> list[Path]:
    """Each reference comes from the first command that is listed for it."""
    first = {snapshot.reference: snapshot.command for snapshot in reversed(snapshots(lesson))}
    chosen = sorted(path for path in first if only in path.name)
    for path in chosen:
        Image.fromarray(render(first[path]).pixels).save(path, optimize=True)
    return chosen


def _driver_lacks(context: str, program: str) -> bool:
    """The references' own driver has every kind of context, so it is never excused."""
    flags, variables = CONTEXTS[context]
    refused = "error: cannot get OpenGL" in run(program, *flags, env=variables).stderr
    return context != "gl" and refused and not render(program).report["renderer"].startswith(REFERENCE_RENDERER)


def main(name: str, context: str) -> str | int:
    lesson, failures = Lesson(name), BUILD / "failures" / context
    if context == "high":
        return "\n".join(check_high(lesson, failures)) or 0
    problems = check(lesson, context, failures)
    if problems and _driver_lacks(context, lesson.programs[0]):
        print(f"this machine's driver has no {context}")
        return SKIPPED
    return "\n".join(problems) or 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
