"""Shaders that compile and link, but cannot be what was meant; and odd ones that are right."""

import pytest

from tools.rendering import run

VERTEX = """layout(location = 0) in vec3 place; uniform mat4 clip_from_model; out vec2 uv;
void main() { uv = place.xy; gl_Position = clip_from_model * vec4(place, 1.0); }"""
FRAGMENT = """uniform sampler2D picture; in vec2 uv; out vec4 pixel;
void main() { pixel = texture(picture, uv); }"""


@pytest.fixture
def said(own_shaders):
    def draw(vertex=VERTEX, fragment=FRAGMENT, flags=""):
        (own_shaders / "05_textured_cube/moved.vert").write_text(vertex, encoding="utf-8")
        (own_shaders / "05_textured_cube/unlit.frag").write_text(fragment, encoding="utf-8")
        # A frame this small is never called blank.
        done = run(f"../tests/mistakes --frames 2 --size 8x8 {flags}", env={"COURSE_DATA": str(own_shaders.parent)})
        return done.stderr.replace("context at destruction: alive\n", "")

    return draw


def scaled_by(declaration, factor):
    return declaration + FRAGMENT.replace("pixel = ", f"pixel = {factor} * ")


def test_an_input_with_no_output_is_named(said):
    assert "st'" in said(fragment=FRAGMENT.replace("uv", "st"))  # by the runner, or by a driver that will not link it


def test_a_uniform_that_nothing_sets_is_named_once(said):
    words = "nothing sets the uniform 'gain' of 05_textured_cube/unlit.frag"
    assert said(fragment=scaled_by("uniform float gain;", "gain")).count(words) == 1


def test_samplers_that_all_share_unit_0_are_named(said):
    fragment = scaled_by("uniform sampler2D other;", "texture(other, uv)").replace("picture", "first")
    assert said(fragment=fragment).count("shares unit 0") == 2


def test_a_refused_draw_call_gives_the_drivers_reason(said):
    fragment = scaled_by("uniform samplerCube sky;", "texture(sky, uv.xyy)")
    message = said(fragment=fragment)
    assert "GL_INVALID_OPERATION" in message
    assert "The driver says: " in message


@pytest.mark.parametrize(
    ("stage", "right", "wrong", "output"),
    [
        ("fragment", "{ pixel =", "{ vec4 pixel =", "pixel"),
        ("vertex", "uv = place.xy;", "", "uv"),
        ("vertex", "gl_Position =", "vec4 position =", "gl_Position"),
    ],
)
def test_an_output_that_is_never_written_is_named(said, stage, right, wrong, output):
    text = {"vertex": VERTEX, "fragment": FRAGMENT}[stage].replace(right, wrong)
    assert f"never writes its output '{output}'" in said(**{stage: text})


@pytest.mark.parametrize(
    ("declaration", "factor"),
    [
        ("", "1.0"),
        ("uniform float gain = 1.0;", "gain"),
        ("uniform float unused; in float unread; float uncalled() { return unread * unused; }", "1.0"),
        ("uniform sampler2D on_unit_0;", "texture(on_unit_0, uv)"),
        ("layout(std140) uniform Block { float gain; };", "(uv.x > 9.0 ? gain : 1.0)"),
        ("#if 0\nin float gain;\n#else\nconst float gain = 1.0;\n#endif\n", "gain"),
    ],
)
def test_what_is_right_gets_no_warning(said, declaration, factor):
    assert said(fragment=scaled_by(declaration, factor)) == ""


@pytest.mark.parametrize("kind", ["depth-only", "discard"])
def test_a_pass_that_keeps_no_colour_need_write_none(said, kind):
    assert said(fragment="uniform sampler2D picture; out vec4 pixel; void main() {}", flags=f"--mistake {kind}") == ""


def test_setting_what_the_driver_optimised_out_gets_no_warning(said):
    declared = "struct Lamp { float tint, spare; }; uniform Lamp lamps[2]; uniform float spare, weights[3];"
    assert said(fragment=scaled_by(declared, "lamps[0].tint"), flags="--mistake optimised-out") == ""
    shorter = scaled_by(declared.replace("[3]", "[2]").replace("tint, spare", "tint"), "lamps[0].tint")
    warnings = said(fragment=shorter, flags="--mistake optimised-out").splitlines()
    assert [warning.split("'")[1] for warning in warnings] == ["lamps[1].spare", "weights[2]"]


def test_a_no_break_space_is_explained(said):
    assert "unlit.frag:2: column 5 has a no-break" in said(fragment=FRAGMENT.replace("void ", "void\u00a0"))
