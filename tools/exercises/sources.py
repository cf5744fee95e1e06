"""A program's source files as a workspace lays them out, and the edits that make a variant of them."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from tools.project import ROOT, CourseError, Lesson

MAIN = "main.cpp"
CODE = (".cpp", ".hpp", ".h")
SHADERS = (".vert", ".frag", ".comp", ".glsl")
LARGEST_BYTES = 4 << 20

# Each file's text by its name. The program's own source is MAIN. The rest keep their paths in the repository, which
# is how #include and the shader loader ask for them.
Sources = dict[str, str]


@dataclass(frozen=True)
class Edit:
    file: str
    find: str
    replace: str
    through: str = ""  # if given, the text from `find` to the next `through` is replaced, both included

    def applied(self, text: str) -> str:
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

    def original(self, file: str) -> Path:
        return self.lesson.source(self.name) if file == MAIN else ROOT / file

    def locate(self, file: str) -> str:
        """The name among the sources of a file in the lesson's folder, in its shaders, or under the root."""
        for folder in (self.lesson.folder, ROOT / "shaders" / self.lesson.name, ROOT):
            if (path := folder / file).is_file():
                if path == self.original(MAIN):
                    return MAIN
                if path in map(self.lesson.source, self.lesson.programs):
                    raise CourseError(f"{file} is not part of {self.name}; set `program` to the one that it is")
                return path.relative_to(ROOT).as_posix()
        raise CourseError(f"there is no {file} in lessons/{self.lesson.name}, shaders/{self.lesson.name} or the root")

    def sources(self, shared: Iterable[str] = ()) -> Sources:
        """Its own files, and those named from elsewhere."""
        folder = self.lesson.folder
        code = [
            path
            for path in folder.rglob("*")
            if path.relative_to(folder).parts[0] not in (MAIN, "steps", "exercises") and not path.stem.endswith("_web")
        ]
        shaders = [path for name in (self.lesson.name, "include") for path in (ROOT / "shaders" / name).rglob("*")]
        names = [path.relative_to(ROOT).as_posix() for path in code + shaders if path.suffix in CODE + SHADERS]
        return {name: read_source(self.original(name)) for name in [MAIN, *sorted({*names, *shared})]}


def edited(sources: Sources, edits: Iterable[Edit]) -> Sources:
    result = dict(sources)
    for edit in edits:
        result[edit.file] = edit.applied(result[edit.file])
    return result
