"""Builds and runs someone else's code under bubblewrap.

The sandbox starts empty, with no network, display, GPU or environment. It is shown the system's programs and the
course as the student was given it, all read-only, and has one folder to write in.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tools.exercises.limits import DISK_BYTES, Finished, run_within_limits
from tools.exercises.sources import CODE, MAIN, Sources, read_source, write_sources
from tools.project import BUILD, ROOT, CourseError

SYSTEM = [
    *map(Path, ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"]),
    *(Path("/etc", name) for name in ["alternatives", "ld.so.cache", "ld.so.conf", "ld.so.conf.d", "glvnd"]),
]
SHARED_CODE = ["common", "formats", "lessons/[a-z]*"]
VARIABLES = {
    "PATH": "/usr/local/bin:/usr/bin:/bin",
    "LANG": "C.UTF-8",
    "CCACHE_DISABLE": "1",
    "LIBGL_ALWAYS_SOFTWARE": "1",
    "MESA_SHADER_CACHE_DISABLE": "true",
    "SDL_VIDEODRIVER": "offscreen",
}
# The kernel holds these, in case something outruns the watch that limits.py keeps. Threads count as processes.
BACKSTOPS = ["prlimit", "--core=0", "--nproc=1024", f"--fsize={4 * DISK_BYTES}", "--"]


def _empty_sandbox() -> list[str]:
    command = [shutil.which("bwrap") or "bwrap", "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"]
    for path in filter(Path.exists, SYSTEM):
        command += ["--ro-bind", str(path), str(path)]
    return [*command, "--proc", "/proc", "--dev", "/dev"]


def obstacle() -> str:
    """Why there can be no sandbox here, if there cannot."""
    if sys.platform != "linux":
        return "bubblewrap runs only on Linux"
    if not shutil.which("bwrap"):
        return "bubblewrap is not installed"
    tried = subprocess.run([*_empty_sandbox(), *BACKSTOPS, "true"], env=VARIABLES, capture_output=True, check=False)
    return f"bubblewrap cannot start here ({tried.stderr.decode(errors='replace').strip()})" if tried.returncode else ""


def require() -> None:
    if why := obstacle():
        raise CourseError(
            f"students' code is built and run in a sandbox, but {why}.\n"
            "With --no-sandbox it runs with your permissions, and can read and change your files: see docs/marking.md"
        )


def _in_system(path: Path) -> bool:
    return any(map(path.is_relative_to, SYSTEM))


def named_in(command: str) -> list[Path]:
    """The libraries, objects and folders of headers that one of the build's commands reads."""
    words = [re.sub(r"^-[IL]", "", word) for word in shlex.split(command)]
    paths = [Path(os.path.normpath(BUILD / name)) for word in words for name in (word, f"{word}.gch")]
    return [path for path in paths if os.path.lexists(path)]


@dataclass(frozen=True)
class Sandbox:
    course: Path  # its folders stand in for the checkout's
    private: Sequence[Path]  # hidden even if they lie among the system's files

    def _mounts(self, folder: Path, readable: Iterable[Path]) -> list[str | Path]:
        mounts: list[str | Path] = []
        hidden = {path.resolve() for path in self.private} - set(SYSTEM)
        for path in sorted(filter(Path.is_dir, filter(_in_system, hidden))):
            mounts += ["--size", "4096", "--tmpfs", path]
        stand_ins = {ROOT / part.name: part for part in self.course.iterdir()}
        for place, part in stand_ins.items():
            mounts += ["--ro-bind", part, place]
        for path in sorted(set(readable)):
            too_wide = ROOT.is_relative_to(path) or BUILD.is_relative_to(path)
            shown = _in_system(path) and not any(map(path.is_relative_to, hidden))
            if not too_wide and not shown and not any(map(path.is_relative_to, [folder, *stand_ins])):
                mounts += ["--ro-bind-try", path, path]
        return [*mounts, "--bind", folder, folder, "--bind", folder, "/dev/shm"]

    def run(
        self,
        command: Sequence[str],
        folder: Path,
        limit_seconds: float,
        *,
        cwd: Path,
        env: Mapping[str, str],
        readable: Iterable[Path],
    ) -> Finished:
        """It can write only in `folder`."""
        sealed: list[str | Path] = ["--dir", cwd, "--chdir", cwd, "--remount-ro", "/dev", "--remount-ro", "/"]
        whole = [*_empty_sandbox(), *self._mounts(folder, readable), *sealed, *BACKSTOPS, *command]
        # Not even bubblewrap gets our environment, since the sandbox can read its first process's.
        variables = {**VARIABLES, "HOME": str(folder), "TMPDIR": str(folder), **env}
        finished = run_within_limits(list(map(str, whole)), folder, limit_seconds, cwd=folder, env=variables)
        if 128 < finished.status <= 128 + 64:  # how bubblewrap reports a signal
            finished.status = 128 - finished.status
        return finished


@contextmanager
def sandbox_with(given: Sources, private: Iterable[Path] = ()) -> Iterator[Sandbox]:
    """Its course is the code that all lessons share, with an exercise's starting files in place of the answers."""
    paths = [path for pattern in SHARED_CODE for path in ROOT.glob(f"{pattern}/**/*") if path.suffix in CODE]
    files = {path.relative_to(ROOT).as_posix(): read_source(path) for path in paths} | given
    installed = [Path(prefix, "share/point-to-planet") for prefix in ("/usr", "/usr/local")]
    with tempfile.TemporaryDirectory() as folder:
        write_sources({name: text for name, text in files.items() if name != MAIN}, Path(folder))
        yield Sandbox(Path(folder), [ROOT, BUILD, Path.home(), *installed, *private])
