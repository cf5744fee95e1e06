"""What a reader does to a page, and sees in it."""

import numpy as np
from selenium.common import TimeoutException
from selenium.webdriver import ActionChains, Keys

INSIDE = 'const inside = document.querySelector(".lab iframe").contentWindow;'
AMBER, GREEN = (255, 191, 64), (0, 255, 0)
GREEN_POINT = "out vec4 colour;\nvoid main() { colour = vec4(0.0, 1.0, 0.0, 1.0); }"


def click(reader, selector):
    """Drivers scroll a thing only to the window's edge, where the page's header may cover it."""
    found = reader.find(selector)
    reader.until(found.is_displayed)
    reader.script('arguments[0].scrollIntoView({block: "center"})', found)
    found.click()


def text(reader, selector):
    return reader.script("return arguments[0].textContent", reader.find(selector))


def becomes(reader, look, wanted):
    """Waits for `look()` to give that, and says what it gave instead."""
    try:
        reader.until(lambda: look() == wanted)
    except TimeoutException:
        raise AssertionError(f"{look()!r} never became {wanted!r}") from None


def sees(reader, selector, words):
    reader.until(lambda: words in text(reader, selector))


def box(reader, selector):
    return reader.script("return arguments[0].getBoundingClientRect().toJSON()", reader.find(selector))


def in_sight(reader, selector):
    place = box(reader, selector)
    return place["height"] > 0 and place["top"] >= 0 and place["bottom"] <= reader.script("return innerHeight") + 1


def scrolled(reader):
    return reader.script("return scrollY")


def press(reader, *keys, holding=None):
    actions = ActionChains(reader.driver)
    (actions.key_down(holding).send_keys(*keys).key_up(holding) if holding else actions.send_keys(*keys)).perform()


def type_over(reader, field, words):
    field = reader.find(field) if isinstance(field, str) else field
    reader.script("arguments[0].focus()", field)
    press(reader, "a", holding=Keys.CONTROL)
    press(reader, words)


def edit(reader):
    click(reader, ".lab-edit")
    reader.find(".lab[data-state=running] .lab-files option")


def type_shader(reader, source):
    type_over(reader, ".cm-content", source.replace("\n", Keys.ENTER))


def shader_text(reader):
    return "\n".join(reader.script('return [...document.querySelectorAll(".cm-line")].map((line) => line.textContent)'))


def run_with(reader, flags):
    type_over(reader, ".lab-flags", flags + Keys.ENTER)
    return reader.settled()


def control(reader, label, kind="input"):
    """In the panel's row that has that label."""
    script = """const rows = [...document.querySelectorAll(".panel-row")];
                return rows.find((row) => row.textContent.startsWith(arguments[0]))?.querySelector(arguments[1])"""
    return reader.until(lambda: reader.script(script, label, kind))


def point(reader):
    """The middle of what lesson 02 has drawn, as fractions of the canvas, and its colour."""
    pixels = reader.canvas().astype(int)
    rows, columns = np.nonzero(pixels.sum(axis=2) > 200)
    if not len(rows):
        return None, None
    x, y = columns.mean(), rows.mean()
    return (round(x / pixels.shape[1], 1), round(y / pixels.shape[0], 1)), tuple(pixels[int(y), int(x)])


def point_turns(reader, colour):
    reader.find(".lab[data-state=running]")
    becomes(reader, lambda: point(reader)[1], colour)


# The rest are for Chromium alone.


def screen(reader, width, height, *, phone=False, ratio=1):
    metrics = {"width": width, "height": height, "deviceScaleFactor": ratio, "mobile": phone}
    reader.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
    reader.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": phone})


def place_in(reader, selector, x=0.5, y=0.5):
    place = box(reader, selector)
    return {"x": place["x"] + x * place["width"], "y": place["y"] + y * place["height"]}


def touch(reader, kind, *places):
    reader.driver.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": places})


def tap(reader, selector, x=0.5, y=0.5):
    reader.script('arguments[0].scrollIntoView({block: "nearest"})', reader.find(selector))
    touch(reader, "touchStart", place_in(reader, selector, x, y))
    touch(reader, "touchEnd")


def swipe(reader, start, across, down):
    touch(reader, "touchStart", start)
    for step in range(1, 7):
        touch(reader, "touchMove", {"x": start["x"] + across * step / 6, "y": start["y"] + down * step / 6})
    touch(reader, "touchEnd")


def wheel(reader, selector, down):
    turn = {"type": "mouseWheel", "deltaX": 0, "deltaY": down}
    reader.driver.execute_cdp_cmd("Input.dispatchMouseEvent", turn | place_in(reader, selector))


def drop(reader, *paths, on=".lab-stage"):
    """As from a file manager."""
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        reader.driver.execute_cdp_cmd("Input.dispatchDragEvent", {"type": kind, "data": data, **place_in(reader, on)})
