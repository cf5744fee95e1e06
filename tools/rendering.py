"""Runs a built lesson with no display, and collects its picture and report."""

import json
import os
import shlex
import subprocess
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from tools.project import ROOT, CourseError, executable

Pixels = NDArray[np.uint8]  # [row from the top, column, red green blue]

# Asks for Mesa's software renderers, even where another maker's driver is installed beside them.
SOFTWARE = {"LIBGL_ALWAYS_SOFTWARE": "1"}
if (_mesa := Path("/usr/share/glvnd/egl_vendor.d/50_mesa.json")).exists():
    SOFTWARE["__EGL_VENDOR_LIBRARY_FILENAMES"] = str(_mesa)

# The flags and environment that select each kind of OpenGL context.
CONTEXTS: dict[str, tuple[list[str], dict[str, str]]] = {
    "gl": ([], {}),
    "gles": (["--gles"], {"MESA_GLES_VERSION_OVERRIDE": "3.0"}),
    "softpipe": ([], {"GALLIUM_DRIVER": "softpipe", **SOFTWARE}),
}
DEFAULT_FLAGS = ["--size", "480x270", "--frames", "1", "--quality", "low"]


@dataclass
class Rendered:
    pixels: Pixels
    report: dict[str, Any]
    stderr: str


def read_pixels(path: Path) -> Pixels:
    with Image.open(path) as image:
        return np.asarray(image.convert("RGB"))


def run(
    command: str, *extra: object, env: Mapping[str, str] | None = None, cwd: Path = ROOT
) -> "subprocess.CompletedProcess[str]":
    """Runs "06_earth --no-clouds", say, headless. Its flags, and then `extra`, override DEFAULT_FLAGS."""
    program, *flags = shlex.split(command)
    variables = {**os.environ, **(env or {})}
    return subprocess.run(
        [str(executable(program, variables)), "--headless", *DEFAULT_FLAGS, *flags, *map(str, extra)],
        cwd=cwd,
        env=variables,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=300,
        check=False,
    )


def render(
    command: str, *extra: object, context: str = "gl", env: Mapping[str, str] | None = None, cwd: Path = ROOT
) -> Rendered:
    """As `run`, but it must succeed."""
    flags, variables = CONTEXTS[context]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "frame.png"
        done = run(command, *extra, *flags, "--report", "--screenshot", path, env={**variables, **(env or {})}, cwd=cwd)
        if done.returncode != 0:
            raise CourseError(f"{command} exited with {done.returncode}:\n{done.stderr}")
        return Rendered(read_pixels(path), json.loads(done.stdout), done.stderr)
