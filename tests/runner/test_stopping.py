"""A run that is cut short stops, and says so in its exit status."""

import os
import signal
import subprocess

import pytest

from tools.project import executable

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals")
both_signals = pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])


@both_signals
def test_an_endless_draw_can_be_stopped(start, number):
    process = start("../tests/mistakes", "--mistake", "endless", until="stuck")
    process.send_signal(number)
    assert process.wait(60) == -number


@both_signals
def test_an_interrupted_run_fails_and_leaves_no_results(start, tmp_path, number):
    old = {tmp_path / name: b"precious" for name in ("film.mp4", "frame.png")}
    for path, contents in old.items():
        path.write_bytes(contents)
    flags = ["--frames", "9999999", "--report", "--record", "film.mp4", "--screenshot", "frame.png"]
    process = start("03_triangle", *flags, until="Recording frame 61")
    os.killpg(process.pid, number)  # as a terminal does
    assert (process.wait(60), process.stdout.read()) == (-number, "")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == old


def test_a_report_that_cannot_be_written_fails_the_run():
    reading, writing = os.pipe()
    os.close(reading)
    command = [executable("01_clear_screen"), "--headless", "--report"]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, text=True, check=False)
    os.close(writing)
    assert (done.returncode, "cannot write the report" in done.stderr) == (1, True)


@pytest.fixture
def start(tmp_path):
    started = []

    def launch(program, *flags, until):
        process = subprocess.Popen(
            [executable(program), "--headless", "--size", "64x64", *flags],
            cwd=tmp_path,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509 (background jobs ignore it)
        )
        started.append(process)
        assert any(until in line for line in process.stderr)
        return process

    yield launch
    for process in started:
        process.kill()
        process.communicate()
