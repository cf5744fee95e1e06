"""Marks a workspace against our solution, both drawn on this machine."""

import itertools
import shlex
import signal
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image

from tools import figures
from tools.compare import compare
from tools.exercises import steps
from tools.exercises.catalogue import Exercise
from tools.exercises.compiling import CompileError, compiled, warnings_about
from tools.exercises.diagnosis import diagnose
from tools.exercises.limits import Limit
from tools.exercises.running import Outcome, Variant, compiler_in, variant
from tools.exercises.sandbox import Sandbox
from tools.exercises.sources import MAIN, digest, read_source
from tools.exercises.workspace import Workspace, files_to_edit, shown, update_advice
from tools.project import CourseError
from tools.rendering import Pixels
from tools.tracing import unversioned

LEAST_PATIENCE_SECONDS, PATIENCE_FACTOR = 4.0, 10.0  # a hang is this long, plus so many times what ours took
ERROR_LINES, LINE_LETTERS = 25, 1000
LIKELY_CAUSES = {
    Limit.TIME: "Look for a loop that never ends.",
    Limit.MEMORY: "Look for a container that grows without end, or a size that is far too large.",
    Limit.DISK: "Look for a loop that keeps writing.",
    Limit.OUTPUT: "Look for a loop that keeps printing.",
    Limit.PROCESSES: "An exercise needs only one.",
}


@dataclass(frozen=True)
class View:
    size: str
    seconds: float
    if_alone: str  # what it means when the views before this one were right

    @property
    def flags(self) -> list[str]:
        return ["--size", self.size, "--start", str(self.seconds)]


@dataclass
class Target:
    flags: list[str]
    when: str  # such as "at 1.5 s"
    if_alone: str
    pixels: Pixels
    seconds: float


@dataclass
class Verdict:
    summary: str = ""  # empty for a pass
    details: list[str] = field(default_factory=list)
    fault: str = "wrong"  # in a word or two, for a table
    panels: dict[str, Pixels] = field(default_factory=dict)  # what it drew; then, if wrong, the target and difference
    marked: str = ""  # the digest of the sources

    @property
    def passed(self) -> bool:
        return not self.summary

    @property
    def word(self) -> str:
        return "pass" if self.passed else self.fault

    @property
    def picture(self) -> Image.Image | None:
        return _side_by_side(self.panels) if len(self.panels) > 1 else None


def views(exercise: Exercise) -> list[View]:
    """Each differs from the one before in one way, so that the first to fail says what matters."""
    first, second = exercise.moments
    sizes = [value for flag, value in itertools.pairwise(exercise.given.flags) if flag == "--size"]
    width, height = map(int, sizes[-1].split("x")) if sizes and exercise.is_step else (0, 0)
    # A step whose snapshot is larger than usual has something, such as a legend, that a small frame leaves out.
    wide, tall = (f"{width}x{height}", f"{height * 7 // 9}x{height}") if height > 270 else ("480x270", "210x270")
    return [
        View(wide, first, ""),
        View(wide, second, f"It is right at {first:g} s but not at {second:g} s. What has changed by then?"),
        View(tall, second, "It is right in a wide frame but not in a tall one, so look at how it uses the size."),
    ]


def draw_targets(exercise: Exercise, chosen: Sequence[View], sandbox: Sandbox | None = None) -> list[Target]:
    """Those views; and for a step, its other snapshots after them."""

    def draw(flags: list[str], when: str, if_alone: str) -> Target:
        outcome = ours.draw(flags)
        if outcome.pixels is None or outcome.run.status != 0:
            raise CourseError(f"{problem} {outcome.run.excess or 'does not run'}:\n{outcome.stderr}")
        return Target(flags, when, if_alone, outcome.pixels, outcome.run.seconds)

    wanted = [([*exercise.given.flags, *view.flags], f"at {view.seconds:g} s", view.if_alone) for view in chosen]
    for number, flags in enumerate(steps.further_flags(exercise.program) if exercise.is_step else [], start=2):
        other = f"with {shlex.join(flags)}" if flags else "with no flags"
        wanted.append((flags, f"in view {number}", f"It is right in the first view, but not when it is run {other}."))
    problem = f"{'in the sandbox' if sandbox else 'on this machine'}, our solution to {exercise.label}"
    # An edit makes the compiler run, so that a sandbox in which it cannot is not blamed on the students.
    sources = exercise.solution | ({MAIN: exercise.solution[MAIN] + "\n"} if sandbox else {})
    try:
        with variant(exercise.program, sources, sandbox) as ours, ThreadPoolExecutor() as pool:
            return list(pool.map(draw, *zip(*wanted, strict=True)))
    except CompileError as error:
        raise CourseError(f"{problem} does not compile:\n{error}") from None


