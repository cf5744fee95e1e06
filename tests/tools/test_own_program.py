"""A learner's own program: its CMakeLists.txt, debugging it, and taking it away."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from tests.support.workspaces import COURSE, begin, change, contents, draw
from tools.commands.new import create
from tools.exercises.sources import Program
from tools.project import ROOT, lessons
from tools.projects import lists
from tools.projects.building import Project
from tools.projects.needs import needs_of
from tools.rendering import read_pixels
from tools.tracing import INCLUDE

pytestmark = pytest.mark.unsanitised
BACKGROUND = "0.05f, 0.07f, 0.12f"
FAULTY = """#include <vector>
int forgetful(int) {}
int main(int argc, char**) {
    const std::vector<int> numbers(3);
    return numbers.data()[argc + 2];
}
"""


def with_a_library(course, home):
    """Its background is blue."""
    course("new", "mine", "04")
    folder = home / "mine"
    (folder / "paint").mkdir()
    (folder / "paint/CMakeLists.txt").write_text("add_library(paint paint.cpp)")
    (folder / "paint/paint.cpp").write_text("float paint() { return 1.0f; }")
    (folder / "blue.cpp").write_text("float paint();\nfloat blue() { return paint(); }")
    with (folder / "CMakeLists.txt").open("a") as file:
        file.write("add_subdirectory(paint)\ntarget_link_libraries(mine PRIVATE paint)\n")
    change(folder / "main.cpp", "struct Vertex", "float blue();\nstruct Vertex")
    change(folder / "main.cpp", BACKGROUND, "0, 0, blue()")
    return folder


def test_it_uses_its_own_sources_libraries_and_shaders_and_can_be_moved(course, home, tmp_path):
    folder = with_a_library(course, home)
    (folder / "shaders/04_coloured_triangle/colours.frag").write_text("out vec4 p; void main() { p = vec4(1); }")
    before = contents(home)
    assert "untouched" in course("new", "mine", status=1)
    assert contents(home) == before

    flags = ["--headless", "--size", "64x48", "--screenshot", tmp_path / "mine.png"]
    subprocess.run([sys.executable, "-c", COURSE, "new", "mine", "--run", *flags], cwd=ROOT, check=True)
    pixels = read_pixels(tmp_path / "mine.png")
    assert (list(pixels[0, 0]), list(pixels[24, 32])) == ([0, 0, 255], [255, 255, 255])
    compiled = {step["file"].rpartition("/")[2] for step in json.loads((folder / "compile_commands.json").read_text())}
    assert compiled == {"main.cpp", "blue.cpp", "paint.cpp"}

    (folder / "main.cpp").write_text("int main() { return 7; }")
    moved = folder.rename(home / "moved")
    course("new", "moved", "--build")
    assert subprocess.run([moved / "bin/mine"], check=False).returncode == 7


def test_its_own_version_of_a_part_takes_the_place_of_the_courses(course, home):
    course("new", "test", "01")  # a name that CMake keeps for itself
    folder = home / "test"
    (folder / "lessons/planet").mkdir(parents=True)
    (folder / "lessons/planet/sun.hpp").write_text("constexpr int answer = 42;")
    (folder / "main.cpp").write_text('#include "lessons/planet/sun.hpp"\nint main() { return answer; }')
    with (folder / "CMakeLists.txt").open("a") as file:
        file.write(f"target_link_libraries(program PRIVATE {' '.join(lists.course_libraries())})\n")
    course("new", "test", "--build")
    assert subprocess.run([folder / "bin/test"], check=False).returncode == 42


@pytest.mark.skipif(sys.platform != "linux", reason="it reads the sanitiser's report")
@pytest.mark.parametrize("command", ["new mine", "exercise 01 1"])
def test_it_can_be_debugged(course, home, command):
    course(*command.split())
    [folder] = home.iterdir()
    (folder / "main.cpp").write_text(FAULTY)
    assert re.search(r"main.cpp:2:.*return", course(*command.split(), "--build"))
    assert b".debug_line" in (folder / "bin" / folder.name).read_bytes()
    assert str(folder / "main.cpp") in [
        each["file"] for each in json.loads((folder / "compile_commands.json").read_text())
    ]
    course(*command.split(), "--sanitise")
    report = subprocess.run([folder / "bin" / f"{folder.name}-sanitised"], capture_output=True, text=True, check=False)
    assert "heap-buffer-overflow" in report.stderr
    assert "main.cpp:5" in report.stderr


def test_a_warning_is_shown_and_fails_no_mark(course, home):
    path = begin(home, "01", "1") / "main.cpp"
    change(path, "glClearColor(26, 77, 140, 255);", "glClearColor(0.1f, 0.3f, 0.55f, 1); int spare;")
    assert re.search(r"01_1_all_white/main.cpp:\d+:\d+: warning: unused variable", course("check", 1, 1))
    change(path, "int spare;", "int spare; oops();")
    assert "warning:" not in course("check", 1, 1, status=1)


def test_a_broken_or_missing_cmake_lists_is_named(course, home):
    course("new", "mine", "01")
    change(home / "mine/CMakeLists.txt", "course_sources", "coarse_sources")
    assert "coarse_sources" in course("new", "mine", "--build", status=1)
    (home / "mine/CMakeLists.txt").unlink()
    assert "add_executable(mine" in course("new", "mine", "--build", status=1)


def test_an_export_builds_with_plain_cmake_from_its_own_files(course, home, tmp_path):
    folder = with_a_library(course, home)
    change(folder / "main.cpp", "const GLsizei stride", 'find_data("assets/photos/coffee.jpg");\nconst GLsizei stride')
    (folder / "notes.txt").write_text("mine")
    export = tmp_path / "far away/mine"
    course("export", "mine", export)
    assert "untouched" in course("export", "mine", export, status=1)
    assert "inside the program" in course("export", "mine", folder / "copy", status=1)
    assert "starts it" in course("export", "nothing", tmp_path / "other", status=1)
    shutil.rmtree(home)

    assert [path.name for path in (export / "assets").rglob("*.*")] == ["coffee.jpg"]
    assert all((export / name).exists() for name in ["README.md", "notes.txt", "point_to_planet/CREDITS.md"])
    assert not (export / "point_to_planet/formats/wind").exists()
    subprocess.run(["cmake", "-B", "build", "-G", "Ninja", "-DCMAKE_BUILD_TYPE=None"], cwd=export, check=True)
    subprocess.run(["cmake", "--build", "build"], cwd=export, check=True)
    assert list(draw(export / "build/bin/mine")[0][0, 0]) == [0, 0, 255]
    assert not any(f"{ROOT}/".encode() in text for text in contents(export).values())


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_an_export_has_every_file_that_is_included(course, tmp_path, lesson):
    course("new", "mine", lesson.name)
    course("export", "mine", export := tmp_path / "export")
    for path in export.rglob("*.?pp"):
        for name in INCLUDE.findall(path.read_text()):
            assert any((folder / name).exists() for folder in (export, export / lists.COURSE, path.parent)), name


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_an_export_finds_the_assets_that_a_lesson_declares(home, lesson):
    projects = [Project.of(create(home / f"my_{name}", Program(lesson, name))) for name in lesson.programs]
    found = {name for project in projects for name in needs_of(project).data}
    declared = re.search(r"\bASSETS\s(.*?)(\bLIBRARIES\b|\))", lists.commands(lesson.folder), re.S)
    commands = [line for page in lesson.pages for line in page.read_text().splitlines() if "./course run" in line]
    found |= set(re.findall(r"assets/\S+", " ".join(commands)))  # the book loads these for its chapter's commands
    for name in declared[1].split() if declared else []:
        assert any(each.startswith(f"assets/{name}") for each in found), name
