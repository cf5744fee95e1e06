"""Runs one of a lesson's tests on a mistake."""

import os
import shlex
import subprocess
import sys

from tools.compare import ACROSS_DRIVERS, compare
from tools.exercises.catalogue import Mistake
from tools.exercises.running import picture_of, variant
from tools.project import ROOT, CourseError
from tools.rendering import read_pixels
from tools.snapshots import snapshots


def is_snapshot(test: str) -> bool:
    return test.endswith(".png")


def _snapshot_catches(mistake: Mistake, reference: str) -> bool:
    for snapshot in snapshots(mistake.program.lesson):
        program, *flags = shlex.split(snapshot.command)
        if snapshot.reference.name == reference and program == mistake.program.name:
            drawn = picture_of(mistake.program, mistake.sources, flags)
            # The loosest that a snapshot is ever judged, so that what is caught here is caught on any driver.
            return not compare(read_pixels(snapshot.reference), drawn, ACROSS_DRIVERS).matches
    raise CourseError(f"{mistake.name}: frames.json has no snapshot {reference} of {mistake.program.name}")


def catches(test: str, mistake: Mistake) -> bool:
    """Only a failed comparison or assertion counts: not a mutant that cannot start, nor a test that is not there."""
    if is_snapshot(test):
        return _snapshot_catches(mistake, test)
    file, _, case = test.partition("::")
    unit_tests = file.endswith(".cpp")
    with variant(mistake.program, mistake.sources, unit_tests=unit_tests) as mutant:
        if unit_tests:
            command = [str(mutant.executable), f"--gtest_filter={case or '*'}", "--gtest_fail_fast"]
        else:
            command = [
                sys.executable,
                "-m",
                "pytest",
                "-qx",
                "--tb=line",
                f"tests/{mistake.program.lesson.name}/{test}",
            ]
        variables = {"COURSE_DATA": str(mutant.data), "COURSE_BIN": str(mutant.executable.parent)}
        done = subprocess.run(
            command,
            cwd=ROOT,
            env=os.environ | variables,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
    output = done.stdout + done.stderr
    excuses = ("CourseError", "does not compile", "C++ exception", "Running 0 tests")
    if done.returncode not in (0, 1) or any(excuse in output for excuse in excuses):
        raise CourseError(f"{mistake.name}: {test} did not get as far as judging it:\n{output}")
    return done.returncode == 1
