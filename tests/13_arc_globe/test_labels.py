"""Names from a user's file are drawn in their own letters, or the user is told why not."""

import numpy as np
import pytest

from tools.rendering import render


@pytest.fixture
def labelled(tmp_path):
    def draw(name, flags="--hover=100,100"):
        path = tmp_path / "routes.csv"
        path.write_text(f"from,from_lon,from_lat,to,to_lon,to_lat\n{name},0,0,There,60,0\n", encoding="utf-8")
        return render(f"13_arc_globe --size 200x200 --dots 0 --no-cities --still --look=0,0 {flags} --routes", path)

    return draw


@pytest.mark.parametrize(
    ("name", "letter"), [("Timișoara", "ș"), ("Hà Nội", "ộ"), ("Gəncə", "ə"), ("Άρτα", "Ά"), ("Қостанай", "Қ")]
)
def test_latin_greek_and_cyrillic_are_drawn(labelled, name, letter):
    frame = labelled(name)
    assert (frame.report["hovered"]["title"], frame.stderr) == (name, "")
    assert not np.array_equal(frame.pixels, labelled(name.replace(letter, "?")).pixels)


@pytest.mark.parametrize("name", ["東京", "القاهرة", "Home 🏠"])
def test_a_script_that_the_font_lacks_is_named_before_anything_is_pointed_at(labelled, name):
    said = labelled(name, "").stderr
    assert name in said
    assert said.count("the font lacks") == 1
