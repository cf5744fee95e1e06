"""A step's page, followed to the letter, leads from the step before to the step."""

import random

import pytest

from tools.changes import Editing
from tools.exercises import catalogue, steps
from tools.exercises.marking import mark, target_picture
from tools.exercises.running import picture_of
from tools.exercises.workspace import start
from tools.listings import Page
from tools.project import CourseError
from tools.tracing import unversioned

OLD = """// Before.
uniform float a;

float one() {
    return a;
}

void main() {
    float x = one();
    pixel = vec4(x);
}
"""
NEW = """// After.
uniform float a;

float one() {
    return a;
}

float two() {
    return 2.0;
}

void main() {
    float x = one() * two();
    pixel = vec4(x);
}
"""


def told(old, new):
    return [(piece.where, piece.code) for piece in Editing(old, new).show_the_rest()]


def test_a_new_function_keeps_its_own_braces():
    assert told(OLD, NEW) == [
        ("add after the brace that ends `float one()`", "float two() {\n    return 2.0;\n}\n"),
        ("replace the line `float x = one();` with", "float x = one() * two();\n"),
    ]


def test_a_blank_files_first_lines_go_under_what_it_holds():
    assert told("", "int a;\n")[0][0] == "add under the opening comment"
    assert told("#pragma once\n", "#pragma once\nint a;\n")[0][0] == "add after `#pragma once`"


def test_what_goes_is_named():
    assert told(NEW, OLD)[0] == (
        "after the brace that ends `float one()`, delete",
        "float two() {\n    return 2.0;\n}\n",
    )


def test_a_caption_points_only_at_what_the_reader_has():
    editing = Editing(OLD, NEW)
    assert editing.show(11, 15).where == "replace the whole of `void main()` with"
    assert [piece.where for piece in editing.show_the_rest()] == ["add after the brace that ends `float one()`"]


def test_a_repeated_line_is_placed_in_its_block():
    old = "void a() {\n    go();\n}\nvoid b() {\n    go();\n}\n"
    assert told(old, old[:-2] + "    stop();\n}\n") == [("add after `go();` in `void b()`", "stop();\n")]


def test_a_line_that_is_repeated_in_its_block_is_counted():
    old = "void a() {\n    go();\n    turn();\n    go();\n}\n"
    assert told(old, old[:-2] + "    stop();\n}\n")[0][0] == "add after the second `go();` in `void a()`"


def test_inside_a_function_is_not_confused_with_after_it():
    assert told("void a() {\n}\n", "void a() {\n    go();\n}\n")[0][0] == "add as the first thing inside `void a()`"


@pytest.mark.parametrize("seed", range(40))
def test_any_pieces_in_any_order_end_in_the_new_file(seed):
    chance = random.Random(seed)
    words = ["void f() {", "void g() {", "}", "", "a = 1;", "a = 2;", "b();", "return a;"]
    old, new = ("".join(chance.choice(words) + "\n" for _ in range(25)) for _ in range(2))
    editing = Editing(old, new)
    for _ in range(3):
        first = chance.randrange(22)
        editing.show(first, first + chance.randint(1, 3))
    editing.show_the_rest()
    assert [line.text for line in editing.lines] == list(filter(None, new.splitlines()))


def test_every_version_of_a_file_has_one_name():
    assert unversioned('"09_water/steps/09d_sea.frag" steps/09d_sky.cpp') == '"09_water/sea.frag" steps/09d_sky.cpp'


def test_a_page_that_leaves_out_a_file_is_told_so():
    page = Page("<!-- 03a: main.cpp -->\n\n<!-- 03a: shape.vert -->\n")
    assert "glDrawArrays(GL_TRIANGLES, 0, 3);" in page.text
    assert Page(page.text).text == page.text
    assert ["shape.frag" in omission for omission in page.omissions()] == [True]
    with pytest.raises(CourseError, match="one of the files that the step changes"):
        Page("<!-- 03a: absent.frag -->\n")


def test_a_first_step_starts_with_none_of_its_answer():
    exercise = catalogue.find_exercise("3a")
    assert exercise.label == "03a"
    assert exercise.given.sources.keys() == exercise.solution.keys()
    assert not any("glDraw" in text or "gl_Position" in text for text in exercise.given.sources.values())


def test_a_right_picture_is_not_enough_without_the_work():
    given, solution = {"main.cpp": "a", "lessons/x/y.cpp": ""}, {"main.cpp": "b", "lessons/x/y.cpp": "c"}
    assert "main.cpp" in steps.undone(given, solution, given)
    assert "y.cpp" in steps.undone(given, solution, {**given, "main.cpp": "mine"})
    assert steps.undone(given, solution, {"main.cpp": "mine", "lessons/x/y.cpp": "mine too"}) == ""


def test_a_learners_shader_is_used_although_the_step_has_its_own_version():
    exercise = catalogue.find_exercise("09a")
    red = {"shaders/09_water/pond.frag": "out vec4 pixel; void main() { pixel = vec4(1, 0, 0, 1); }"}
    assert picture_of(exercise.program, exercise.solution | red, ["--size", "32x32"])[16, 16].tolist() == [255, 0, 0]


def test_work_that_only_a_later_snapshot_shows_is_marked(tmp_path):
    exercise, name = catalogue.find_exercise("19f"), "shaders/19_many_lights/inspect.frag"
    red = {name: "out vec4 pixel; void main() { pixel = vec4(1, 0, 0, 1); }"}
    verdict = mark(exercise, start(exercise, tmp_path, exercise.solution | red), patience_seconds=300)
    assert "not when it is run with" in " ".join([verdict.summary, *verdict.details])
    assert verdict.picture


def test_the_target_shows_every_further_view_although_they_have_one_size():
    exercise = catalogue.find_exercise("05h")
    assert len(steps.further_flags(exercise.program)) == 2
    assert target_picture(exercise).width >= 4 * 480 + 210  # two moments, two further views, and the tall one
