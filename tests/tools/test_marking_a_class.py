"""./course mark, and the teacher's side of ./course check, on made-up hand-ins."""

import csv
import os
import shutil
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from tests.support.classroom import CRASH, HANG, HOG, hand_in, starting_with
from tests.support.workspaces import contents
from tools.classroom import examiner
from tools.classroom.handins import HandIn, Unmarkable, hand_ins
from tools.classroom.page import as_page
from tools.classroom.results import Mark, Picture, Results, as_csv, as_table
from tools.commands import mark
from tools.exercises import limits, sandbox
from tools.exercises.catalogue import find_exercise
from tools.project import CourseError

WHITE, DISC, STEP = find_exercise("01", "1"), find_exercise("02", "2"), find_exercise("03a")
FOLDER = "02_2_round_point"
CONFINEMENT = ["--no-sandbox"] if sandbox.obstacle() else []


def read_table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


@pytest.mark.unsanitised
def test_nobody_stops_the_rest(course, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MEMORY_BYTES", 800 << 20)
    drawn, draw_targets = [], examiner.draw_targets
    monkeypatch.setattr(examiner, "draw_targets", lambda *given: drawn.append(given[0].label) or draw_targets(*given))
    room = tmp_path / "class"
    for name, statements in {"a": HANG, "b": CRASH, "c": HOG, "d": "oops();"}.items():
        hand_in(room / name, WHITE, starting_with(statements, WHITE.solution))
    hand_in(room / "a", DISC, DISC.solution)
    hand_in(room / "b", DISC, DISC.given.sources)
    hand_in(room / "e", WHITE, WHITE.solution)
    hand_in(room / "e", STEP, STEP.solution)
    (room / "f.zip").touch()
    before = contents(room)

    said = course("mark", room, "--csv", tmp_path / "marks.csv", "--jobs", 2, *CONFINEMENT)
    assert read_table(tmp_path / "marks.csv") == [
        ["student", "01 1 Why is it white?", "02 2 A round point", "03a First triangle", "passed"],
        ["a", "hang", "pass", "missing", "1"],
        ["b", "crash", "wrong", "missing", "0"],
        ["c", "memory", "missing", "missing", "0"],
        ["d", "C++ error", "missing", "missing", "0"],
        ["e", "pass", "missing", "pass", "2"],
        ["f.zip", "not unpacked", "not unpacked", "not unpacked", "0"],
    ]
    assert "[18/18]" in said
    assert "f.zip is an archive: unpack it" in said
    assert sorted(drawn) == ["01 1", "02 2", "03a"]
    assert (tmp_path / "marks.html").read_text().count("<img") == 3 + 3 + 3  # targets, passes, and one wrong picture
    assert contents(room) == before


def test_only_what_was_set_counts(course, tmp_path):
    hand_in(tmp_path / "class/a", DISC, DISC.solution)
    hand_in(tmp_path / "class/a", WHITE, WHITE.given.sources)
    course("mark", tmp_path / "class", "--csv", tmp_path / "marks.csv", "--exercises", "2.2", "--no-sandbox")
    assert read_table(tmp_path / "marks.csv")[1:] == [["a", "pass", "1"]]


def test_naming_exercises():
    chosen = mark.chosen_exercises(["03.2, 03a,4_1", "point 2,03 2"])
    assert [exercise.label for exercise in chosen] == ["03 2", "03a", "04 1", "02 2"]
    assert [exercise.label for exercise in mark.chosen_exercises(["04"])][:3] == ["04 1", "04 2", "04 3"]


def test_with_no_sandbox_the_teacher_must_say_so(course, tmp_path, monkeypatch):
    hand_in(tmp_path / "class/a", DISC, DISC.solution)
    monkeypatch.setattr(sandbox, "obstacle", lambda: "bubblewrap is not installed")
    assert "--no-sandbox" in course("mark", tmp_path / "class", "--csv", tmp_path / "marks.csv", status=1)
    assert "--no-sandbox" in course("check", 2, 2, "--workspace", tmp_path / "class/a", status=1)
    assert not (tmp_path / "marks.csv").exists()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("class.zip", "unpack it first"),
        ("nowhere", "not a folder"),
        ("class/a", "one student's work"),
        (f"class/a/{FOLDER}/shaders", "nothing to mark"),
        ("class --exercises 02.9", "no exercise '9'"),
        ("class --csv class", "it is a folder"),
        ("class --csv marks.html", "both the table and the page"),
        ("class --jobs 0", "1 or more"),
    ],
)
def test_a_bad_command(course, tmp_path, monkeypatch, arguments, words):
    monkeypatch.chdir(tmp_path)
    hand_in(tmp_path / "class/a", DISC, DISC.solution)
    (tmp_path / "class.zip").touch()
    assert words in course("mark", *arguments.split(), status=1)


