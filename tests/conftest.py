import os
import shutil

import pytest

from tools.project import ROOT


@pytest.fixture
def desktop(tmp_path, monkeypatch):
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    from tests.support.desktop import Desktop  # python3-xlib is needed only here

    started = Desktop(tmp_path)
    # Xvfb's driver need not be the GPU's. Without EGL, a headless frame comes from a hidden window there too.
    monkeypatch.setenv("SDL_VIDEO_EGL_DRIVER", os.devnull)
    for name in ("DISPLAY", "SDL_VIDEODRIVER", "XAUTHORITY"):
        monkeypatch.setenv(name, started.env[name])
    yield started
    started.close()


@pytest.fixture
def own_shaders(tmp_path):
    """A copy of shaders/ to edit. Lessons use it when COURSE_DATA is its parent."""
    return shutil.copytree(ROOT / "shaders", tmp_path / "data/shaders")
