"""Tells a reader how to turn one version of a file into the next, a piece at a time.

An Editing holds the file as the reader has it so far. Each piece that is shown is applied to it, so a caption never
points at a line that the reader has not typed yet, and whatever has not been shown is known.
"""

import difflib
import re
import textwrap
from dataclasses import dataclass

from tools.tracing import opening_comment

LONGEST_QUOTE = 64


@dataclass
class Line:
    text: str
    place: float  # its number in the new version; or, if it is to go, the number of what takes its place
    stays: bool = True


@dataclass
class Piece:
    where: str
    code: str
    removal: bool = False


def _openers(lines: list[str]) -> list[int]:
    """For each line, the one that opens the innermost block that it lies in or closes; -1 if there is none."""
    found, stack = [], [-1]
    for number, line in enumerate(lines):
        found.append(stack[-1])
        for brace in line.partition("//")[0]:
            if brace == "{":
                stack.append(number)
            elif brace == "}" and len(stack) > 1:
                stack.pop()
    return found


def _ordinal(number: int) -> str:
    return {1: "first", 2: "second", 3: "third"}.get(number, f"{number}th")


def _closes(line: str) -> bool:
    return line.strip().startswith("}") and "{" not in line


def _keyed(source: str) -> list[tuple[int, str, str]]:
    """Number, text and key of each line that counts. A closing brace is known by the line that it closes."""
    lines = source.splitlines()
    openers, first = _openers(lines), opening_comment(source).count("\n")
    return [
        (number, line, line.strip() + (lines[openers[number]].strip() if _closes(line) else ""))
        for number, line in enumerate(lines)
        if number >= first and line.strip()
    ]


def _aligned(old: str, new: str) -> list[Line]:
    before, after = _keyed(old), _keyed(new)
    matcher = difflib.SequenceMatcher(None, [key for *_, key in before], [key for *_, key in after], autojunk=False)
    lines = []
    for _, start, end, new_start, new_end in matcher.get_opcodes():
        choices = after[new_start:new_end]
        gap = after[new_start][0] - 0.5 if new_start < len(after) else float(new.count("\n"))
        taken = -1
        for _, text, key in before[start:end]:
            if not choices:
                lines.append(Line(text, gap, stays=False))
                continue
            same = next((choice for choice in choices if choice[2] == key and choice[0] > taken), None)
            best = same or max(choices, key=lambda choice: difflib.SequenceMatcher(None, key, choice[2]).ratio())
            lines.append(Line(text, best[0], stays=best[1].strip() == text.strip() and best[0] > taken))
            choices, taken = choices[choices.index(best) :], best[0]
    return lines


class Editing:
    def __init__(self, old: str, new: str) -> None:
        self.wanted = {number: text for number, text, _ in _keyed(new)}
        self.new = new.splitlines()
        self.lines = _aligned(old, new)

    def _quote(self, index: int, *, brace: bool = True) -> str:
        """Enough of a line to find it by. If there are others like it, also which it is, and in what block."""
        texts = [line.text.strip() for line in self.lines]
        whole = text = texts[index] if texts[index].startswith("//") else texts[index].partition("  //")[0]
        while len(text) > LONGEST_QUOTE and sum(other.startswith(text[:-1]) for other in texts) == 1:
            text = text[:-1]
        quote = f"`{(text if brace else text.removesuffix(' {')).rstrip()}{'…' * (text != whole)}`"
        openers = _openers(texts)
        alike = [number for number, other in enumerate(texts) if other.startswith(text)]
        block = openers[index]
        if len(alike) == 1:
            return quote
        if block >= 0:
            end = max(number for number, opener in enumerate(openers) if opener == block)
            alike = [number for number in alike if block < number <= end]
        which = f"the {_ordinal(alike.index(index) + 1)} " if len(alike) > 1 else ""
        return which + quote + (f" in {self._quote(block, brace=False)}" if block >= 0 else "")

    def _mark(self, index: int) -> str:
        opener = _openers([line.text for line in self.lines])[index]
        closing = _closes(self.lines[index].text) and opener >= 0
        return f"the brace that ends {self._quote(opener, brace=False)}" if closing else self._quote(index)

    def _span(self, start: int, end: int) -> str:
        if end - start == 1:
            return re.sub("^`", "the line `", self._mark(start))
        if _closes(self.lines[end - 1].text) and _openers([line.text for line in self.lines])[end - 1] == start:
            return f"the whole of {self._quote(start, brace=False)}"
        return f"the lines from {self._mark(start)} to {self._mark(end - 1)}"

    def _gap(self, index: int) -> str:
        if index == 0:
            return "add under the opening comment"
        if index == len(self.lines) and self.lines[-1].text != "#pragma once":
            return "add at the end"
        if self.lines[index - 1].text.endswith("{"):
            return f"add as the first thing inside {self._quote(index - 1, brace=False)}"
        return f"add after {self._mark(index - 1)}"

    def show(self, first: int, end: int) -> Piece:
        """Applies the new version's lines from `first` up to `end`."""
        start = sum(line.place < first for line in self.lines)
        stop = sum(line.place <= end - 1 for line in self.lines)
        where = f"replace {self._span(start, stop)} with" if stop > start else self._gap(start)
        self.lines[start:stop] = [Line(self.wanted[n], n) for n in range(first, end) if n in self.wanted]
        return Piece(where, textwrap.dedent("\n".join(self.new[first:end])) + "\n")

    def _remove(self, place: float) -> Piece:
        going = [index for index, line in enumerate(self.lines) if line.place == place and not line.stays]
        code = textwrap.dedent("\n".join(self.lines[index].text for index in going)) + "\n"
        where = f"after {self._mark(going[0] - 1)}, delete" if going[0] else "at the top, delete"
        del self.lines[going[0] : going[-1] + 1]
        return Piece(where, code, removal=True)

    def show_the_rest(self) -> list[Piece]:
        """Every change that has not been shown yet, from the top down."""
        pieces = []
        while True:
            present = {line.place for line in self.lines if line.stays}
            missing = [number for number in self.wanted if number not in present]
            going = [line.place for line in self.lines if not line.stays]
            if going and (not missing or going[0] < missing[0]):
                pieces.append(self._remove(going[0]))
            elif missing:
                limit = min((place for place in present if place > missing[0]), default=len(self.new))
                pieces.append(self.show(missing[0], 1 + max(number for number in missing if number < limit)))
            else:
                return pieces
