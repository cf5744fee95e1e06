"""Copies of lesson 08's steps include headers that they were not given. Those are kept beside this file."""

from pathlib import Path

from tools.exercises.sources import Sources, read_source

HERE = Path(__file__).parent


def lacking(sources: Sources) -> Sources:
    """Those that the sources include, and those that these do."""
    kept = {path.relative_to(HERE).as_posix(): path for path in HERE.glob("lessons/**/*.hpp")}
    found: Sources = {}
    while wanted := [
        name
        for name in kept.keys() - sources.keys() - found.keys()
        if any(f'"{name}"' in text for text in (sources | found).values())
    ]:
        found |= {name: read_source(kept[name]) for name in wanted}
    return found
