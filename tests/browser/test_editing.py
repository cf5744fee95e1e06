"""Editing shaders, and keeping the edits."""

import json
from pathlib import Path

import pytest
from selenium.webdriver import Keys

from tests.browser.hands import (
    AMBER,
    GREEN,
    GREEN_POINT,
    INSIDE,
    becomes,
    click,
    edit,
    point,
    point_turns,
    press,
    sees,
    shader_text,
    text,
    type_shader,
)

STORED = json.loads((Path(__file__).parent / "stored/version_1.json").read_text("utf-8"))


def make_it_green(reader):
    reader.start("02_point")
    edit(reader)
    type_shader(reader, GREEN_POINT)
    point_turns(reader, GREEN)


def test_a_shader_is_edited_broken_and_reset(anyone):
    make_it_green(anyone)
    assert text(anyone, ".lab-files option:checked") == "02_point/point.frag (edited)"

    type_shader(anyone, "out vec4 colour;\n\n#error <b>bold</b>\nvoid main() {}")
    anyone.until(lambda: "bold" in text(anyone, ".lab-errors") and anyone.all(".cm-line[data-note*=bold]"))
    assert "02_point/point.frag:3:" in text(anyone, ".lab-errors")
    assert text(anyone, ".cm-line[data-note*=bold]") == "#error <b>bold</b>"
    assert anyone.all(".lab b") == []

    click(anyone, ".lab-reset")
    becomes(anyone, lambda: point(anyone), ((0.5, 0.5), AMBER))
    assert (text(anyone, ".lab-errors"), anyone.all("[data-note]"), text(anyone, ".lab-edited")) == ("", [], "")


def test_a_line_finished_under_its_error_keeps_its_line_break(anyone):
    anyone.start("02_point")
    edit(anyone)
    type_shader(anyone, "out vec4 pixel;\nvoid main() {pixel = vec4(0.0, 1.0, 0.0, 1.0);}")
    press(anyone, Keys.UP, Keys.END, *" float # half")
    anyone.find(".cm-line[data-note]")
    for key in [Keys.BACKSPACE] * 6 + list("x; // ok"):
        press(anyone, key)
    anyone.until(lambda: not anyone.all("[data-note]"))
    assert shader_text(anyone).splitlines()[0] == "out vec4 pixel; float x; // ok"
    point_turns(anyone, GREEN)


@pytest.mark.parametrize(
    ("file", "source", "warning"),
    [
        ("point.vert", "uniform vec2 place; void main() { gl_Position = vec4(place, 0, 1); }", "no uniform 'position'"),
        ("point.frag", "out vec4 pixel; void main() {}", "never writes its output 'pixel'"),
        ("point.vert", "uniform vec2 position; void main() { gl_Position = vec4(position + 9.0, 0, 1); }", "one flat"),
    ],
)
def test_a_silent_mistake_is_warned_of_for_as_long_as_it_is_there(reader, file, source, warning):
    reader.expected.append("missing fragment shader outputs")
    reader.start("02_point")
    edit(reader)
    click(reader, f'.lab-files [value$="{file}"]')
    for _ in range(2):
        type_shader(reader, source)
        sees(reader, ".lab-errors", warning)
        click(reader, ".lab-reset")
        becomes(reader, lambda: text(reader, ".lab-errors"), "")


def test_a_bad_include_names_no_folder_of_the_machine_that_built_it(reader):
    reader.start("02_point")
    edit(reader)
    type_shader(reader, '#include "nosie.glsl"')
    sees(reader, ".lab-errors", "nosie.glsl")
    assert text(reader, ".lab-errors").endswith(
        "02_point/point.frag:1: cannot find shaders/include/nosie.glsl. Check its spelling."
    )
    reader.find(".cm-line[data-note]")


def test_edits_survive_a_reload_a_link_and_back(anyone):
    make_it_green(anyone)
    anyone.driver.refresh()
    sees(anyone, ".lab-edited", "You have edited point.frag")
    click(anyone, ".md-footer__link--next")
    anyone.find('.lab[data-lesson="03_triangle"]')
    anyone.driver.back()
    anyone.find('.lab[data-lesson="02_point"]')
    edit(anyone)
    point_turns(anyone, GREEN)
    assert shader_text(anyone) == GREEN_POINT


def test_a_page_from_the_back_forward_cache_runs_on_and_catches_up(reader):
    make_it_green(reader)
    reader.script('addEventListener("pageshow", ({ persisted }) => (window.cached = persisted))')
    reader.script('location.href = "02_point.html?another"')
    reader.find(".lab[data-state=picture]")
    edit(reader)
    type_shader(reader, GREEN_POINT.replace("0.0, 1.0, 0.0", "0.0, 1.0, 1.0"))
    reader.driver.back()
    reader.until(lambda: reader.script("return window.cached"))
    point_turns(reader, (0, 255, 255))
    assert "0.0, 1.0, 1.0" in shader_text(reader)


def test_a_broken_edit_that_was_kept_can_be_mended(reader):
    reader.start("02_point")
    edit(reader)
    type_shader(reader, "nonsense")
    assert reader.start("02_point") == "failed"
    click(reader, ".lab-edit")
    reader.find(".cm-line[data-note]")
    click(reader, ".lab-reset")
    point_turns(reader, AMBER)


def test_what_version_1_stored_is_all_still_there(reader, downloads):
    reader.open("02_point.html")
    reader.script("Object.assign(localStorage, arguments[0])", STORED)
    reader.start("02_point")
    point_turns(reader, GREEN)
    assert [
        text(reader, f'[data-name="{name}"] .exercise-progress') for name in ("stuck_in_the_middle", "round_point")
    ] == ["Passed", "Started"]
    assert [hint.get_property("open") for hint in reader.all('[data-name="round_point"] .exercise-hint')] == [
        True,
        True,
        False,
    ]

    # One is of a file that has changed since, and is neither run nor lost.
    assert point(reader)[0] == (0.5, 0.5)
    assert "point.vert, which has changed since you edited it" in text(reader, ".lab-earlier summary")
    edit(reader)
    click(reader, '.lab-files [value$="point.vert"]')
    type_shader(reader, "// new")
    click(reader, ".lab-earlier summary")
    click(reader, ".lab-earlier button")
    reader.until((downloads / "point.vert").exists)
    assert (downloads / "point.vert").read_text() in STORED.values()
    assert STORED.items() <= reader.script("return { ...localStorage }").items()


def test_a_browser_that_will_not_store_edits_says_so(reader):
    reader.start("02_point")
    reader.script('Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }')
    edit(reader)
    type_shader(reader, GREEN_POINT)
    point_turns(reader, GREEN)
    assert "will not store your edits" in text(reader, ".lab-edited")
    leaves_unasked = 'return dispatchEvent(new Event("beforeunload", { cancelable: true }))'
    assert not reader.script(leaves_unasked)
    click(reader, ".lab-reset")
    assert reader.script(leaves_unasked)


def test_the_text_on_offer_to_discard_follows_another_tab(reader):
    key = "point-to-planet:1:edit:02_point:link-00000000:00000000:shaders/02_point/point.frag"
    reader.start("02_point")
    for source in ("// older", "// newer"):  # a frame's changes arrive as another tab's do
        reader.script(f"{INSIDE} inside.localStorage.setItem(...arguments)", key, source)
        reader.until(lambda source=source: reader.find(".lab-earlier textarea").get_property("value") == source)
