"""Names that a workspace of format 1 may use, and what stands for each."""

import re

from tools.exercises.sources import CODE, Sources

# A regular expression, and what replaces it in C++. The result must not match again, and both must be ASCII.
CALLS = {
    r"\bcontext\s*\.\s*allows_extras\s*\(\s*\)": "context.high_quality",
    r"\bcontext\s*\.\s*point_batch\s*\(": "static_cast<int>(",  # all the points in one batch
}

# An exercise's lesson and short name, and the name that its workspace had: "09_foam": "surf".
EXERCISES: dict[str, str] = {}


def with_calls_renamed(text: str) -> str:
    for old, new in CALLS.items():
        text = re.sub(old, new, text)
    return text


def renamed(sources: Sources) -> Sources:
    return {name: with_calls_renamed(text) if name.endswith(CODE) else text for name, text in sources.items()}
