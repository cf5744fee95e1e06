"""Works out which of the course's files a program uses, from what its sources and its CMakeLists.txt name."""

import re
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from tools.exercises.sources import CODE, read_source
from tools.project import BUILD, ROOT, files_under
from tools.projects import lists
from tools.projects.building import Project
from tools.tracing import INCLUDE, SHADER, reached_from

TEXT = re.compile(r'"([\w./-]+)"')


@dataclass
class Needs:
    libraries: set[Path]  # the folders of those that it links or includes
    code: set[Path]  # the course's files that the compiler reads
    data: dict[str, Path]  # shaders and assets, by the names that the program asks for


def shipped_assets() -> dict[str, Path]:
    """By their names under assets/. The build makes some of them, and every build finds its own font."""
    return {
        path.relative_to(folder).as_posix(): path
        for folder in (ROOT / "assets", BUILD / "assets")
        for path in files_under(folder)
        if path.parent != folder and path.suffix not in (".py", ".pyc")
    }


def assets_named(texts: set[str]) -> dict[str, Path]:
    """A name may be put together as the program runs, so a folder's name, or a file's alone, is enough.

    Files that differ only in their endings go together, as a picture of heights and its JSON do.
    """
    paths = {text.removeprefix("assets/").strip("/") for text in texts if "/" in text} - {""}
    assets = {PurePosixPath(name): path for name, path in shipped_assets().items()}
    named = {
        name.with_suffix("")
        for name in assets
        if name.name in texts or paths & {str(name), str(name.with_suffix("")), *map(str, name.parents[:-1])}
    }
    return {f"assets/{name}": path for name, path in assets.items() if name.with_suffix("") in named}


def _with_their_own(folders: set[Path]) -> set[Path]:
    """And the libraries that those link."""
    while more := {folder for each in folders for folder in lists.linked_in(each).values()} - folders:
        folders = folders | more
    return folders


def _with_their_includes(files: set[Path]) -> set[Path]:
    """A library may include a file from outside its folder, such as GLSL that it compiles as C++."""
    found, waiting = set(files), list(files)
    while waiting:
        path = waiting.pop()
        places = (folder / name for name in INCLUDE.findall(read_source(path)) for folder in (ROOT, path.parent))
        more = {place.resolve() for place in places if place.is_file()} - found
        found |= more
        waiting += more
    return found


def needs_of(project: Project) -> Needs:
    own = project.workspace.sources()
    own_code = [text for name, text in own.items() if name.endswith(CODE)]
    named = {ROOT / name for text in own_code for name in INCLUDE.findall(text) if name not in own}
    named |= {ROOT / "shaders" / name for text in own_code for name in SHADER.findall(text)}
    named = {path for path in named if path.is_file() and path.relative_to(ROOT).as_posix() not in own}
    reached = {path.resolve() for each in named for path in (each, *reached_from(each))}
    code = {path for path in reached if path.name.endswith(CODE) and path.is_relative_to(ROOT)}

    included = {folder for folder in lists.course_libraries().values() if any(folder in path.parents for path in code)}
    libraries = _with_their_own({ROOT / "common", *included, *lists.linked_in(project.top).values()})

    shaders = [
        *(path for path in reached if path.is_relative_to(ROOT / "shaders")),
        *files_under(ROOT / "shaders/include"),
    ]
    texts = {text for source in [*own_code, *map(read_source, code)] for text in TEXT.findall(source)}
    data = {path.relative_to(ROOT).as_posix(): path for path in shaders} | assets_named(texts)
    compiled = {path for folder in libraries for path in files_under(folder) if path.name.endswith(CODE)}
    return Needs(libraries, _with_their_includes(code | compiled), data)
