"""The pages themselves."""

import functools
import itertools
import os
import re
import subprocess
import zipfile
from urllib.parse import unquote

import pytest
from selenium.webdriver import Keys

from tests.browser.hands import box, click, in_sight, press, screen, tap, text
from tools.book import download
from tools.book.chapters import changes, page_name
from tools.book.pages import Pages
from tools.book.site import AFTER_PART_ONE, SITE
from tools.project import ROOT, lessons


class Page:
    """Patterns will do, since the pages are generated, and an HTML parser takes half a minute over them all."""

    def __init__(self, path):
        markup = path.read_text("utf-8")
        self.anchors = set(re.findall(r' id="([^"]+)"', markup))
        self.links = set(re.findall(r'<a [^>]*?href="([^"]+)"', markup))
        self.loads = set(re.findall(r'<(?!a )\w+ [^>]*?(?:href|src)="([^"]+)"', markup))


@functools.cache
def file_at(folder, address):
    target = (folder / unquote(address)).resolve()
    return target if target.is_relative_to(SITE.resolve()) and target.is_file() else None


def chapter_pages():
    names = [page_name(page) for lesson in lessons() for page in lesson.pages]
    names[names.index("06_earth.md") : names.index("06_earth.md")] = AFTER_PART_ONE
    return [(SITE / name).with_suffix(".html") for name in names]


@pytest.fixture(scope="module")
def pages():
    return {path: Page(path) for path in SITE.rglob("*.html")}


def test_every_address_is_relative_and_leads_somewhere(pages):
    broken = []
    for path, page in pages.items():
        for address in page.loads | {link for link in page.links if not re.match(r"\w+:", link)}:
            name, _, anchor = address.partition("#")
            target = file_at(path.parent, name) if name else path
            if not target or (anchor and unquote(anchor) not in pages[target].anchors):
                broken.append(f"{path.relative_to(SITE)}: {address}")
    assert broken == []


def test_the_gallery_and_the_chapters_link_up(pages):
    gallery = (SITE / "index.html").read_text("utf-8")
    for lesson in lessons():
        assert f'class="card" href="{lesson.name}.html"' in gallery
        assert f"source/{lesson.name}.html" in pages[SITE / f"{lesson.name}.html"].links
    for page, following in itertools.pairwise(chapter_pages()):
        assert f'<link rel="next" href="{os.path.relpath(following, page.parent)}">' in page.read_text("utf-8")


def test_the_contents_begin_with_what_a_newcomer_needs():
    order = ["index", "get-the-course", "setup", "primer", "exercises", "01_clear_screen"]
    for page, following in itertools.pairwise(order):
        assert f'<link rel="next" href="{following}.html">' in (SITE / f"{page}.html").read_text("utf-8")


def test_the_course_is_downloaded_whole_and_runs(reader, downloads):
    reader.open("index.html")
    click(reader, 'article a[href="get-the-course.html"]')
    click(reader, "article a[download]")
    reader.until((downloads / "point-to-planet.zip").exists)
    with zipfile.ZipFile(downloads / "point-to-planet.zip") as archive:
        assert archive.getinfo("point-to-planet/course").external_attr >> 16 & 0o100, "it can be run"
        archive.extractall(downloads)
    course = downloads / "point-to-planet"
    assert download.course_files(course) == download.course_files(ROOT)
    listed = subprocess.run(["bash", course / "course", "list"], capture_output=True, text=True, check=True).stdout
    assert all(lesson.number in listed for lesson in lessons())


def test_the_repository_is_named_only_if_there_is_one():
    assert "git clone https://example.org/a.git" in download.page_text(1, "https://example.org/a.git")
    assert "clone" not in download.page_text(1, "")


def test_a_source_page_has_true_line_numbers_and_its_includes_are_links(anyone):
    anyone.open("source/03_triangle.html")
    click(anyone, 'a.included[href$="common/program.hpp.html"]')
    anyone.until(lambda: text(anyone, "h1").startswith("common/program.hpp"))
    click(anyone, 'article a[href="program.cpp.html"]')
    anyone.until(lambda: text(anyone, "h1").startswith("common/program.cpp"))
    beside = """const number = document.querySelector('[data-linenos^="67"]');
                number.scrollIntoView({ block: "center" });
                const middle = (box) => (box.top + box.bottom) / 2, level = middle(number.getBoundingClientRect());
                const words = [...number.closest("code").querySelectorAll("span:not([data-linenos])")];
                return words.filter((word) => Math.abs(middle(word.getBoundingClientRect()) - level) < 4)
                            .map((word) => word.textContent).join("");"""
    assert anyone.script(beside) == (ROOT / "common/program.cpp").read_text("utf-8").splitlines()[66]


def test_a_shaders_includes_are_links(pages):
    assert "shaders/include/colour.glsl.html" in pages[SITE / "source/05_textured_cube.html"].links


def test_a_figure_is_enlarged_by_a_tap_or_a_key(reader):
    screen(reader, 390, 800, phone=True)
    reader.open("04_coloured_triangle.html")
    figure = '.figure:has([src$="04_stride.svg"])'
    reader.script("arguments[0].focus()", reader.find(figure))
    for enlarge in (lambda: tap(reader, figure), lambda: press(reader, Keys.ENTER)):
        enlarge()
        assert box(reader, "dialog[open] img")["width"] >= 900
        assert in_sight(reader, "dialog button")
        press(reader, Keys.ESCAPE)
        reader.until(lambda: not reader.all("dialog"))


def test_maths_is_typeset():
    texts = {page: page.read_text("utf-8") for page in chapter_pages()}
    assert any('class="katex"' in text for text in texts.values())
    assert [name for name, text in texts.items() if "arithmatex" in text or "$$" in text] == []


def test_dark_mode_is_a_click_away(reader):
    reader.open("index.html")
    for scheme in ("slate", "default"):
        reader.find(".md-header__option label:not([hidden])").click()
        reader.find(f"body[data-md-color-scheme={scheme}]")


def test_a_link_to_source_gets_a_page_and_code_is_left_alone(tmp_path):
    for name, contents in {
        "docs/a.md": "[`x`](../src/x.cpp#L2) [all](../src/) `f[0](../src/x.cpp)`\n```\n[x](../src/x.cpp)\n```\n",
        "src/x.cpp": "// ```\nint y = f[0](a.md);\n",
    }.items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(contents)
    Pages(tmp_path, tmp_path / "out").add("docs/a.md")
    assert (tmp_path / "out/a.md").read_text() == (
        "[`x`](source/src/x.cpp.md#__codelineno-0-2) [all](source/src/index.md) `f[0](../src/x.cpp)`\n"
        "```\n[x](../src/x.cpp)\n```\n"
    )
    assert (
        '````cpp linenums="1"\n// ```\nint y = f[0](a.md);\n````' in (tmp_path / "out/source/src/x.cpp.md").read_text()
    )
    assert "](x.cpp.md)" in (tmp_path / "out/source/src/index.md").read_text()


def test_changes_are_shown_only_between_like_programs():
    assert changes("a\nb\nc\n", "a\nB\nc\n") == "@@ -1,3 +1,3 @@\n a\n-b\n+B\n c"
    assert changes("a\n\nb\n\nc\n", "x\n\ny\n\nc\n") == ""
