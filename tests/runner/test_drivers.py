"""Other drivers than Mesa, and the two qualities."""

import json
import os
import subprocess

import numpy as np
import pytest
from PIL import Image

from tests.support.drivers import llvmpipe, needs_gles, pretend_gpu
from tools.project import executable
from tools.rendering import render, run

WIND = "08_wind --size 64x36 --particles 100 --method"


@pytest.mark.parametrize("highest", ["4.6", "4.3"])
def test_a_driver_that_gives_only_what_is_asked_for_is_asked_for_its_best(highest):
    assert render(f"{WIND} compute", env=pretend_gpu(highest)).report["renderer"] == "Pretend GPU"


@pytest.mark.parametrize("highest", ["4.1", "3.3"])
def test_a_driver_without_compute_draws_all_the_same(highest):
    driver = pretend_gpu(highest)
    assert "--method points" in run(f"{WIND} compute", env=driver).stderr
    assert np.array_equal(render("03_triangle", env=driver).pixels, render("03_triangle", env=llvmpipe()).pixels)


def test_a_driver_that_stops_short_of_3_3_is_refused():
    done = run("01_clear_screen", env=pretend_gpu("3.2"))
    assert (done.returncode, "cannot get OpenGL 3.3" in done.stderr) == (1, True)


@pytest.mark.parametrize(
    ("driver", "flags", "quality"),
    [
        (llvmpipe, "", "low"),
        (llvmpipe, "--quality high", "high"),
        (pretend_gpu, "", "high"),
        (pretend_gpu, "--quality low", "low"),
    ],
)
@pytest.mark.unsanitised  # Mesa 22 leaks a buffer of its own when a multisampled frame is swapped and never read
def test_quality_follows_the_renderer_unless_it_is_given(driver, flags, quality):
    command = [executable("01_clear_screen"), "--headless", "--report", *flags.split()]
    report = subprocess.run(command, env=os.environ | driver(), capture_output=True, check=True).stdout
    assert json.loads(report)["quality"] == quality


@pytest.mark.parametrize(
    ("context", "driver"), [("gl", dict), ("gl", pretend_gpu), pytest.param("gles", dict, marks=needs_gles)]
)
def test_high_quality_smooths_edges_and_keeps_the_area(context, driver):
    low, high, again = (
        render(f"03a_first_triangle --quality {quality}", context=context, env=driver()).pixels
        for quality in ("low", "high", "high")
    )
    shades = [len(np.unique(pixels.reshape(-1, 3), axis=0)) for pixels in (low, high)]
    assert shades[0] == 2
    assert shades[1] >= 5  # none to all of four samples
    assert high.mean() == pytest.approx(low.mean(), rel=0.01)
    assert np.array_equal(high, again)


@pytest.fixture
def stripes_at_a_slant(own_shaders, tmp_path):
    """Draws stripes that are 4 pixels wide, from a texture that is squashed 8 times along them."""
    picture = tmp_path / "stripes.png"
    Image.fromarray(np.tile(np.repeat(np.uint8([0, 255]), 4), (64, 8))).save(picture)
    (own_shaders / "05_textured_cube/cube.frag").write_text(
        "uniform sampler2D picture;\nout vec4 pixel;\n"
        "void main() { pixel = texture(picture, gl_FragCoord.xy / vec2(64, 8) - vec2(0, 4)); }"
    )

    def contrast(quality, driver):
        env = driver | {"COURSE_DATA": str(own_shaders.parent)}
        frame = render(f"05_textured_cube --size 64x64 --quality {quality} --texture", picture, env=env)
        return np.ptp(frame.pixels[32, 24:40, 0])

    return contrast


def test_high_quality_on_a_gpu_keeps_a_slanted_texture_sharp(stripes_at_a_slant):
    assert stripes_at_a_slant("low", pretend_gpu()) < 20
    assert stripes_at_a_slant("high", pretend_gpu()) > 150


def test_high_quality_in_software_does_not_blur_a_texture():
    low, high = (render(f"05_textured_cube --quality {quality}", env=llvmpipe()).pixels for quality in ("low", "high"))
    assert np.median(np.abs(low.astype(int) - high)[100:170, 180:230]) == 0
