"""Each lesson's frame time in the browser."""

import json
from collections.abc import Sequence

from tools.book.browser import reading

TIMING_FLAGS = "--size 1280x720 --frames 60 --report"


def print_table(commands: Sequence[str]) -> None:
    """The median frame of each command, timed by the lesson's own --report, which waits for the GPU."""
    print("| Lesson | Frame in the browser (ms) | Frames a second |\n| --- | ---: | ---: |")
    with reading() as reader:
        for command in commands:
            program, _, flags = command.partition(" ")
            reader.finish(f"{program} {TIMING_FLAGS} {flags}")
            report = json.loads(reader.find(".lab-output").text.splitlines()[-1])
            print(f"| {command} | {report['frame_ms']:.1f} | {1000 / max(report['frame_ms'], 0.1):.0f} |", flush=True)
        print(f"\n{TIMING_FLAGS} in Chromium {reader.driver.capabilities['browserVersion']} on {report['renderer']}")
