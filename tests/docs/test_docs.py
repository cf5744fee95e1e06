"""The chapters' code equals the source, and no link is broken."""

import itertools
import re
from urllib.parse import unquote

import pytest

from tools import listings
from tools.project import ROOT, lessons

PAGES = pytest.mark.parametrize("page", listings.pages(), ids=lambda page: page.relative_to(ROOT).as_posix())


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)


def links(page):
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    return re.findall(r"\]\(([^)\s]+)\)", text) + re.findall(r'(?:src|href)="([^"]+)"', text)


def anchors(page):
    headings = re.findall(r"^#+ (.*)$", prose(page), flags=re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@PAGES
def test_listings_equal_the_source(page):
    text = page.read_text("utf-8")
    refreshed = listings.Page(text)
    assert refreshed.text == text, "run ./course renew listings"
    assert not refreshed.omissions()


@PAGES
def test_links_lead_somewhere(page):
    for link in (link for link in links(page) if not link.startswith("https://")):
        path, _, anchor = unquote(link).partition("#")
        target = (page.parent / path).resolve() if path else page
        assert target.exists(), link
        if anchor and target.suffix == ".md":
            assert anchor in anchors(target), link


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_a_chapter_opens_with_its_picture_and_runs_every_step(lesson):
    text = lesson.chapter.read_text("utf-8")
    assert text.startswith(f"# {lesson.number} ")
    assert links(lesson.chapter)[0].startswith(f"images/{lesson.name}.")
    text = "".join(page.read_text("utf-8") for page in lesson.pages)
    for program in lesson.programs:
        assert re.search(rf"\./course run {program.partition('_')[0]}\b", text), program


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_a_steps_page_leads_to_the_next(lesson):
    folder = ROOT / "docs" / lesson.name
    pages = [*sorted(folder.glob("[0-9]*.md")), folder / "finished.md"]
    assert [page.name for page, after in itertools.pairwise(pages) if after.name not in links(page)] == []


def test_every_picture_is_used():
    used = {(page.parent / link).resolve() for page in listings.pages() for link in links(page)}
    assert {path for path in (ROOT / "docs/images").rglob("*") if path.is_file()} - used == set()


def test_no_page_holds_an_unfinished_merge():
    assert [page.name for page in listings.pages() if "\n<<<<<<< " in page.read_text("utf-8")] == []
