"""Marks a workspace against our solution, both drawn on this machine."""

import signal
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image

from tools import figures
from tools.compare import compare
from tools.exercises import steps
from tools.exercises.catalogue import Exercise
from tools.exercises.compiling import CompileError, compiled
from tools.exercises.diagnosis import diagnose
from tools.exercises.running import Outcome, Variant, variant
from tools.exercises.sources import MAIN, digest
from tools.exercises.workspace import Workspace, files_to_edit, shown, update_advice
from tools.project import CourseError
from tools.rendering import Pixels

LEAST_PATIENCE_SECONDS, PATIENCE_FACTOR = 4.0, 10.0  # a hang is this long, plus so many times what ours took
ERROR_LINES = 25


@dataclass(frozen=True)
class View:
    size: str
    seconds: float
    if_alone: str  # what it means when the views before this one were right


@dataclass
class Target:
    view: View
    flags: list[str]
    pixels: Pixels
    seconds: float


@dataclass
class Verdict:
    summary: str = ""  # empty for a pass
    details: list[str] = field(default_factory=list)
    picture: Image.Image | None = None
    marked: str = ""  # the digest of the sources

    @property
    def passed(self) -> bool:
        return not self.summary


def views(exercise: Exercise) -> list[View]:
    """Each differs from the one before in one way, so that the first to fail says what matters."""
    first, second = exercise.moments
    return [
        View("480x270", first, ""),
        View("480x270", second, f"It is right at {first:g} s but not at {second:g} s. What has changed by then?"),
        View("210x270", second, "It is right in a wide frame but not in a tall one, so look at how it uses the size."),
    ]


def draw_targets(exercise: Exercise, chosen: Sequence[View]) -> list[Target]:
    def draw(view: View) -> Target:
        flags = [*exercise.given.flags, "--size", view.size, "--start", str(view.seconds)]
        outcome = ours.draw(flags)
        if outcome.pixels is None or outcome.status != 0:
            raise CourseError(f"our solution to {exercise.label} does not run on this machine:\n{outcome.stderr}")
        return Target(view, flags, outcome.pixels, outcome.seconds)

    with variant(exercise.program, exercise.solution) as ours, ThreadPoolExecutor() as pool:
        return list(pool.map(draw, chosen))


def _side_by_side(panels: dict[str, Pixels]) -> Image.Image:
    """In one row, whatever their sizes."""
    sheets = [figures.sheet({caption: pixels}) for caption, pixels in panels.items()]
    row = Image.new("RGB", (sum(sheet.width for sheet in sheets), max(sheet.height for sheet in sheets)), figures.PAPER)
    for index, sheet in enumerate(sheets):
        row.paste(sheet, (sum(before.width for before in sheets[:index]), (row.height - sheet.height) // 2))
    return row


def _opening(text: str) -> list[str]:
    lines = text.splitlines()
    return lines[:ERROR_LINES] + [f"... and {len(lines) - ERROR_LINES} more lines"] * (len(lines) > ERROR_LINES)


def _failure(outcome: Outcome) -> str:
    """Why the run itself went wrong, if it did."""
    if outcome.status is None:
        return f"Your program hangs: it was stopped after {outcome.seconds:.0f} s. Look for a loop that never ends."
    if outcome.status < 0 or outcome.status > 255:  # a signal, or on Windows an exception's code
        cause = signal.strsignal(-outcome.status) if outcome.status < 0 else hex(outcome.status)
        return f"Your program crashed ({cause}). Look for a bad pointer, or an index or count that is too large."
    if "does not compile" in outcome.stderr:
        return "A shader does not compile."
    if outcome.pixels is None:
        return "Your program stopped before it had drawn a frame."
    return "Your program made an OpenGL error, or did not exit with 0." if outcome.status != 0 else ""


def _judge(target: Target, outcome: Outcome) -> Verdict:
    failure, said = _failure(outcome), _opening(outcome.stderr)
    if outcome.pixels is None:
        return Verdict(failure, said)
    comparison = compare(target.pixels, outcome.pixels)
    if comparison.matches:
        return Verdict(failure, said)
    summary, *details = filter(None, [failure, target.view.if_alone, *diagnose(target.pixels, outcome.pixels)])
    caption = f"Target, at {target.view.seconds:g} s"
    panels = {"Yours": outcome.pixels, caption: target.pixels, "Wrong pixels": comparison.difference}
    return Verdict(summary, details + said, _side_by_side(panels))


def mark(
    exercise: Exercise,
    workspace: Workspace,
    targets: Sequence[Target] = (),
    patience_seconds: float = LEAST_PATIENCE_SECONDS,
) -> Verdict:
    """It writes nothing in the workspace.

    A learner is waiting, so all the views are drawn at once. The proofs bring their own targets, and take them one
    by one, to stop at the first failure.
    """
    try:
        sources = workspace.sources()
    except (CourseError, OSError) as error:
        return Verdict("A file cannot be read.", [str(error)])
    # The lesson's own file would otherwise stand in for a missing one, and that is often the answer.
    if missing := [name for name in (MAIN, *files_to_edit(exercise)) if name not in sources]:
        return Verdict(
            f"{missing[0]} is missing.", [f"./course exercise {exercise.label} puts it back as it was given."]
        )

    def judge(target: Target) -> Verdict:
        return _judge(target, yours.draw(target.flags, patience_seconds + PATIENCE_FACTOR * target.seconds))

    with ThreadPoolExecutor() as pool:
        drawing = pool.submit(lambda: targets or draw_targets(exercise, views(exercise)))
        try:
            yours = Variant(compiled(exercise.program, sources, shown(workspace.folder)), workspace.folder)
        except CompileError as error:
            verdict = Verdict("Your C++ does not compile. Start with the first error.", _opening(str(error)))
        else:
            for verdict in map(judge, targets) if targets else pool.map(judge, drawing.result()):
                if not verdict.passed:
                    break
    if verdict.passed and exercise.is_step:
        verdict.summary = steps.undone(exercise.given.sources, exercise.solution, sources)
    if not verdict.passed and (advice := update_advice(exercise, workspace)):
        verdict.details.append(advice)
    verdict.details = [line.replace(str(workspace.folder), str(shown(workspace.folder))) for line in verdict.details]
    verdict.marked = digest(sources)
    return verdict


def mark_and_record(exercise: Exercise, workspace: Workspace, results: Path | None) -> Verdict:
    """The picture goes in the folder `results`. Without one, it and the progress are kept in the workspace."""
    verdict = mark(exercise, workspace)
    path = results / f"{workspace.folder.name}.png" if results else workspace.folder / "check.png"
    path.unlink(missing_ok=True)  # one from an earlier check would mislead
    if verdict.picture:
        path.parent.mkdir(parents=True, exist_ok=True)
        verdict.picture.save(path)
        verdict.details.append(f"Yours, the target and the difference: {shown(path)}")
    if verdict.passed and not results:
        workspace.note(passed=verdict.marked)
    return verdict


def target_picture(exercise: Exercise) -> Image.Image:
    targets = draw_targets(exercise, views(exercise))
    if (targets[0].pixels == targets[1].pixels).all():  # nothing moves, so one moment is enough
        del targets[1]
    return _side_by_side({f"{target.view.size} at {target.view.seconds:g} s": target.pixels for target in targets})
