"""A program's source files as a workspace lays them out, and the edits that make a variant of them."""

import functools
import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from tools.project import ROOT, CourseError, Lesson
from tools.tracing import reached_from, unversioned

MAIN = "main.cpp"
CODE = (".cpp", ".hpp", ".h")
SHADERS = (".vert", ".frag", ".comp", ".geom", ".tesc", ".tese", ".glsl")
LARGEST_BYTES = 4 << 20

# Each file's text by its name. The program's own source is MAIN. The rest keep their paths in the repository, which
# is how #include and the shader loader ask for them, but for the step's mark that tools/tracing.py describes.
Sources = dict[str, str]


@dataclass(frozen=True)
class Edit:
    file: str
    find: str  # empty for a new file
    replace: str
    through: str = ""  # if given, the text from `find` to the next `through` is replaced, both included

    def applied(self, text: str) -> str:
        if not self.find:
            return self.replace
        if (count := text.count(self.find)) != 1:
            raise CourseError(f"{self.file} has this text {count} times, and must have it once:\n{self.find}")
        before, _, after = text.partition(self.find)
        if self.through not in after:
            raise CourseError(f"{self.file} has no `{self.through}` after `{self.find}`")
        return before + self.replace + after[after.index(self.through) + len(self.through) :]


def read_source(path: Path) -> str:
    """Without a byte-order mark or carriage returns. Bytes that are not UTF-8, as in an old comment, are kept."""
    if path.stat().st_size > LARGEST_BYTES:
        raise CourseError(f"{path} is over the limit of {LARGEST_BYTES >> 20} MB for a source file")
    text = path.read_text("utf-8-sig", "surrogateescape")
    if "\0" in text:
        raise CourseError(f"{path} is not UTF-8 text; save it as UTF-8")
    return text


def write_sources(sources: Sources, folder: Path) -> None:
    """Never over a file that is there."""
    for name, text in sources.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("x", encoding="utf-8", errors="surrogateescape", newline="\n") as file:
            file.write(text)


def digest(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:20]


def changed(before: Sources, after: Sources) -> list[str]:
    return [name for name, text in after.items() if before.get(name) != text]


@dataclass(frozen=True)
class Program:
    """A lesson or one of its steps."""

    lesson: Lesson
    name: str

    @property
    def label(self) -> str:
        """As it is typed: 09 or 09d."""
        return self.name.partition("_")[0]

    @functools.cached_property
    def _files(self) -> dict[str, Path]:
        source = self.lesson.source(self.name)
        return {MAIN: source} | {unversioned(path.relative_to(ROOT).as_posix()): path for path in reached_from(source)}

    def parts(self) -> dict[str, Path]:
        """The files that it uses from outside its lesson."""
        return {name: path for name, path in self._files.items() if name != MAIN and self.lesson.name not in name}

    def original(self, file: str) -> Path:
        return self._files.get(file, ROOT / file)

    def locate(self, file: str) -> str:
        """The name among the sources of a file in the lesson's folder, in its shaders, or under the root."""
        for folder in (f"lessons/{self.lesson.name}/", f"shaders/{self.lesson.name}/", ""):
            if (name := unversioned(folder + file)) in self._files:
                return name
            if (path := ROOT / folder / file).is_file():
                if path == self.original(MAIN):
                    return MAIN
                if path in map(self.lesson.source, self.lesson.programs):
                    raise CourseError(f"{file} is not part of {self.name}; set `program` to the one that it is")
                return path.relative_to(ROOT).as_posix()
        raise CourseError(f"there is no {file} in lessons/{self.lesson.name}, shaders/{self.lesson.name} or the root")

    def sources(self, shared: Iterable[str] = ()) -> Sources:
        """Its own files, every shader that it uses, and the other files named."""
        linked = {name for name in self.parts() if name.endswith(CODE)}
        names = sorted((self._files.keys() - linked - {MAIN}) | set(shared))
        return {name: unversioned(read_source(self.original(name))) for name in [MAIN, *names]}


def edited(sources: Sources, edits: Iterable[Edit]) -> Sources:
    result = dict(sources)
    for edit in edits:
        result[edit.file] = edit.applied(result.get(edit.file, ""))
    return result
