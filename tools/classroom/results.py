"""A class's marks as a table for the terminal and for a spreadsheet. Whatever a student wrote stays text."""

import base64
import csv
import io
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image

from tools.exercises.catalogue import Exercise
from tools.exercises.marking import Verdict
from tools.exercises.reports import explained, one_line
from tools.rendering import Pixels


@dataclass(frozen=True)
class Picture:
    caption: str
    address: str  # a data: URL

    @staticmethod
    def of(caption: str, pixels: Pixels) -> "Picture":
        image = Image.fromarray(pixels)
        image.thumbnail((480, 270))
        image.save(packed := io.BytesIO(), "JPEG", quality=88, subsampling=0)
        return Picture(caption, f"data:image/jpeg;base64,{base64.b64encode(packed.getvalue()).decode()}")


@dataclass(frozen=True)
class Mark:
    """A verdict, small enough to keep for a whole class."""

    word: str
    explanation: str
    pictures: list[Picture]

    @staticmethod
    def of(verdict: Verdict) -> "Mark":
        return Mark(verdict.word, explained(verdict), [Picture.of(*panel) for panel in verdict.panels.items()])

    @property
    def passed(self) -> bool:
        return self.word == "pass"


@dataclass
class Results:
    exercises: Sequence[Exercise]
    targets: Sequence[Picture]
    marks: dict[str, dict[str, Mark]]  # by the student's name, then the exercise's label

    def rows(self) -> list[list[str]]:
        labels = [exercise.label for exercise in self.exercises]
        return [["student", *labels, "passed"]] + [
            [one_line(name), *(marks[label].word for label in labels), str(sum(mark.passed for mark in marks.values()))]
            for name, marks in self.marks.items()
        ]


def _width(text: str) -> int:
    """In a terminal's columns."""
    return sum(
        0 if unicodedata.combining(letter) else 1 + (unicodedata.east_asian_width(letter) in "WF") for letter in text
    )


def as_table(results: Results) -> str:
    rows = results.rows()
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    padded = [[cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)] for row in rows]
    return "\n".join("  ".join(row).rstrip() for row in padded)


def _inert(cell: str) -> str:
    """A spreadsheet takes these for the start of a formula, unless an apostrophe comes first."""
    return f"'{cell}" if unicodedata.normalize("NFKC", cell).lstrip().startswith(("=", "+", "-", "@")) else cell


def as_csv(results: Results) -> bytes:
    """The headings have titles, since a spreadsheet takes `03 1` for a date. Excel needs the byte-order mark."""
    heading, *rows = results.rows()
    heading[1:-1] = [f"{exercise.label} {exercise.title}" for exercise in results.exercises]
    csv.writer(text := io.StringIO(), quoting=csv.QUOTE_ALL).writerows(map(_inert, row) for row in [heading, *rows])
    return text.getvalue().encode("utf-8-sig")
