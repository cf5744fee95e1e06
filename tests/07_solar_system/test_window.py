"""The real window, under real key and mouse events."""

import numpy as np


def neptune(pixels):
    red, green, blue = pixels.astype(int).transpose(2, 0, 1)
    return (blue > red + 80) & (blue > green + 40)


def test_a_click_flies_to_a_planet_even_when_paused(desktop):
    window = desktop.open("07_solar_system --date 2011-04-26 --look=118,25 --rate 0 --no-orbits --no-labels")
    window.key("space")
    window.key("Tab")
    rows, columns = np.nonzero(neptune(window.wait_until_still()))
    window.click(int(np.median(columns)), int(np.median(rows)))
    window.wait_for_pixels(lambda pixels: neptune(pixels).mean() > 0.1, "Neptune to fill the frame")
    assert window.quit()["focus"] == "Neptune"
