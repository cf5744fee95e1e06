"""For tests that need a certain kind of driver, and must be skipped on a machine without it."""

import sys

import pytest

from tests.support.preload import preloading
from tools.rendering import SOFTWARE, render

needs_gles = pytest.mark.skipif(sys.platform != "linux", reason="needs OpenGL ES")


def llvmpipe():
    """The environment in which a program draws with llvmpipe."""
    if "llvmpipe" not in render("01_clear_screen", env=SOFTWARE).report["renderer"]:
        pytest.skip("needs llvmpipe")
    return SOFTWARE


def pretend_gpu(highest_version="4.6"):
    """The environment in which llvmpipe passes for a GPU that gives only the version of OpenGL that is asked for."""
    if sys.platform != "linux":
        pytest.skip("needs LD_PRELOAD")
    return llvmpipe() | preloading("pretend_driver") | {"PRETEND_VERSION": highest_version}
