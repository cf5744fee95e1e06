"""Links to a picture."""

import base64
import json
import zlib
from pathlib import Path

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.browser.hands import (
    AMBER,
    GREEN,
    GREEN_POINT,
    becomes,
    click,
    control,
    edit,
    point,
    point_turns,
    press,
    sees,
    text,
    type_over,
    type_shader,
    wheel,
)
from tools.compare import compare

FRAGMENT = "shaders/02_point/point.frag"


def share(reader):
    reader.script('document.querySelector(".lab-link").value = ""')
    click(reader, ".lab-share")
    return reader.until(lambda: reader.find(".lab-link").get_property("value"))


def follow(reader, link):
    reader.open("play/player.html")
    reader.driver.get(link)
    return reader.settled()


def link_to(reader, **scene):
    scene = {"program": "02_point", "flags": [], "settings": {}, "paused": False, "shaders": {}} | scene
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(scene).encode())).decode().rstrip("=")
    return f"{reader.address}02_point.html#share=1.{packed}"


def test_a_link_has_the_settings_and_the_edits_and_leaves_the_readers_own_alone(anyone):
    anyone.start("02_point --position=0.6,0.4")
    type_over(anyone, control(anyone, "Point size"), "20" + Keys.ENTER)
    becomes(anyone, lambda: control(anyone, "Point size", "[type=range]").get_attribute("aria-valuetext"), "20")
    edit(anyone)
    type_shader(anyone, GREEN_POINT)
    point_turns(anyone, GREEN)
    link = share(anyone)
    type_shader(anyone, GREEN_POINT.replace("0.0, 1.0, 0.0", "0.0, 1.0, 1.0"))

    assert follow(anyone, link) == "running"
    assert point(anyone) == ((0.8, 0.3), GREEN)
    assert control(anyone, "Point size").get_property("value") == "20"
    edit(anyone)
    type_shader(anyone, GREEN_POINT.replace("0.0, 1.0, 0.0", "1.0, 0.0, 1.0"))
    anyone.driver.refresh()
    point_turns(anyone, (255, 0, 255))
    click(anyone, ".lab-leave")
    point_turns(anyone, (0, 255, 255))
    assert "in a shared link" in text(anyone, ".lab-earlier")


@pytest.mark.parametrize(
    "command",
    [
        "05e_perspective_correction",
        "06_earth --date 2024-03-20T12:00Z --speed 9000",
        "07_solar_system --focus saturn",
        "09_water --orbit 5",
        "14b_culling",
    ],
)
def test_a_link_opens_the_same_step_camera_and_moment(reader, command):
    reader.start(f"{command} --size 320x180 --start 2")
    click(reader, ".lab-pause")
    ActionChains(reader.driver).move_to_element(reader.find(".lab-stage")).click_and_hold().move_by_offset(
        60, 20
    ).release().perform()
    wheel(reader, ".lab-stage", -200)
    reader.until(lambda: (reader.canvas() == reader.canvas()).all())
    link, seen = share(reader), reader.canvas()
    follow(reader, link)
    reader.find(".lab-pause[aria-pressed=true]")
    assert reader.find(".lab").get_attribute("data-program") == command.split()[0]
    assert compare(seen, reader.canvas()).problem == ""


def test_a_link_keeps_a_moment_between_two_milliseconds(reader):
    follow(reader, link_to(reader, flags=["--start=2.223437"], paused=True))
    follow(reader, share(reader))
    assert "--start=2.223437" in reader.find(".lab-flags").get_property("value")


def test_a_link_made_by_version_1_still_opens(reader):
    follow(reader, reader.address + (Path(__file__).parent / "stored/version_1.link").read_text("utf-8").strip())
    assert point(reader) == ((0.8, 0.3), GREEN)


def test_a_links_text_stays_text_and_it_saves_no_file(reader, downloads):
    markup = "<img src=x onerror=alert(1)>"
    assert follow(reader, link_to(reader, flags=["--point-size", markup], shaders={FRAGMENT: markup})) == "failed"
    assert markup in text(reader, ".lab-message")
    reader.driver.get(link_to(reader, program=markup))
    sees(reader, ".lab-notice", markup)
    assert len(reader.all(".lab img")) == 1
    assert follow(reader, link_to(reader, flags=["--screenshot", "a.png"])) == "running"
    assert (point(reader)[1], list(downloads.iterdir())) == (AMBER, [])


def test_a_link_that_cannot_be_read_is_explained(reader):
    for link, words in [
        (link_to(reader)[:-9], "damaged, or was cut short"),
        (link_to(reader).replace("share=1.", "share=2."), "a later version"),
        (link_to(reader, shaders={"shaders/../assets/font.ttf": ""}), "damaged"),
        (link_to(reader, shaders={FRAGMENT: " " * 2**21}), "damaged"),
    ]:
        reader.open("play/player.html")
        reader.driver.get(link)
        sees(reader, ".lab-notice", words)


@pytest.mark.parametrize("written", ["06 --date 2024-06-21T14:30+02:00", "06+--date+2024-06-21T14:30+02:00"])
def test_a_date_in_an_address_keeps_its_offset(reader, written):
    reader.open(f"06_earth.html?run={written}")
    assert reader.find(".lab-flags").get_property("value") == "--date 2024-06-21T14:30+02:00"
    reader.script('document.querySelector(".lab-flags").focus()')
    press(reader, Keys.END, " --size 64x64 --frames 1", Keys.ENTER)
    reader.find(".lab[data-state=finished]")
