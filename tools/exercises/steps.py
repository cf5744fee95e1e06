"""Every step is an exercise: a learner is given the step before, and the step itself is the answer."""

import re
import shlex

from tools.exercises.sources import MAIN, Program, Sources
from tools.frames import snapshot_commands
from tools.project import CourseError
from tools.tracing import builder_of, is_given, opening_comment

STARTS = re.compile(r"Starts (afresh|from (\d\d[a-z]))")
SKELETON = """#include "common/lesson.hpp"

class {name} : public Lesson {{
public:
    void draw(const Frame&) override {{}}
}};

int main(int argc, char** argv) {{
    return run<{name}>(argc, argv);
}}
"""


def answer(step: Program) -> Sources:
    """The step's files, with the parts that it builds."""
    built = [name for name, path in step.parts().items() if builder_of(path) == step.label]
    return step.sources(built)


def earlier(step: Program) -> list[Program]:
    programs = step.lesson.programs
    return [Program(step.lesson, name) for name in programs[: programs.index(step.name)]]


def origin(step: Program) -> Program | None:
    """The step before, unless the opening comment says "Starts from 09b" or "Starts afresh"."""
    said = STARTS.search(opening_comment(step.original(MAIN).read_text("utf-8")))
    candidates = [other for other in earlier(step) if not said or other.label == said[2]]
    if said and said[2] and not candidates:
        raise CourseError(f"{step.name} starts from {said[2]}, which is not an earlier step of its lesson")
    return candidates[-1] if candidates else None


def _blank(step: Program, name: str, text: str) -> str:
    """A file that is still to be written, with only its opening comment."""
    if name == MAIN:
        lesson_class = re.search(r"class (\w+) : public Lesson", text)
        return opening_comment(text) + SKELETON.format(name=lesson_class[1] if lesson_class else "Step")
    comment = opening_comment(text) or f"// Step {step.label} fills this file in.\n"
    return comment + "#pragma once\n" * name.endswith(".hpp")


def beginning(step: Program) -> Sources:
    """Each file as the earlier steps left it, and a blank for each that is new. It builds and runs."""
    before = origin(step)
    sources = before.sources() if before else {}
    written = {name: text for other in earlier(step) for name, text in other.sources().items() if name != MAIN}
    parts = step.parts()
    for name, text in answer(step).items():
        if name in parts:
            sources[name] = _blank(step, name, text) if builder_of(parts[name]) == step.label else text
        elif name != MAIN and is_given(step.original(name)):
            sources[name] = text
        elif (old := sources.get(name) or written.get(name)) is None:
            sources[name] = _blank(step, name, text)
        else:
            sources[name] = opening_comment(text) + old.removeprefix(opening_comment(old))
    return sources


def _snapshots(step: Program) -> list[tuple[list[str], bool]]:
    """The flags of each, and whether it suits every context."""
    commands = ((shlex.split(command), contexts) for _, command, contexts in snapshot_commands(step.lesson))
    return [(words, contexts is None) for (program, *words), contexts in commands if program == step.name]


def flags(step: Program) -> list[str]:
    """Those of its first snapshot, which are known to show it well."""
    return next((words for words, _ in _snapshots(step)), [])


def further_flags(step: Program) -> list[list[str]]:
    """Those of its other snapshots, which show what the first leaves out. High quality would keep a learner waiting."""
    return [words for words, anywhere in _snapshots(step)[1:] if anywhere and "--quality" not in words]


def undone(given: Sources, solution: Sources, yours: Sources) -> str:
    """What a right picture can hide: a step that only makes things faster, or a part that the course filled in."""
    wanted = [name for name in solution if solution[name] != given.get(name)]
    untouched = [name for name in wanted if yours.get(name) == given.get(name)]
    hidden = [name for name in untouched if name.startswith("lessons/") and name.endswith(".cpp")]
    names = untouched if untouched == wanted else hidden
    return f"The picture is right, but this step's work is still to be done in {', '.join(names)}." if names else ""
