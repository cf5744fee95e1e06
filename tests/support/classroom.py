"""Makes up a class, for the tests and for timing: `python3 -m tests.support.classroom FOLDER` writes one of 30."""

import random
import sys
from pathlib import Path

from tools.exercises.catalogue import Exercise, find_exercise
from tools.exercises.sources import MAIN, Sources
from tools.exercises.workspace import folder_for, start

SET = ["01 1", "02 2", "02 3", "03 2", "03 3", "04 3"]
LAYOUTS = ["", "workspace", "point-to-planet/workspace", "week 3/hand in"]
HEADERS = "#include <cstdio>\n#include <cstdlib>\n#include <vector>\n"
HANG = "for (volatile bool on = true; on;) {}"
CRASH = "std::abort();"
HOG = "for (std::vector<std::vector<char>> kept;;) kept.emplace_back(1 << 24, 'x');"


def starting_with(statements: str, sources: Sources) -> Sources:
    """The same program, but it does this first."""
    return sources | {MAIN: HEADERS + sources[MAIN].replace("    return run<", f"    {statements}\n    return run<")}


def hand_in(folder: Path, exercise: Exercise, sources: Sources) -> Path:
    start(exercise, folder, sources)
    return folder_for(exercise, folder)


def make_class(folder: Path, students: int = 30) -> None:
    """Most answers are right. No two have the same C++, so every one must be compiled."""
    chance = random.Random(1)
    exercises = [find_exercise(*label.split()) for label in SET]
    accidents = {(4, "03 3"): HANG, (11, "02 3"): CRASH, (19, "04 3"): HOG, (23, "01 1"): "no_such_function();"}
    for number in range(1, students + 1):
        place = folder / f"student {number:02}" / chance.choice(LAYOUTS)
        for exercise in exercises:
            right = chance.choice([exercise.solution, *exercise.right.values()])
            wrong = chance.choice([exercise.given.sources, *exercise.wrong.values()])
            answer = chance.choices([right, wrong, None], [75, 18, 7])[0]
            if accident := accidents.get((number, exercise.label)):
                answer = starting_with(accident, right)
            if answer:
                hand_in(place, exercise, answer | {MAIN: f"{answer[MAIN]}// student {number}\n"})


if __name__ == "__main__":
    make_class(Path(sys.argv[1]))
