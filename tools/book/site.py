"""Puts the site together from the pages, the theme and the lessons."""

import json
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from tools.book import chapters, download, glossary, material, programs, targets, toolchain
from tools.book.pages import Pages
from tools.building import call
from tools.project import BUILD, ROOT, Lesson, lessons

SITE = BUILD / "site"
BOOK = ROOT / "book"
AFTER_PART_ONE = ["no-helpers.md", "your-own-program.md"]
BEFORE_THE_LESSONS = ["setup.md", "primer.md", "exercises.md"]


def stage_pages(pages: Pages, live: Sequence[Lesson], repository: str) -> list[object]:
    """Writes every page, and returns the table of contents, in the order that a newcomer needs it."""
    drawn = targets.draw(live)
    glossary.add_page(pages)
    download.add_page(pages, repository)
    chapters.add_front_page(pages)
    for lesson in lessons():
        chapters.add_chapter(pages, lesson, drawn if lesson in live else None)
    others = [page.name for page in sorted(ROOT.glob("docs/[a-z]*.md")) if page.stem != "index"]

    def taken(names: Sequence[str]) -> list[object]:
        others[:] = [name for name in others if name not in names]
        return [pages.add(f"docs/{name}") for name in names]

    contents: dict[str, list[object]] = {"Start here": [download.PAGE, *taken(BEFORE_THE_LESSONS)]}
    contents |= {part: [chapters.contents(lesson) for lesson in members] for part, members in chapters.parts().items()}
    contents[chapters.PARTS["01"]] += taken(AFTER_PART_ONE)
    contents["Look it up"] = taken(["debugging.md", "glossary.md", "concepts.md"])
    contents["Your own files"] = taken([name for name in others if name.endswith("-files.md")])
    contents["For teachers"] = taken(["teaching.md", "marking.md"])
    contents["About the course"] = taken(list(others))
    return [{"Gallery": "index.md"}, *({heading: names} for heading, names in contents.items())]


def add_scripts(site: Path, modules: Path, lesson_scripts: Sequence[Path]) -> None:
    def esbuild(files: Sequence[Path], folder: str, *options: str) -> None:
        command = ["env", f"NODE_PATH={modules}", str(modules / ".bin/esbuild"), "--minify", "--log-level=error"]
        call([*command, *files, f"--outdir={site / folder}", "--format=esm", *options], "esbuild failed")

    theme = [BOOK / "page" / name for name in ("main.js", "editor.js", "book.css")]
    fonts = ["--loader:.woff2=file", "--loader:.woff=empty", "--loader:.ttf=empty"]  # every browser takes the first
    esbuild(theme, "theme", "--bundle", *fonts)
    esbuild([BOOK / "player/player.js"], "play", "--bundle")
    esbuild(lesson_scripts, "play", "--entry-names=[name]")
    typeset: list[str | Path] = [
        "env",
        f"NODE_PATH={modules}",
        "node",
        BOOK / "maths.cjs",
        site / glossary.SEARCH_INDEX,
    ]
    call([*typeset, *site.rglob("*.html")], "a formula is wrong")


def build(live: Sequence[Lesson], repository: str = "") -> None:
    """Every chapter is in the site, and those lessons run in theirs. A failure leaves the last site as it was."""
    toolchain.use_emscripten()
    mkdocs = toolchain.conda_programs(toolchain.MKDOCS) / "mkdocs"
    modules = toolchain.node_modules()
    programs.compile_lessons(live)

    with tempfile.TemporaryDirectory(dir=BUILD) as scratch:
        docs, site, settings = (Path(scratch) / name for name in ("docs", "site", "mkdocs.yml"))
        pages = Pages(ROOT, docs)
        contents = stage_pages(pages, live, repository)
        ours = {"INHERIT": str(BOOK / "mkdocs.yml"), "nav": contents, "theme": {"custom_dir": str(BOOK / "theme")}}
        settings.write_text(json.dumps(ours, ensure_ascii=False))
        call(["env", "NO_MKDOCS_2_WARNING=1", mkdocs, "build", "--config-file", settings], "MkDocs failed")
        (site / "404.html").unlink()  # its links assume that the site is at the root of its host
        pages.link_includes(site)
        glossary.index_terms(site)
        add_scripts(site, modules, programs.publish(live, site / "play"))
        for lesson in live:
            material.publish(lesson, site / "play")
        shutil.copy(BOOK / "logo.svg", site / "theme")
        shutil.rmtree(SITE, ignore_errors=True)
        site.rename(SITE)
