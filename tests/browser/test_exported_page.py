"""./course export --web gives a page that draws what the program draws on the desktop."""

import base64
import io
import os
import subprocess
import sys

from selenium.webdriver import Keys

from tests.browser.hands import click, control, sees, type_over
from tools.book.browser import serving
from tools.building import build
from tools.compare import compare
from tools.project import ROOT
from tools.rendering import DEFAULT_FLAGS, read_pixels, render

FINISHED = "return window.player?.running === false && document.querySelector('canvas').width === 480"


def test_an_exported_page_runs(reader, tmp_path):
    env = os.environ | {"COURSE_WORKSPACE": str(tmp_path / "workspace")}
    for command in (["new", "mine", "05"], ["export", "mine", tmp_path / "page", "--web"]):
        subprocess.run([sys.executable, ROOT / "tools", *command], env=env, check=True)
    with serving(tmp_path / "page") as address:
        reader.driver.get(f"{address}index.html")
        click(reader, "summary")
        type_over(reader, control(reader, "Gloss"), "9" + Keys.ENTER)
        sees(reader, ".panel-complaint", "from 0 to 2")

        reader.driver.get(f"{address}index.html?{'&'.join(DEFAULT_FLAGS)}&utm_source=news")
        reader.until(lambda: reader.script(FINISHED))
        picture = reader.script("return document.querySelector('canvas').toDataURL()")
    assert (reader.driver.title, reader.find("p").text) == ("mine", "")
    pixels = read_pixels(io.BytesIO(base64.b64decode(picture.partition(",")[2])))
    build(["05_textured_cube"])
    assert compare(render("05_textured_cube").pixels, pixels).matches
