"""Resizing the window and saving shaders leave no OpenGL object behind."""

import pytest

from tests.support.preload import preloading
from tools.project import ROOT, lessons
from tools.rendering import render

WITH_SHADERS = [lesson.name for lesson in lessons() if (ROOT / "shaders" / lesson.name).is_dir()]


def assert_nothing_leaks(command, times, shaders):
    """The counts are exact, so one object lost in a resize or a reload shows at once."""
    env = preloading("restless") | {"RESTLESS_SHADERS": str(shaders), "COURSE_DATA": str(shaders.parent.parent)}
    once, often = (render(f"{command} --size 80x46 --frames {1 + n}", env=env).report["gl_objects"] for n in (1, times))
    assert often["made"] - once["made"] >= 3 * (times - 1)  # a reload makes a program and its two shaders, at least
    assert often["alive"] == once["alive"]


@pytest.mark.unsanitised
def test_a_thousand_times_in_a_lesson_with_framebuffers(own_shaders):
    assert_nothing_leaks("08b_trails", 1000, own_shaders / "08_wind")


@pytest.mark.parametrize("lesson", WITH_SHADERS)
def test_a_few_times_in_every_lesson(lesson, own_shaders):
    assert_nothing_leaks(lesson, 3, own_shaders / lesson)