def test_two_workspaces_and_one_exercise_in_junit(course, tmp_path):
    hand_in(tmp_path / "a", DISC, DISC.given.sources)
    hand_in(tmp_path / "b", DISC, DISC.solution)
    students = ["--workspace", tmp_path / "a", "--workspace", tmp_path / "b"]
    said = course("check", 2, 2, *students, "--junit", tmp_path / "both.xml", *CONFINEMENT, status=1)
    assert said.index("Not yet") < said.index("Right")
    suites = ElementTree.parse(tmp_path / "both.xml").findall("testsuite")
    assert [(suite.get("name")[-1], suite.get("tests"), suite.get("failures")) for suite in suites] == [
        ("a", "1", "1"),
        ("b", "1", "0"),
    ]


@pytest.mark.parametrize(
    "place",
    [
        FOLDER,
        f"workspace/{FOLDER}",
        f"final/point-to-planet/workspace/{FOLDER}",
        f"{FOLDER}/{FOLDER}",
        f"{FOLDER} (1)",
        f"a_{FOLDER}_final",
        "02_7_round_point",
        "homework",
        "",
    ],
)
def test_a_hand_in_is_found_among_leftovers(tmp_path, place):
    student = tmp_path / "class/a"
    shutil.copytree(hand_in(tmp_path / "made", DISC, DISC.solution), student / place)
    for leftover in ("__MACOSX", "earlier", "build", ".Trash"):
        hand_in(student / leftover, DISC, DISC.given.sources)
    (tmp_path / "class/__MACOSX").mkdir()
    for name in (".DS_Store", "a.zip", "register.csv"):
        (tmp_path / "class" / name).touch()
    (found,) = hand_ins(tmp_path / "class")
    assert found.workspace(DISC).folder == (student / place).resolve()
    assert not found.folders_for(WHITE)


def test_a_bare_folder_answers_the_only_exercise_that_was_set(tmp_path):
    shutil.copytree(hand_in(tmp_path, DISC, DISC.solution), tmp_path / "a", ignore=shutil.ignore_patterns(".*"))
    student = HandIn.read("a", tmp_path / "a")
    assert student.workspace(DISC, alone=True).sources() == DISC.solution
    assert "No folder is named after" in student.remark([WHITE, DISC])


def test_two_answers_are_not_chosen_between(tmp_path):
    hand_in(tmp_path / "first", DISC, DISC.solution)
    hand_in(tmp_path / "same", DISC, DISC.solution)
    assert HandIn.read("a", tmp_path).workspace(DISC).sources() == DISC.solution
    hand_in(tmp_path / "other", DISC, DISC.given.sources)
    with pytest.raises(Unmarkable, match="first.* and other.* differ"):
        HandIn.read("a", tmp_path).workspace(DISC)


@pytest.mark.skipif(os.name != "posix", reason="it needs links")
@pytest.mark.parametrize("name", ["main.cpp", "shaders", "shaders/02_point/point.frag", ""])
def test_a_link_to_another_answer_is_refused(tmp_path, name):
    theirs, mine = (hand_in(tmp_path / student, DISC, DISC.solution) for student in "ab")
    (mine / name).rename(tmp_path / "gone")
    (mine / name).symlink_to(theirs / name)
    with pytest.raises(CourseError, match="is a link"):
        HandIn.read("b", tmp_path / "b").workspace(DISC)


def test_a_link_in_a_folder_that_is_not_searched_for_links_is_not_read(tmp_path):
    theirs, mine = (hand_in(tmp_path / student, DISC, DISC.solution) for student in "ab")
    (mine / "__MACOSX").mkdir()
    (mine / "__MACOSX/answer.hpp").symlink_to(theirs / "main.cpp")
    assert HandIn.read("b", tmp_path / "b").workspace(DISC).sources() == DISC.solution


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.texts = set(), set()
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, text):
        self.texts.add(text)


def test_names_stay_text(tmp_path):
    formulas = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\uff1d1"]
    plain = ["<b>", 'O\'Neil, "Jo" & co', "東京", "007"]
    unprintable = {"a\x1b[2Jb": "a?[2Jb", "a\nb\rc": "a?b?c", "a\u202eb": "a?b", "caf\udce9": "caf?"}
    mark = {DISC.label: Mark("wrong", "</pre><script>", [])}
    results = Results([DISC], [Picture("", "")], dict.fromkeys([*formulas, *plain, *unprintable], mark))

    (tmp_path / "marks.csv").write_bytes(as_csv(results))
    expected = [*(f"'{name}" for name in formulas), *plain, *unprintable.values()]
    assert [row[0] for row in read_table(tmp_path / "marks.csv")[1:]] == expected

    page = Page(as_page(results, "<i>").decode())
    assert not page.tags & {"b", "i", "script"}
    assert page.texts >= {*formulas, *plain, *unprintable.values(), "</pre><script>"}

    lines = as_table(results).split("\n")
    assert len(lines) == 1 + len(expected)
    assert all(line.isprintable() for line in lines)
