"""List the exercises and your progress, or start one in workspace/."""

import argparse

from tools.exercises import catalogue, updating
from tools.exercises import workspace as workspaces
from tools.exercises.catalogue import Exercise
from tools.exercises.compiling import prepare
from tools.exercises.reports import heading
from tools.exercises.workspace import Workspace, home, shown
from tools.project import CourseError, Lesson, find_lessons
from tools.projects import options
from tools.projects.building import Project


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lesson", nargs="?", help="a step to build, such as 09d; or a lesson, such as 03")
    parser.add_argument("number", nargs="?", help="the exercise to start, or to be reminded of")
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--restart", action="store_true", help="move your copy to workspace/earlier/ and start afresh")
    action.add_argument("--update", action="store_true", help="the same, but carry your edits over to the new copy")
    action.add_argument("--pictures", action="store_true", help="for authors: draw the mistakes into docs/images/")
    options.describe(parser)


def show_list(lessons: list[Lesson]) -> None:
    states, known = {}, set()
    for lesson in filter(catalogue.folders, lessons):
        print(lesson.summary(lesson.name).partition(":")[0])
        try:
            for exercise in catalogue.everything(lesson):
                known.add(folder := workspaces.folder_for(exercise, home()))
                state = states[exercise.label] = workspaces.status(folder)
                print(f"  {exercise.label:<4}  {exercise.title:<44} {state}".rstrip())
            for folder in sorted(set(home().glob(f"{lesson.number}*")) - known):
                if workspaces.EXERCISE_FOLDER.match(folder.name):
                    state = workspaces.status(folder)
                    print(f"        Not in the course any more: {state}. ./course new {folder.name} --run runs it")
        except CourseError as error:
            print(f"  {error}")
    to_do = [label for label, state in states.items() if not state.startswith("done")]
    print(f"\n{len(states) - len(to_do)} of {len(states)} done.", *(f"Next: ./course exercise {n}" for n in to_do[:1]))


def draw_pictures(lessons: list[Lesson]) -> None:
    prepare([mistake.program for lesson in lessons for mistake in catalogue.mistakes(lesson)])
    from tools.exercises import pictures  # this needs the packages that were just installed

    for lesson in lessons:
        for path in pictures.renew(lesson):
            print(shown(path))


def start_again(exercise: Exercise, *, keep_edits: bool) -> None:
    if not (update := updating.start_again(exercise, home(), keep_edits=keep_edits)):
        return
    print(f"Your earlier copy is now {shown(update.earlier)}")
    folder = workspaces.folder_for(exercise, home())
    for name in update.clashes:
        print(f"You and the lesson changed the same lines of {shown(folder / name)}: look for <<<<<<< in it.")
    for name in update.left_behind:
        print(f"The exercise has no {name} any more. Your edits to it are in {shown(update.earlier / name)}")
    print()


def introduce(exercise: Exercise, workspace: Workspace) -> None:
    picture = workspace.folder / "target.png"
    prepare([exercise.program])
    from tools.exercises.marking import target_picture  # this needs the packages that were just installed

    target_picture(exercise).save(picture)
    if not workspace.released:  # whose files are left as they are until it is run
        project = Project.of(workspace)
        project.describe_to_editors(project.configure())
    rows = [("Edit", shown(workspace.folder / name)) for name in workspaces.files_to_edit(exercise)]
    print(f"{heading(exercise)}\n\n{exercise.task}\n")
    for what, how in [
        *rows,
        ("Aim for", shown(picture)),
        ("Run it", f"./course exercise {exercise.label} --run"),
        ("Check it", f"./course check {exercise.label}   (--watch checks on every save)"),
        ("Stuck?", f"./course hint {exercise.label}"),
    ]:
        print(f"  {what:<9} {how}")
    if advice := workspaces.update_advice(exercise, workspace):
        print(f"\n{advice}")


def main(arguments: argparse.Namespace) -> int:
    if arguments.pictures or (arguments.number is None and not catalogue.names_a_step(arguments.lesson)):
        if arguments.restart or arguments.update or options.asked_to_build(arguments):
            raise CourseError("say which exercise, as in ./course exercise 03 1")
        (draw_pictures if arguments.pictures else show_list)(
            find_lessons([arguments.lesson] if arguments.lesson else [])
        )
        return 0

    exercise = catalogue.find_exercise(arguments.lesson, arguments.number)
    workspaces.finish_interrupted(exercise, home())
    if arguments.restart or arguments.update:
        start_again(exercise, keep_edits=arguments.update)
    existing = workspaces.started(exercise, home())
    workspace = existing or workspaces.start(exercise, home(), exercise.given.sources)
    if options.asked_to_build(arguments):
        outdated = workspaces.update_advice(exercise, workspace)  # so it may not know the exercise's flags
        return options.build_and_run(workspace, arguments, [] if outdated else exercise.window_flags)
    if existing and not (arguments.restart or arguments.update):
        print("You have started this one already, and your files are as you left them.")
        for name in workspace.restore_missing(workspace.given):
            print(f"{name} was missing or empty, so it is back as it was given.")
        print()
    introduce(exercise, workspace)
    return 0
