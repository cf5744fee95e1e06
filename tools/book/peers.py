"""Times other libraries beside our lessons: in one browser, in one run, on the same work."""

import base64
import io
import json
import shutil
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from tools.book.bench import report
from tools.book.browser import Reader, reading, serving
from tools.book.toolchain import node_modules, use_emscripten
from tools.building import call
from tools.project import BUILD, ROOT, CourseError
from tools.rendering import Pixels, render

SCENES, FOLDER = ROOT / "book/peers", BUILD / "peers"
LANTERN = "--eye=4,13,38 --target=4,13,0 --fov 40 --model assets/models/lantern.glb"
LANTERN += " --environment assets/panoramas/sunset.hdr"
NOISY_FRAMES, CLEAN_FRAMES = 16, 256


@dataclass(frozen=True)
class Comparison:
    work: str
    package: str
    scene: str  # in book/peers/
    ours: str
    size: tuple[int, int] = (1280, 720)
    converges: bool = False  # each frame lessens the noise


COMPARISONS = [
    Comparison("The Earth", "three", "earth", "06_earth"),
    Comparison("A globe with 100 arcs", "globe.gl", "arcs", "13_arc_globe"),
    Comparison("A tiled globe from orbit", "cesium", "tiled_globe", "14_tiled_globe --place orbit"),
    # At low quality lesson 18 draws no more rows than this, so a larger picture would not be the same work.
    Comparison("A model lit by a panorama, 854x480", "three", "lit_model", f"18_materials {LANTERN}", (854, 480)),
    Comparison(
        "The same, traced to the same error, 640x360",
        "three-gpu-pathtracer",
        "traced",
        f"20_path_tracer {LANTERN} --samples 1 --tone-map none --exposure 0",
        (640, 360),
        converges=True,
    ),
    Comparison("The living planet from orbit", "cesium", "tiled_globe", "23_planet --place orbit"),
]


def build(comparisons: Sequence[Comparison]) -> None:
    """A page for each scene, with the pinned packages bundled into it, and our own assets beside it."""
    use_emscripten()
    modules = node_modules(SCENES)
    shutil.rmtree(FOLDER, ignore_errors=True)
    shutil.copytree(SCENES, FOLDER / "sources")
    links = {"node_modules": modules, "assets": ROOT / "assets", "cesium": modules / "cesium/Build/Cesium"}
    for name, target in links.items():
        (FOLDER / name).symlink_to(target)
    for scene in {each.scene for each in comparisons}:
        flags = ["--bundle", "--format=esm", "--log-level=error", f"--outdir={FOLDER}"]
        call([modules / ".bin/esbuild", FOLDER / f"sources/{scene}.js", *flags], f"could not bundle {scene}.js")
        (FOLDER / f"{scene}.html").write_text(f'<!doctype html><body><script type="module" src="{scene}.js"></script>')


def flags_for(comparison: Comparison, frames: int) -> str:
    return f"{comparison.ours} --size {comparison.size[0]}x{comparison.size[1]} --frames {frames} --quality low"


class Bench:
    """Each method gives the median frame in milliseconds, and the last picture."""

    def __init__(self, reader: Reader, address: str) -> None:
        self.reader, self.address = reader, address

    def peer(self, comparison: Comparison, frames: int) -> tuple[float, Pixels]:
        self.reader.driver.get(f"{self.address}{comparison.scene}.html")
        script = "const done = arguments[3]; measure(...arguments).then(done, (error) => done({error: `${error}`}));"
        result = self.reader.driver.execute_async_script(script, *comparison.size, frames)
        if "error" in result:
            raise CourseError(f"{comparison.package} failed: {result['error']}")
        picture = Image.open(io.BytesIO(base64.b64decode(result["picture"].partition(",")[2])))
        return result["ms"], np.asarray(picture.convert("RGB"))

    def browser(self, comparison: Comparison, frames: int) -> tuple[float, Pixels]:
        return report(self.reader, flags_for(comparison, frames))["frame_ms"], self.reader.canvas()

    def native(self, comparison: Comparison, frames: int) -> tuple[float, Pixels]:
        self.reader.driver.get("about:blank")
        done = render(flags_for(comparison, frames))
        return done.report["frame_ms"], done.pixels

    def compare(self, comparison: Comparison, frames: int, runs: int) -> list[float]:
        """The peer, ours in the browser, and ours natively. They take turns, since a machine's speed drifts."""
        sides = [self.peer, self.browser, self.native]
        frames = NOISY_FRAMES if comparison.converges else frames
        results = list(zip(*[[side(comparison, frames) for side in sides] for _ in range(runs)], strict=True))
        times = [statistics.median(ms for ms, _ in side) for side in results]
        pictures = [side[-1][1] for side in results]
        Image.fromarray(np.hstack(pictures[:2])).save(FOLDER / f"{comparison.ours.split()[0]}.png")
        if not comparison.converges:
            return times
        # Each is held against its own clean picture. The squared error falls in proportion to the time that is spent.
        clean = [side(comparison, CLEAN_FRAMES)[1] for side in (self.peer, self.native)]
        errors = [np.mean((picture - clean[min(i, 1)].astype(float)) ** 2) for i, picture in enumerate(pictures)]
        return [frames * ms * error / errors[0] for ms, error in zip(times, errors, strict=True)]


def print_table(comparisons: Sequence[Comparison], frames: int, runs: int) -> None:
    build(comparisons)
    versions = json.loads((SCENES / "package.json").read_text("utf-8"))["dependencies"]
    print("| Work | Lesson | Peer | Peer (ms) | Ours, same browser | Ours, native |")
    print("| --- | --- | --- | ---: | ---: | ---: |")
    with serving(FOLDER) as address, reading() as reader:
        for each in comparisons:
            theirs, *ours = Bench(reader, address).compare(each, frames, runs)
            cells = [each.work, each.ours[:2], f"{each.package} {versions[each.package]}", f"{theirs:.1f}"]
            print("|", " | ".join(cells + [f"{ms:.1f} ({theirs / ms:.1f}x)" for ms in ours]), "|", flush=True)
        print(f"\nChromium {reader.driver.capabilities['browserVersion']}. Their pictures are beside ours in {FOLDER}")
