"""Exercises in the page."""

import json

import pytest

from tests.browser.hands import AMBER, click, in_sight, point, point_turns, sees, text, type_shader
from tools.book.chapters import page_name
from tools.book.exercises import prose
from tools.book.material import is_for_the_page
from tools.book.site import SITE
from tools.exercises.catalogue import exercises, find_exercise
from tools.exercises.workspace import files_to_edit
from tools.project import ROOT, lessons

ROUND = '[data-name="round_point"]'
EACH_LESSON = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)


def check(reader, card):
    click(reader, f"{card} .exercise-check")
    return reader.find(f"{card}:is([data-verdict=passed], [data-verdict=failed])").get_attribute("data-verdict")


def page_of(lesson):
    return page_name(next(page for page in lesson.pages if "\n## Exercises\n" in page.read_text("utf-8")))[:-2] + "html"


@EACH_LESSON
def test_each_has_its_task_target_hints_and_solution(lesson):
    cards = (SITE / page_of(lesson)).read_text("utf-8").split('<section class="exercise"')[1:]
    for exercise, card in zip(exercises(lesson), cards, strict=True):
        assert all(
            prose(words).replace("\n", "") in card.replace("\n", "") for words in [exercise.task, *exercise.hints]
        ), exercise.label
        assert "<img " in card
        assert 'class="gi"' in card or 'class="gd"' in card
        assert f"./course exercise {exercise.label}" in card
        assert ("exercise-check" in card) == is_for_the_page(exercise)
    has_shaders = (ROOT / "shaders" / lesson.name).exists()
    assert any(map(is_for_the_page, exercises(lesson))) == has_shaders


def test_one_is_done_marked_and_remembered(anyone):
    anyone.open("02_point.html")
    click(anyone, f"{ROUND} .exercise-start")
    anyone.find(f"{ROUND} .lab[data-state=running] .cm-line")
    assert in_sight(anyone, ".lab-stage")
    assert check(anyone, ROUND) == "failed"
    assert len(anyone.all(f"{ROUND} .exercise-panels canvas")) == 3

    solution = find_exercise("02", "2").solution["shaders/02_point/point.frag"]
    type_shader(anyone, " ".join(line.partition("//")[0].strip() for line in solution.splitlines()))
    assert check(anyone, ROUND) == "passed"
    click(anyone, f"{ROUND} .exercise-hint summary")
    anyone.until(anyone.all(f"{ROUND} .exercise-hint")[1].is_displayed)

    anyone.driver.refresh()
    sees(anyone, f"{ROUND} .exercise-progress", "Passed")
    assert [hint.is_displayed() for hint in anyone.all(f"{ROUND} .exercise-hint")] == [True, True, False]
    anyone.start("02_point")
    point_turns(anyone, AMBER)
    assert (anyone.canvas().sum(axis=2) > 200).sum() == pytest.approx(48 * 48, abs=100), "its own point is still square"


def test_a_shader_that_does_not_compile_fails_with_its_error(reader):
    reader.open("02_point.html")
    click(reader, f"{ROUND} .exercise-start")
    reader.find(".lab[data-state=running] .cm-line")
    type_shader(reader, "nonsense")
    assert check(reader, ROUND) == "failed"
    assert "A shader does not compile." in text(reader, f"{ROUND} .exercise-verdict")
    assert "point.frag:1" in text(reader, f"{ROUND} .exercise-verdict")
    assert point(reader)[1] == AMBER


def test_one_for_a_desktop_can_be_ticked_off(reader):
    reader.open("01_clear_screen.html")
    click(reader, ".exercise-done")
    reader.driver.refresh()
    sees(reader, ".exercise-progress", "Passed")
    assert reader.find(".exercise p a[href]").get_attribute("href").endswith("get-the-course.html")


def fingerprint(source):
    """As docs/book.md defines it."""
    value = 0x811C9DC5
    for byte in source.encode():
        value = (value ^ byte) * 0x01000193 % 2**32
    return f"{value:08x}"


@pytest.mark.parametrize("label", ["03 4", "04 4", "09 3", "12 4"])
def test_the_page_marks_answers_as_the_desktop_does(reader, label):
    """tools/exercises/proofs.py shows that the desktop gives these verdicts. The last two are steps with versions."""
    exercise = find_exercise(*label.split())
    lesson, name = exercise.program.lesson, exercise.given.name
    reader.open(page_of(lesson))
    answers = [(exercise.given.sources, "failed"), *((each, "failed") for each in exercise.wrong.values())]
    for sources, verdict in [*answers, (exercise.solution, "passed")]:
        for path in files_to_edit(exercise):
            began_as = fingerprint(exercise.given.sources[path])
            key = f"point-to-planet:1:edit:{lesson.name}:exercise-{name}:{began_as}:{path}"
            reader.script("localStorage.setItem(...arguments)", key, sources[path])
        assert check(reader, f'[data-name="{name}"]') == verdict
        assert text(reader, f'[data-name="{name}"] samp') == ""


@EACH_LESSON
def test_what_a_page_is_given_for_an_exercise_includes_nothing_that_it_lacks(lesson):
    material = json.loads((SITE / f"play/{lesson.name}.material.json").read_text("utf-8"))
    for exercise in material["exercises"].values():
        assert (SITE / f"play/{exercise['program']}.wasm").exists()
        assert set(exercise["to_edit"]) <= set(exercise["files"]) <= {*material["shaders"], *exercise["given"]}


def test_a_tasks_plain_text_keeps_its_shape():
    assert prose("Is a < b * `c`?\nSay.\n\n2. One\n   more\n3. Two\n\n    x = 1;\n      y") == (
        '<p>Is a &lt; b * <code>c</code>? Say.</p><ol start="2"><li>One more</li><li>Two</li></ol>'
        "<pre><code>x = 1;\n  y</code></pre>"
    )
