"""Where things are, and which lessons there are."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("COURSE_BUILD", ROOT / "build"))


class CourseError(Exception):
    """A failure that is explained to the user without a traceback."""


@dataclass(frozen=True)
class Lesson:
    name: str  # such as 06_earth

    @property
    def number(self) -> str:
        return self.name[:2]

    @property
    def folder(self) -> Path:
        return ROOT / "lessons" / self.name

    @property
    def chapter(self) -> Path:
        return ROOT / "docs" / f"{self.name}.md"

    @property
    def pages(self) -> list[Path]:
        """The chapter, and after a long one's opening page a page for each step, then finished.md."""
        return [self.chapter, *sorted(self.chapter.with_suffix("").glob("*.md"))]

    def page(self, program: str) -> Path:
        return next((page for page in self.pages if page.stem == program), self.chapter)

    @property
    def programs(self) -> list[str]:
        """The steps in order, then the finished lesson."""
        return [*sorted(step.stem for step in self.folder.glob("steps/*.cpp")), self.name]

    def source(self, program: str) -> Path:
        return self.folder / ("main.cpp" if program == self.name else f"steps/{program}.cpp")

    def summary(self, program: str) -> str:
        """The first line of the program's source, less its number: 'Point: compile and link...'."""
        return self.source(program).read_text("utf-8").splitlines()[0].split(maxsplit=2)[2]


def lessons() -> list[Lesson]:
    return [Lesson(path.parent.name) for path in sorted(ROOT.glob("lessons/[0-9]*/CMakeLists.txt"))]


def find_program(wanted: str) -> tuple[Lesson, str]:
    """A lesson or step from `6`, `06`, `earth`, `06_earth`, `5a`, or a word that only one lesson has."""
    key = re.sub(r"^(\d)(?!\d)", r"0\1", wanted.strip().lower().replace("-", "_").replace(" ", "_"))
    programs = [(lesson, program) for lesson in lessons() for program in lesson.programs]
    named = [pair for pair in programs if key in (pair[1], *pair[1].split("_", 1))]
    worded = [(lesson, lesson.name) for lesson in lessons() if key in lesson.name.split("_")]
    found = [pair for pair in named if pair[1] == pair[0].name] or worded or named  # a lesson comes before a step
    if len(found) > 1:
        raise CourseError(f"'{wanted}' could be {' or '.join(program for _, program in found)}; give its number")
    if not found:
        raise CourseError(f"there is no lesson '{wanted}'; ./course list shows them all")
    return found[0]


def find_lessons(wanted: list[str]) -> list[Lesson]:
    """Those named, or all of them."""
    return [find_program(name)[0] for name in wanted] or lessons()


def files_under(path: Path) -> list[Path]:
    """In order, at any depth; or the file itself, if it is one."""
    return [path] if path.is_file() else sorted(file for file in path.rglob("*") if file.is_file())


def executable(program: str, env: Mapping[str, str] = os.environ) -> Path:
    """A built program. One in the folder COURSE_BIN takes the place of the lesson's own."""
    file = program + (".exe" if os.name == "nt" else "")
    if "COURSE_BIN" in env and (other := Path(env["COURSE_BIN"]) / file).exists():
        return other
    return BUILD / "bin" / file
