"""Marks many hand-ins against targets that are drawn once."""

import os
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

import psutil

from tools.classroom.handins import HandIn, Unmarkable
from tools.exercises.catalogue import Exercise
from tools.exercises.limits import MEMORY_BYTES
from tools.exercises.marking import Target, Verdict, draw_targets, mark, views
from tools.exercises.sandbox import Sandbox, sandbox_with
from tools.project import CourseError


def usual_jobs() -> int:
    """One for each core, as long as there is memory for all of them to reach the limit at once."""
    return max(1, min(os.cpu_count() or 1, int(psutil.virtual_memory().available // MEMORY_BYTES)))


@dataclass
class Paper:
    """An exercise, as it is marked for everyone."""

    exercise: Exercise
    sandbox: Sandbox | None
    alone: bool  # it is the only one that was set

    @cached_property
    def targets(self) -> list[Target]:
        """Drawn where the students' are, so by the same driver."""
        return draw_targets(self.exercise, views(self.exercise), self.sandbox)

    def mark(self, student: HandIn) -> Verdict:
        try:
            workspace = student.workspace(self.exercise, alone=self.alone)
        except Unmarkable as problem:
            return Verdict(str(problem), fault=problem.fault)
        except (CourseError, OSError) as error:
            return Verdict("A file cannot be read.", [str(error)], "unreadable")
        targets = self.targets
        try:
            return mark(self.exercise, workspace, targets, sandbox=self.sandbox)
        except (OSError, ValueError) as error:  # it may be this machine's fault, such as a full disk
            return Verdict("It could not be marked.", [str(error)], "not marked")


@contextmanager
def set_paper(exercise: Exercise, students: Sequence[HandIn], *, confined: bool, alone: bool) -> Iterator[Paper]:
    private = [student.path for student in students]
    with sandbox_with(exercise.given.sources, private) if confined else nullcontext() as sandbox:
        yield Paper(exercise, sandbox, alone)


def mark_all(
    papers: Sequence[Paper], students: Sequence[HandIn], jobs: int
) -> Generator[tuple[HandIn, Paper, Verdict], None, None]:
    """In the order that they finish."""
    pool = ThreadPoolExecutor(jobs)
    try:
        for drawing in [pool.submit(attrgetter("targets"), paper) for paper in papers]:
            drawing.result()  # if one cannot be drawn, say so before the long wait
        tasks = {pool.submit(paper.mark, student): (student, paper) for student in students for paper in papers}
        for task in as_completed(tasks):
            yield *tasks.pop(task), task.result()
    finally:
        pool.shutdown(cancel_futures=True)
