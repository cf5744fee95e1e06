"""A class's marks and pictures as one web page, which needs no other file and runs no script."""

from collections.abc import Iterator
from html import escape
from pathlib import Path

from tools.classroom.results import Mark, Picture, Results
from tools.exercises.reports import one_line

POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def _name(name: str) -> str:
    return f"<bdi>{escape(one_line(name))}</bdi>"


def _kind(mark: Mark) -> str:
    return mark.word if mark.word in ("pass", "missing") else "fail"


def _figure(picture: Picture) -> str:
    caption = escape(picture.caption.replace("Yours", "Theirs"))
    return f'<figure><img src="{picture.address}" alt="{caption}"><figcaption>{caption}</figcaption></figure>'


def _table(results: Results) -> Iterator[str]:
    yield "<table><tr><th>Student</th>"
    for column, exercise in enumerate(results.exercises):
        yield f'<th><a href="#e{column}">{exercise.label}</a><small>{escape(exercise.title)}</small></th>'
    yield "<th>Passed</th></tr>"
    for row, (name, marks) in enumerate(results.marks.items()):
        yield f"<tr><th>{_name(name)}</th>"
        for column, exercise in enumerate(results.exercises):
            mark = marks[exercise.label]
            yield f'<td class="{_kind(mark)}"><a href="#e{column}s{row}">{mark.word}</a></td>'
        yield f"<td>{sum(mark.passed for mark in marks.values())} of {len(marks)}</td></tr>"
    yield "</table>"


def _card(anchor: str, name: str, mark: Mark) -> Iterator[str]:
    yield f'<article id="{anchor}" class="{_kind(mark)}"><h3>{_name(name)} <span>{mark.word}</span></h3><div>'
    yield from map(_figure, mark.pictures)
    yield f"</div><pre>{escape(mark.explanation)}</pre></article>" if _kind(mark) == "fail" else "</div></article>"


def _sections(results: Results) -> Iterator[str]:
    for column, (exercise, target) in enumerate(zip(results.exercises, results.targets, strict=True)):
        cards = [(f"e{column}s{row}", name, by[exercise.label]) for row, (name, by) in enumerate(results.marks.items())]
        tally = f"{sum(mark.passed for *_, mark in cards)} of {len(cards)} passed"
        yield f'<h2 id="e{column}">{exercise.label}: {escape(exercise.title)} <small>{tally}</small></h2>'
        yield f'<section><article class="target"><h3>The target</h3><div>{_figure(target)}</div></article>'
        for card in sorted(cards, key=lambda card: ("pass", "fail", "missing").index(_kind(card[2]))):
            yield from _card(*card)
        yield "</section>"


def as_page(results: Results, title: str) -> bytes:
    head = f"""<!doctype html>
<html lang="en-GB"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>Marks: {escape(one_line(title))}</title>
<style>{Path(__file__).with_suffix(".css").read_text("utf-8")}</style>
<h1>Marks: {_name(title)}</h1>"""
    return "\n".join([head, *_table(results), *_sections(results), "</html>\n"]).encode()
