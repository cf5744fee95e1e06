"""Writes a program as a project that needs no checkout: its own files, and the course's that it uses."""

import re
import shutil
import textwrap
from pathlib import Path

from tools.building import packages_in
from tools.exercises.workspace import PROGRESS, RECORD
from tools.project import BUILD, ROOT, lessons
from tools.projects import lists
from tools.projects.building import COMMANDS, HIDDEN, Project
from tools.projects.needs import Needs, needs_of

CMAKE_FILES = ["python.cmake", "dependencies.cmake", "glad.cmake", "lesson.cmake", "program.cmake", "web.cmake"]
CMAKE_FILES += ["web_headers.hpp", "sanitiser_settings.cpp", "utf8.manifest", "utf8.rc"]
NOT_TAKEN = [RECORD, PROGRESS, COMMANDS, HIDDEN, lists.COURSE, lists.ASIDE, "bin", "build-web", "target.png"]
NOT_TAKEN += ["check.png", ".git", ".gitignore", ".cache"]
TEST_PACKAGES = {"libgtest-dev"}

README = """# {name}

A C++20 OpenGL program, begun in the course Point to Planet.

```sh
sudo apt-get install {packages}
cmake -B build -G Ninja
cmake --build build
build/bin/{name} --help
```

Those are Debian 12's packages; add those of any library that `CMakeLists.txt` looks for. Elsewhere you need a C++20
compiler, CMake 3.25, Ninja and `pip install glad2`, and CMake downloads the libraries that it cannot find.{optional}

| | |
| --- | --- |
| `-DCMAKE_BUILD_TYPE=Debug` | Builds it for a debugger. Add `-DSANITISE=ON` to stop it at its first memory error |
| `cmake --install build --prefix FOLDER` | Puts the program, its shaders and its assets in a folder that can be moved |
| `{course}/` | The course's helpers and parts, under [its licence]({course}/LICENSE) |
| [`{course}/CREDITS.md`]({course}/CREDITS.md) | The origins and licences of the course's files in `assets/` |
"""


def _copy(source: Path, place: Path) -> None:
    """Never over a file that is there, so the learner's own come first. Dates are kept."""
    if not place.exists():
        place.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(source, place)


def _copy_own_files(project: Project, folder: Path) -> None:
    own = project.workspace.folder

    def not_taken(parent: str, names: list[str]) -> list[str]:
        builds = [name for name in names if Path(parent, name, "CMakeCache.txt").exists()]
        return [*builds, *NOT_TAKEN] if Path(parent) == own else builds

    shutil.copytree(own, folder, ignore=not_taken, ignore_dangling_symlinks=True)
    if project.top != own:
        if (folder / lists.LISTS).exists():
            (folder / lists.LISTS).rename(folder / "CMakeLists.own.txt")
        _copy(project.top / lists.LISTS, folder / lists.LISTS)


def _finding_of_other_libraries(project: Project) -> str:
    """A lesson that alone needs a library, such as Box2D, looks for it above its add_lesson()."""
    words = set(re.findall(r"[\w:]+", lists.commands(project.top))) - lists.course_libraries().keys()
    texts = [
        (lesson.folder / lists.LISTS).read_text("utf-8")
        for lesson in lessons()
        if words & {*lists.libraries_of(lesson)}
    ]
    return "".join(f"\n{opening}\n" for text in texts if (opening := text.partition("add_lesson(")[0].strip()))


def _copy_course(project: Project, needs: Needs, folder: Path) -> None:
    for library in needs.libraries:
        shutil.copytree(library, folder / library.relative_to(ROOT))
    shared = [ROOT / "LICENSE", ROOT / "formats" / lists.LISTS, *(ROOT / "cmake" / name for name in CMAKE_FILES)]
    for path in [*shared, *needs.code]:
        _copy(path, folder / path.relative_to(ROOT))
    _copy(ROOT / "assets/CREDITS.md", folder / "CREDITS.md")
    opening = (ROOT / "cmake/program_exported.cmake").read_text("utf-8")
    (folder / lists.LISTS).write_text(opening + _finding_of_other_libraries(project), "utf-8")


def _readme(name: str, needs: Needs) -> str:
    packages = " ".join(sorted({*packages_in([ROOT / "tools/packages/build.txt"])} - TEST_PACKAGES))
    optional = packages_in(path for folder in needs.libraries for path in folder.glob("packages.txt"))
    return README.format(
        name=name,
        course=lists.COURSE,
        packages=" \\\n    ".join(textwrap.wrap(packages, 90, break_on_hyphens=False)),
        optional=f"\nIt can open more kinds of file with `{' '.join(optional)}`." if optional else "",
    )


def write_project(project: Project, folder: Path) -> list[str]:
    """Gives the names of the assets that the course's build made."""
    needs = needs_of(project)
    _copy_own_files(project, folder)
    _copy_course(project, needs, folder / lists.COURSE)
    for name, path in needs.data.items():
        _copy(path, folder / name)
    readme = folder / ("BUILDING.md" if (folder / "README.md").exists() else "README.md")
    if not readme.exists():
        readme.write_text(_readme(project.workspace.folder.name, needs), "utf-8")
    (folder / ".gitignore").write_text("/build*/\n", "utf-8")
    return [name for name, path in needs.data.items() if path.is_relative_to(BUILD)]
