"""The book's tools. They are kept in the user's cache, where every clone finds them."""

import fcntl
import hashlib
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from tools.building import call
from tools.debian import unpack_sources
from tools.project import ROOT, CourseError

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "point-to-planet"
EMSCRIPTEN = "emscripten=3.1.58"  # 4.0.9 fails to link optimised programs
MKDOCS = "mkdocs-material=9.7.6"
SOURCE_PACKAGES = ["libsdl2", "imgui", "box2d", "libcsv", "libexif"]
FONT = Path("/usr/share/fonts/truetype/roboto/unhinted/RobotoTTF/Roboto-Medium.ttf")
FONT_LETTERS = ROOT / "common/runner/font.hpp"


def cached(name: str, make: Callable[[Path], None], recipe: Sequence[Path] = ()) -> Path:
    """A folder that is made once for each state of the recipe's files. One left half made is made again."""
    if recipe:
        name += "-" + hashlib.sha256(b"".join(path.read_bytes() for path in recipe)).hexdigest()[:12]
    folder = CACHE / name
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / ".complete").exists():
            shutil.rmtree(folder, ignore_errors=True)
            make(folder)
            (folder / ".complete").touch()
    return folder


def conda_programs(package: str) -> Path:
    """The bin/ folder of an environment with that package from conda-forge."""

    def create(folder: Path) -> None:
        installer = shutil.which("micromamba") or shutil.which("mamba") or shutil.which("conda")
        if not installer:
            raise CourseError(
                f"the book needs {package} from conda-forge, and there is no micromamba to install it. Put micromamba "
                "(one file, described in Mamba's installation guide) on the PATH, or mamba or conda, and try again"
            )
        options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]
        call([installer, "create", *options, "--prefix", folder, package], f"could not install {package}", show=True)

    return cached(package.replace("=", "-"), create) / "bin"


def use_emscripten() -> None:
    """Puts Emscripten first on the PATH, with the Node.js and npm that come with it."""
    os.environ["PATH"] = f"{conda_programs(EMSCRIPTEN)}{os.pathsep}{os.environ['PATH']}"


def web_libraries() -> Path:
    """The folder that cmake/web.cmake takes its libraries from."""
    recipe = ROOT / "book/libraries"

    def compile_into(prefix: Path) -> None:
        print("Compiling the libraries for the web, once.", file=sys.stderr)
        failure = "could not compile the libraries for the web"
        with tempfile.TemporaryDirectory() as scratch:
            sources, build = Path(scratch) / "sources", Path(scratch) / "build"
            unpack_sources(SOURCE_PACKAGES, sources)
            options = [f"-DSOURCES={sources}", f"-DCMAKE_INSTALL_PREFIX={prefix}", "-DCMAKE_INSTALL_MESSAGE=NEVER"]
            call(["emcmake", "cmake", "-G", "Ninja", "-S", recipe, "-B", build, *options], failure)
            call(["cmake", "--build", build, "--target", "install"], failure)
        runs = ",".join(map("-".join, re.findall(r"0x(\w+),\s+0x(\w+)", FONT_LETTERS.read_text("utf-8"))))
        trim = [f"--unicodes={runs}", "--layout-features=", f"--output-file={prefix / 'font.ttf'}"]
        call([sys.executable, "-m", "fontTools.subset", FONT, *trim], "could not trim the panel's font")

    return cached("libraries", compile_into, [recipe / "CMakeLists.txt", FONT_LETTERS])


def node_modules(project: Path = ROOT / "book") -> Path:
    """The packages that its package-lock.json pins."""
    recipe = [project / "package.json", project / "package-lock.json"]

    def install(folder: Path) -> None:
        folder.mkdir()
        for path in recipe:
            shutil.copy(path, folder)
        call(["npm", "ci", "--ignore-scripts", "--prefix", folder], "could not install the npm packages", show=True)

    return cached("npm", install, recipe) / "node_modules"
