import numpy as np


def test_dragging_orbits_and_the_wheel_zooms(desktop):
    window = desktop.open("06a_sphere --look=20,20")
    window.drag((200, 150), (380, 150))
    window.wait_for_pixels(lambda pixels: pixels[150, 200, 2] > pixels[150, 200, 0], "the Sahara to give way to sea")
    lit = window.wait_until_still().any(axis=2).mean()
    window.click(200, 150, button=4)
    closer = window.wait_for_pixels(lambda pixels: pixels.any(axis=2).mean() > 1.1 * lit, "the globe to grow")
    assert np.array_equal(closer[0, 0], (0, 0, 0))


def test_the_panel_scrubs_the_hour_and_takes_a_typed_date(desktop):
    window = desktop.open("06_earth --size 920x400 --date 2024-06-21T01:00Z --distance 20")
    window.key("space")
    window.wait_until_still()
    window.move(700, 50)  # the date field
    window.wait_until_still()
    window.click(700, 50)
    desktop.xdotool("sleep", 0.5, "type", "--delay", 30, "1969-07-20 20:17")
    desktop.xdotool("sleep", 0.5, "key", "Return", "sleep", 0.5)
    window.move(720, 258)  # the hour's slider, a little past its middle
    window.wait_until_still()
    window.click(720, 258)
    window.wait_until_still()
    assert window.quit()["date"][:12] == "1969-07-20T1"
