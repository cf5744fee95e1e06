"""A program that takes too much is stopped and told why, and an interrupted check leaves nothing running."""

import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from tests.support.classroom import hand_in, starting_with
from tests.support.workspaces import COURSE
from tools.exercises import limits
from tools.exercises.catalogue import find_exercise
from tools.exercises.limits import Limit, run_within_limits
from tools.project import ROOT

posix_only = pytest.mark.skipif(os.name != "posix", reason="it needs signals and fork")


@pytest.fixture
def python(tmp_path, monkeypatch):
    for name, most in {"MEMORY_BYTES": 100 << 20, "DISK_BYTES": 1 << 20, "OUTPUT_BYTES": 1 << 20}.items():
        monkeypatch.setattr(limits, name, most)
    monkeypatch.setattr(limits, "MOST_PROCESSES", 4)

    def run(code, seconds=60):
        command = [sys.executable, "-c", f"import mmap, os, time\n{code}"]
        return run_within_limits(command, tmp_path, seconds, cwd=tmp_path, env=os.environ)

    return run


def is_running(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def eventually(condition):
    for _ in range(1200):
        if found := condition():
            return found
        time.sleep(0.05)
    pytest.fail("it never happened")


@pytest.mark.parametrize(
    ("code", "limit", "words"),
    [
        ("kept = b'x' * (200 << 20); time.sleep(60)", Limit.MEMORY, "more than 100 MB of memory"),
        ("while True: print('x' * 1000)", Limit.OUTPUT, "printed more than 1 MB"),
        ("while True: os.write(2, b'x' * 1000)", Limit.OUTPUT, "printed more than 1 MB"),
        ("open('log', 'w').write('x' * (2 << 20))", Limit.DISK, "wrote more than 1 MB"),
        ("for number in range(300): open(str(number), 'w')", Limit.DISK, "wrote more than 1 MB"),
        pytest.param("os.fork(); os.fork(); os.fork(); time.sleep(60)", Limit.PROCESSES, "than 4", marks=posix_only),
    ],
)
def test_each_limit(python, code, limit, words):
    finished = python(code)
    assert finished.exceeded == limit
    assert words in finished.excess


@pytest.mark.parametrize("code", ["while True: pass", "time.sleep(600)"])
def test_busy_or_asleep_a_hang_is_stopped(python, code):
    assert python(code, seconds=0.2).exceeded == Limit.TIME


@posix_only
def test_addresses_that_are_only_reserved_do_not_count(python):
    """A GPU's driver does this."""
    finished = python("kept = mmap.mmap(-1, 1 << 40, mmap.MAP_PRIVATE, 0); time.sleep(0.2); print('done')")
    assert (finished.status, finished.exceeded, finished.stdout) == (0, None, "done\n")


@posix_only
def test_a_child_does_not_outlive_its_parent(python):
    pid = int(python("if child := os.fork(): print(child)\nelse: time.sleep(600)").stdout)
    eventually(lambda: not any(each.pid == pid and is_running(each) for each in psutil.process_iter()))


def interrupt(command, number, name, tmp_path):
    """Signals the command alone, once a process of that name runs under it."""
    (temporary := tmp_path / "temporary").mkdir()
    env = os.environ | {"COURSE_WORKSPACE": str(tmp_path / "work"), "TMPDIR": str(temporary)}
    heard = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
    command = [sys.executable, "-c", heard + command[0], *map(str, command[1:])]
    with subprocess.Popen(command, cwd=ROOT, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as course:

        def busy():
            assert course.poll() is None, course.stderr.read()
            family = psutil.Process(course.pid).children(recursive=True)
            names = [each.info["name"] for each in psutil.process_iter(["name"]) if each in family]
            return family if any(each.startswith(name) for each in names) else []

        family = eventually(busy)
        course.send_signal(number)
        said = course.communicate(timeout=60)[1].decode()
    assert course.returncode == 128 + number
    assert "Traceback" not in said
    eventually(lambda: not any(map(is_running, family)))
    assert not list(temporary.iterdir())


def hanging(folder):
    exercise = find_exercise("01", "1")
    hand_in(folder, exercise, starting_with('if (std::system("sleep 600")) return 1;', exercise.solution))


@posix_only
@pytest.mark.parametrize(
    ("arguments", "number"),
    [("01 1", signal.SIGINT), ("01 1 --watch", signal.SIGTERM), ("01 --all", signal.SIGINT)],
)
def test_interrupting_a_check(tmp_path, arguments, number):
    hanging(tmp_path / "work")
    interrupt([COURSE, "check", *arguments.split()], number, "sleep", tmp_path)


@posix_only
def test_interrupting_a_class_leaves_the_last_marks(tmp_path):
    for name in ("a", "b", "c"):
        hanging(tmp_path / "class" / name)
    (table := tmp_path / "marks.csv").write_text("last week's")
    interrupt([COURSE, "mark", tmp_path / "class", "--csv", table, "--no-sandbox"], signal.SIGTERM, "sleep", tmp_path)
    assert table.read_text() == "last week's"


@posix_only
def test_interrupting_the_compiler(tmp_path):
    """It is kept waiting by a header that is a pipe."""
    os.mkfifo(tmp_path / "never.hpp")
    exercise = find_exercise("01", "1")
    hand_in(tmp_path / "work", exercise, {"main.cpp": f'#include "{tmp_path}/never.hpp"\n'})
    interrupt(
        ["import os; os.environ['CCACHE_DISABLE'] = '1';" + COURSE, "check", "01", "1"],
        signal.SIGTERM,
        ("cc1plus", "clang"),
        tmp_path,
    )


@posix_only
def test_interrupting_the_build_stops_what_it_started(tmp_path):
    build = "lambda *_: __import__('subprocess').run(['sh', '-c', 'sleep 600; true'])"
    hanging(tmp_path / "work")
    interrupt([COURSE.replace("lambda *_: None", build), "check", "01", "1"], signal.SIGTERM, "sleep", tmp_path)
