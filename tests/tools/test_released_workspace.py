"""A workspace that the tools of commit 5480f9f made. Each program prints "my edit", and each exercise has one.

The archive's .pictures/ has what that commit's own lessons drew.
"""

import re
import tarfile

import numpy as np
import pytest

from tests.support.workspaces import contents, draw
from tools.exercises import catalogue, workspace
from tools.project import ROOT, find_program
from tools.projects.building import Project
from tools.projects.released import renames
from tools.projects.released.surplus import surplus
from tools.rendering import read_pixels

pytestmark = pytest.mark.unsanitised


@pytest.fixture(autouse=True)
def stored(home, monkeypatch):
    monkeypatch.setenv("CMAKE_BUILD_TYPE", "None")  # no optimisation and no debug information, which is quickest
    with tarfile.open(ROOT / "tests/tools/released_workspace.tar.xz") as archive:
        archive.extractall(home)


def exercise_for(folder):
    """None if the course has dropped it."""
    found = catalogue.exercises(find_program(folder.name[:2])[0])
    return next((each for each in found if workspace.folder_for(each, folder.parent) == folder), None)


@pytest.mark.parametrize(
    ("name", "mended"),
    [("cube", []), ("planet", []), ("gales", ["swarm.cpp"]), ("lake", []), ("globe", ["tile_tree.cpp"])],
)
def test_a_program_keeps_its_edits_and_draws_what_it_drew(course, home, name, mended):
    before = contents(home / name)
    course("new", name, "--build")
    pixels, printed = draw(home / name / "bin" / name)
    assert "my edit" in printed
    assert np.abs(pixels.astype(int) - read_pixels(home / ".pictures" / f"{name}.png")).mean() < 2

    differing = [path for path in before if (home / name / path).read_bytes() != before[path]]
    assert [path.name for path in differing] == mended
    for path in differing:
        assert (home / "earlier" / f"{name}-1" / path).read_bytes() == before[path]
        old, new = before[path].split(b"\n"), (home / name / path).read_bytes().split(b"\n")
        assert sum(one != other for one, other in zip(old, new, strict=True)) == 1
    assert "Building" not in course("new", name, "--build")


def test_nothing_includes_a_file_from_todays_lessons(home):
    for folder in home.glob("[!.]*"):
        sources = Project.of(workspace.Workspace.open(folder)).workspace.sources()
        included = {name for text in sources.values() for name in re.findall(r'#include "(lessons/\d.*)"', text)}
        assert included <= sources.keys(), folder.name


def test_an_exercise_is_marked(course, home):
    assert "Right" in course("check", 2, 2)


def test_a_step_runs_though_its_lesson_has_another_struct_of_the_same_name(course, home):
    course("new", "09_2_fresnel", "--build")
    assert draw(home / "09_2_fresnel/bin/09_2_fresnel")[0].std() > 5
    left_out = {name.rpartition("/")[2] for name in surplus(workspace.Workspace.open(home / "09_2_fresnel").sources())}
    assert {"settings.cpp", "gdal.cpp"} <= left_out
    assert "pond.cpp" not in left_out


@pytest.mark.parametrize("name", ["05_2_too_dark", "08_2_fade_the_trails", "09_2_fresnel"])
def test_an_exercise_is_carried_over_or_listed(course, home, name):
    before = contents(home / name)
    if not (exercise := exercise_for(home / name)):
        assert f"./course new {name} --run" in course("exercise", name[:2])
        return
    said = course("exercise", *exercise.label.split(), "--update")
    assert contents(home / "earlier" / f"{name}-1") == before
    after = contents(workspace.folder_for(exercise, home))
    [edited] = [path for path, text in before.items() if b"my edit" in text]
    assert b"my edit" in after[edited] if edited in after else f"{name}-1/{edited}" in said
    assert all(after[path] == before[path] for path in before if path.name in ("notes.txt", ".progress.json"))


def test_a_pass_outlives_a_new_name_and_a_removal(course, home, monkeypatch):
    assert workspace.status(home / "09_2_fresnel") == "done"
    (home / "09_2_fresnel").rename(home / "09_7_mirror")
    assert "Not in the course any more: done. ./course new 09_7_mirror --run" in course("exercise", 9)
    exercise = catalogue.find_exercise("09", "1")
    monkeypatch.setitem(renames.EXERCISES, f"09_{exercise.given.name}", "mirror")
    [row] = [row for row in course("exercise", 9).splitlines() if exercise.title in row]
    assert row.endswith("done")
