"""Debian's source packages, which the book's libraries and some assets come from."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

from tools.building import call
from tools.project import CourseError


def unpack_sources(packages: Sequence[str], folder: Path) -> None:
    """Unpacks them in the folder, through a private list that leaves the machine's apt as it is."""
    query = ["apt-get", "indextargets", "--format", "deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)"]
    query += ["Origin: Debian", "Codename: bookworm", "Component: main", "Identifier: Packages"]
    found = subprocess.run(query, capture_output=True, text=True, check=False).stdout.splitlines()
    if not found:
        raise CourseError("apt knows no mirror of Debian 12, whose sources are needed; run apt-get update there")
    (folder / "lists/partial").mkdir(parents=True)
    keyring = "/usr/share/keyrings/debian-archive-keyring.gpg"
    (folder / "sources.list").write_text(found[0].replace("deb-src", f"deb-src [signed-by={keyring}]") + "\n")
    options = [f"-oDir::Etc::SourceList={folder}/sources.list", "-oDir::Etc::SourceParts=-"]
    options += [f"-oDir::State::Lists={folder}/lists", f"-oDir::Cache={folder}"]
    for action in (["update"], ["source", *packages]):
        call(["env", "-C", folder, "apt-get", "-qq", *options, *action], "could not get Debian's sources")
