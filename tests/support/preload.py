"""Has a lesson load one of the tests' libraries ahead of the real ones."""

import os

from tools.project import BUILD


def preloading(library):
    """LD_PRELOAD is split at spaces, so it cannot hold the build folder's path."""
    folders = filter(None, [str(BUILD / "tests"), os.environ.get("LD_LIBRARY_PATH")])
    return {"LD_PRELOAD": f"lib{library}.so", "LD_LIBRARY_PATH": os.pathsep.join(folders)}
