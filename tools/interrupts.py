"""Ctrl+C, `kill` and a closed terminal all stop a command together with whatever it has started."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

SIGNALS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP")]

# Only the main thread hears a signal, so the others watch this.
stopping = threading.Event()


class Interrupted(KeyboardInterrupt):
    def __init__(self, number: int = signal.SIGINT) -> None:
        self.status = 128 + number


def _tell_descendants() -> None:
    """A terminal signals them all, but `kill` does not, and CMake would leave its compilers running."""
    with suppress(ImportError):  # it is installed before the first build
        import psutil

        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                process.terminate()


def _interrupt(number: int, _frame: object) -> None:
    if not stopping.is_set():  # a second Ctrl+C must not cut the tidying short
        stopping.set()
        _tell_descendants()
        raise Interrupted(number)


@contextmanager
def interruptible() -> Iterator[None]:
    """A signal that is being ignored, as under nohup, stays so."""
    heard = [number for number in SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, _interrupt) for number in heard}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        stopping.clear()
