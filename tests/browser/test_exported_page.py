"""./course export --web gives a page that draws what the program draws on the desktop."""

import base64
import io
import os
import subprocess
import sys
import threading

from tools.book.server import Server
from tools.building import build
from tools.compare import compare
from tools.project import ROOT
from tools.rendering import DEFAULT_FLAGS, read_pixels, render

FINISHED = "return window.player?.running === false && document.querySelector('canvas').width === 480"


def test_an_exported_page_runs(reader, tmp_path):
    env = os.environ | {"COURSE_WORKSPACE": str(tmp_path / "workspace")}
    for command in (["new", "mine", "05"], ["export", "mine", tmp_path / "page", "--web"]):
        subprocess.run([sys.executable, ROOT / "tools", *command], env=env, check=True)
    with Server(tmp_path / "page") as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            reader.driver.get(f"{server.address}index.html?{'&'.join(DEFAULT_FLAGS)}")
            reader.until(lambda: reader.driver.execute_script(FINISHED))
            picture = reader.driver.execute_script("return document.querySelector('canvas').toDataURL()")
        finally:
            server.shutdown()
    assert (reader.driver.title, reader.find("p").text) == ("mine", "")
    pixels = read_pixels(io.BytesIO(base64.b64decode(picture.partition(",")[2])))
    build(["05_textured_cube"])
    assert compare(render("05_textured_cube").pixels, pixels).matches
