"""Sets out each exercise in its chapter, in the markup that book/page/exercises.js brings to life."""

import html
import re
import textwrap
from pathlib import Path
from string import Template

from tools.book.material import is_for_the_page
from tools.book.pages import Pages, fenced
from tools.exercises.catalogue import Exercise, exercises
from tools.exercises.reports import difference
from tools.exercises.workspace import files_to_edit
from tools.project import ROOT, Lesson

TABLE = re.compile(r"^\|.*\n\|[ |-]+\n(?:\| `\./course exercise .*\n)+", re.M)
SECTION = re.compile(r"^## Exercises\n.*?(?=^## |\Z)", re.M | re.S)
MARK = r"(?:\d+\.|-) "
BLOCK = re.compile(rf"((?:^{MARK}.*\n(?: +.*\n)*)+)|((?:^ +.*\n)+)|((?:^(?!{MARK})\S.*\n)+)", re.M)


def _inline(text: str) -> str:
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", html.escape(" ".join(text.split())))


def prose(text: str) -> str:
    """As HTML. The text is written for a terminal: paragraphs, `code`, numbered or dashed lists, and indented lines."""
    made = ""
    for found in BLOCK.finditer(text + "\n"):
        items, indented, paragraph = found.groups()
        if items:
            tag = "ul" if items.startswith("-") else "ol"
            first = "" if tag == "ul" else f' start="{items.partition(".")[0]}"'
            listed = "".join(f"<li>{_inline(item)}</li>" for item in re.split(f"^{MARK}", items, flags=re.M)[1:])
            made += f"<{tag}{first}>{listed}</{tag}>"
        elif indented:
            made += f"<pre><code>{html.escape(textwrap.dedent(indented).rstrip())}</code></pre>"
        else:
            made += f"<p>{_inline(paragraph)}</p>"
    return made


def _solution(exercise: Exercise) -> str:
    return "\n".join(fenced(difference(exercise, name), "diff") for name in files_to_edit(exercise))


def _ways_to_work(exercise: Exercise, in_page: bool, up: str) -> str:
    label = exercise.label
    commands = f"`./course exercise {label}` makes your copy, and `./course check {label}` marks it."
    desktop = f"with [the course]({up}get-the-course.md) on a desktop: {commands}"
    if not in_page:
        why = "" if is_for_the_page(exercise) else "This one needs a C++ compiler. "
        done = '<label><input class="exercise-done" type="checkbox"> I have passed it there</label>'
        return f"{why}Do it {desktop}\n\n<p data-search-exclude>{done}</p>"
    buttons = '<div class="exercise-place"><button class="exercise-start" type="button">Do it here</button></div>'
    buttons += '<button class="exercise-check" type="button">Check my answer</button>'
    verdict = '<div class="exercise-verdict" role="status"></div>'
    return f"<aside data-search-exclude>{buttons}{verdict}</aside>\n\nOr do it {desktop}"


def _card(exercise: Exercise, in_page: bool, target: str, up: str) -> str:
    title = html.escape(f"{exercise.label}: {exercise.title}")
    hints = "\n".join(
        f'<details class="exercise-hint" data-search-exclude><summary>Hint {number} of {len(exercise.hints)}</summary>'
        f"{prose(hint)}</details>"
        for number, hint in enumerate(exercise.hints, 1)
    )
    return Template((ROOT / "book/exercise.md").read_text("utf-8")).substitute(
        lesson=exercise.program.lesson.name,
        name=exercise.given.name,
        anchor=f"exercise-{exercise.number}",
        title=title,
        where="In this page" if in_page else "On a desktop",
        task=prose(exercise.task),
        target=target and f"The target:\n\n{target}",
        ways=_ways_to_work(exercise, in_page, up),
        hints=hints,
        solution=_solution(exercise),
        explanation=prose(exercise.explanation),
    )


def with_exercises(pages: Pages, lesson: Lesson, page: Path, text: str, drawn: dict[str, Path] | None) -> str:
    """The page's table of exercises, and their pictures, give way to the exercises themselves.

    `drawn` has the targets that are not in docs/images/. It is None for a lesson that the site does not run.
    """
    if not (found := SECTION.search(text)):
        return text
    section, up = TABLE.sub("", found[0]), "" if page == lesson.chapter else "../"
    section = re.sub(r"^`\./course check .*\n(?:.+\n)*", "", section, flags=re.M)
    for exercise in exercises(lesson):
        target = ""
        if exercise.target_picture:
            shown = re.search(rf"^!\[.*\]\(.*/{re.escape(exercise.target_picture)}\)$", section, re.M)
            target = shown[0] if shown else f"![The target]({up}images/{exercise.target_picture})"
            section = section.replace(target, "", 1)
        elif drawn:
            name = f"images/target_{lesson.number}_{exercise.given.name}.webp"
            attributes = pages.add_picture(drawn[exercise.label], name)
            target = f"![The target of exercise {exercise.label}]({up}{name}){attributes}"
        section += "\n" + _card(exercise, drawn is not None and is_for_the_page(exercise), target, up)
    return text.replace(found[0], section + "\n")
