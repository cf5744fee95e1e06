"""The pages themselves."""

import itertools
import os
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

import pytest

from tools.book.chapters import changes, page_name
from tools.book.pages import Pages
from tools.book.site import AFTER_PART_ONE, SITE
from tools.project import lessons


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.links, self.loads, self.anchors = set(), set(), set()
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        named = dict(attributes)
        self.anchors.add(named.get("id"))
        (self.links if tag == "a" else self.loads).update(filter(None, [named.get("href"), named.get("src")]))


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
        for address in page.loads | {link for link in page.links if not urlsplit(link).scheme}:
            parts = urlsplit(address)
            target = (path.parent / unquote(parts.path)).resolve() if parts.path else path
            inside = not parts.netloc and target.is_relative_to(SITE.resolve()) and target.is_file()
            if not inside or (parts.fragment and unquote(parts.fragment) not in pages[target].anchors):
                broken.append(f"{path.relative_to(SITE)}: {address}")
    assert broken == []


def test_the_gallery_and_the_chapters_link_up(pages):
    gallery = (SITE / "index.html").read_text("utf-8")
    for lesson in lessons():
        assert f'class="card" href="{lesson.name}.html"' in gallery
        assert f"source/{lesson.name}.html" in pages[SITE / f"{lesson.name}.html"].links
    for page, following in itertools.pairwise(chapter_pages()):
        assert f'<link rel="next" href="{os.path.relpath(following, page.parent)}">' in page.read_text("utf-8")


def test_a_step_runs_in_its_own_page(reader):
    reader.open("09_water/09d_uniform_block.html")
    reader.find(".run-here").click()
    reader.find('.lab[data-state="running"][data-program="09d_uniform_block"]')


def test_maths_is_typeset():
    texts = {page: page.read_text("utf-8") for page in chapter_pages()}
    assert any('class="katex"' in text for text in texts.values())
    assert [name for name, text in texts.items() if "arithmatex" in text or "$$" in text] == []


def test_search_finds_a_chapter(reader):
    reader.open("index.html")
    reader.find(".md-search__input").send_keys("triangle")
    reader.find('.md-search-result__link[href*="03_triangle.html"]')


def test_dark_mode_is_a_click_away(reader):
    reader.open("index.html")
    for scheme in ("slate", "default"):
        reader.find(".md-header__option label:not([hidden])").click()
        reader.find(f"body[data-md-color-scheme={scheme}]")


def test_a_link_to_source_gets_a_page_and_code_is_left_alone(tmp_path):
    for name, text in {
        "docs/a.md": "[`x`](../src/x.cpp#L2) [all](../src/) `f[0](../src/x.cpp)`\n```\n[x](../src/x.cpp)\n```\n",
        "src/x.cpp": "// ```\nint y = f[0](a.md);\n",
    }.items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(text)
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
