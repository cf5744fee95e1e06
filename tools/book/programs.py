"""The lessons as WebAssembly: building them, and laying out the site's play/ folder."""

import json
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from tools.book.toolchain import web_libraries
from tools.building import call
from tools.frames import snapshot_commands
from tools.project import BUILD, ROOT, CourseError, Lesson, files_under

WEB_BUILD = BUILD / "web"


def configure(source: Path, build: Path, *more: str) -> None:
    options = [*more, f"-DCOURSE_WEB_LIBRARIES={web_libraries()}", f"-DCOURSE_PYTHON={sys.executable}"]
    options += ["-DCMAKE_CXX_COMPILER_LAUNCHER="]  # a compiler cache cannot use the precompiled headers
    command = ["emcmake", "cmake", "-G", "Ninja", "-DCMAKE_BUILD_TYPE=Release", "--log-level=WARNING", *options]
    call([*command, "-S", source, "-B", build], "CMake could not set up the web build; its message is above")


def runs_in_a_browser(lesson: Lesson, program: str) -> bool:
    """A desktop step is one with no snapshot that allows OpenGL ES."""
    allowed = [contexts for _, command, contexts in snapshot_commands(lesson) if command.split()[0] == program]
    return not allowed or any(contexts is None or "gles" in contexts for contexts in allowed)


def for_the_browser(chosen: Sequence[Lesson]) -> list[str]:
    return [program for lesson in chosen for program in lesson.programs if runs_in_a_browser(lesson, program)]


def compile_lessons(chosen: Sequence[Lesson]) -> None:
    configure(ROOT, WEB_BUILD)
    targets = for_the_browser(chosen)
    call(["cmake", "--build", WEB_BUILD, "--target", *targets], "the web build failed; start with the first error")


def assets_of(program: str) -> dict[str, Path]:
    """The font and the lesson's ASSETS, by their names in the lesson's file system. The build makes some of them."""
    found: dict[str, Path] = {}
    for name in ["font.ttf", *filter(None, (WEB_BUILD / f"bin/{program}.assets").read_text("utf-8").splitlines())]:
        root = next((root for root in (WEB_BUILD, ROOT) if (root / "assets" / name).exists()), None)
        if not root:
            raise CourseError(f"{program} lists {name} among its ASSETS, but there is no assets/{name}")
        found |= {file.relative_to(root).as_posix(): file for file in files_under(root / "assets" / name)}
    return found


def shaders_of(lesson: Lesson) -> dict[str, str]:
    """The lesson's own shaders, and those in the folders that lessons share."""
    folders = [path for path in (ROOT / "shaders").iterdir() if path.name == lesson.name or not path.name[0].isdigit()]
    files = [file for folder in sorted(folders) for file in files_under(folder)]
    return {file.relative_to(ROOT).as_posix(): file.read_text("utf-8-sig") for file in files}


def publish(chosen: Sequence[Lesson], folder: Path) -> list[Path]:
    """Copies the programs and assets in, each program with a manifest. Returns their scripts, still to be minified."""
    shutil.copytree(WEB_BUILD / "assets", folder / "assets")  # with those that a lesson fetches as it needs them
    shutil.copy(ROOT / "book/player.html", folder)
    for program in for_the_browser(chosen):
        files = {f"{program}.wasm": WEB_BUILD / f"bin/{program}.wasm", **assets_of(program)}
        for name, file in files.items():
            if not (folder / name).exists():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(file, folder / name)
        manifest = {"sizes": {name: file.stat().st_size for name, file in files.items()}}
        (folder / f"{program}.json").write_text(json.dumps(manifest), "utf-8")
    return [WEB_BUILD / f"bin/{program}.js" for program in for_the_browser(chosen)]
