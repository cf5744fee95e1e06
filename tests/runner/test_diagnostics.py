"""Each silent mistake explains itself."""

import sys

import numpy as np
import pytest

from tests.support.drivers import llvmpipe
from tools.rendering import render, run

MISTAKES = "../tests/mistakes --frames 3 --size 64x64 --mistake"
needs_mesa = pytest.mark.skipif(sys.platform != "linux", reason="needs Mesa")


def test_a_correct_lesson_gets_no_warning_and_dies_inside_its_context():
    assert render(f"{MISTAKES} none").stderr == "context at destruction: alive\n"


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        ("no-program", "glUseProgram"),
        ("no-vertex-array", "glBindVertexArray"),
        ("viewport", "empty viewport"),
        ("clockwise", "culled"),
        ("depth", "depth test"),
        ("off-screen", "no samples passed"),
        ("black", "pixels were drawn"),
        ("no-mipmaps", "'picture' reads black, because its texture is incomplete"),
        ("no-texture", "no texture is bound"),
        ("layout", "describes 20 bytes, but its struct has 32"),
        ("framebuffer", "cannot draw into a 1048576x1 texture"),
    ],
)
def test_the_likely_cause_is_named_once(mistake, words):
    assert run(f"{MISTAKES} {mistake}").stderr.count(words) == 1


def test_explaining_a_blank_frame_leaves_it_blank():
    assert not render(f"{MISTAKES} clockwise --frames 1").pixels.any()


def test_a_misspelt_uniform_is_warned_of_once_with_the_real_names():
    frame = render(f"{MISTAKES} uniform")
    (warning,) = [line for line in frame.stderr.splitlines() if "pitcure" in line]
    assert set(warning.partition("Its uniforms:")[2].split()) == {"picture", "clip_from_model"}
    assert frame.pixels.any()


def test_a_gl_error_names_its_call_and_fails_the_run():
    done = run(f"{MISTAKES} enum")
    assert done.stderr.count("glEnable failed with GL_INVALID_ENUM") == 1
    assert done.returncode == 1


@needs_mesa
def test_a_function_that_the_context_lacks_is_named_rather_than_called():
    done = run(f"{MISTAKES} desktop-only --gles")
    assert (done.returncode, "glPolygonMode is not in this context" in done.stderr) == (1, True)


@needs_mesa
def test_an_old_driver_is_named_with_a_way_out():
    done = run("01_clear_screen", env={"MESA_GL_VERSION_OVERRIDE": "2.1", **llvmpipe()})
    assert done.returncode == 1
    assert all(words in done.stderr for words in ("OpenGL 3.3", "Found OpenGL 2.1", "LIBGL_ALWAYS_SOFTWARE"))


def test_a_broken_include_stops_the_start_with_its_own_file_and_line(own_shaders):
    include = own_shaders / "include/colour.glsl"
    lines = include.read_text().splitlines()
    include.write_text("\n".join([*lines, "/* two", "lines */", "float broken = nonsense;"]))
    done = run("05a_textured_quad", env={"COURSE_DATA": str(own_shaders.parent)})
    assert done.returncode == 1
    assert f"colour.glsl:{len(lines) + 3}: " in done.stderr
    assert "nonsense" in done.stderr


def test_shaders_that_do_not_fit_together_are_named(own_shaders):
    fragment = own_shaders / "04_coloured_triangle/colours.frag"
    fragment.write_text(
        fragment.read_text().replace("vec3 blended_colour", "vec4 blended_colour").replace(", 1.0)", ")")
    )
    done = run("04_coloured_triangle", env={"COURSE_DATA": str(own_shaders.parent)})
    assert done.returncode == 1
    assert all(words in done.stderr for words in ("colours.vert", "does not link", "blended_colour"))


def test_shaders_saved_on_windows_draw_the_same(own_shaders):
    for path in own_shaders.rglob("*.*"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    edited = render("05_textured_cube", env={"COURSE_DATA": str(own_shaders.parent)})
    assert np.array_equal(edited.pixels, render("05_textured_cube").pixels)
