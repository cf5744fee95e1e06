"""An author's slip in an exercise's file is refused by name, and the proofs can themselves fail."""

import re

import pytest

from tools.exercises import catalogue
from tools.exercises.mutants import catches
from tools.exercises.proofs import exercise_problems
from tools.exercises.sources import Edit
from tools.exercises.updating import merged
from tools.project import CourseError, Lesson

TRIANGLE = Lesson("03_triangle")
HEAD = 'title = "T"\ntask = "Do it."\nhints = ["a", "b"]\n'


def edit(kind, find, replace, file="shape.frag"):
    return f"[[{kind}]]\nfile = '{file}'\nfind = '{find}'\nreplace = '{replace}'\n"


def read(tmp_path, text):
    (tmp_path / "1_trial").mkdir()
    (tmp_path / "1_trial/exercise.toml").write_text(text)
    return catalogue.read_exercise(TRIANGLE, tmp_path / "1_trial")


def test_an_edit_can_span_lines():
    assert Edit("f", "b(", "X", through=");").applied("a();\nb(1,\n2);\nc();") == "a();\nX\nc();"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (HEAD + edit("start", "nowhere", ""), "0 times"),
        (HEAD + edit("start", "colour", ""), "2 times"),
        (HEAD + edit("start", "main", "") + "through = 'nowhere'", "no `nowhere` after `main`"),
        (HEAD + edit("start", "a", "", "absent.frag"), "there is no absent.frag"),
        (HEAD + edit("start", "a", "", "steps/03a_first_triangle.cpp"), "set `program`"),
        (HEAD + edit("strat", "main", ""), "'strat' is not one of"),
        (HEAD + "program = '04_coloured_triangle'", "is not one of 03a_first_triangle"),
        (HEAD + "moments = [1, 1]", "two different times"),
        (HEAD.replace("title", "#"), "'title' is missing"),
        (HEAD + "[[start]", "line 4"),
    ],
)
def test_a_slip_is_refused(tmp_path, text, words):
    with pytest.raises(CourseError, match=f"exercise.toml: .*{re.escape(words)}"):
        read(tmp_path, text)


def test_the_proof_fails_an_exercise_that_proves_nothing(tmp_path):
    text = HEAD + "caught_by = 'default.png'\n" + edit("start", "colour, 1.0", "1.0 * colour, 1.0")
    text += edit("right.red", "colour, 1.0", "colour.r, 0, 0, 1") + edit("wrong.broken", "colour, 1.0", "color")
    assert list(exercise_problems(read(tmp_path, text))) == [
        "as given should fail, and does not",
        "right.red should pass, and does not",
        "wrong.broken should fail by drawing a wrong picture, and draws none",
        "trial gets past default.png",
    ]


@pytest.mark.parametrize("test", ["default.png", "absent.png", "test_absent.py::test_it"])
def test_a_mutant_that_was_never_judged_is_not_caught(tmp_path, test):
    with pytest.raises(CourseError):
        catches(test, read(tmp_path, HEAD + edit("start", "colour, 1.0", "color")).given)


def test_merging_keeps_both_sides():
    given = {"a": "1\n2\n3\n4\n5\n", "b": "x\n", "c": "old\n", "gone": "g\n"}
    yours = {"a": "mine\n2\n3\n4\n5\n", "b": "mine\n", "c": "old\n", "gone": "g\n", "extra": "e\n"}
    latest = {"a": "1\n2\n3\n4\nnew\n", "b": "new\n", "c": "new\n"}
    result, clashes = merged(given, yours, latest)
    assert clashes == ["b"]
    assert result.pop("b").split() == ["<<<<<<<", "yours", "mine", "=======", "new", ">>>>>>>", "lesson"]
    assert result == {"a": "mine\n2\n3\n4\nnew\n", "c": "new\n", "extra": "e\n"}
