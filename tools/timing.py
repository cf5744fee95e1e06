"""Times one run of a native lesson."""

import json
import os
import shlex
import subprocess
import sys
import time
from dataclasses import dataclass

from tools.project import CourseError, executable


@dataclass(frozen=True)
class Timing:
    whole_ms: float  # from outside, so that loading the program and its libraries counts
    frame_ms: float  # the median, from the lesson's own --report
    peak_mb: float  # not a number where the system does not say
    renderer: str


def with_defaults(command: str, defaults: str) -> str:
    """The command's own flags come last, and so they win."""
    program, _, flags = command.partition(" ")
    return f"{program} {defaults} {flags}"


def measure(command: str) -> Timing:
    """Runs "06_earth --headless --frames 60", say."""
    program, *flags = shlex.split(command)
    start = time.perf_counter()
    with subprocess.Popen([executable(program), *flags, "--report"], stdout=subprocess.PIPE) as process:
        assert process.stdout
        output, peak_mb = process.stdout.read(), float("nan")
        if sys.platform != "win32":
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            peak_mb = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    if process.returncode != 0:
        raise CourseError(f"{command} failed")
    report = json.loads(output)
    return Timing(1000 * (time.perf_counter() - start), report["frame_ms"], peak_mb, report["renderer"])
