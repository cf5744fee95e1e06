"""Each step leaves alone what is already done, so one that was interrupted is finished the next time."""

import shutil
import sys
import tempfile
from pathlib import Path

from tools.building import call
from tools.exercises.sources import CODE, digest
from tools.exercises.workspace import Workspace, place_for_earlier, shown, write_whole
from tools.project import ROOT
from tools.projects import lists
from tools.projects.released.lacking import lacking
from tools.projects.released.renames import with_calls_renamed

HERE = Path(__file__).parent
LESSONS_WITH_PLANET = ("06", "07", "08", "09", "11", "14")
TILES = "assets/tiles"


def _say(text: str) -> None:
    print(text, file=sys.stderr)


def cmake_lists(workspace: Workspace) -> str:
    """With the libraries that its lesson then had, from the NN.cmake beside this file."""
    number = workspace.program.lesson.number
    libraries = ["planet"] * (number in LESSONS_WITH_PLANET)
    more = ""
    if any(workspace.folder.glob(f"lessons/{number}_*/*.cpp")):
        more = "\n".join(
            path.read_text("utf-8") for name in ("lesson_files", number) for path in HERE.glob(f"{name}.cmake")
        )
        more = more.replace("@lesson@", number).replace("@libraries@", " ".join(["common", *libraries]))
    return lists.text(workspace.folder.name, libraries, more)


def mend_sources(workspace: Workspace) -> None:
    """Adds the headers that it lacks, and renames calls. A pass stays a pass."""
    sources = workspace.sources()
    for name, text in lacking(sources).items():
        write_whole(workspace.folder / name, text.encode())
    _rename_calls(workspace)
    if workspace.progress().get("passed") == digest(sources):
        workspace.note(passed=digest(workspace.sources()))


def _rename_calls(workspace: Workspace) -> None:
    """Every other byte stays. The files as they were go to earlier/."""
    before = {path: path.read_bytes() for path in workspace.files() if path.name.endswith(CODE)}
    after = {path: with_calls_renamed(text.decode("latin-1")).encode("latin-1") for path, text in before.items()}
    if not (changed := [path for path in before if after[path] != before[path]]):
        return
    kept = place_for_earlier(workspace.folder)
    for path in changed:
        write_whole(kept / path.relative_to(workspace.folder), before[path])
        write_whole(path.resolve(), after[path])
        _say(f"{shown(path)} called a helper that has gone, and has been mended. {shown(kept)} has it as it was.")


def has_own_tiles(workspace: Workspace) -> bool:
    return workspace.released and workspace.program.lesson.number == "14"


def cut_tiles(workspace: Workspace) -> None:
    if not has_own_tiles(workspace) or (tiles := workspace.folder / TILES).exists():
        return
    _say(f"Cutting the globe's tiles into {shown(tiles)}, once.")
    tiles.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=tiles.parent, prefix=".") as temporary:
        made = Path(temporary) / "tiles"
        cutter = workspace.program.lesson.folder / "make_tiles.py"
        call([sys.executable, cutter, ROOT / "assets", made], "could not cut the tiles")
        call([sys.executable, HERE / "make_gullies.py", made / "gullies.png"], "could not draw the gullies")
        shutil.move(made, tiles)


def add_cmake_lists(workspace: Workspace) -> None:
    """One of the learner's own, which knows nothing of the course, stays where it is."""
    top = lists.top_of(workspace.folder)
    if lists.uses_course(top):
        return
    if (top / lists.LISTS).exists():
        top = workspace.folder / lists.ASIDE
        _say(
            f"Your {lists.LISTS} does not use the course, so it is untouched and {shown(top / lists.LISTS)} builds "
            f"the program. Once you have copied what you need from that into yours, delete {shown(top)}."
        )
    else:
        _say(f"{shown(top / lists.LISTS)} has been added. It builds the program, and is yours to edit.")
    if not (top / lists.LISTS).exists():
        write_whole(top / lists.LISTS, cmake_lists(workspace).encode())
