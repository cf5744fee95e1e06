"""Time each lesson with no display: first frame, frame time and peak memory."""

import argparse
import json
import os
import shlex
import shutil
import statistics
import subprocess
import sys
import time

from tools.building import build, install
from tools.project import CourseError, executable, find_lessons, find_program, lessons


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lessons", nargs="*", help="only these; quote one to give it flags: '06 --distance 1.5'")
    parser.add_argument("--size", default="1280x720", metavar="WxH")
    parser.add_argument("--frames", type=int, default=60, help="in each timed run")
    parser.add_argument("--runs", type=int, default=3, choices=range(1, 100), metavar="N", help="to take the median of")
    parser.add_argument("--peers", action="store_true", help="beside other libraries, in a browser and natively")


def measure(command: list[str], frames: int) -> tuple[float, float, float, str]:
    """The whole run in ms, the median frame in ms, the peak memory in MB where it is known, and the renderer."""
    start = time.perf_counter()
    with subprocess.Popen([*command, "--frames", str(frames)], stdout=subprocess.PIPE) as process:
        assert process.stdout
        output, peak_mb = process.stdout.read(), float("nan")
        if sys.platform != "win32":
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            peak_mb = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    if process.returncode != 0:
        raise CourseError(f"{shlex.join(command)} failed")
    report = json.loads(output)
    return 1000 * (time.perf_counter() - start), report["frame_ms"], peak_mb, report["renderer"]


def beside_peers(arguments: argparse.Namespace) -> int:
    if not shutil.which("apt-get"):
        raise CourseError("--peers needs the book, which is built on Debian 12; run this there, or in a container")
    install(["build", "pictures", "book", "browser"])
    from tools.book import peers, site  # these need the packages that were just installed

    names = {lesson.name for lesson in find_lessons(arguments.lessons)}
    chosen = [each for each in peers.COMPARISONS if each.ours.split()[0] in names]
    if not chosen:
        raise CourseError(f"the lessons with a peer are {', '.join(each.ours[:2] for each in peers.COMPARISONS)}")
    programs = [each.ours.split()[0] for each in chosen]
    build(programs)
    site.build(find_lessons(programs))
    peers.print_table(chosen, arguments.frames, arguments.runs)
    return 0


def main(arguments: argparse.Namespace) -> int:
    if arguments.peers:
        return beside_peers(arguments)
    asked = [shlex.split(words) or [""] for words in arguments.lessons] or [[lesson.name] for lesson in lessons()]
    cases = [(*find_program(name), flags) for name, *flags in asked]
    install(["build"], [lesson for lesson, _, _ in cases])
    build([program for _, program, _ in cases])

    print("| Lesson | First frame (ms) | Frame (ms) | Frames a second | Peak memory (MB) |")
    print("| --- | ---: | ---: | ---: | ---: |")
    for _, program, flags in cases:
        command = [str(executable(program)), "--headless", "--report", "--size", arguments.size, *flags]
        renderer = measure(command, 2)[3]  # also fills the driver's shader cache
        # A whole one-frame run, timed from outside, so that loading the program and its libraries counts.
        first_ms = statistics.median(measure(command, 1)[0] for _ in range(arguments.runs))
        runs = [measure(command, arguments.frames) for _ in range(arguments.runs)]
        frame_ms, peak_mb = statistics.median(run[1] for run in runs), max(run[2] for run in runs)
        name = " ".join([program, *flags])
        print(f"| {name} | {first_ms:.0f} | {frame_ms:.1f} | {1000 / frame_ms:.0f} | {peak_mb:.0f} |", flush=True)
    print(f"\n{arguments.size} on {renderer}, {os.cpu_count()} cores")
    return 0
