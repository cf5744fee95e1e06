"""Starting, placing and stopping the live lesson."""

import pytest
from selenium.webdriver import ActionChains

from tests.browser.hands import INSIDE, box, click, edit, in_sight, screen, sees, text
from tools.book.browser import reading

GL = INSIDE + 'const gl = inside.document.querySelector("canvas").getContext("webgl2");'


def test_a_command_runs_where_the_reader_is(anyone):
    anyone.open("03_triangle.html")
    button = anyone.all(".run-here")[-1]
    anyone.script('arguments[0].scrollIntoView({block: "center"}); arguments[0].id = "asked"', button)
    button.click()
    assert anyone.settled() == "running"
    assert in_sight(anyone, "#asked")
    assert in_sight(anyone, ".lab-stage")
    assert anyone.script("return scrollY") > 2000

    click(anyone, ".lab-return")
    anyone.find('.lab[data-state=running][data-program="03_triangle"]')
    assert anyone.script("return scrollY") < 500


def test_a_step_runs_in_its_own_page(reader):
    reader.open("09_water/09d_uniform_block.html")
    click(reader, ".run-here")
    reader.find('.lab[data-state="running"][data-program="09d_uniform_block"]')


def test_a_desktop_step_shows_its_picture_and_says_so(reader):
    reader.open("08_wind/08m_compute.html")
    assert "only on a desktop" in text(reader, ".desktop-step")
    assert reader.find('img[src$="08m_compute.jpg"]').is_displayed()
    assert not reader.find(".lab").is_displayed()


def test_a_small_laptop_shows_words_and_the_run_button_and_a_double_click_only_runs(reader):
    screen(reader, 1366, 650)
    reader.open("01_clear_screen.html")
    assert in_sight(reader, ".lab-start span")
    assert in_sight(reader, ".lab-run")
    assert box(reader, ".lab ~ p")["top"] < 650 - 30
    ActionChains(reader.driver).click(reader.find(".lab-run")).pause(0.15).click().perform()
    assert reader.settled() == "running"
    assert reader.all(".lab.full") == []


def test_the_canvas_follows_full_screen(reader):
    reader.start("02_point")
    click(reader, ".lab-show-panel")
    reader.until(lambda: reader.canvas().shape[1] == round(box(reader, ".lab")["width"]))
    before = reader.canvas().shape[1]
    reader.find(".lab-fill").click()
    reader.until(lambda: reader.driver.execute_script("return document.fullscreenElement"))
    reader.until(lambda: reader.canvas().shape[1] == reader.driver.execute_script("return innerWidth") != before)
    reader.find(".lab-fill").click()
    reader.until(lambda: reader.canvas().shape[1] == before)


def test_a_phone_gets_every_pixel_and_no_sideways_scroll(reader):
    screen(reader, 390, 800, phone=True, ratio=2)
    reader.start("02_point")
    edit(reader)
    assert box(reader, ".lab-editor")["top"] >= box(reader, ".lab iframe")["top"]
    assert box(reader, ".lab-editor")["width"] > 380
    reader.until(lambda: reader.canvas().shape[1] == 2 * reader.find(".lab iframe").size["width"])
    assert reader.script("return document.documentElement.scrollWidth") <= 390


def test_a_lesson_out_of_view_stops_drawing(reader):
    reader.start("02_point")
    count = (
        "inside.draws = 0; const draw = gl.drawArrays; gl.drawArrays = (...a) => (inside.draws++, draw.apply(gl, a))"
    )
    reader.driver.execute_script(GL + count)

    def draws_in_ten_frames():
        script = """const [before, done] = [inside.draws, arguments[0]];
                    const wait = (n) => n ? requestAnimationFrame(() => wait(n - 1)) : done(inside.draws - before);
                    wait(10);"""
        return reader.driver.execute_async_script(INSIDE + script)

    reader.until(draws_in_ten_frames)
    reader.driver.execute_script('document.querySelector("article").style.paddingBottom = "3000px"; scrollTo(0, 2500)')
    reader.until(lambda: draws_in_ten_frames() == 0)
    reader.driver.execute_script("scrollTo(0, 0)")
    reader.until(draws_in_ten_frames)


def test_a_lost_context_leaves_the_picture_and_a_message(reader):
    reader.start("02_point")
    reader.driver.execute_script(GL + 'gl.getExtension("WEBGL_lose_context").loseContext()')
    reader.until(lambda: "took the graphics context away" in reader.find(".lab-message").text)
    assert reader.find(".lab-stage img").is_displayed()
    assert reader.driver.find_elements("css selector", ".lab iframe") == []
    reader.find(".lab-start").click()
    reader.find(".lab[data-state=running]")


def test_without_webgl_2_there_is_the_picture_and_a_message():
    with reading("--disable-webgl2") as reader:
        assert reader.start("02_point") == "failed"
        assert "no WebGL 2" in reader.find(".lab-message").text
        assert reader.find(".lab-stage img").is_displayed()


def test_offline_there_is_advice_and_a_second_try_works(reader):
    reader.expected.append("net::ERR_")
    reader.open("02_point.html")
    reader.driver.set_network_conditions(offline=True, latency=0, throughput=-1)
    try:
        click(reader, ".lab-start")
        assert reader.settled() == "failed"
        assert text(reader, ".lab-message").endswith("Check the connection, and try again.")
        click(reader, ".lab-edit")
        sees(reader, ".lab-code", "Could not load the editor. Check the connection")
    finally:
        reader.driver.delete_network_conditions()
    click(reader, ".lab-start")
    reader.find(".lab[data-state=running]")
    click(reader, ".lab-code > button")
    sees(reader, ".cm-content", "void main")


@pytest.mark.parametrize("flags", ["--point-size 900", "--point-size <img/src=x>"])
def test_a_bad_flag_is_explained_as_text(reader, flags):
    assert reader.start(f"02_point {flags}") == "failed"
    assert "--point-size" in reader.find(".lab-message").text
    assert reader.find(".lab-message").find_elements("css selector", "*") == []
