"""Time each lesson: first frame, frame time and peak memory."""

import argparse
import os
import shlex
import shutil
import statistics
from collections.abc import Sequence

from tools.building import build, install
from tools.project import CourseError, find_lessons, find_program, lessons
from tools.timing import measure, with_defaults


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lessons", nargs="*", help="only these; quote one to give it flags: '06 --distance 1.5'")
    parser.add_argument("--size", default="1280x720", metavar="WxH")
    parser.add_argument("--frames", type=int, default=60, help="in each timed run")
    parser.add_argument("--runs", type=int, default=3, choices=range(1, 100), metavar="N", help="to take the median of")
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--peers", action="store_true", help="beside other libraries, in a browser and natively")
    what.add_argument(
        "--everywhere", action="store_true", help="headless, in a window and in the book, at both qualities, dragged"
    )


def programs_of(commands: Sequence[str]) -> list[str]:
    return sorted({command.split()[0] for command in commands})


def build_with_the_book(commands: Sequence[str]) -> None:
    if not shutil.which("apt-get"):
        raise CourseError("this needs the book, which is built on Debian 12; run it there, or in a container")
    chosen = list(dict.fromkeys(find_lessons(programs_of(commands))))
    install(["build", "pictures", "book", "browser"], chosen)
    from tools.book import site  # it needs the packages that were just installed

    build(programs_of(commands))
    site.build(chosen)


def beside_peers(commands: Sequence[str], arguments: argparse.Namespace) -> None:
    install(["pictures", "book", "browser"])
    from tools.book import peers

    chosen = [each for each in peers.COMPARISONS if each.ours.split()[0] in programs_of(commands)]
    if not chosen:
        raise CourseError(f"the lessons with a peer are {', '.join(each.ours[:2] for each in peers.COMPARISONS)}")
    build_with_the_book([each.ours for each in chosen])
    peers.print_table(chosen, arguments.frames, arguments.runs)


def everywhere(commands: Sequence[str], arguments: argparse.Namespace) -> None:
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise CourseError("--everywhere opens windows, and there is no display; put xvfb-run before the command")
    build_with_the_book(commands)
    from tools.book import bench

    bench.print_everywhere(commands, arguments.size, arguments.frames, arguments.runs)


def headless(commands: Sequence[str], arguments: argparse.Namespace) -> None:
    install(["build"], find_lessons(programs_of(commands)))
    build(programs_of(commands))
    print("| Lesson | First frame (ms) | Frame (ms) | Frames a second | Peak memory (MB) |")
    print("| --- | ---: | ---: | ---: | ---: |")
    for command in commands:
        timed = with_defaults(command, f"--headless --size {shlex.quote(arguments.size)}") + " --frames"
        renderer = measure(f"{timed} 2").renderer  # also fills the driver's shader cache
        first_ms = statistics.median(measure(f"{timed} 1").whole_ms for _ in range(arguments.runs))
        runs = [measure(f"{timed} {arguments.frames}") for _ in range(arguments.runs)]
        frame_ms, peak_mb = statistics.median(run.frame_ms for run in runs), max(run.peak_mb for run in runs)
        print(f"| {command} | {first_ms:.0f} | {frame_ms:.1f} | {1000 / frame_ms:.0f} | {peak_mb:.0f} |", flush=True)
    print(f"\n{arguments.size} on {renderer}, {os.cpu_count()} cores")


def main(arguments: argparse.Namespace) -> int:
    asked = [shlex.split(words) or [""] for words in arguments.lessons] or [[lesson.name] for lesson in lessons()]
    commands = [shlex.join([find_program(name)[1], *flags]) for name, *flags in asked]
    table = beside_peers if arguments.peers else everywhere if arguments.everywhere else headless
    table(commands, arguments)
    return 0
