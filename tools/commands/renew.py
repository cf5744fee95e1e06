"""Make a lesson's reference frames, figures or listings afresh. Look at each picture before you commit it."""

import argparse

from tools import listings
from tools.building import build, install
from tools.project import ROOT, find_lessons


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("what", choices=["references", "figures", "listings"])
    parser.add_argument("lessons", nargs="*", help="only these")
    parser.add_argument("--only", default="", metavar="TEXT", help="only the pictures with this in their names")


def main(arguments: argparse.Namespace) -> int:
    chosen = find_lessons(arguments.lessons)
    if arguments.what == "listings":
        pages = [page for lesson in chosen for page in lesson.pages] if arguments.lessons else listings.pages()
        written = [page for page in pages if listings.renew(page)]
    else:
        install(["build", "pictures"], chosen)
        build([program for lesson in chosen for program in lesson.programs])
        from tools import figures, snapshots  # these need the packages that were just installed

        renew = snapshots.renew if arguments.what == "references" else figures.renew
        written = [path for lesson in chosen for path in renew(lesson, arguments.only)]
    for path in written:
        print(path.relative_to(ROOT))
    return 0
