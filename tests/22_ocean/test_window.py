"""The real window: climbing and sailing, while the waves are paused."""

import numpy as np

from tests.support.desktop import wait_for


def test_the_wheel_climbs_and_the_up_key_sails_ahead(desktop):
    window = desktop.open("22_ocean --size 240x135 --look=90,-20 --place=0,0 --clouds 0 --tone-map none --exposure 4")
    for key in ("Tab", "space"):
        window.key(key)
    window.move(120, 100)
    low = window.wait_until_still()
    desktop.xdotool("click", "--repeat", "3", "5")
    wait_for(lambda: not np.array_equal(low, window.pixels()), "the eye to climb")
    high = window.wait_until_still()
    desktop.xdotool("keydown", "Up")
    wait_for(lambda: not np.array_equal(high, window.pixels()), "the boat to move")
    desktop.xdotool("keyup", "Up")

    report = window.quit()
    assert report["altitude"] > 3.5
    assert report["east"] > 0
