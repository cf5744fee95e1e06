"""A full disk, an interruption and git clean all leave a learner's work where it can be found."""

import errno
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.workspaces import begin, contents
from tools.commands import exercise
from tools.exercises import workspace
from tools.interrupts import Interrupted

FRAGMENT = "shaders/02_point/point.frag"


@pytest.fixture
def folder(home, monkeypatch):
    monkeypatch.setattr(exercise, "introduce", lambda *_: None)
    folder = begin(home, "02", "2")
    with (folder / FRAGMENT).open("a") as file:
        file.write("// mine\n")
    (folder / "assets/photos").mkdir(parents=True)
    (folder / "assets/photos/me.jpg").write_bytes(b"\xff\xd8\0")
    (folder / "notes.txt").write_text("mine too")
    return folder


def failing(patch, owner, name, nth, error):
    """Makes the nth call of that function raise the error."""
    real, calls = getattr(owner, name), []

    def call(*arguments, **keywords):
        calls.append(name)
        if len(calls) == nth:
            raise error
        return real(*arguments, **keywords)

    patch.setattr(owner, name, call)


@pytest.mark.parametrize(("error", "status"), [(OSError(errno.ENOSPC, "No space left"), 1), (Interrupted(2), 130)])
@pytest.mark.parametrize(
    ("owner", "name", "nth"),
    [(workspace, "write_sources", 1), (shutil, "copytree", 1), *((Path, "rename", nth) for nth in range(1, 5))],
)
def test_an_update_that_fails_can_be_run_again(course, folder, monkeypatch, owner, name, nth, error, status):
    before = contents(folder)
    with monkeypatch.context() as patch:
        failing(patch, owner, name, nth, error)
        course("exercise", 2, 2, "--update", status=status)
    course("exercise", 2, 2, "--update")
    assert contents(folder) == before


def test_a_file_is_restored_whole_or_not_at_all(course, folder, monkeypatch):
    def fill_the_disk(path, _):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left")

    before = contents(folder)
    (folder / "main.cpp").unlink()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", fill_the_disk)
        assert "No space left" in course("exercise", 2, 2, status=1)
    assert not (folder / "main.cpp").exists()
    (folder / "main.cpp").touch()
    assert "main.cpp was missing or empty" in course("exercise", 2, 2)
    assert contents(folder) == before


@pytest.mark.skipif(not shutil.which("git"), reason="it needs git")
@pytest.mark.parametrize("command", ["new mine", "list"])
def test_git_clean_leaves_the_workspace(course, tmp_path, monkeypatch, command):
    checkout = tmp_path / "checkout"
    subprocess.run(["git", "init", "--quiet", checkout], check=True)
    shutil.copy(workspace.ROOT / ".gitignore", checkout)
    monkeypatch.setattr(workspace, "ROOT", checkout)
    monkeypatch.delenv("COURSE_WORKSPACE")
    if command == "list":  # any command looks after one that is already there
        (checkout / "workspace/mine").mkdir(parents=True)
        (checkout / "workspace/mine/main.cpp").touch()
    course(*command.split())
    (checkout / "build").mkdir()
    for flags in ("-Xdf", "-xdf"):
        subprocess.run(["git", "clean", flags], cwd=checkout, check=True)
    assert (checkout / "workspace/mine/main.cpp").exists()
    assert not (checkout / "build").exists()
