"""Starts an exercise again, with or without the learner's edits. The old copy stays put until the new one is whole."""

import shutil
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from tools.exercises.catalogue import Exercise
from tools.exercises.sources import Sources, changed, read_source, write_sources
from tools.exercises.workspace import (
    RECORD,
    Workspace,
    folder_for,
    place_for_earlier,
    started,
    usual_folder,
    waiting_for,
)
from tools.projects.building import COMMANDS, HIDDEN
from tools.projects.released.lacking import lacking
from tools.projects.released.migration import TILES, has_own_tiles
from tools.projects.released.renames import renamed

REMADE = (RECORD, HIDDEN, COMMANDS, "bin", "build", "build-sanitise", "target.png", "check.png")


@dataclass
class Update:
    earlier: Path  # where the old copy went
    clashes: list[str] = field(default_factory=list)
    left_behind: list[str] = field(default_factory=list)  # edited files that the exercise does not have any more


def merged(given: Sources, yours: Sources, latest: Sources) -> tuple[Sources, list[str]]:
    """The latest files with your edits in them, and the names of those in which the two clash."""
    result, clashes = dict(latest), []
    for name in changed(given, yours):
        if name not in latest or latest[name] == given.get(name):
            result[name] = yours[name]
            continue
        with tempfile.TemporaryDirectory() as folder:
            versions = {"yours": yours[name], "before": given.get(name, ""), "lesson": latest[name]}
            write_sources(versions, Path(folder))
            if subprocess.run(["git", "merge-file", "--quiet", *versions], cwd=folder, check=False).returncode != 0:
                clashes.append(name)
            result[name] = read_source(Path(folder) / "yours")
    return result, clashes


def _copy_the_rest(old: Workspace, folder: Path) -> None:
    """Notes, assets, progress and whatever else is no source, and cannot be made again."""
    remade = [*REMADE, *[TILES] * has_own_tiles(old)]
    skipped = {*old.files(), *(old.folder / name for name in remade)}

    def among(parent: str, names: list[str]) -> list[str]:
        return [name for name in names if Path(parent, name) in skipped]

    shutil.copytree(old.folder, folder, symlinks=True, ignore=among, dirs_exist_ok=True)


def start_again(exercise: Exercise, parent: Path, *, keep_edits: bool) -> Update | None:
    if not (folder := folder_for(exercise, parent)).exists():
        return None
    old = started(exercise, parent) if keep_edits else None
    update, sources = Update(place_for_earlier(folder)), exercise.given.sources
    if old:
        given, yours = renamed(old.given | lacking(old.given)), renamed(old.sources())
        # Such a file would be compiled, though what it includes has gone.
        update.left_behind = [name for name in changed(given, yours) if name in given and name not in sources]
        yours = {name: text for name, text in yours.items() if name not in update.left_behind}
        sources, update.clashes = merged(given, yours, sources)

    new = usual_folder(exercise, parent)
    shutil.rmtree(waiting := waiting_for(new), ignore_errors=True)
    with tempfile.TemporaryDirectory(dir=parent, prefix=".") as temporary:
        staged = Workspace.create(Path(temporary) / "new", exercise.program, exercise.given.sources, sources).folder
        if old:
            _copy_the_rest(old, staged)
        staged.rename(waiting)
    try:
        folder.rename(update.earlier)
    except OSError:
        shutil.rmtree(waiting)
        raise
    waiting.rename(new)  # if this is never reached, the next command does it
    return update
