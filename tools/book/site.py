"""Puts the site together from the pages, the theme and the lessons."""

import json
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from tools.book import chapters, programs, toolchain
from tools.book.pages import Pages
from tools.building import call
from tools.project import BUILD, ROOT, Lesson, lessons

SITE = BUILD / "site"
BOOK = ROOT / "book"
AFTER_PART_ONE = ["no-helpers.md", "your-own-program.md"]


def stage_pages(folder: Path, live: Sequence[Lesson]) -> list[object]:
    """Writes every page, and returns the table of contents."""
    pages = Pages(ROOT, folder)
    chapters.add_front_page(pages)
    for lesson in lessons():
        chapters.add_chapter(pages, lesson, lesson in live)
    contents: dict[str, list[object]] = {
        part: [chapters.contents(lesson) for lesson in members] for part, members in chapters.parts().items()
    }
    others = [page for page in sorted(ROOT.glob("docs/*.md")) if not page.name[0].isdigit() and page.stem != "index"]
    first_part = next(iter(contents.values()))
    first_part += [pages.add(f"docs/{name}") for name in AFTER_PART_ONE]
    contents["Look it up"] = [pages.add(f"docs/{page.name}") for page in others if page.name not in AFTER_PART_ONE]
    return [{"Gallery": "index.md"}, *({heading: names} for heading, names in contents.items())]


def add_scripts(site: Path, modules: Path, lesson_scripts: Sequence[Path]) -> None:
    def esbuild(files: Sequence[Path], folder: str, *options: str) -> None:
        command = ["env", f"NODE_PATH={modules}", str(modules / ".bin/esbuild"), "--minify", "--log-level=error"]
        call([*command, *files, f"--outdir={site / folder}", "--format=esm", *options], "esbuild failed")

    theme = [BOOK / "lab.js", BOOK / "editor.js", BOOK / "book.css"]
    fonts = ["--loader:.woff2=file", "--loader:.woff=empty", "--loader:.ttf=empty"]  # every browser takes the first
    esbuild(theme, "theme", "--bundle", "--external:./editor.js", *fonts)
    esbuild([BOOK / "player.js", *lesson_scripts], "play", "--entry-names=[name]")
    call(["env", f"NODE_PATH={modules}", "node", BOOK / "maths.cjs", *site.rglob("*.html")], "a formula is wrong")


def build(live: Sequence[Lesson]) -> None:
    """Every chapter is in the site, and those lessons run in theirs. A failure leaves the last site as it was."""
    toolchain.use_emscripten()
    mkdocs = toolchain.conda_programs(toolchain.MKDOCS) / "mkdocs"
    modules = toolchain.node_modules()
    programs.compile_lessons(live)

    with tempfile.TemporaryDirectory(dir=BUILD) as scratch:
        docs, site, settings = (Path(scratch) / name for name in ("docs", "site", "mkdocs.yml"))
        contents = stage_pages(docs, live)
        ours = {"INHERIT": str(BOOK / "mkdocs.yml"), "nav": contents, "theme": {"custom_dir": str(BOOK / "theme")}}
        settings.write_text(json.dumps(ours, ensure_ascii=False))
        call(["env", "NO_MKDOCS_2_WARNING=1", mkdocs, "build", "--config-file", settings], "MkDocs failed")
        (site / "404.html").unlink()  # its links assume that the site is at the root of its host
        add_scripts(site, modules, programs.publish(live, site / "play"))
        shutil.copy(BOOK / "logo.svg", site / "theme")
        shutil.rmtree(SITE, ignore_errors=True)
        site.rename(SITE)