def _side_by_side(panels: dict[str, Pixels]) -> Image.Image:
    """In one row, whatever their sizes."""
    sheets = [figures.sheet({caption: pixels}) for caption, pixels in panels.items()]
    row = Image.new("RGB", (sum(sheet.width for sheet in sheets), max(sheet.height for sheet in sheets)), figures.PAPER)
    for index, sheet in enumerate(sheets):
        row.paste(sheet, (sum(before.width for before in sheets[:index]), (row.height - sheet.height) // 2))
    return row


def _opening(text: str) -> list[str]:
    lines = [line[:LINE_LETTERS] for line in text.splitlines()]
    return lines[:ERROR_LINES] + [f"... and {len(lines) - ERROR_LINES} more lines"] * (len(lines) > ERROR_LINES)


def _judge_run(outcome: Outcome) -> Verdict:
    """Whatever its picture is like."""
    run, said = outcome.run, _opening(outcome.stderr)
    if run.exceeded:
        return Verdict(f"Your program {run.excess}. {LIKELY_CAUSES[run.exceeded]}", said, run.exceeded.value)
    if run.status < 0 or run.status > 255:  # a signal, or on Windows an exception's code
        cause = signal.strsignal(-run.status) if run.status < 0 else hex(run.status)
        advice = "Look for a bad pointer, or an index or count that is too large."
        return Verdict(f"Your program crashed ({cause}). {advice}", said, "crash")
    if "does not compile" in outcome.stderr:
        return Verdict("A shader does not compile.", said, "shader error")
    if outcome.pixels is None:
        return Verdict("Your program stopped before it had drawn a frame.", said, "no picture")
    if run.status != 0:
        return Verdict("Your program made an OpenGL error, or did not exit with 0.", said, "run error")
    return Verdict("", said)


def _judge(target: Target, outcome: Outcome) -> Verdict:
    verdict = _judge_run(outcome)
    if outcome.pixels is None:
        return verdict
    verdict.panels["Yours"] = outcome.pixels
    if not (comparison := compare(target.pixels, outcome.pixels)).matches:
        words = filter(None, [verdict.summary, target.if_alone, *diagnose(target.pixels, outcome.pixels)])
        verdict.summary, *verdict.details = *words, *verdict.details
        verdict.panels[f"Target, {target.when}"] = target.pixels
        verdict.panels["Wrong pixels"] = comparison.difference
    return verdict


def _ours(exercise: Exercise, name: str) -> str:
    """The file as the course's own build has it."""
    return unversioned(read_source(path)) if (path := exercise.program.original(name)).is_file() else ""


def _deciding(verdicts: Iterable[Verdict]) -> Verdict:
    """The first failure, without waiting for the rest; or else the first pass."""
    passes = []
    for verdict in verdicts:
        if not verdict.passed:
            return verdict
        passes.append(verdict)
    return passes[0]


def mark(
    exercise: Exercise,
    workspace: Workspace,
    targets: Sequence[Target] = (),
    patience_seconds: float = LEAST_PATIENCE_SECONDS,
    sandbox: Sandbox | None = None,
) -> Verdict:
    """It writes nothing in the workspace.

    A learner is waiting, so all the views are drawn at once. The proofs and a class bring their own targets, and
    take them one by one, to stop at the first failure.
    """
    try:
        sources = workspace.sources()
    except (CourseError, OSError) as error:
        return Verdict("A file cannot be read.", [str(error)], "unreadable")
    # The lesson's own file would otherwise stand in for a missing one, and that is often the answer.
    if missing := [name for name in (MAIN, *files_to_edit(exercise)) if name not in sources]:
        advice = f"./course exercise {exercise.label} puts it back as it was given."
        if missing[0] not in workspace.given:
            advice = update_advice(exercise, workspace)
        return Verdict(f"{missing[0]} is missing.", [advice], "incomplete")

    def judge(target: Target) -> Verdict:
        return _judge(target, yours.draw(target.flags, patience_seconds + PATIENCE_FACTOR * target.seconds))

    rewritten = [name for name in files_to_edit(exercise) if sources[name] != _ours(exercise, name)]
    with compiler_in(sandbox, rewritten) as compiler, ThreadPoolExecutor() as pool:
        drawing = pool.submit(lambda: targets or draw_targets(exercise, views(exercise), sandbox))
        try:
            built = compiled(exercise.program, sources, shown(workspace.folder), compiler=compiler)
        except CompileError as error:
            summary = "Your C++ does not compile. Start with the first error."
            verdict = Verdict(summary, _opening(str(error)), "C++ error")
        else:
            yours = Variant(built, workspace.folder, sandbox)
            verdict = _deciding(map(judge, targets) if targets else pool.map(judge, drawing.result()))
            verdict.details += _opening(warnings_about(built, shown(workspace.folder)))
    if verdict.passed and exercise.is_step:
        verdict.summary, verdict.fault = steps.undone(exercise.given.sources, exercise.solution, sources), "incomplete"
    if not verdict.passed and (advice := update_advice(exercise, workspace)):
        verdict.details.append(advice)
    verdict.details = [line.replace(str(workspace.folder), str(shown(workspace.folder))) for line in verdict.details]
    verdict.marked = digest(sources)
    return verdict


def keep_picture(verdict: Verdict, path: Path) -> None:
    path.unlink(missing_ok=True)  # one from an earlier check would mislead
    if picture := verdict.picture:
        path.parent.mkdir(parents=True, exist_ok=True)
        picture.save(path)
        verdict.details.append(f"Yours, the target and the difference: {shown(path)}")


def mark_and_record(exercise: Exercise, workspace: Workspace) -> Verdict:
    """The picture and the progress are kept in the workspace."""
    verdict = mark(exercise, workspace)
    keep_picture(verdict, workspace.folder / "check.png")
    if verdict.passed:
        workspace.note(passed=verdict.marked)
    return verdict


def target_picture(exercise: Exercise) -> Image.Image:
    targets = draw_targets(exercise, views(exercise))
    if (targets[0].pixels == targets[1].pixels).all():  # nothing moves, so one moment is enough
        del targets[1]
    return _side_by_side({"{1}x{0} ".format(*each.pixels.shape) + each.when: each.pixels for each in targets})
