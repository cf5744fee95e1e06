"""In the site, each term of the glossary is a link to the place that explains it, and a search result of its own."""

import html
import json
import re
from pathlib import Path

from tools.book.pages import Pages
from tools.project import ROOT

SEARCH_INDEX = "search/search_index.json"
ROW = re.compile(r"^\| \*\*(?P<term>.+?)\*\*(?P<rest>[^|]*\|(?P<meaning>.*)\|[^|]*?\]\((?P<see>[^)]+)\).*)$", re.M)


def _anchor(term: str) -> str:
    return "term-" + re.sub(r"\W+", "-", term.lower()).strip("-")


def _text() -> str:
    return (ROOT / "docs/glossary.md").read_text("utf-8")


def add_page(pages: Pages) -> None:
    text = ROW.sub(
        lambda row: f"| [**{row['term']}**]({row['see']}){{ #{_anchor(row['term'])} }}{row['rest']}", _text()
    )
    pages.write("glossary.md", text, "docs/glossary.md")


def index_terms(site: Path) -> None:
    index = json.loads((site / SEARCH_INDEX).read_text("utf-8"))
    index["docs"] = [passage for passage in index["docs"] if not passage["location"].startswith("glossary.html#")]
    for row in ROW.finditer(_text()):
        meaning = re.sub(r"\$(.+?)\$", r"\\(\1\\)", re.sub(r"[`*]", "", row["meaning"].strip()))
        title, text = (html.escape(words, quote=False) for words in (row["term"].replace("`", ""), meaning))
        index["docs"].append(
            {"location": f"glossary.html#{_anchor(row['term'])}", "title": title, "text": f"<p>{text}</p>"}
        )
    (site / SEARCH_INDEX).write_text(json.dumps(index), "utf-8")
