"""Fixtures that run ./course in a workspace of the test's own, without running the build that other tests are using."""

import subprocess
import sys

import pytest

from tools import __main__ as front_door
from tools.commands import check, exercise, mark
from tools.exercises import workspace
from tools.exercises.catalogue import find_exercise
from tools.projects import building
from tools.rendering import DEFAULT_FLAGS, read_pixels

# The same, in a process of its own.
COURSE = (
    "import sys, tools.exercises.compiling as compiling, tools.projects.building as building;"
    "compiling.prepare = building.prepare_course = lambda *_: None;"
    "from tools.__main__ import main; sys.exit(main())"
)


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("COURSE_WORKSPACE", str(tmp_path / "my work 練習"))
    return workspace.home()


@pytest.fixture
def course(home, tmp_path, monkeypatch, capfd):
    preparing = [(command, "prepare") for command in (check, exercise, mark)]
    for module, name in [*preparing, (mark, "install"), (building, "prepare_course")]:
        monkeypatch.setattr(module, name, lambda *_: None)
    monkeypatch.setattr(check, "BUILD", tmp_path / "build")

    def run(*arguments, status=0):
        monkeypatch.setattr(sys, "argv", ["course", *map(str, arguments)])
        returned = front_door.main()
        said = "".join(capfd.readouterr())
        assert returned == status, said
        return said

    return run


def begin(home, lesson, number):
    chosen = find_exercise(lesson, number)
    return workspace.start(chosen, home, chosen.given.sources).folder


def change(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def draw(program, *flags):
    """Its picture, and what it printed."""
    picture = program.with_name("frame.png")
    command = [program, "--headless", *DEFAULT_FLAGS, "--size", "96x54", *flags, "--screenshot", picture]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return read_pixels(picture), done.stdout
