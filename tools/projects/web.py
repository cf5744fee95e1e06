"""Writes a program as a static web page. It is exported, compiled with Emscripten, and run by the book's player."""

import html
import json
import shutil
from pathlib import Path

from tools.book import programs, toolchain
from tools.building import call, install
from tools.exercises.sources import SHADERS, read_source
from tools.project import ROOT, files_under
from tools.projects import lists
from tools.projects.building import Project
from tools.projects.exporting import write_project


def write_page(project: Project, folder: Path) -> None:
    install(["book"])
    toolchain.use_emscripten()
    source, build = (project.workspace.folder / "build-web" / name for name in ("source", "build"))
    shutil.rmtree(source, ignore_errors=True)  # its files come back with their dates, so little is compiled again
    generated = write_project(project, source)
    programs.configure(source, build, "--fresh")
    call(["cmake", "--build", build], "your program did not build for the web; start with the first error above")

    script = Path((build / "program.txt").read_text("utf-8"))
    stem = script.stem
    files = {f"{stem}.wasm": script.with_suffix(".wasm"), "assets/font.ttf": build / lists.COURSE / "assets/font.ttf"}
    files |= {path.relative_to(source).as_posix(): path for path in files_under(source / "assets")}
    others = {f"{stem}.js": script} | {f"course.player/{path.name}": path for path in files_under(ROOT / "book/player")}
    others |= {name: source / lists.COURSE / name for name in ("CREDITS.md", "LICENSE")}
    for name, path in (files | others).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, folder / name)

    # What the build generates, which is a pyramid of tiles, a program fetches for itself as it needs it.
    sizes = {name: path.stat().st_size for name, path in files.items() if name not in generated}
    shader_files = (path for path in files_under(source / "shaders") if path.suffix in SHADERS)
    shaders = {path.relative_to(source).as_posix(): read_source(path) for path in shader_files}
    (folder / f"{stem}.json").write_text(json.dumps({"sizes": sizes, "shaders": shaders}), "utf-8")
    page = (ROOT / "book/alone.html").read_text("utf-8").replace("@LESSON@", project.workspace.program.lesson.number)
    (folder / "index.html").write_text(page.replace("@NAME@", html.escape(stem)), "utf-8")
