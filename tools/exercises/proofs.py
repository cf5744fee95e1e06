"""What CTest proves: `python -m tools.exercises.proofs LESSON NUMBER` for an exercise, `LESSON mutants` or `steps`."""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tools.compare import compare
from tools.exercises import catalogue
from tools.exercises.catalogue import Exercise, Mistake
from tools.exercises.marking import draw_targets, mark, views
from tools.exercises.mutants import catches, is_snapshot
from tools.exercises.running import PATIENCE_SECONDS, check_syntax, picture_of
from tools.exercises.sources import CODE, Sources, read_source
from tools.exercises.workspace import start
from tools.project import ROOT, CourseError, Lesson, find_program
from tools.rendering import render

FEWEST = 3


def mutant_problems(mistake: Mistake) -> Iterator[str]:
    for test in mistake.caught_by:
        if catches(test, mistake):
            print(f"{mistake.name}: caught by {test}")
        else:
            yield f"{mistake.name} gets past {test}"
    if mistake.picture and not (ROOT / "docs/images" / mistake.picture).exists():
        yield f"no {mistake.picture}; make it with ./course exercise {mistake.program.lesson.number} --pictures"


def exercise_problems(exercise: Exercise) -> Iterator[str]:
    first, *_, last = views(exercise)  # between them, these have both moments and both shapes
    targets = draw_targets(exercise, [first, last])
    answers = [("as given", exercise.given.sources, False), ("solved", exercise.solution, True)]
    answers += [(f"right.{name}", sources, True) for name, sources in exercise.right.items()]
    answers += [(f"wrong.{name}", sources, False) for name, sources in exercise.wrong.items()]
    for name, sources, should_pass in answers:
        with tempfile.TemporaryDirectory() as folder:
            verdict = mark(exercise, start(exercise, Path(folder), sources), targets, PATIENCE_SECONDS)
        said = "\n    ".join([verdict.summary or "passes", *verdict.details])
        print(f"{name}: {said}")
        if verdict.passed != should_pass:
            yield f"{name} should {'pass' if should_pass else 'fail'}, and does not"
        elif not should_pass and verdict.picture is None:
            yield f"{name} should fail by drawing a wrong picture, and draws none"
    if len(exercise.hints) < 2:
        yield "it needs at least two hints"
    yield from mutant_problems(exercise.given)


def lesson_problems(lesson: Lesson) -> Iterator[str]:
    for mistake in catalogue.extra_mutants(lesson):
        yield from mutant_problems(mistake)
    if len(catalogue.folders(lesson)) < FEWEST:
        yield f"it needs at least {FEWEST} exercises"
    caught = [mistake.caught_by for mistake in catalogue.mistakes(lesson) if mistake.caught_by]
    if len(caught) < FEWEST:
        yield f"it needs at least {FEWEST} mistakes with `caught_by`"
    if all(is_snapshot(test) for tests in caught for test in tests):
        yield "one mistake must be caught by an independent check, not a snapshot"


def _as_built(exercise: Exercise) -> Sources:
    """The reader's shaders with the step's own C++, which asks for them by their versions' names."""
    program, names = exercise.program, exercise.solution
    code = {name: read_source(program.original(name)) for name in names if name.endswith(CODE)}
    shaders = {name: text for name, text in names.items() if name not in code}
    return code | shaders | {program.original(name).relative_to(ROOT).as_posix(): shaders[name] for name in shaders}


def step_problems(lesson: Lesson) -> Iterator[str]:
    """The files that a chapter leaves a reader with must compile, and draw what the step itself draws.

    Their C++ differs from ours only in the names of files, so it is built in full for the last step alone.
    """
    exercises = list(catalogue.step_exercises(lesson))
    for exercise in exercises:
        program, sources = exercise.program, exercise.solution
        if exercise is not exercises[-1]:
            check_syntax(program, sources)
            sources = _as_built(exercise)
        flags = [*exercise.given.flags, "--size", "160x90"]
        if not compare(render(program.name, *flags).pixels, picture_of(program, sources, flags)).matches:
            yield f"{program.name} draws another picture when it is built in a workspace"


def main(lesson: str, which: str) -> str:
    try:
        if which == "steps":
            return "\n".join(step_problems(find_program(lesson)[0]))
        if which == "mutants":
            return "\n".join(lesson_problems(find_program(lesson)[0]))
        return "\n".join(exercise_problems(catalogue.find_exercise(lesson, which)))
    except CourseError as error:
        return str(error)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) or 0)
