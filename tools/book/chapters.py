"""What the site adds to the docs: the live lesson and the source in each chapter, and the gallery."""

import difflib
import html
import itertools
import re
from pathlib import Path
from string import Template

from PIL import Image, ImageOps

from tools.book.exercises import with_exercises
from tools.book.pages import NOT_SEARCHED, Pages, fenced, listing
from tools.book.programs import runs_in_a_browser
from tools.project import ROOT, Lesson, files_under, lessons

PARTS = {  # by the lesson that opens each
    "01": "I. The pipeline",
    "06": "II. The planet",
    "10": "III. Projects",
    "15": "IV. A renderer of your own",
    "21": "V. The living planet",
}
LEAST_LIKENESS = 0.5  # between programs with fewer lines in common than this, a list of changes teaches nothing
THUMBNAIL_SIZE = (720, 405)
DESKTOP_STEP = """This step needs OpenGL that a browser does not have, so it runs only on a desktop.
The picture is what it draws.
{ .desktop-step }"""
PICTURE = re.compile(r"^!\[([^\]]*)\]\(([^)]+\.(?:png|jpg))\)$", re.M)


def parts() -> dict[str, list[Lesson]]:
    def part_of(lesson: Lesson) -> str:
        return PARTS[max(first for first in PARTS if first <= lesson.number)]

    return {part: list(members) for part, members in itertools.groupby(lessons(), part_of)}


def title(lesson: Lesson, program: str) -> str:
    """Such as '05a Textured quad'."""
    return f"{program.partition('_')[0]} {lesson.summary(program).partition(':')[0]}"


def page_name(page: Path) -> str:
    return page.relative_to(ROOT / "docs").as_posix()


def contents(lesson: Lesson) -> object:
    """The chapter's entry in the table of contents: its one page, or a section that opens with it."""
    names = [page_name(page) for page in lesson.pages]
    return {title(lesson, lesson.name): names} if len(names) > 1 else names[0]


def figure(lesson: Lesson) -> Path | None:
    return next(iter(sorted((ROOT / "docs/images").glob(f"{lesson.name}.[pj][np]g"))), None)


def _option(lesson: Lesson, program: str, chosen: str) -> str:
    desktop = not runs_in_a_browser(lesson, program)
    opens = "open(const Path&" in lesson.source(program).read_text("utf-8")
    marks = " selected" * (program == chosen) + " disabled" * desktop + " data-opens" * opens
    return (
        f'<option value="{program}"{marks}>{html.escape(title(lesson, program))}{" (desktop only)" * desktop}</option>'
    )


def lab(lesson: Lesson, chosen: str, picture: str, description: str, *, hidden: bool = False) -> str:
    """The markup that book/page/lab.js brings to life."""
    return Template((ROOT / "book/lab.html").read_text("utf-8")).substitute(
        lesson=lesson.name,
        image=f'<img src="{picture}" alt="{html.escape(description)}">',
        options="".join(_option(lesson, program, chosen) for program in lesson.programs),
        hidden="hidden" * hidden,
        no_shaders="hidden" * (not (ROOT / "shaders" / lesson.name).exists()),
    )


def with_lab(pages: Pages, lesson: Lesson, page: Path, text: str) -> str:
    """The page's opening picture runs its program. Where it cannot, the lab waits unseen for a command to be run."""
    program = page.stem if page.stem in lesson.programs else lesson.name
    opening = PICTURE.search(text.partition("\n## ")[0])
    if opening and runs_in_a_browser(lesson, program):
        if (picture := (page.parent / opening[2]).resolve()).exists():
            pages.add(picture.relative_to(ROOT).as_posix())
        return text.replace(opening[0], lab(lesson, program, opening[2], opening[1]), 1)
    if opening:
        text = text.replace(opening[0], f"{opening[0]}\n\n{DESKTOP_STEP}", 1)
    thumbnail = f"{'../' * (page != lesson.chapter)}images/{lesson.name}.webp"
    return f"{text}\n\n{lab(lesson, lesson.name, thumbnail, '', hidden=True)}"


def changes(before: str, after: str) -> str:
    """The lines that differ, in their context, or nothing if the two are too unlike."""
    old, new = before.splitlines(), after.splitlines()
    if difflib.SequenceMatcher(None, list(filter(None, old)), list(filter(None, new))).ratio() < LEAST_LIKENESS:
        return ""
    return "\n".join(list(difflib.unified_diff(old, new, n=2, lineterm=""))[2:])


