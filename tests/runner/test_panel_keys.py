"""The keys that edit a field of the panel."""


def test_a_field_takes_cut_paste_and_backspace(desktop):
    window = desktop.open("06_earth --size 920x400 --date 2024-06-21T01:00Z --distance 20")
    window.key("space")
    window.move(700, 50)  # the date field, which a click selects whole
    window.wait_until_still()
    window.click(700, 50)
    for keys in (
        ["type", "1969-07-209"],
        *(["key", key] for key in ("BackSpace", "ctrl+a", "ctrl+x", "ctrl+v", "Return")),
    ):
        desktop.xdotool("sleep", 0.5, *keys)
    desktop.xdotool("sleep", 0.5)
    assert window.quit()["date"] == "1969-07-20T00:00:00Z"
