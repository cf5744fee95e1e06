"""No term is used before it is explained, and the look-up pages cover every lesson."""

import re

import pytest

from tools.book.glossary import ROW
from tools.project import ROOT, lessons

DOCS = ROOT / "docs"
LINK = re.compile(r"!?\[[^\]]*\]\(([^)#\s]*)[^)]*\)")
NOT_PROSE = re.compile(r"```.*?```|<!--.*?-->|`[^`\n]*`|^#[^\n]*|^In \*\*[^\n]*", re.S | re.M)
EACH_LESSON = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)


def targets(text, folder):
    return {(folder / path).resolve() for path in LINK.findall(text)}


def reading_order():
    """A lesson's opening page, then any page that is no step, its steps and its end. The primer comes before 05."""
    for lesson in lessons():
        if lesson.number == "05":
            yield DOCS / "primer.md"
        yield from sorted(lesson.pages, key=lambda page: (page.stem == "finished", page.stem in lesson.programs[:-1]))


def used_unexplained(term, homes, text, folder):
    """The words round the term's first use, unless it is bold there or its paragraph links to where it is explained."""
    words = r"\b" + r"[\s-]+".join(map(re.escape, re.split("[ -]", term))) + r"(?:e?s)?\b"
    for paragraph in NOT_PROSE.sub("", text).split("\n\n"):
        plain = LINK.sub("", paragraph)
        if homes & targets(paragraph, folder) or re.search(rf"\*\*[^*]*{words}[^*]*\*\*", plain, re.I):
            return None
        if use := re.search(rf".{{0,40}}{words}.{{0,40}}", plain, re.I):
            return use[0]
    return None


def test_no_term_is_used_before_it_is_explained():
    """A term with a comma, such as 'Stop, of light', has other senses too, so a search cannot judge it."""
    pages = {page: page.read_text("utf-8") for page in reading_order()}
    order = list(pages)
    rows = [row for row in ROW.finditer((DOCS / "glossary.md").read_text("utf-8")) if "," not in row["term"]]
    assert rows
    early = []
    for row in rows:
        term, homes = row["term"], targets(row["rest"], DOCS)
        first = min(homes, key=order.index)
        # A lesson's opening page is its table of contents, and names what its own steps will explain.
        for page in (page for page in order[: order.index(first)] if page.with_suffix("") != first.parent):
            if term.split()[0].lower() not in pages[page].lower():
                continue
            if use := used_unexplained(term, homes, pages[page], page.parent):
                early.append(f"{page.relative_to(ROOT)} has '{use}', but {first.name} explains '{term}'")
    assert not early, "explain it there in bold, or link to its page:\n" + "\n".join(early)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Draw two shadow\nmaps.", True),
        ("It has a shadow map.\n\nA **shadow map** is a picture of depths.", True),
        ("A **shadow map** is a picture of depths.\n\nDraw the shadow map.", False),
        ("It has a shadow map, which [lesson 10](10.md#depths) explains.", False),
        ("It has a shadow map, as [lesson 02](02.md) has not.", True),
        ("## Shadow maps\n\n```cpp\n// the shadow map\n```", False),
    ],
)
def test_a_use_needs_bold_or_a_link(text, found):
    assert bool(used_unexplained("Shadow map", {DOCS / "10.md"}, text, DOCS)) == found


@EACH_LESSON
@pytest.mark.parametrize("page", ["glossary.md", "concepts.md", "teaching.md"])
def test_a_look_up_page_leads_to_the_lesson(page, lesson):
    assert targets((DOCS / page).read_text("utf-8"), DOCS) & set(lesson.pages)


@EACH_LESSON
def test_the_schedule_has_every_step_and_exercise(lesson):
    text = (DOCS / "teaching.md").read_text("utf-8").partition("## Outcomes")[0]
    named = re.findall(rf"\b{lesson.number} ?([a-z1-9])\b(?: to {lesson.number} ?([a-z1-9]))?", text)
    scheduled = {chr(code) for first, last in named for code in range(ord(first), ord(last or first) + 1)}
    steps = {program[2] for program in lesson.programs[:-1]}
    assert scheduled == steps | {folder.name[0] for folder in lesson.folder.glob("exercises/[1-9]_*")}
