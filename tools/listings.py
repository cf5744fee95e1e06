"""Keeps each code fence in the docs equal to the region of the source that the comment above it names.

<!-- listing: PATH -->                          the whole file
<!-- listing: PATH from `TEXT` -->              from the only line with TEXT to the end of its block or paragraph
<!-- listing: PATH from `TEXT` to `OTHER` -->   ... or to the next line with OTHER, which may be the same line
<!-- sketch -->                                 C++ or GLSL that is in no file
"""

import re
import textwrap
from pathlib import Path

from tools.project import ROOT, CourseError

FENCE = re.compile(r"^(?:<!-- (?P<note>[^\n]*) -->\n+)?```(?P<language>\w*)\n(?P<code>.*?)^```$", re.M | re.S)
LISTING = re.compile(r"listing: (\S+)(?: from `(.+?)`(?: to `(.+?)`)?)?")


def pages() -> list[Path]:
    return sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("assets/*.md")])


def region(source: str, first: str | None, last: str | None) -> str:
    lines = source.splitlines()
    if first is None:
        return "\n".join(lines) + "\n"
    starts = [number for number, line in enumerate(lines) if first in line]
    if len(starts) != 1:
        raise CourseError(f"`{first}` is on {len(starts)} lines, and must be on one")
    lines = lines[starts[0] :]
    if last is not None and not any(last in line for line in lines):
        raise CourseError(f"no line after `{first}` has `{last}`")
    taken: list[str] = []
    depth = 0
    opens_block = lines[0].count("{") > lines[0].count("}")
    for line in lines:
        depth += line.count("{") - line.count("}")
        if last is None and (depth < 0 or (depth == 0 and not line.strip())):
            break
        taken.append(line)
        if (opens_block and depth == 0) if last is None else last in line:
            break
    return textwrap.dedent("\n".join(taken)) + "\n"


def refreshed(markdown: str) -> str:
    def replace(fence: re.Match[str]) -> str:
        listing = LISTING.fullmatch(fence["note"] or "")
        if not listing:
            if fence["language"] in ("cpp", "glsl") and fence["note"] != "sketch":
                raise CourseError(f"this fence needs a listing or sketch comment above it:\n{fence[0]}")
            return fence[0]
        try:
            code = region((ROOT / listing[1]).read_text("utf-8"), listing[2], listing[3])
        except (OSError, CourseError) as error:
            raise CourseError(f"{listing[1]}: {error}") from None
        return f"<!-- {fence['note']} -->\n```{fence['language']}\n{code}```"

    return FENCE.sub(replace, markdown)


def renew(page: Path) -> bool:
    """Rewrites the page's listings, and says whether any changed."""
    before = page.read_text("utf-8")
    after = refreshed(before)
    if after != before:
        page.write_text(after, "utf-8", newline="\n")
    return after != before
