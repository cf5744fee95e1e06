"""A workspace of format 1 holds its whole lesson. Marking links all that it compiles, so some must be left out."""

from tools.exercises.sources import MAIN, Sources
from tools.tracing import INCLUDE


def surplus(code: Sources) -> set[str]:
    """Readers that need an optional library, and files that a step does not use, whose names may clash with its own."""
    readers = {name.replace("_absent", "") for name in code if name.endswith("_absent.cpp")}

    def header_of(name: str) -> str:
        return name.removesuffix(".cpp").removesuffix("_native") + ".hpp"

    described = {
        name for name in code if name.startswith("lessons/") and name.endswith(".cpp") and header_of(name) in code
    }
    used = {MAIN, *(name for name in code if name.endswith(".cpp"))} - described - readers
    while True:
        included = {header for name in used & code.keys() for header in INCLUDE.findall(code[name])}
        if not (more := (included | {name for name in described if header_of(name) in included}) - used):
            return (described | readers) - used
        used |= more
