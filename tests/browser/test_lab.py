"""What a reader can do with a running lesson."""

import contextlib
import io

import numpy as np
import pytest
from PIL import Image, ImageCms
from selenium.webdriver import ActionChains, Keys

from tools.book.browser import reading

INSIDE = 'const inside = document.querySelector(".lab iframe").contentWindow;'
GL = INSIDE + 'const gl = inside.document.querySelector("canvas").getContext("webgl2");'


def point(reader):
    """The middle of what lesson 02 has drawn in the left three quarters, as fractions of the canvas, and its colour."""
    pixels = reader.canvas().astype(int)
    height, width = pixels.shape[:2]
    rows, columns = np.nonzero(pixels[height // 4 :, : width * 3 // 4].sum(axis=2) > 200)
    x, y = columns.mean(), rows.mean() + height // 4
    return (round(x / width, 1), round(y / height, 1)), tuple(pixels[int(y), int(x)])


def type_shader(reader, text):
    reader.find(".cm-content").send_keys(Keys.CONTROL + "a" + Keys.NULL + text)


def touch(reader, kind, *places):
    box = reader.driver.execute_script('return document.querySelector(".lab iframe").getBoundingClientRect()')
    points = [{"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]} for x, y in places]
    reader.driver.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@contextlib.contextmanager
def emulating(reader, **metrics):
    reader.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
    try:
        yield
    finally:
        reader.driver.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})


def test_a_shader_is_edited_broken_and_reset(reader):
    assert reader.start("02_point") == "running"
    reader.find(".lab-edit").click()
    assert reader.find(".lab-files option:checked").text == "02_point/point.frag"
    _, original = point(reader)

    type_shader(reader, "out vec4 colour;\nvoid main() { colour = vec4(0.0, 1.0, 0.0, 1.0); }")
    reader.until(lambda: point(reader)[1] == (0, 255, 0))

    type_shader(reader, "out vec4 colour;\n\n#error <b>bold</b>\nvoid main() {}")
    reader.until(lambda: "< b > bold" in reader.find(".lab-errors").text.replace("<b>", "< b > "))
    assert "02_point/point.frag:3:" in reader.find(".lab-errors").text
    note = reader.find(".lab-note")
    assert note.find_element("xpath", "preceding-sibling::*[1]").text == "#error <b>bold</b>"
    assert reader.driver.find_elements("css selector", ".lab b") == []

    reader.find(".lab-reset").click()
    reader.until(lambda: point(reader) == ((0.5, 0.5), original))
    assert reader.find(".lab-errors").text == ""
    assert reader.driver.find_elements("css selector", ".lab-note") == []


def test_the_mouse_and_a_finger_reach_the_lesson(reader):
    reader.start("02_point")
    frame = reader.find(".lab iframe")
    offset = (-0.3 * frame.size["width"], 0.2 * frame.size["height"])
    ActionChains(reader.driver).move_to_element_with_offset(frame, *map(int, offset)).click().perform()
    reader.until(lambda: point(reader)[0] == (0.2, 0.7))
    touch(reader, "touchStart", (0.6, 0.8))
    touch(reader, "touchEnd")
    reader.until(lambda: point(reader)[0] == (0.6, 0.8))


def test_keys_reach_the_lesson_and_escape_leaves_it(reader):
    reader.start("02_point")

    def shows_panel():
        pixels = reader.canvas()
        return (pixels[15:30, -100:-20] != pixels[0, 0]).any()

    reader.until(shows_panel)
    ActionChains(reader.driver).send_keys(Keys.TAB).perform()
    reader.until(lambda: not shows_panel())
    ActionChains(reader.driver).send_keys(Keys.ESCAPE).perform()
    reader.until(lambda: reader.driver.switch_to.active_element == reader.find(".lab-stop"))
    assert reader.settled() == "running"


def drop(reader, name, file):
    script = """const dataTransfer = new inside.DataTransfer();
                dataTransfer.items.add(new inside.File([new inside.Uint8Array(arguments[1])], arguments[0]));
                inside.document.dispatchEvent(new inside.DragEvent("drop", { dataTransfer }));"""
    reader.driver.execute_script(INSIDE + script, name, list(file.getvalue()))


def test_the_browser_decodes_a_dropped_webp_and_applies_a_colour_profile(reader):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"____").replace(b"gXYZ", b"rXYZ").replace(b"____", b"gXYZ")  # red and green
    reader.start("05a_textured_quad")
    for kind, options, shown in [("WEBP", {}, (255, 0, 0)), ("JPEG", {"icc_profile": swapped}, (0, 255, 0))]:
        file = io.BytesIO()
        Image.new("RGB", (32, 32), "red").save(file, kind, **options)
        drop(reader, f"a.{kind}", file)
        reader.until(lambda shown=shown: (np.abs(reader.canvas()[40, 40].astype(int) - shown) < 9).all())


def test_a_dropped_photograph_is_opened_upright(reader):
    photograph = Image.new("RGB", (32, 32), "red")
    photograph.paste("blue", (0, 16, 32, 32))
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x0112] = 3  # stored upside down
    photograph.save(file, "JPEG", exif=exif)
    reader.start("05a_textured_quad")
    drop(reader, "雪 1.jpg", file)
    reader.until(lambda: (np.abs(reader.canvas()[[40, -40], 40].astype(int) - [(0, 0, 255), (255, 0, 0)]) < 9).all())


def test_the_canvas_follows_full_screen(reader):
    reader.start("02_point")
    before = reader.canvas().shape[1]
    reader.find(".lab-fill").click()
    reader.until(lambda: reader.driver.execute_script("return document.fullscreenElement"))
    reader.until(lambda: reader.canvas().shape[1] == reader.driver.execute_script("return innerWidth") != before)
    reader.find(".lab-fill").click()
    reader.until(lambda: reader.canvas().shape[1] == before)


def test_a_phone_gets_every_pixel_and_no_sideways_scroll(reader):
    with emulating(reader, width=390, height=800, deviceScaleFactor=2, mobile=False):
        reader.start("02_point")
        reader.find(".lab-edit").click()
        assert reader.find(".cm-content").rect["y"] > reader.find(".lab iframe").rect["y"] + 200
        reader.until(lambda: reader.canvas().shape[1] == 2 * reader.find(".lab iframe").size["width"])
        assert reader.driver.execute_script("return document.documentElement.scrollWidth") <= 390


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


@pytest.mark.parametrize("flags", ["--point-size 900", "--point-size <img/src=x>"])
def test_a_bad_flag_is_explained_as_text(reader, flags):
    assert reader.start(f"02_point {flags}") == "failed"
    assert "--point-size" in reader.find(".lab-message").text
    assert reader.find(".lab-message").find_elements("css selector", "*") == []
