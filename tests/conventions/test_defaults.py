"""A flag is obeyed when its value is the default that --help gives, as it is at any other."""

import re

import numpy as np
import pytest

from tools.project import lessons
from tools.rendering import render, run

SMALL = "--size 64x48"
GLOBE = f"14_tiled_globe {SMALL} --cache 16"
CAMERA = {"at": ("lon", "lat"), "altitude": ("altitude",), "heading": ("heading",), "tilt": ("tilt",)}


def defaults(program):
    """The lesson's own flags that take a value, each with the default that closes its line."""
    own = run(f"{program} --help").stdout.partition("This lesson:")[2].partition("Controls:")[0]
    found = (re.fullmatch(r"([\w-]+) \S+ .*\(([^() ]+)\)", " ".join(entry.split())) for entry in own.split("\n  --"))
    return dict(match.groups() for match in found if match)


@pytest.mark.parametrize("program", [lesson.name for lesson in lessons()])
def test_spelling_out_the_defaults_changes_nothing(program):
    flags = defaults(program)
    flags.pop("date", None)  # which is now, unless the run is repeatable
    if program == "20_path_tracer":
        del flags["samples"]  # which is 1 when the run is repeatable
    if program in ("14_tiled_globe", "23_planet"):
        program += " --place orbit"  # the pose that --help gives
    spelt_out = render(f"{program} {SMALL}", *(f"--{name}={value}" for name, value in flags.items()))
    difference = spelt_out.pixels.astype(int) - render(f"{program} {SMALL}").pixels
    assert np.abs(difference).mean() < 0.1


@pytest.mark.parametrize("flag", CAMERA)
def test_one_flag_of_the_globes_camera_gives_the_view_that_help_describes(flag):
    usual = defaults("14_tiled_globe")
    camera = render(f"{GLOBE} --{flag}={usual[flag]}").report["camera"]
    for name, keys in CAMERA.items():
        assert [camera[key] for key in keys] == pytest.approx([float(part) for part in usual[name].split(",")])


def test_the_usual_view_can_be_asked_for_with_your_own_routes(tmp_path):
    (tmp_path / "routes.csv").write_text("from_lon,from_lat,to_lon,to_lat\n100,0,120,10\n")
    look = defaults("13_arc_globe")["look"]
    seen = render(f"13_arc_globe {SMALL} --look={look} --routes", tmp_path / "routes.csv").report["look"]
    assert [seen["lon"], seen["lat"]] == pytest.approx([float(part) for part in look.split(",")])
