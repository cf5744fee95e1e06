"""The program with no helpers builds by its own CMakeLists.txt, and draws lesson 04's triangle in a real window."""

import subprocess

import numpy as np
import pytest

from tools.compare import compare
from tools.project import ROOT
from tools.rendering import render

pytestmark = pytest.mark.unsanitised


def test_it_draws_the_triangle_and_quits(desktop, tmp_path):
    from Xlib import X

    from tests.support.desktop import PATIENCE_SECONDS, wait_for

    options = ["-G", "Ninja", "-DCMAKE_CXX_FLAGS=-Wall -Wextra -Werror"]
    subprocess.run(["cmake", "-S", ROOT / "examples/no_helpers", "-B", tmp_path / "build", *options], check=True)
    subprocess.run(["cmake", "--build", tmp_path / "build"], check=True)
    expected = render("04_coloured_triangle --size 600x600").pixels

    with subprocess.Popen([tmp_path / "build/no_helpers"], env=desktop.env) as program:
        try:
            number = wait_for(
                lambda: desktop.xdotool("search", "--onlyvisible", "--name", "^No helpers$"), "the window"
            )

            def drawn():
                window = desktop.x.create_resource_object("window", int(number))
                data = window.get_image(0, 0, 600, 600, X.ZPixmap, 0xFFFFFF).data
                data = data.encode() if isinstance(data, str) else data
                return compare(expected, np.frombuffer(data, np.uint8).reshape(600, 600, 4)[:, :, 2::-1]).matches

            wait_for(drawn, "the triangle")
            desktop.xdotool("windowfocus", "--sync", number, "key", "Escape")
            assert program.wait(PATIENCE_SECONDS) == 0
        finally:
            program.kill()
