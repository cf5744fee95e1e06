"""Reads a model with formats/models, by way of tests/formats_models/dump.cpp."""

import json
import subprocess

from tools.project import BUILD


def _run(path):
    return subprocess.run([BUILD / "tests/formats_models_dump", path], capture_output=True, text=True, timeout=60)


def read(path):
    result = _run(path)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def refusal(path):
    result = _run(path)
    assert result.returncode == 1, result.stderr
    assert path.name in result.stderr
    return result.stderr


def primitives(model):
    return model["meshes"][0]["primitives"]
