"""Snapshot tests: `python -m tools.snapshots LESSON CONTEXT` compares a lesson's frames with their references."""

import json
import sys
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from tools.compare import compare
from tools.project import BUILD, ROOT, CourseError, Lesson
from tools.rendering import CONTEXTS, Pixels, read_pixels, render


@dataclass
class Snapshot:
    reference: Path
    command: str
    contexts: list[str]


def snapshots(lesson: Lesson) -> list[Snapshot]:
    """From tests/LESSON/frames.json, whose form docs/architecture.md gives."""
    folder = ROOT / "tests" / lesson.name
    found = []
    for name, entries in json.loads((folder / "frames.json").read_text("utf-8"))["snapshots"].items():
        for entry in entries if isinstance(entries, list) else [entries]:
            command, contexts = (entry, CONTEXTS) if isinstance(entry, str) else (entry["command"], entry["contexts"])
            found.append(Snapshot(folder / f"{name}.png", command, list(contexts)))
    return found


def judge(reference: Path, actual: Pixels, failures: Path) -> str:
    """What is wrong, if anything. A mismatch leaves three pictures in the folder `failures`, and names them."""
    if not reference.exists():
        return f"there is no {reference}; make it with ./course renew references"
    expected = read_pixels(reference)
    comparison = compare(expected, actual)
    if comparison.matches:
        return ""
    failures.mkdir(parents=True, exist_ok=True)
    lines = [comparison.problem]
    for kind, pixels in {"expected": expected, "actual": actual, "difference": comparison.difference}.items():
        path = failures / f"{reference.stem}-{kind}.png"
        Image.fromarray(pixels).save(path)
        lines.append(f"  {kind}: {path}")
    return "\n".join(lines)


def check(lesson: Lesson, context: str, failures: Path) -> list[str]:
    """Every problem with the lesson's snapshots. A warning from the diagnostics counts as one."""
    listed = snapshots(lesson)
    covered = {snapshot.command.split()[0] for snapshot in listed}
    problems = [f"{program} has no snapshot" for program in lesson.programs if program not in covered]
    for snapshot in (snapshot for snapshot in listed if context in snapshot.contexts):
        try:
            frame = render(snapshot.command, context=context)
            warnings = [line for line in frame.stderr.splitlines() if line.startswith("warning:")]
            problem = judge(snapshot.reference, frame.pixels, failures) or "\n".join(warnings)
        except CourseError as error:
            problem = str(error)
        if problem:
            problems.append(f"{snapshot.command}: {problem}")
    return problems


def renew(lesson: Lesson, only: str) -> list[Path]:
    """Each reference comes from the first command that is listed for it."""
    first = {snapshot.reference: snapshot.command for snapshot in reversed(snapshots(lesson))}
    chosen = sorted(path for path in first if only in path.name)
    for path in chosen:
        Image.fromarray(render(first[path]).pixels).save(path, optimize=True)
    return chosen


if __name__ == "__main__":
    sys.exit("\n".join(check(Lesson(sys.argv[1]), sys.argv[2], BUILD / "failures" / sys.argv[2])) or 0)
