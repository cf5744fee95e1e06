"""Searching the book."""

import json
import re

from tests.browser.hands import box, click, in_sight, screen, tap, text, type_over
from tools.book.glossary import SEARCH_INDEX
from tools.book.site import SITE
from tools.project import ROOT

LEADING = """return [...document.querySelectorAll(".md-search-result__item")].slice(0, 3)
                 .flatMap((page) => [...page.querySelectorAll(":scope > a")].map((link) => link.href))"""


def test_the_words_that_readers_type_find_the_passage(reader):
    reader.open("index.html")
    for words, passage in {
        "triangle": r"03_triangle\.html",
        "VBO": r"03_triangle\.html.*#the-buffer-holds-the-bytes",
        "rasterizer": "#term-rasteriser",
        "color": "04_coloured_triangle",
        "dot product": "#term-dot-product",
        "FBO": "#framebuffers",
    }.items():
        type_over(reader, ".md-search__input", words)
        reader.until(lambda passage=passage: any(re.search(passage, link) for link in reader.script(LEADING)))


def test_the_index_has_no_latex_no_answers_and_each_term():
    passages = json.loads((SITE / SEARCH_INDEX).read_text("utf-8"))["docs"]
    assert [each["location"] for each in passages if re.search(r"\\(frac|cdot|text|\(|\[)", each["text"])] == []
    assert [each["location"] for each in passages if re.search(r"Hint \d of|Open a folder</", each["text"])] == []
    terms = (ROOT / "docs/glossary.md").read_text("utf-8").count("\n| **")
    assert len({each["location"] for each in passages if "#term-" in each["location"]}) == terms


def test_a_glossary_term_leads_to_its_passage(reader):
    reader.open("glossary.html")
    click(reader, "#term-stride")
    reader.until(lambda: text(reader, "h2:target").startswith("One buffer for both"))


def test_on_a_phone_a_second_result_in_the_chapter_moves_the_page(reader):
    screen(reader, 390, 800, phone=True)
    reader.open("index.html")
    for anchor in ("the-buffer-holds-the-bytes", "usage-hints", "the-buffer-holds-the-bytes"):
        reader.until(lambda: not reader.all("body[data-md-scrolllock]"))
        tap(reader, '.md-header__button[for="__search"]')
        reader.find("body[data-md-scrolllock]")
        type_over(reader, ".md-search__input", "glBufferData")
        result = f'.md-search-result a[href*="03_triangle.html"][href$="#{anchor}"]'
        choose = "const link = document.querySelector(arguments[0]); link?.click(); return !!link"
        reader.until(lambda result=result, choose=choose: reader.script(choose, result))
        reader.until(
            lambda anchor=anchor: not reader.all("body[data-md-scrolllock]") and in_sight(reader, f"#{anchor}")
        )


def test_on_a_phone_the_search_does_not_widen_the_page(reader):
    screen(reader, 390, 800, phone=True)
    reader.open("index.html")
    tap(reader, '.md-header__button[for="__search"]')
    reader.find("body[data-md-scrolllock]")
    reader.until(lambda: box(reader, ".md-search__overlay")["right"] > 800)
    unlocked_width = 'document.body.removeAttribute("data-md-scrolllock"); return document.documentElement.scrollWidth'
    assert reader.script(unlocked_width) == 390
