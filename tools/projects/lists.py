"""A program's CMakeLists.txt, and the course's libraries that it can name."""

import re
from collections.abc import Sequence
from pathlib import Path

from tools.project import ROOT, Lesson

LISTS = "CMakeLists.txt"
COURSE = "point_to_planet"  # the folder through which a program gets the course
ASIDE = "with_course"  # where a stored program's CMakeLists.txt goes, if it had one of its own
TAKEN = "all clean help install test package edit_cache rebuild_cache course_options "
TAKEN += "web_headers glad stb exif imgui csv lesson_files"

TEMPLATE = """cmake_minimum_required(VERSION 3.25)
project({target})

# The course's libraries: common, the parts in render and planet, and the readers in formats_*.
add_subdirectory({course})

course_sources(sources)  # every .cpp file in this folder and below it
add_executable({target} ${{sources}})
target_link_libraries({target} PRIVATE {libraries})
course_program({target})  # C++20, and a place in bin/
"""


def commands(folder: Path) -> str:
    """Its CMakeLists.txt, without the comments."""
    return re.sub(r"#.*", "", (folder / LISTS).read_text("utf-8-sig", "replace"))


def course_libraries() -> dict[str, Path]:
    """The folder of each. They are read from the lists, since a program can be made before anything is built."""
    folders = [ROOT / "common", *ROOT.glob("lessons/[a-z]*"), *ROOT.glob("formats/*")]
    return {
        ("formats_" if how == "format" else "") + name: folder
        for folder in folders
        if (folder / LISTS).exists()
        for how, name in re.findall(r"add_(library|format)\(\s*(\w+)[\s)]", commands(folder))
        if not re.search(rf"add_library\(\s*{name}\s+\w+\s+IMPORTED", commands(folder))  # someone else's
    }


def linked_in(folder: Path) -> dict[str, Path]:
    """The course's libraries that its CMakeLists.txt names."""
    words = re.findall(r"\w+", commands(folder))
    return {name: place for name, place in course_libraries().items() if name in words}


def libraries_of(lesson: Lesson) -> list[str]:
    found = re.search(r"\bLIBRARIES\s(.*?)(\bASSETS\b|\))", commands(lesson.folder), re.S)
    return found[1].split() if found else []


def text(name: str, libraries: Sequence[str], more: str = "") -> str:
    """The target is called `name`, unless CMake would refuse that. In `more` it is called @target@."""
    target = name
    if name in [*TAKEN.split(), *course_libraries(), COURSE] or not re.fullmatch(r"[\w-]+", name, re.A):
        target = "program"
        more = f'set_target_properties(program PROPERTIES OUTPUT_NAME "{name}")\n{more}'
    opening = TEMPLATE.format(target=target, course=COURSE, libraries=" ".join(["common", *libraries]))
    return f"{opening}\n{more.replace('@target@', target)}" if more else opening


def uses_course(top: Path) -> bool:
    return (top / LISTS).exists() and "course_program" in commands(top)


def top_of(folder: Path) -> Path:
    """Where CMake starts."""
    return folder / ASIDE if (folder / ASIDE / LISTS).exists() else folder
