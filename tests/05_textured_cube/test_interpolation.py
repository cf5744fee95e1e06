"""Step 05e's correction by hand, against the rasteriser's own."""

import shutil

import numpy as np

from tools.project import ROOT
from tools.rendering import render


def test_the_correction_by_hand_is_what_the_rasteriser_does_with_a_true_w(tmp_path):
    shutil.copytree(ROOT / "shaders", tmp_path / "shaders")
    shutil.copytree(ROOT / "assets/photos", tmp_path / "assets/photos")
    shader = tmp_path / "shaders/05_textured_cube/slanted.vert"
    shader.write_text(shader.read_text().replace("vec4(clip.xyz / clip.w, 1.0)", "clip"))
    command = "05e_perspective_correction --size 400x200"  # the two squares are 176 pixels apart
    by_hand = render(command).pixels.astype(int)
    true = render(command, env={"COURSE_DATA": str(tmp_path)}).pixels[:, 24:200]
    assert np.abs(by_hand[:, 200:376] - true).mean() < 0.5
    assert np.abs(by_hand[:, 24:200] - true).mean() > 5
