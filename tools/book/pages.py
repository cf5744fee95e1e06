"""Copies the docs to where MkDocs reads them, with a page for each file or folder that they link to.

The Markdown in docs/ is written for a git host, where ../lessons/02_point/main.cpp is a link that works.
"""

import posixpath
import re
import shutil
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from PIL import Image

from tools.exercises.sources import SHADERS
from tools.listings import LISTING
from tools.tracing import INCLUDE, SHADER, shader_included

LANGUAGES = dict.fromkeys(SHADERS, "glsl") | {".hpp": "cpp", ".txt": "cmake", ".cjs": "js"}
LONGEST_PAGE_BYTES = 200_000  # a larger file is data, and is offered as it is
NOT_SEARCHED = "---\nsearch: {exclude: true}\n---\n\n"

# Code and maths are matched only so that what looks like a link inside them is left alone.
MARKUP = re.compile(
    r"^ *(?P<fence>`{3,}).*?^ *(?P=fence)$|`[^`\n]+`|\$\$.*?\$\$|^<!-- (?P<note>listing: [^\n]*) -->$"
    r"|(?P<image>!\[[^\]]*)?\]\((?P<target>[^\s()]+)\)|(?P<details><details)>",
    re.M | re.S,
)


def fenced(text: str, language: str, *, numbered: bool = False) -> str:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    options = ' linenums="1"' if numbered else ""
    return f"{fence}{language}{options}\n{text.rstrip()}\n{fence}\n"


def listing(file: Path) -> str:
    return fenced(file.read_text("utf-8"), LANGUAGES.get(file.suffix, file.suffix[1:] or "text"), numbered=True)


def is_readable(file: Path) -> bool:
    small = file.stat().st_size <= LONGEST_PAGE_BYTES
    return small and file.suffix != ".svg" and b"\0" not in file.read_bytes()


def _held_place(picture: Path) -> str:
    """Attributes that hold a picture's place until it is scrolled to."""
    with Image.open(picture) as image:
        return f"{{ loading=lazy width={image.width} height={image.height} }}"


class Pages:
    """Paths are from the repository's root, and names from the root of the folder that MkDocs reads."""

    def __init__(self, repository: Path, folder: Path) -> None:
        self.repository = repository
        self.folder = folder
        self.added: set[str] = set()
        self.includes: dict[str, dict[str, str]] = {}  # for each page of source, where each quoted name leads

    def name_for(self, path: str) -> str:
        file = self.repository / path
        if path.startswith("docs/") and file.is_file():
            return path.removeprefix("docs/")
        name = posixpath.normpath("source/" + re.sub(r"(^|/)\.(?=\w)", r"\1_", path))  # MkDocs skips hidden files
        return f"{name}/index.md" if file.is_dir() else f"{name}.md" if is_readable(file) else name

    def write(self, name: str, markdown: str, path: str) -> None:
        """Makes a page from Markdown whose links are relative to `path`."""
        self.added.add(name)
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(MARKUP.sub(lambda found: self.adapt(found, path, name), markdown), "utf-8")

    def add(self, path: str) -> str:
        """Makes sure that the file or folder is in the site, and gives its name there."""
        file, name = self.repository / path, self.name_for(path)
        if name in self.added:
            return name
        if file.is_dir():
            entries = sorted(entry.name for entry in file.iterdir() if not entry.name.startswith((".", "__")))
            items = "".join(f"- [`{entry}`]({entry})\n" for entry in entries)
            self.write(name, f"{NOT_SEARCHED}# `{path}/`\n\n{items}", f"{path}/")
        elif file.suffix == ".md":
            self.write(name, file.read_text("utf-8"), path)
        elif name.endswith(".md"):
            bodies = [file.stem + ending for ending in (".cpp", "_native.cpp", "_web.cpp") if file.suffix == ".hpp"]
            links = " and ".join(f"[`{body}`]({body})" for body in bodies if file.with_name(body).exists())
            self.write(
                name, f"{NOT_SEARCHED}# `{path}`\n\n{links and f'The rest is in {links}.'}\n\n{listing(file)}", path
            )
            self.note_includes(name, file, {})
        else:
            self.added.add(name)
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, self.folder / name)
        return name

    def add_picture(self, file: Path, name: str) -> str:
        """For one that is not in the repository. Gives the attributes to write after it."""
        shutil.copy(file, self.folder / name)
        return _held_place(file)

    def note_includes(self, name: str, file: Path, on_this_page: dict[Path, str]) -> None:
        """Gives a page to each file that this one includes, and to each shader that it names."""
        text = file.read_text("utf-8")
        if file.is_relative_to(self.repository / "shaders"):
            named = {words: path for words in INCLUDE.findall(text) for path in shader_included(words, file)}
        else:
            named = {words: self.repository / words for words in INCLUDE.findall(text)}
            named |= {words: self.repository / "shaders" / words for words in SHADER.findall(text)}
        for words, path in named.items():
            if path.is_file():
                address = on_this_page.get(path) or self.link(path.relative_to(self.repository).as_posix(), "", name)
                self.includes.setdefault(name, {})[words] = re.sub(r"\.md$", ".html", address)

    def link_includes(self, site: Path) -> None:
        """Markdown can have no links inside a listing, so these go into the finished pages."""
        for name, addresses in self.includes.items():
            page = (site / name).with_suffix(".html")
            text = page.read_text("utf-8")
            for words, address in addresses.items():
                text = text.replace(f'"{words}"</span>', f'"<a class="included" href="{address}">{words}</a>"</span>')
            page.write_text(text, "utf-8")

    def link(self, path: str, anchor: str, name: str) -> str:
        """The address of the file at `path`, from the page `name`."""
        address = posixpath.relpath(self.add(path), posixpath.dirname(name) or ".")
        anchor = re.sub(r"^L(\d+)(-L\d+)?$", r"__codelineno-0-\1", anchor)
        return f"{address}#{anchor}" if anchor else address

    def adapt(self, found: re.Match[str], path: str, name: str) -> str:
        if found["details"]:
            return '<details markdown="1">'
        if found["note"] and (source := LISTING.fullmatch(found["note"])):
            lines = (self.repository / source[1]).read_text("utf-8").splitlines()
            first = next((f"L{number}" for number, line in enumerate(lines, 1) if source[2] and source[2] in line), "")
            return f"\n[`{source[1]}`]({self.link(source[1], first, name)})\n{{ .listing }}\n"
        target, _, anchor = (found["target"] or "").partition("#")
        linked = posixpath.normpath(PurePosixPath(posixpath.dirname(path)) / unquote(target))
        file = self.repository / linked
        if not target or linked.startswith(("..", "/")) or not file.exists():
            return found[0]  # MkDocs warns of those that lead nowhere
        adapted = f"{found['image'] or ''}]({self.link(linked, anchor, name)})"
        if found["image"] and file.suffix != ".svg":
            adapted += _held_place(file)
        return adapted