def source_section(lesson: Lesson) -> str:
    """A link to the whole source and, unless each step has a page, how each program differs from the one before."""
    text = f"\n\n## The whole source\n\n[Every file of this lesson](source/{lesson.name}.md), on one page.\n"
    if len(lesson.pages) > 1:
        return text
    in_order = [(each, program) for each in lessons() for program in each.programs]
    for before, after in itertools.pairwise(in_order):
        sources = [each.source(program).read_text("utf-8") for each, program in (before, after)]
        if after[0] == lesson and (changed := changes(*sources)):
            summary = html.escape(f"What changed from {title(*before)} to {title(*after)}")
            text += f"\n<details>\n<summary>{summary}</summary>\n\n{fenced(changed, 'diff')}\n</details>\n"
    return text


def add_source(pages: Pages, lesson: Lesson) -> None:
    """The programs, then the lesson's other files, then its shaders. The exercises would give their answers away."""
    files = [lesson.source(program) for program in reversed(lesson.programs)]
    others = [file for file in files_under(lesson.folder) if file.suffix in (".cpp", ".hpp", ".txt")]
    files += [file for file in others if file not in files and not file.is_relative_to(lesson.folder / "exercises")]
    files += files_under(ROOT / "shaders" / lesson.name)
    text = (
        f"{NOT_SEARCHED}# The source of {title(lesson, lesson.name)}\n\n[Back to the chapter](../{lesson.name}.md)\n\n"
    )
    text += "".join(f"- [`{file.relative_to(ROOT)}`](#file-{number})\n" for number, file in enumerate(files))
    for number, file in enumerate(files):
        text += f"\n## `{file.relative_to(ROOT)}` {{ #file-{number} }}\n\n{listing(file)}"
    pages.write(f"source/{lesson.name}.md", text, "")
    anchors = {file: f"#file-{number}" for number, file in enumerate(files)}
    for file in files:
        pages.note_includes(f"source/{lesson.name}.md", file, anchors)


def add_chapter(pages: Pages, lesson: Lesson, drawn: dict[str, Path] | None) -> None:
    """`drawn` has the exercises' targets, if the site runs the lesson. An unwritten chapter gets a bare page."""
    bare = f"# {title(lesson, lesson.name)}\n\n![](images/{lesson.name}.png)\n"
    pages.added.update(map(page_name, lesson.pages))  # or a link from one would copy the next as it stands
    for page in lesson.pages:
        text = with_exercises(pages, lesson, page, page.read_text("utf-8") if page.exists() else bare, drawn)
        if drawn is not None:
            text = with_lab(pages, lesson, page, text)
        text += source_section(lesson) if page == lesson.chapter else ""
        pages.write(page_name(page), text, page.relative_to(ROOT).as_posix())
    add_source(pages, lesson)


def card(pages: Pages, lesson: Lesson) -> str:
    thumbnail = f"images/{lesson.name}.webp"
    (pages.folder / "images").mkdir(parents=True, exist_ok=True)
    picture = figure(lesson)
    with Image.open(picture) if picture else Image.new("RGB", THUMBNAIL_SIZE) as image:
        ImageOps.fit(image.convert("RGB"), THUMBNAIL_SIZE, Image.LANCZOS).save(pages.folder / thumbnail, quality=85)
    name, _, about = (html.escape(words.strip()) for words in lesson.summary(lesson.name).partition(":"))
    return (
        f'<a class="card" href="{lesson.name}.html"><img src="{thumbnail}" alt="" loading="lazy">'
        f"<strong><span>{lesson.number}</span> {name}</strong><small>{about[:1].upper()}{about[1:]}</small></a>"
    )


def add_front_page(pages: Pages) -> None:
    """docs/index.md, with a card for each lesson in place of what stands between its two gallery comments."""
    gallery = "".join(
        f'## {part}\n\n<div class="gallery">{"".join(card(pages, lesson) for lesson in members)}</div>\n\n'
        for part, members in parts().items()
    )
    text = (ROOT / "docs/index.md").read_text("utf-8")
    text = re.sub(r"<!-- gallery -->.*<!-- end of gallery -->", lambda _: gallery, text, flags=re.S)
    text = text.replace("<!-- get the course -->", "[Get the course](get-the-course.md), and then in its folder:")
    pages.write("index.md", text, "docs/index.md")
