import shutil

import pytest

from tools.project import ROOT


@pytest.fixture
def desktop(tmp_path):
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    from tests.support.desktop import Desktop  # python3-xlib is needed only here

    started = Desktop(tmp_path)
    yield started
    started.close()


@pytest.fixture
def own_shaders(tmp_path):
    """A copy of shaders/ to edit. Lessons use it when COURSE_DATA is its parent."""
    return shutil.copytree(ROOT / "shaders", tmp_path / "data/shaders")
