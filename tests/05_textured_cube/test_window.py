import numpy as np
from PIL import Image


def is_green(pixels):
    return pixels[130, 200, 1] > 80 > pixels[130, 200, 0]


def test_a_dropped_picture_is_shown_and_a_bad_one_leaves_it(desktop, tmp_path):
    window = desktop.open("05_textured_cube --gloss 0 --ambient 0.5")
    window.key("space")
    Image.new("RGB", (4, 4), (0, 255, 0)).save(tmp_path / "绿 色.png")
    window.drop(tmp_path / "绿 色.png")
    window.wait_for_pixels(is_green, "the dropped picture")

    (tmp_path / "bad.png").write_text("not a picture")
    window.drop(tmp_path / "bad.png")
    window.wait_for_message("bad.png")
    assert is_green(window.wait_until_still())
    window.quit()


def test_dragging_turns_the_box_while_paused(desktop):
    window = desktop.open("05_textured_cube")
    window.key("space")
    before = window.wait_until_still()
    window.drag((100, 200), (160, 220))
    after = window.wait_for_pixels(lambda pixels: not np.array_equal(pixels, before), "the box to turn")
    assert (after != before).any(axis=2).mean() > 0.1
