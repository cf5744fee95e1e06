"""Runs a command that may never end, or may take all the memory or the disk, and leaves nothing of it running.

It is watched from outside. The system's own memory limit counts addresses, of which a GPU's driver reserves terabytes,
so this counts the pages that are really in use.
"""

import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import IO

import psutil

from tools.interrupts import Interrupted, stopping

MEMORY_BYTES, DISK_BYTES, OUTPUT_BYTES, MOST_PROCESSES = 2 << 30, 256 << 20, 16 << 20, 64
BLOCK_BYTES = 4096  # what even an empty file costs
GLANCE_SECONDS = 0.05
IDLE_FACTOR = 5  # a command that is not using the processor may be waiting for its turn, so it gets this much longer


class Limit(Enum):
    """Each value is the word for it in a table."""

    TIME = "hang"
    MEMORY = "memory"
    DISK = "disk"
    OUTPUT = "output"
    PROCESSES = "processes"


@dataclass
class Finished:
    status: int  # less than 0 for a signal
    exceeded: Limit | None
    stdout: str
    stderr: str
    seconds: float

    @property
    def excess(self) -> str:
        """What it did, as the rest of a sentence."""
        return {
            None: "",
            Limit.TIME: f"hangs: it was stopped after {self.seconds:.0f} s",
            Limit.MEMORY: f"used more than {MEMORY_BYTES >> 20} MB of memory, and was stopped",
            Limit.DISK: f"wrote more than {DISK_BYTES >> 20} MB of files, and was stopped",
            Limit.OUTPUT: f"printed more than {OUTPUT_BYTES >> 20} MB, and was stopped",
            Limit.PROCESSES: f"started more than {MOST_PROCESSES} processes, and was stopped",
        }[self.exceeded]


def _family(pid: int) -> list[psutil.Process]:
    try:
        parent = psutil.Process(pid)
        return [parent, *parent.children(recursive=True)]
    except psutil.Error:
        return []


def _usage(family: list[psutil.Process]) -> tuple[int, float]:
    """Bytes of memory, and seconds of the processor."""
    memory, seconds = 0, 0.0
    for process in family:
        with suppress(psutil.Error):
            memory += process.memory_info().rss
            seconds += sum(process.cpu_times()[:4])
    return memory, seconds


def _overfull(folder: Path) -> bool:
    total = 0
    for parent, children, names in os.walk(folder):
        for name in children + names:
            with suppress(OSError):
                total += max(BLOCK_BYTES, Path(parent, name).lstat().st_size)
            if total > DISK_BYTES:
                return True
    return False


def _exceeded(pid: int, folder: Path, logs: Sequence[IO[bytes]], seconds: float, limit_seconds: float) -> Limit | None:
    memory, busy_seconds = _usage(family := _family(pid))
    over = {
        Limit.PROCESSES: len(family) > MOST_PROCESSES,
        Limit.MEMORY: memory > MEMORY_BYTES,
        Limit.OUTPUT: sum(os.fstat(log.fileno()).st_size for log in logs) > OUTPUT_BYTES,
        Limit.DISK: _overfull(folder),
        Limit.TIME: min(seconds, busy_seconds) > limit_seconds or seconds > IDLE_FACTOR * limit_seconds,
    }
    return next((limit for limit in over if over[limit]), None)


def _kill(process: "subprocess.Popen[bytes]") -> None:
    for member in _family(process.pid) if process.returncode is None else []:
        with suppress(psutil.Error):
            member.kill()
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)  # those whose parents have gone
    process.wait()


def _text(log: IO[bytes]) -> str:
    log.seek(0)
    return log.read(OUTPUT_BYTES).decode(errors="replace")


def run_within_limits(
    command: str | Sequence[str], folder: Path, limit_seconds: float, *, cwd: Path, env: Mapping[str, str]
) -> Finished:
    """A string is a line for the shell. `folder` is where it is expected to write."""
    if stopping.is_set():
        raise Interrupted
    with tempfile.TemporaryFile() as stdout, tempfile.TemporaryFile() as stderr:
        began, exceeded = time.monotonic(), None
        process = subprocess.Popen(
            command,
            shell=isinstance(command, str),
            cwd=cwd,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=stderr,
            start_new_session=True,
        )
        try:
            while process.returncode is None and not exceeded:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(GLANCE_SECONDS)
                if stopping.is_set():
                    raise Interrupted
                exceeded = _exceeded(process.pid, folder, [stdout, stderr], time.monotonic() - began, limit_seconds)
        finally:
            _kill(process)
        return Finished(process.returncode, exceeded, _text(stdout), _text(stderr), time.monotonic() - began)
