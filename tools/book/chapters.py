"""What the site adds to the docs: the live lesson and the source in each chapter, and the gallery."""

import difflib
import html
import itertools
import re
from pathlib import Path
from string import Template

from PIL import Image, ImageOps

from tools.book.pages import NOT_SEARCHED, Pages, fenced, listing
from tools.book.programs import files_in
from tools.project import ROOT, Lesson, lessons

PARTS = {  # by the lesson that opens each
    "01": "I. The pipeline",
    "06": "II. The planet",
    "10": "III. Projects",
    "15": "IV. A renderer of your own",
    "21": "V. The living planet",
}
LEAST_LIKENESS = 0.5  # between programs with fewer lines in common than this, a list of changes teaches nothing
THUMBNAIL_SIZE = (720, 405)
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


def lab(lesson: Lesson, chosen: str, picture: str, description: str) -> str:
    """The markup that book/lab.js brings to life."""
    options = [
        f'<option value="{program}"{" selected" * (program == chosen)}>{html.escape(title(lesson, program))}</option>'
        for program in lesson.programs
    ]
    image = f'<img src="{picture}" alt="{html.escape(description)}">'
    return Template((ROOT / "book/lab.html").read_text("utf-8")).substitute(image=image, options="".join(options))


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
    others = [file for file in files_in(lesson.folder) if file.suffix in (".cpp", ".hpp", ".txt")]
    files += [file for file in others if file not in files and not file.is_relative_to(lesson.folder / "exercises")]
    files += files_in(ROOT / "shaders" / lesson.name)
    text = (
        f"{NOT_SEARCHED}# The source of {title(lesson, lesson.name)}\n\n[Back to the chapter](../{lesson.name}.md)\n\n"
    )
    text += "".join(f"- [`{file.relative_to(ROOT)}`](#file-{number})\n" for number, file in enumerate(files))
    for number, file in enumerate(files):
        text += f"\n## `{file.relative_to(ROOT)}` {{ #file-{number} }}\n\n{listing(file)}"
    pages.write(f"source/{lesson.name}.md", text, "")


def add_chapter(pages: Pages, lesson: Lesson, live: bool) -> None:
    """Each page's first picture runs the page's program. A chapter that is still to be written gets a bare page."""
    bare = f"# {title(lesson, lesson.name)}\n\n![](images/{lesson.name}.png)\n"
    pages.added.update(map(page_name, lesson.pages))  # or a link from one would copy the next as it stands
    for page in lesson.pages:
        text = page.read_text("utf-8") if page.exists() else bare
        if live and (opening := PICTURE.search(text)):
            program = page.stem if page.stem in lesson.programs else lesson.name
            text = text.replace(opening[0], lab(lesson, program, opening[2], opening[1]), 1)
            if (picture := (page.parent / opening[2]).resolve()).exists():
                pages.add(picture.relative_to(ROOT).as_posix())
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
    pages.write("index.md", text, "docs/index.md")
