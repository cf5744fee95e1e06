"""Installing what is missing, and building with CMake."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from tools.project import BUILD, ROOT, CourseError, Lesson


def call(command: Sequence[str | Path], failure: str, *, show: bool = False) -> None:
    """Runs a command with its output on stderr, which leaves stdout to the lesson."""
    if show:
        print("+", shlex.join(map(str, command)), file=sys.stderr, flush=True)
    try:
        status = subprocess.run(command, cwd=ROOT, stdout=sys.stderr, check=False).returncode
    except FileNotFoundError:
        raise CourseError(f"{command[0]} is not installed; docs/setup.md says what is needed") from None
    if status != 0:
        raise CourseError(failure)


def packages_in(lists: Iterable[Path]) -> list[str]:
    lines = [line for path in lists for line in path.read_text("utf-8").splitlines()]
    return sorted({name for line in lines for name in line.partition("#")[0].split()})


def wanted_packages(groups: Iterable[str], lessons: Iterable[Lesson] = ()) -> list[str]:
    """The Debian packages in tools/packages/GROUP.txt, and in the packages.txt of the lessons and their formats."""
    lessons = list(lessons)
    lists = [ROOT / "tools/packages" / f"{group}.txt" for group in groups]
    lists += [path for lesson in lessons for path in lesson.folder.glob("packages.txt")]
    for lesson in lessons:
        kinds = re.findall(r"formats_(\w+)", (lesson.folder / "CMakeLists.txt").read_text("utf-8"))
        lists += [path for kind in kinds for path in (ROOT / "formats" / kind).glob("packages.txt")]
    return packages_in(lists)


def missing_packages(names: Sequence[str]) -> list[str]:
    query = ["dpkg-query", "--show", "--showformat=${Package} ${db:Status-Status}\n", *names]
    listed = subprocess.run(query, capture_output=True, text=True, check=False).stdout.splitlines()
    return [name for name in names if f"{name} installed" not in listed]


def install(groups: Iterable[str], lessons: Iterable[Lesson] = ()) -> None:
    """Only where there is apt. Elsewhere CMake says what it cannot find."""
    if not shutil.which("apt-get") or not (missing := missing_packages(wanted_packages(groups, lessons))):
        return
    apt = [*([] if os.geteuid() == 0 else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    failure = f"could not install the packages; as root, run: apt-get install {' '.join(missing)}"
    if not shutil.which(apt[0]):
        raise CourseError(failure)
    call([*apt, "update"], failure, show=True)
    call([*apt, "install", "-y", "--no-install-recommends", *missing], failure, show=True)
    (BUILD / "build.ninja").unlink(missing_ok=True)  # so that CMake looks again for optional libraries


def build(targets: Sequence[str] = ()) -> None:
    """Builds those targets, or everything."""
    if not (BUILD / "build.ninja").exists():
        call(["cmake", "--preset", "default", "-B", BUILD], "CMake could not set up the build; its message is above")
    chosen = ["--target", *targets] if targets else []
    call(["cmake", "--build", BUILD, *chosen], "the build failed; start with the first error above")
