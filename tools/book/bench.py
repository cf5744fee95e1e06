"""Each lesson's frame time in the browser, alone or beside its native times."""

import json
import statistics
from collections.abc import Sequence
from typing import Any

from tools.book.browser import Reader, reading
from tools.timing import measure, with_defaults

TIMING_FLAGS = "--size 1280x720 --frames 60"
MOVING = "--mouse-drag=2,0"
MS_FOR_A_RUN, FEWEST_FRAMES = 1500, 3


def report(reader: Reader, command: str) -> dict[str, Any]:
    """The lesson's own --report, whose frame time waits for the GPU."""
    reader.finish(f"{command} --report")
    return dict(json.loads(reader.find(".lab-output").text.splitlines()[-1]))


def print_table(commands: Sequence[str]) -> None:
    print("| Lesson | Frame in the browser (ms) | Frames a second |\n| --- | ---: | ---: |")
    with reading() as reader:
        for command in commands:
            said = report(reader, with_defaults(command, TIMING_FLAGS))
            print(f"| {command} | {said['frame_ms']:.1f} | {1000 / max(said['frame_ms'], 0.1):.0f} |", flush=True)
        print(f"\n{TIMING_FLAGS} in Chromium {reader.driver.capabilities['browserVersion']} on {said['renderer']}")


def everywhere(reader: Reader, command: str, most_frames: int, runs: int) -> list[float]:
    """Headless, in a window and in the book. A slow lesson is given fewer frames."""
    trial_ms = measure(f"{command} --headless --frames {FEWEST_FRAMES}").frame_ms
    command += f" --frames {min(most_frames, max(FEWEST_FRAMES, int(MS_FOR_A_RUN / trial_ms)))}"
    turns = [
        (measure(f"{command} --headless").frame_ms, measure(command).frame_ms, report(reader, command)["frame_ms"])
        for _ in range(runs)
    ]
    return [statistics.median(times) for times in zip(*turns, strict=True)]


def print_everywhere(commands: Sequence[str], size: str, most_frames: int, runs: int) -> None:
    print("| Lesson | Low: headless | window | book | High: headless | window | book |\n| --- |" + " ---: |" * 6)
    with reading() as reader:
        for command in commands:
            times = []
            for quality in ("low", "high"):
                timed = with_defaults(command, f"--size {size} --quality {quality} {MOVING}")
                times += everywhere(reader, timed, most_frames, runs)
            print("|", " | ".join([command, *(f"{ms:.1f}" for ms in times)]), "|", flush=True)
        print(
            f"\nMilliseconds a frame at {size} with {MOVING}. Chromium {reader.driver.capabilities['browserVersion']}"
        )
