"""What the commands print and write: a task, a verdict, and a teacher's JUnit file."""

import difflib
import re
import textwrap
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING
from xml.etree import ElementTree

from tools.exercises.catalogue import Exercise

if TYPE_CHECKING:  # marking needs numpy, which may not be installed yet
    from tools.exercises.marking import Verdict

ESCAPES = re.compile("[^\t\n -~\xa0-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def printable(text: str) -> str:
    """A program's output may hold control characters, which would steer a terminal and which XML forbids."""
    return ESCAPES.sub("?", text)


def one_line(name: str) -> str:
    """A name may also hold line breaks, or marks that reverse the text after them."""
    return re.sub("[\t\n\u2028-\u202e\u2066-\u2069]", "?", printable(name))


def heading(exercise: Exercise) -> str:
    return f"Exercise {exercise.label}: {exercise.title}"


def difference(exercise: Exercise, name: str) -> str:
    """From that file as it is given to our solution."""
    before, after = (sources[name].splitlines() for sources in (exercise.given.sources, exercise.solution))
    return "\n".join(difflib.unified_diff(before, after, name, name, lineterm=""))


def explained(verdict: "Verdict") -> str:
    return printable("\n".join([verdict.summary, *(textwrap.indent(line, "  ") for line in verdict.details)]))


def write_junit(students: Mapping[str, Sequence[tuple[Exercise, "Verdict"]]], path: Path) -> None:
    root = ElementTree.Element("testsuites")
    for student, marks in students.items():
        failures = sum(not verdict.passed for _, verdict in marks)
        suite = ElementTree.SubElement(
            root, "testsuite", name=printable(student), tests=str(len(marks)), failures=str(failures), errors="0"
        )
        for exercise, verdict in marks:
            name = f"{exercise.label} {exercise.title}"
            case = ElementTree.SubElement(suite, "testcase", classname=exercise.program.lesson.name, name=name)
            if not verdict.passed:
                ElementTree.SubElement(case, "failure", message=printable(verdict.summary)).text = explained(verdict)
    ElementTree.indent(root)
    path.parent.mkdir(parents=True, exist_ok=True)
    ElementTree.ElementTree(root).write(path, "utf-8", xml_declaration=True)
