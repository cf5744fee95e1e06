"""A program can own the keyboard and the mouse."""

import json
import re

from tools.rendering import run

WALKER = "../tests/walker"


def controls(program):
    rows = run(program, "--help").stdout.partition("Controls:\n")[2].splitlines()[:-1]
    return dict(re.fullmatch(r"  (\w+(?:, \w+)*) +(.*)", row).groups() for row in rows)


def finish(window):
    window.key("F4")
    return json.loads(window.process.communicate(timeout=60)[0])


def test_the_list_of_controls_says_where_the_runners_keys_have_gone():
    usual, moved = controls("../tests/mistakes"), controls(WALKER)
    assert list(usual) == ["Space", "S", "Tab", "Escape"]
    assert list(moved) == ["W, S", "Space, Tab, Escape", "Drag", "Click", "F1", "F2", "F3", "F4"]
    assert list(moved.values())[-4:] == list(usual.values())


def test_claimed_keys_reach_the_program_and_do_nothing_else(desktop, tmp_path):
    window = desktop.open(f"{WALKER} --size 1000x300")
    window.click(900, 20)  # with the panel in focus, Tab would be its too
    shown = window.wait_until_still()
    for key, name in {"Tab": "Tab", "s": "S", "space": "Space", "Escape": "Escape", "w": "W"}.items():
        window.key(key)
        window.wait_for_message(f"pressed {name}\n")
    assert (window.wait_until_still() == shown).all()
    assert finish(window)["paused_frames"] == 0
    assert not list(tmp_path.glob("*.png"))


def test_the_spare_keys_do_the_runners_jobs(desktop):
    window = desktop.open(f"{WALKER} --size 1000x300")
    window.key("F1")
    window.key("F2")
    window.wait_for_message("Saved")
    window.key("F3")
    window.wait_for_pixels(lambda pixels: (pixels[:, 500:] == (0, 0, 255)).all(), "the panel to hide")
    assert finish(window)["paused_frames"] > 0


def test_a_drag_looks_round_and_a_click_captures_the_mouse_until_escape(desktop):
    window = desktop.open(WALKER)
    window.drag((100, 200), (130, 180))
    window.wait_for_message("turned 30,-20\n")
    assert "caught" not in window.stderr()

    window.click(200, 200)
    window.wait_for_message("caught")
    for step in range(1, 6):  # further than the screen is wide
        desktop.xdotool("mousemove_relative", 150, 0)
        window.wait_for_message(f"turned {30 + 150 * step},-20\n")
    assert "clicked" not in window.stderr()
    desktop.xdotool("keydown", "shift", "click", 1, "keyup", "shift")  # running and firing
    window.wait_for_message("clicked")

    window.key("Escape")
    window.wait_for_message("freed")
    window.move(50, 250)
    finish(window)
    assert window.stderr().endswith("freed\npressed F4\n")
