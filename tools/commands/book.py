"""Build the book, with every lesson live in its chapter, into build/site/."""

import argparse
import re
import shutil
import subprocess
import sys
import threading
import webbrowser

from tools.building import install
from tools.project import ROOT, CourseError, find_lessons, find_program


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("lessons", nargs="*", help="only these; for --bench, quote one to give it flags")
    then = parser.add_mutually_exclusive_group()
    then.add_argument("--serve", action="store_true", help="then open it on this machine")
    then.add_argument("--test", action="store_true", help="then test it in Chromium")
    then.add_argument("--bench", action="store_true", help="then print each lesson's frame time in Chromium")
    parser.add_argument("--port", type=int, default=8000, help="for --serve (8000)")
    parser.add_argument("--repository", default="", metavar="URL", help="the address to give readers for git clone")
    parser.add_argument("--no-build", action="store_true", help="use the site as it was last built")


def main(arguments: argparse.Namespace) -> int:
    asked = [words.strip().partition(" ") for words in arguments.lessons]
    chosen = find_lessons([name for name, _, _ in asked])
    if arguments.repository and not re.fullmatch(r"https?://[\w.~:/@%+-]+", arguments.repository):
        raise CourseError(f"--repository: '{arguments.repository}' is not a plain address that starts with https://")
    if not shutil.which("apt-get"):
        raise CourseError("the book is built from Debian 12's packages; run this there, or in a container of it")
    install(["build", "pictures", "book", *["browser"] * (arguments.test or arguments.bench)], chosen)
    from tools.book import server, site  # these need the packages that were just installed

    if not arguments.no_build:
        site.build(chosen, arguments.repository)
        print(f"The book is in {site.SITE}", file=sys.stderr)
    elif not site.SITE.exists():
        raise CourseError(f"there is no {site.SITE}; leave out --no-build")

    if arguments.serve:
        with server.Server(site.SITE, arguments.port) as serving:
            print(f"Serving {serving.address} until you press Ctrl+C", flush=True)
            threading.Thread(target=webbrowser.open, args=[serving.address], daemon=True).start()
            serving.serve_forever()
    if arguments.test:
        only = ["-k", " or ".join(lesson.name for lesson in chosen)] if arguments.lessons else []
        return subprocess.run(
            [sys.executable, "-m", "pytest", "tests/browser", *only], cwd=ROOT, check=False
        ).returncode
    if arguments.bench:
        from tools.book import bench

        commands = [f"{find_program(name)[1]} {flags}".strip() for name, _, flags in asked]
        bench.print_table(commands or [lesson.name for lesson in chosen])
    return 0
