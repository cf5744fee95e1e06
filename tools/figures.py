"""The chapters' pictures, which the lessons render themselves."""

from collections.abc import Mapping
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tools.frames import table
from tools.project import BUILD, ROOT, Lesson
from tools.rendering import Pixels, render

GAP, CAPTION_HEIGHT, WIDEST = 6, 34, 1340
PAPER, INK = (28, 33, 46), (226, 231, 240)


def sheet(panels: Mapping[str, Pixels]) -> Image.Image:
    """Pictures of one size in rows, each over its caption."""
    height, width = next(iter(panels.values())).shape[:2]
    rows = -(-len(panels) // max(1, WIDEST // (width + GAP)))
    columns = -(-len(panels) // rows)
    image = Image.new("RGB", (columns * (width + GAP) + GAP, rows * (height + CAPTION_HEIGHT) + GAP), PAPER)
    font = ImageFont.truetype(str(BUILD / "assets/font.ttf"), 18)
    for index, (caption, pixels) in enumerate(panels.items()):
        x, y = GAP + index % columns * (width + GAP), GAP + index // columns * (height + CAPTION_HEIGHT)
        image.paste(Image.fromarray(pixels), (x, y))
        ImageDraw.Draw(image).text((x + width / 2, y + height + CAPTION_HEIGHT / 2), caption, INK, font, "mm")
    return image


def save(image: Image.Image, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, optimize=path.suffix == ".png", quality=90, subsampling=0)


def draw(command: str) -> Pixels:
    """At high quality, unless the command says otherwise."""
    program, _, flags = command.partition(" ")
    return render(f"{program} --quality high {flags}").pixels


def renew(lesson: Lesson, only: str) -> list[Path]:
    """From tests/LESSON/frames.json: a command gives one picture, and a table of captions and commands a sheet."""
    figures = table(lesson, "figures")
    written = []
    for name, entry in figures.items():
        if only not in name:
            continue
        if isinstance(entry, str):
            image = Image.fromarray(draw(entry))
        else:
            image = sheet({caption: draw(command) for caption, command in entry.items()})
        written.append(ROOT / "docs/images" / name)
        save(image, written[-1])
    return written
