"""COURSE_STOP_ON_NAN, which the snapshot tests set."""

import numpy as np
import pytest

from tests.support.drivers import llvmpipe
from tools.project import Lesson
from tools.rendering import render, run
from tools.snapshots import check

SHADER = """#include "colour.glsl"
#ifdef NEVER
out vec4 absent;
#endif
out vec4 pixel;
const float root_two = sqrt(2.0);
void main() {{
    const vec3 up = normalize(vec3(0, 1, 0));
    float x = gl_FragCoord.x - 240.5;  // negative on the left, and 0 in one column
    pixel = vec4({} * up / root_two, clamp(2, 0, 1));
}}
"""


@pytest.fixture
def planted(own_shaders, monkeypatch):
    for name, value in (llvmpipe() | {"COURSE_DATA": str(own_shaders.parent)}).items():
        monkeypatch.setenv(name, value)
    return lambda expression: (own_shaders / "02_point/point.frag").write_text(SHADER.format(expression))


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("pow(x, 1.5)", "point.frag:10: pow was given a negative number"),
        ("pow(x, 2.0)", "point.frag:10: pow was given a negative number"),  # which Mesa would turn into x * x
        ("max(sqrt(min(x, 1.0)), 0.0)", "point.frag:10: sqrt was given a negative number"),
        ("acos(x)", "point.frag:10: acos was given a number outside -1 to 1"),
        ("normalize(vec3(x))", "point.frag:10: normalize was given zero"),
        ("1.0 / x", "point.frag:5: 'pixel' was set to a NaN or an infinity"),
        ("srgb_from_linear(vec3(sin(x) / x))", "colour.glsl:"),
    ],
)
def test_a_fault_stops_the_run_and_is_traced_to_its_line(planted, expression, words):
    planted(expression)
    done = run("02_point", env={"COURSE_STOP_ON_NAN": "1"})
    assert (done.returncode, words in done.stderr) == (1, True), done.stderr


def test_sound_maths_draws_the_same_picture(planted):
    planted("(x > 0.0 ? pow(sqrt(x) / 5.0, 1.5) : asin(clamp(-x, -1.0, 1.0)))")
    guarded = render("02_point", env={"COURSE_STOP_ON_NAN": "1"})
    assert np.array_equal(guarded.pixels, render("02_point").pixels)


def test_a_compiler_error_keeps_its_line(planted):
    planted("nonsense")
    assert "point.frag:10: " in run("02_point", env={"COURSE_STOP_ON_NAN": "1"}).stderr


def test_snapshots_are_guarded(planted, tmp_path):
    planted("pow(x, 1.5)")
    assert "pow was given a negative number" in "".join(check(Lesson("02_point"), "gl", tmp_path))
