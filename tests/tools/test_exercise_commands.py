"""The learner's and the teacher's commands, from start to finish, in a workspace of the test's own."""

import json
import os
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.support.workspaces import COURSE, begin, change, contents
from tools.exercises import marking, workspace
from tools.exercises.catalogue import find_exercise
from tools.project import ROOT

DISC = "02_2_round_point"
FRAGMENT = "shaders/02_point/point.frag"
ANSWER = "if (length(gl_PointCoord - 0.5) > 0.5) discard; //"
GAP = "// Your code goes here"


def test_from_starting_to_passing(course, home):
    assert "exercise 02 2 starts it" in course("check", 2, 2, status=1)
    assert str(home / DISC / FRAGMENT) in course("exercise", "point", 2)
    assert (home / DISC / "target.png").exists()
    assert "started" in course("exercise", 2)

    assert "check.png" in course("check", "02", 2, status=1)
    with Image.open(home / DISC / "check.png") as picture:
        assert picture.width > 3 * 480
    assert "Hint 2" not in course("hint", 2, 2)
    assert "Hint 2" in course("hint", 2, 2)
    before = contents(home)
    assert "+    if (distance" in course("solution", 2, 2)
    assert contents(home) == before

    change(home / DISC / FRAGMENT, GAP, ANSWER)
    assert "Next: ./course exercise 02 3" in course("check", 2, 2)
    assert not (home / DISC / "check.png").exists()
    assert "1 of 4 done" in course("exercise", 2)
    change(home / DISC / FRAGMENT, "0.5)", "0.3)")
    assert "edited since" in course("exercise", 2)


def test_nothing_loses_an_edit(course, home):
    folder = begin(home, "02", "2")
    (folder / FRAGMENT).write_text("mine")
    (folder / "notes.txt").write_text("also mine")
    (folder / "main.cpp").unlink()
    assert "main.cpp was missing" in course("exercise", 2, 2)
    assert (folder / FRAGMENT).read_text() == "mine"

    before = contents(folder)
    course("exercise", 2, 2, "--restart")
    course("exercise", 2, 2, "--restart")
    assert GAP in (folder / FRAGMENT).read_text()
    assert contents(home / "earlier" / f"{DISC}-1") == before


def test_a_workspace_from_before_the_lesson_changed(course, home):
    """Its record is written out here as format 1 has it, and it has another number."""
    given = dict(find_exercise("02", "2").given.sources)
    given[FRAGMENT] = given[FRAGMENT].replace("1.0, 0.75", "0.0, 0.75").replace("    pixel =", "\n    pixel =")
    record = {"format": 1, "lesson": "02_dot", "program": "02_dot", "given": given}
    folder = home / "02_7_round_point"
    for name, text in {**given, ".workspace.json": json.dumps(record)}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    change(folder / FRAGMENT, "void main() {", "void main() { " + ANSWER)

    assert "exercise 02 2 --update" in course("check", 2, 2, status=1)
    course("exercise", 2, 2, "--update")
    assert "Right" in course("check", 2, 2)
    assert "0.0, 0.75" in (home / "earlier/02_7_round_point-1" / FRAGMENT).read_text()

    change(home / DISC / ".workspace.json", '"format": 2', '"format": 3')
    assert "later version" in course("check", 2, 2, status=1)


def test_files_as_editors_save_them(course, home):
    folder = begin(home, "02", "2")
    change(folder / FRAGMENT, GAP, ANSWER)
    for name in ("main.cpp", FRAGMENT):
        (folder / name).write_bytes(b"\xef\xbb\xbf" + (folder / name).read_bytes().replace(b"\n", b"\r\n"))
    with (folder / FRAGMENT).open("ab") as file:
        file.write("// café".encode("latin-1"))
    (folder / "._main.cpp").write_bytes(b"\0\5\26\7")
    (folder / ".workspace.json").write_text("{")
    course("check", 2, 2)
    (folder / "main.cpp").write_text("int main() {}", "utf-16")
    assert "save it as UTF-8" in course("check", 2, 2, status=1)


