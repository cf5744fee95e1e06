"""The window path, under Xvfb."""

import time

import numpy as np

from tests.support.desktop import wait_for
from tests.support.preload import preloading
from tools.rendering import read_pixels, render

AMBER, GREEN = (255, 191, 64), (0, 255, 0)


def where(pixels, colour):
    return (np.abs(pixels.astype(int) - colour) <= 1).all(axis=2)


def test_the_picture_follows_a_resize(desktop):
    window = desktop.open("04_coloured_triangle")
    for width, height in [(700, 420), (200, 500)]:
        window.resize(width, height)
        expected = render(f"04_coloured_triangle --size {width}x{height}").pixels.astype(int)
        window.wait_for_pixels(lambda pixels, wanted=expected: np.abs(pixels - wanted).max() <= 1, "the new size")
    window.quit()


def test_on_hidpi_the_picture_fills_the_drawable_and_clicks_land_true(desktop):
    window = desktop.open("02_point --point-size 10", env=preloading("pretend_hidpi"))
    window.click(60, 240)
    pixels = window.wait_for_pixels(lambda pixels: where(pixels, AMBER)[240, 60], "the point to move")
    rows, columns = np.nonzero(where(pixels, AMBER))
    assert (columns.min(), columns.max(), rows.min(), rows.max()) == (50, 69, 230, 249)


def test_space_pauses_and_then_nothing_is_drawn(desktop):
    window = desktop.open("03_triangle")
    window.key("space")
    paused = window.wait_until_still()
    window.key("space")
    window.wait_for_pixels(lambda pixels: not np.array_equal(pixels, paused), "motion to resume")

    window = desktop.open("05b_transforms")
    window.key("space")
    window.wait_until_still()
    # Paint over the window from outside: any new frame would wipe the paint off.
    window.x.fill_rectangle(window.x.create_gc(foreground=0x00FF00), 0, 0, 400, 300)
    desktop.x.sync()
    time.sleep(0.5)
    assert where(window.pixels(), GREEN).all()


def test_a_paused_lesson_quits_cleanly_when_the_x_server_is_busy(desktop):
    window = desktop.open("03_triangle", env=preloading("pretend_busy_server"))
    window.key("space")
    window.wait_until_still()
    window.quit()
    assert "X Error" not in window.stderr()


def test_a_hidden_window_is_no_error_and_draws_nothing(desktop):
    started = time.monotonic()
    window = desktop.open("01_clear_screen")
    desktop.xdotool("windowunmap", "--sync", window.id, "sleep", 2, "windowmap", "--sync", window.id)
    desktop.xdotool("windowfocus", "--sync", window.id)
    report = window.quit()
    assert "warning" not in window.stderr()
    assert report["frames"] < 65 * (time.monotonic() - started - 1)  # the loop never passes the refresh rate


def test_the_screenshot_key_leaves_out_the_panel(desktop, tmp_path):
    window = desktop.open("02_point --size 1000x400")
    plain = render("02_point --size 1000x400").pixels
    window.wait_for_pixels(lambda pixels: not np.array_equal(pixels, plain), "the panel")
    window.key("s")
    window.wait_for_message("Saved")
    assert np.array_equal(read_pixels(tmp_path / "screenshot-02_point-1.png"), plain)
    window.key("Tab")
    window.wait_for_pixels(lambda pixels: np.array_equal(pixels, plain), "the panel to hide")


def test_a_slider_changes_its_setting_and_keeps_the_click_from_the_lesson(desktop):
    window = desktop.open("02_point --size 1000x400 --point-size 10")
    window.wait_until_still()
    window.move(900, 50)
    window.wait_until_still()
    window.click(900, 50)
    pixels = window.wait_for_pixels(lambda pixels: where(pixels, AMBER).sum() > 400, "the point to grow")
    assert where(pixels, AMBER)[200, 500]


def test_a_saved_shader_reloads_and_a_broken_one_keeps_the_last_good_program(desktop, own_shaders):
    window = desktop.open("02_point", env={"COURSE_DATA": str(own_shaders.parent)})
    window.key("space")
    fragment = own_shaders / "02_point/point.frag"
    fragment.write_text("out vec4 pixel;\nvoid main() { pixel = vec4(0, 1, 0, 1); }")
    window.wait_for_pixels(lambda pixels: where(pixels, GREEN).any(), "the new colour")
    good = window.wait_until_still()

    fragment.write_text("out vec4 pixel;\nvoid main() { pixel = nonsense; }")
    window.wait_for_message("point.frag:2")
    noticed = window.wait_for_pixels(lambda pixels: not np.array_equal(pixels, good), "the notice")
    assert where(noticed, GREEN).any()

    fragment.write_text("out vec4 pixel;\nvoid main() { pixel = vec4(1, 0, 1, 1); }")
    window.wait_for_pixels(lambda pixels: where(pixels, (255, 0, 255)).any(), "the mended shader")


def test_reloads_and_resizes_leak_no_gl_object(desktop, own_shaders):
    env = {"COURSE_DATA": str(own_shaders.parent)}
    untouched = desktop.open("04a_two_buffers", env=env).quit()["gl_objects"]
    window = desktop.open("04a_two_buffers", env=env)
    for red in range(10, 200, 10):
        window.resize(200 + red, 300)
        shader = f"out vec4 pixel; void main() {{ pixel = vec4({red}.0 / 255.0, 1, 0, 1); }}"
        (own_shaders / "saving").write_text(shader)  # in one step, or a half-written file would raise a notice
        (own_shaders / "saving").replace(own_shaders / "04_coloured_triangle/colours.frag")
        wait_for(lambda colour=(red, 255, 0): where(window.pixels(), colour).any(), "the reload")
    worked = window.quit()["gl_objects"]
    assert worked["made"] > untouched["made"] + 50
    assert worked["alive"] == untouched["alive"]
