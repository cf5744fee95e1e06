"""Reads tests/LESSON/frames.json, whose form docs/architecture.md gives. It needs none of the picture packages."""

import json
from collections.abc import Iterator
from typing import Any

from tools.project import ROOT, Lesson


def table(lesson: Lesson, name: str) -> dict[str, Any]:
    """Its "snapshots" or its "figures"."""
    return dict(json.loads((ROOT / "tests" / lesson.name / "frames.json").read_text("utf-8"))[name])


def snapshot_commands(lesson: Lesson) -> Iterator[tuple[str, str, list[str] | None]]:
    """Each command, between its reference's name and the contexts that it is limited to, if it is."""
    for name, entries in table(lesson, "snapshots").items():
        for entry in entries if isinstance(entries, list) else [entries]:
            yield (name, entry, None) if isinstance(entry, str) else (name, entry["command"], entry["contexts"])
