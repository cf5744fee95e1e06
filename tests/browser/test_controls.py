"""The panel, the buttons, and who gets the keys, the wheel and a finger."""

import numpy as np
import pytest
from selenium.webdriver import ActionChains, Keys

from tests.browser.hands import (
    INSIDE,
    becomes,
    box,
    click,
    control,
    in_sight,
    place_in,
    point,
    press,
    run_with,
    screen,
    scrolled,
    sees,
    swipe,
    tap,
    text,
    type_over,
    wheel,
)
from tools.rendering import read_pixels

SMALL = "--size 160x90"


def side_of_point(reader):
    return round((reader.canvas().sum(axis=2) > 200).sum() ** 0.5)


def test_settings_are_html_controls_beside_the_picture(anyone):
    anyone.start("02_point")
    assert side_of_point(anyone) == 48, "and no panel is drawn in the canvas"
    assert box(anyone, ".lab-panel")["left"] >= box(anyone, ".lab-stage")["right"] - 1
    type_over(anyone, control(anyone, "Point size"), "20" + Keys.TAB)
    becomes(anyone, lambda: side_of_point(anyone), 20)
    press(anyone, Keys.END)  # on the slider
    becomes(anyone, lambda: side_of_point(anyone), 60)
    assert control(anyone, "Point size").get_property("value") == "60"


def test_a_date_is_pasted_needs_no_enter_and_its_error_goes_when_it_is_corrected(reader):
    reader.start(f"07_solar_system {SMALL}")
    click(reader, ".lab-pause")
    type_over(reader, control(reader, "Date"), "2024-13-01" + Keys.TAB)
    sees(reader, ".panel-complaint", "2024-13-01")
    assert control(reader, "Date").get_property("value") == "2024-13-01"

    type_over(reader, ".lab-flags", "2030-05-06")
    press(reader, "a", "c", holding=Keys.CONTROL)
    reader.script("arguments[0].focus()", control(reader, "Date"))
    press(reader, "a", "v", holding=Keys.CONTROL)
    click(reader, "h1")
    becomes(reader, lambda: control(reader, "Date").get_property("value"), "2030-05-06T00:00:00Z")
    assert reader.all(".panel-complaint") == []

    control(reader, "Now", "button").click()  # a row of the lesson's own
    reader.until(lambda: not control(reader, "Date").get_property("value").startswith("2030-05-06"))


def test_a_bad_places_error_goes_when_it_is_corrected(reader):
    reader.start(f"14_tiled_globe {SMALL} --place orbit")
    type_over(reader, control(reader, "Fly to"), "atlantis" + Keys.ENTER)
    sees(reader, ".panel-complaint", "atlantis")
    type_over(reader, control(reader, "Fly to"), "10,20" + Keys.ENTER)
    reader.until(lambda: not reader.all(".panel-complaint"))


def test_compute_is_not_offered(reader):
    reader.start(f"08_wind {SMALL} --particles 1024")
    assert control(reader, "Method", "select").text.split() == ["best", "points"]
    assert text(reader, ".lab-programs [disabled]") == "08m Compute (desktop only)"


def test_every_control_is_reached_and_worked_by_keyboard(anyone):
    anyone.open("03_triangle.html")
    anyone.script('document.querySelector(".lab-start").focus()')
    press(anyone, Keys.ENTER)
    anyone.settled()
    becomes(anyone, lambda: anyone.script(INSIDE + "return inside.document.activeElement.id"), "canvas")
    press(anyone, "n")
    becomes(anyone, lambda: control(anyone, "Shape", "select").get_property("value"), "rectangle")

    wanted = [each for each in anyone.all(".lab :is(button, select, input)") if each.is_displayed()]
    for each in wanted:
        press(anyone, Keys.TAB)
        anyone.until(lambda each=each: anyone.script("return document.activeElement === arguments[0]", each))
    press(anyone, Keys.DOWN)
    assert control(anyone, "Shape", "select").get_property("value") == "six-corners"

    click(anyone, ".lab-stage")
    press(anyone, Keys.ESCAPE)
    anyone.until(lambda: anyone.driver.switch_to.active_element == anyone.find(".lab-stop"))
    press(anyone, Keys.TAB, Keys.SPACE)
    anyone.find(".lab[data-state=running] .lab-pause[aria-pressed=true]")


def test_no_letter_turns_the_page(reader):
    reader.start("03_triangle")
    click(reader, "h1")
    reader.script("window.same = true")
    press(reader, *"np,.")
    press(reader, Keys.PAGE_DOWN)
    reader.until(lambda: scrolled(reader) > 400)
    assert reader.script("return window.same")


def test_the_browser_keeps_its_own_keys(reader):
    reader.start(f"07_solar_system {SMALL}")
    send = """const [key, keyCode, ctrlKey] = arguments;
              const details = { key, keyCode, ctrlKey, bubbles: true, cancelable: true };
              const event = new inside.KeyboardEvent("keydown", details);
              return inside.document.querySelector("canvas").dispatchEvent(event) ? "browser" : "lesson";"""
    keys = [("f", 70, True), ("r", 82, True), ("F5", 116, False), ("ArrowLeft", 37, False), ("ArrowUp", 38, False)]
    assert [reader.script(INSIDE + send, *key) for key in keys] == ["browser"] * 4 + ["lesson"]
    reader.canvas()
    assert not control(reader, "Reverse").is_selected()
    press(reader, "r", Keys.SPACE)
    reader.until(control(reader, "Reverse").is_selected)
    reader.find(".lab-pause[aria-pressed=true]")
    assert scrolled(reader) == 0
    press(reader, Keys.PAGE_DOWN)
    reader.until(lambda: scrolled(reader) > 400)


