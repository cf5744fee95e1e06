"""Every lesson and step, started from its chapter, draws what the native program draws."""

import gzip
import shlex
from urllib.parse import urlsplit

import pytest

from tools.book.site import SITE
from tools.project import BUILD, ROOT, find_program, lessons
from tools.rendering import DEFAULT_FLAGS
from tools.snapshots import judge, snapshots

REQUESTED = """return [window, document.querySelector(".lab iframe").contentWindow]
                   .flatMap((each) => each.performance.getEntriesByType("resource")).map((entry) => entry.name);"""


def first_snapshot(lesson, program):
    """The first that suits OpenGL ES and names no file, since a page has only its lesson's own."""
    for snapshot in snapshots(lesson):
        name, *flags = shlex.split(snapshot.command)
        if name == program and "gles" in snapshot.contexts and not any((ROOT / flag).is_file() for flag in flags):
            return snapshot
    return None


def compressed_sizes(reader):
    """Of everything that the page and its running lesson have asked for."""
    requested = {reader.driver.current_url, *filter(None, reader.driver.execute_script(REQUESTED))}
    assert [address for address in requested if not address.startswith(reader.address)] == []
    names = {urlsplit(address.removeprefix(reader.address)).path for address in requested}
    return {name: len(gzip.compress((SITE / name).read_bytes(), 6)) for name in names}


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_draws_the_native_references_within_its_download_budget(reader, lesson):
    assert first_snapshot(lesson, lesson.name)  # only a step may need OpenGL 4.3
    problems = {}
    for snapshot in filter(None, (first_snapshot(lesson, program) for program in lesson.programs)):
        program, _, flags = snapshot.command.partition(" ")
        reader.finish(f"{program} {shlex.join(DEFAULT_FLAGS)} {flags}")
        mismatch = judge(snapshot.reference, reader.canvas(), BUILD / "failures/browser" / lesson.name)
        if problem := mismatch or reader.find(".lab-output").text:  # where a warning would be
            problems[snapshot.command] = problem
    assert problems == {}

    sizes = compressed_sizes(reader)
    print(f"{lesson.name}: {sum(sizes.values()) / 1e6:.2f} MB")
    assert [name for name in sizes if name.endswith(".wasm")] == [f"play/{lesson.name}.wasm"]
    assert sum(sizes.values()) < (1e6 if lesson.number <= "04" else 9e6), sizes


@pytest.mark.parametrize("program", ["04_coloured_triangle", "06_earth"])
@pytest.mark.parametrize("browser", ["firefox", "webkit"])
def test_other_browsers_draw_the_references_too(request, browser, program):
    reader = request.getfixturevalue(browser)
    snapshot = first_snapshot(*find_program(program))
    reader.finish(f"{program} {shlex.join(DEFAULT_FLAGS)} {snapshot.command.partition(' ')[2]}")
    assert judge(snapshot.reference, reader.canvas(), BUILD / "failures/browser" / browser) == ""
