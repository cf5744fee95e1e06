"""The course's source as one file, and the page that offers it."""

import subprocess
import zipfile
from pathlib import Path
from string import Template

from tools.book.pages import Pages
from tools.project import ROOT, CourseError

PAGE, FOLDER = "get-the-course.md", "point-to-planet"
LIST = ".files"  # stands in for git, in a course that was itself downloaded
COMPRESSED = (".png", ".jpg", ".webp", ".xz", ".gz")


def course_files(root: Path) -> list[str]:
    """Only those that git tracks, so that nothing private is published."""
    if (root / LIST).exists():
        names = (root / LIST).read_text("utf-8")
    elif (root / ".git").exists():
        names = subprocess.run(["git", "ls-files", "-z"], cwd=root, capture_output=True, text=True, check=True).stdout
    else:
        raise CourseError(
            "the book offers the files that git tracks, and this is no clone; run git init, and git add ."
        )
    return [name for name in names.split("\0") if name != LIST and (root / name).is_file()]


def write_archive(root: Path, path: Path) -> None:
    names = course_files(root)
    with zipfile.ZipFile(path, "w", strict_timestamps=False) as archive:
        for name in names:
            method = zipfile.ZIP_STORED if name.endswith(COMPRESSED) else zipfile.ZIP_DEFLATED
            archive.write(root / name, f"{FOLDER}/{name}", method)
        archive.writestr(f"{FOLDER}/{LIST}", "\0".join(names))


def page_text(megabytes: int, repository: str) -> str:
    clone = f"Or clone [its repository]({repository}), so that `git pull` brings what is new:\n\n"
    clone += f"```sh\ngit clone {repository}\n```"
    template = Template((ROOT / "book" / PAGE).read_text("utf-8"))
    return template.substitute(archive=f"{FOLDER}.zip", megabytes=megabytes, clone=clone if repository else "")


def add_page(pages: Pages, repository: str) -> None:
    write_archive(ROOT, archive := pages.folder / f"{FOLDER}.zip")
    pages.write(PAGE, page_text(round(archive.stat().st_size / 1e6), repository), f"docs/{PAGE}")