def test_deleting_the_faulty_file_is_no_answer(course, home):
    (begin(home, "05", "2") / "shaders/05_textured_cube/cube.frag").unlink()
    assert "cube.frag is missing" in course("check", 5, 2, status=1)


def test_a_shader_that_does_not_compile(course, home):
    change(begin(home, "02", "2") / FRAGMENT, GAP, "oops; //")
    said = course("check", 2, 2, status=1)
    assert "A shader does not compile" in said
    assert f"{DISC}/{FRAGMENT}:4" in said


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("oops();", "01_1_all_white/main.cpp:8:"),
        ('throw Error("no \\x1b luck");', "error: no ? luck"),
        ("std::abort();", "crashed"),
        ("glEnable(12345);", "OpenGL error"),
    ],
)
def test_cpp_that_goes_wrong(course, home, code, words):
    path = begin(home, "01", "1") / "main.cpp"
    change(path, "glClearColor(26, 77, 140, 255);", f"glClearColor(0.1f, 0.3f, 0.55f, 1); {code}")
    assert words in course("check", 1, 1, status=1)


def test_a_hang_is_stopped(home, monkeypatch):
    monkeypatch.setattr(marking, "PATIENCE_FACTOR", 0)
    (begin(home, "01", "1") / "main.cpp").write_text("int main() { for (volatile bool on = true; on;) {} }")
    chosen = find_exercise("01", "1")
    assert "hangs" in marking.mark(chosen, workspace.started(chosen, home), patience_seconds=0.3).summary


def test_a_teacher_marks_a_folder(course, home, tmp_path):
    change(begin(home, "02", "2") / FRAGMENT, GAP, ANSWER)
    begin(home, "02", "1")
    student = shutil.copytree(home, tmp_path / "<Ada & co>/workspace", ignore=shutil.ignore_patterns(".*")).parent
    before = contents(student)
    said = course(
        "check", 2, "--all", "--no-sandbox", "--workspace", student, "--junit", tmp_path / "ada.xml", status=1
    )
    assert ["pass" in row.split() for row in said.splitlines()[:3]] == [False, True, False]
    assert contents(student) == before

    suite = ElementTree.parse(tmp_path / "ada.xml").find("testsuite")
    assert (suite.get("tests"), suite.get("failures")) == ("4", "3")
    wrong, right, absent, _ = (case.find("failure") for case in suite)
    assert right is None
    assert "too far left" in wrong.get("message")
    assert absent.get("message") == "Not started."
    assert "--workspace" in course("check", "--all", "--workspace", tmp_path / "nobody", status=1)


@pytest.mark.skipif(os.name != "posix", reason="it needs an alarm")
def test_watching_checks_each_save(home):
    folder = begin(home, "02", "2")
    command = [sys.executable, "-c", "import signal; signal.alarm(200);" + COURSE, "check", "2", "2", "--watch"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8") as watcher:
        try:
            verdicts = (line for line in watcher.stdout if line.startswith(("Not yet", "Right")))
            assert next(verdicts).startswith("Not yet")
            (folder / "saving").write_text((folder / FRAGMENT).read_text().replace(GAP, ANSWER))
            (folder / "saving").replace(folder / FRAGMENT)
            assert next(verdicts).startswith("Right")
        finally:
            watcher.kill()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("exercise 03 9", "no exercise '9'"),
        ("hint 99 1", "no lesson '99'"),
        ("exercise --restart", "say which exercise"),
        ("check 03", "give one exercise"),
        ("new ../outside", "cannot be a program's name"),
        ("new earlier", "kept for the exercises"),
        ("new mine 99", "no lesson '99'"),
    ],
)
def test_a_bad_command_makes_nothing(course, home, arguments, words):
    assert words in course(*arguments.split(), status=1)
    assert not home.parent.joinpath("outside").exists()
    assert not home.exists()
