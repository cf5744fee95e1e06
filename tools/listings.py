"""Keeps each code fence in the docs equal to the source, as the comment above it asks.

<!-- listing: PATH -->                          the whole file
<!-- listing: PATH from `TEXT` -->              from the only line with TEXT to the end of its block or paragraph
<!-- listing: PATH from `TEXT` to `OTHER` -->   ... or to the next line with OTHER, which may be the same line
<!-- sketch -->                                 C++ or GLSL that is in no file

A step's page shows the step's changes. Under each of these comments go captions, which say where the code belongs,
and fences. FILE is the name that a learner sees, such as main.cpp or water.frag.

<!-- 09d: FILE from `TEXT` -->                  that region, as for a listing; `to` may follow
<!-- 09d: FILE -->                              all the step's changes to the file that the page has not shown yet
"""

import re
import textwrap
from pathlib import Path

from tools.changes import Editing, Piece
from tools.exercises import steps
from tools.exercises.sources import Program, changed
from tools.project import ROOT, CourseError, find_program

REGION = r"(\S+)(?: from `(.+?)`(?: to `(.+?)`)?)?"
LISTING = re.compile(rf"listing: {REGION}")
CHANGE = re.compile(rf"(\d\d[a-z]): {REGION}")
CODE = r"```\w*\n(?:(?!```)[^\n]*\n)*```$"
BLOCK = re.compile(
    rf"^<!-- (?P<change>\d\d[a-z]: [^\n]*) -->$(?:\n+In \*\*[^\n]*\n\n{CODE})*"
    rf"|^(?:<!-- (?P<note>[^\n]*) -->\n+)?(?=```(?P<language>\w*)){CODE}",
    re.M,
)


def pages() -> list[Path]:
    return sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("assets/*.md")])


def extent(lines: list[str], first: str, last: str | None) -> tuple[int, int]:
    """The numbers of a region's first line, and of the one after its last."""
    starts = [number for number, line in enumerate(lines) if first in line]
    if len(starts) != 1:
        raise CourseError(f"`{first}` is on {len(starts)} lines, and must be on one")
    start = end = starts[0]
    if last is not None and not any(last in line for line in lines[start:]):
        raise CourseError(f"no line after `{first}` has `{last}`")
    depth = 0
    opens_block = lines[start].count("{") > lines[start].count("}")
    for line in lines[start:]:
        depth += line.count("{") - line.count("}")
        if last is None and (depth < 0 or (depth == 0 and not line.strip())):
            break
        end += 1
        if (opens_block and depth == 0) if last is None else last in line:
            break
    return start, end


def region(source: str, first: str | None, last: str | None) -> str:
    lines = source.splitlines()
    start, end = (0, len(lines)) if first is None else extent(lines, first, last)
    return textwrap.dedent("\n".join(lines[start:end])) + "\n"


def _captioned(name: str, piece: Piece) -> str:
    language = "text" if piece.removal else "cpp" if name.endswith("pp") else "glsl"
    return f"In **{name}**, {piece.where}:\n\n```{language}\n{piece.code}```"


class Page:
    """One pass down a page, which follows the files of each step that the page builds."""

    def __init__(self, markdown: str) -> None:
        self.steps: dict[str, dict[str, Editing]] = {}
        self.text = BLOCK.sub(self._block, markdown)

    def _files(self, label: str) -> dict[str, Editing]:
        if label not in self.steps:
            step = Program(*find_program(label))
            before, after = steps.beginning(step), steps.answer(step)
            self.steps[label] = {name: Editing(before[name], after[name]) for name in changed(before, after)}
        return self.steps[label]

    def _change(self, label: str, file: str, first: str | None, last: str | None) -> str:
        files = self._files(label)
        names = [name for name in files if f"/{name}".endswith(f"/{file}")]
        if len(names) != 1:
            raise CourseError(f"it must name one of the files that the step changes: {', '.join(files)}")
        editing = files[names[0]]
        pieces = [editing.show(*extent(editing.new, first, last))] if first else editing.show_the_rest()
        if not pieces:
            raise CourseError("every change to this file has been shown already")
        return "\n\n".join(_captioned(names[0], piece) for piece in pieces)

    def _block(self, block: re.Match[str]) -> str:
        note = block["change"] or block["note"] or ""
        try:
            if change := CHANGE.fullmatch(note):
                return f"<!-- {note} -->\n{self._change(change[1], change[2], change[3], change[4])}"
            if listing := LISTING.fullmatch(note):
                code = region((ROOT / listing[1]).read_text("utf-8"), listing[2], listing[3])
                return f"<!-- {note} -->\n```{block['language']}\n{code}```"
        except (OSError, CourseError) as error:
            raise CourseError(f"<!-- {note} -->: {error}") from None
        if block["change"] or (block["language"] in ("cpp", "glsl") and note != "sketch"):
            raise CourseError(f"this needs one of the comments that tools/listings.py describes:\n{block[0]}")
        return block[0]

    def omissions(self) -> list[str]:
        """What a reader would still lack at the foot of the page."""
        return [
            f"step {label} leaves this out:\n{_captioned(name, piece)}"
            for label, files in self.steps.items()
            for name, editing in files.items()
            for piece in editing.show_the_rest()
        ]


def renew(path: Path) -> bool:
    """Rewrites the page's listings, and says whether any changed."""
    before = path.read_text("utf-8")
    page = Page(before)
    if page.text != before:
        path.write_text(page.text, "utf-8", newline="\n")
    if omissions := page.omissions():
        raise CourseError("\n".join([f"{path.relative_to(ROOT)}:", *omissions]))
    return page.text != before
