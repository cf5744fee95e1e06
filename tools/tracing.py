"""Finds the files that a program is made of, by following its includes and the shaders that it names.

A file that changes from step to step has one version for each, such as steps/09d_sea.hpp, and its last version is
plain sea.hpp. A learner has one file and edits it, so to a learner every version goes by the plain name.
"""

import functools
import re
from collections.abc import Iterator
from pathlib import Path

from tools.project import ROOT

VERSION = re.compile(r"steps/\d\d[a-z]_(?=\w+\.(?:hpp|glsl|vert|frag|comp|geom|tesc|tese)\b)")
INCLUDE = re.compile(r'^\s*#\s*include\s*"([^"]+)"', re.M)
LESSON_INCLUDES = re.compile(r'(?:#include "lessons/[^\n]*\n)+')
SHADER = re.compile(r'"([\w/]+\.(?:vert|frag|comp|geom|tesc|tese))"')
OPENING = re.compile(r"(?://[^\n]*\n)*")
BUILT_BY = re.compile(r"[Ss]tep (\d\d[a-z]) builds")


def unversioned(text: str) -> str:
    """A path or a file's text, as a learner has it. The plain names need their includes sorted again."""
    plain, count = VERSION.subn("", text)
    return LESSON_INCLUDES.sub(lambda lines: "".join(sorted(lines[0].splitlines(True))), plain) if count else text


def shader_included(name: str, including: Path) -> list[Path]:
    """The file that a shader's #include finds, if there is one."""
    folders = (including.parent, ROOT.joinpath(*including.relative_to(ROOT).parts[:2]), ROOT / "shaders/include")
    return [(folder / name).resolve() for folder in folders if (folder / name).is_file()][:1]


def _named_in(path: Path) -> Iterator[Path]:
    text = path.read_text("utf-8-sig", "surrogateescape")
    if path.is_relative_to(ROOT / "shaders"):
        for name in INCLUDE.findall(text):
            yield from shader_included(name, path)
        return
    yield from (ROOT / name for name in INCLUDE.findall(text) if name.startswith("lessons/"))
    yield from (ROOT / "shaders" / name for name in SHADER.findall(text))
    if path.suffix == ".hpp":
        yield from (path.with_name(path.stem + ending) for ending in (".cpp", "_native.cpp"))


@functools.cache
def reached_from(source: Path) -> tuple[Path, ...]:
    """Less the source itself, common/ and formats/. Every step asks again about all the steps before it."""
    found, waiting = {source}, [source]
    while waiting:
        more = {path for path in _named_in(waiting.pop()) if path.is_file()} - found
        found |= more
        waiting += more
    return tuple(sorted(found - {source}))


def opening_comment(text: str) -> str:
    found = OPENING.match(text)
    return found[0] if found else ""


def _about(path: Path) -> str:
    """The opening comment on one line. A header speaks for its .cpp file."""
    header = path.with_name(path.stem.removesuffix("_native") + ".hpp")
    described = header if path.suffix == ".cpp" and header.is_file() else path
    return " ".join(opening_comment(described.read_text("utf-8-sig")).replace("//", "").split())


def builder_of(part: Path) -> str:
    """The step, such as 09b, of which a part's opening comment says "Step 09b builds it". Other parts are given."""
    found = BUILT_BY.search(_about(part))
    return found[1] if found else ""


def is_given(path: Path) -> bool:
    """A lesson's file that no step builds, such as a table of measurements, says so in its opening comment."""
    return "Not required reading" in _about(path)