def test_the_wheel_scrolls_the_page_unless_the_lesson_uses_it_and_was_clicked(reader):
    reader.start("01_clear_screen")
    wheel(reader, ".lab-stage", 100)
    reader.until(lambda: scrolled(reader) > 0)

    reader.start(f"06_earth {SMALL}")
    before = reader.canvas()
    wheel(reader, ".lab-stage", 300)
    reader.until(lambda: np.abs(reader.canvas().astype(int) - before).mean() > 3)
    assert scrolled(reader) == 0
    click(reader, "h1")
    wheel(reader, ".lab-stage", 100)
    reader.until(lambda: scrolled(reader) > 0)


def test_the_mouse_reaches_the_lesson(anyone):
    anyone.start("02_point")
    place = box(anyone, ".lab iframe")
    offset = (int(-0.3 * place["width"]), int(0.2 * place["height"]))
    ActionChains(anyone.driver).move_to_element_with_offset(anyone.find(".lab iframe"), *offset).click().perform()
    becomes(anyone, lambda: point(anyone)[0], (0.2, 0.7))


def test_a_click_lands_truly_in_the_moment_that_the_panel_narrows_the_picture(anyone):
    click_at_once = """const lab = document.querySelector(".lab");
        new MutationObserver(() => {
          if (lab.dataset.state !== "running") return;
          const canvas = lab.querySelector("iframe").contentDocument.querySelector("canvas");
          const place = { clientX: 0.8 * canvas.clientWidth, clientY: 0.7 * canvas.clientHeight, bubbles: true };
          for (const type of ["mousemove", "mousedown", "mouseup"]) canvas.dispatchEvent(new MouseEvent(type, place));
        }).observe(lab, { attributeFilter: ["data-state"] });"""
    anyone.open("02_point.html")
    anyone.script(click_at_once)
    click(anyone, ".lab-start")
    anyone.settled()
    becomes(anyone, lambda: point(anyone)[0], (0.8, 0.7))


def test_the_mouse_leaves_a_finished_picture_as_it_is(reader):
    reader.finish(f"02_point {SMALL} --frames 1")
    before = reader.canvas()
    ActionChains(reader.driver).move_to_element(reader.find(".lab iframe")).click().perform()
    assert before.shape == (90, 160, 3)
    assert np.array_equal(reader.canvas(), before)


def test_on_a_phone_a_tap_is_the_lessons_and_a_swipe_is_the_pages(reader):
    screen(reader, 390, 800, phone=True)
    reader.start("02_point")
    tap(reader, ".lab iframe", 0.6, 0.8)
    becomes(reader, lambda: point(reader)[0], (0.6, 0.8))

    swipe(reader, place_in(reader, ".panel [type=range]", 0.2), 0, -100)
    reader.until(lambda: scrolled(reader) > 0)
    assert control(reader, "Point size").get_property("value") == "48"
    reader.until(lambda: place_in(reader, ".panel [type=range]") == place_in(reader, ".panel [type=range]"))
    swipe(reader, place_in(reader, ".panel [type=range]", 0.2), -70, 0)
    reader.until(lambda: float(control(reader, "Point size").get_property("value")) < 5)

    reader.start("01_clear_screen")
    swipe(reader, place_in(reader, ".lab-stage"), 0, -100)
    reader.until(lambda: scrolled(reader) > 0)


def test_a_phone_held_sideways_can_drag_the_lesson_and_still_scroll(reader):
    screen(reader, 844, 390, phone=True)
    reader.start("05_textured_cube")
    reader.script('document.querySelector(".lab-stage").scrollIntoView()')
    before = scrolled(reader)
    swipe(reader, place_in(reader, ".lab-stage"), 0, -60)
    reader.until(lambda: control(reader, "Tilt").get_property("value") != "15")
    assert (scrolled(reader), in_sight(reader, ".lab-bar")) == (before, True)
    swipe(reader, place_in(reader, ".lab-bar", 0.003), 0, -100)
    reader.until(lambda: scrolled(reader) > before)


@pytest.mark.parametrize("flags", ["--screenshot a.png --size 200x100", "--size=200x100 --frames 2 --screenshot=a.png"])
def test_a_screenshot_is_downloaded_at_its_size(reader, downloads, flags):
    reader.start(f"02_point {flags}")
    reader.until((downloads / "a.png").exists)
    assert read_pixels(downloads / "a.png").shape == (100, 200, 3)
    assert (read_pixels(downloads / "a.png") == reader.canvas()).all()


def test_size_is_obeyed_and_the_picture_is_saved_by_button_or_key(reader, downloads):
    reader.start("02_point --size 300x500")
    assert reader.canvas().shape == (500, 300, 3)
    press(reader, "s")
    click(reader, ".lab-save")
    for name in ("02_point.png", "screenshot-02_point-1.png"):
        reader.until((downloads / name).exists)
        assert (read_pixels(downloads / name) == reader.canvas()).all()
    run_with(reader, " ")
    assert reader.canvas().shape[1] == round(box(reader, ".lab-stage")["width"])
