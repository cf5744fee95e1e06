"""The drawn globe: arcs through known midpoints, draw calls, hovering, and a real window."""

import numpy as np
import pytest

from tools.rendering import render, run

LESSON = "13_arc_globe"
BARE = f"{LESSON} --dots 0 --no-cities --spin 0 --size 201x201"
HALF_DRAWN, LANDING = 4.725, 6.3  # seconds, for a lone route


@pytest.fixture
def routes(tmp_path):
    def write(*rows):
        path = tmp_path / "trips 旅.csv"
        lines = [f"Here,{a},{b},There,{c},{d}\n" for a, b, c, d in rows]
        path.write_text("from,from_lon,from_lat,to,to_lon,to_lat\n" + "".join(lines))
        return path

    return write


def pink_places(pixels, least=180):
    """From the middle of the frame, rightwards and down."""
    return np.argwhere(pixels[..., 0] > least)[:, ::-1] - (np.array(pixels.shape[1::-1]) - 1) / 2


# Two ends at one latitude L, 2 D apart in longitude, have their midpoint at the latitude atan(tan L / cos D).
MIDPOINTS = {
    "along the equator": ((10, 0, 100, 0), (55, 0)),
    "bowing to the pole": ((0, 45, 90, 45), (45, 54.7356)),
    "over the pole": ((-90, 60, 90, 60), (0, 90)),
    "across the date line": ((150, -30, -150, -30), (180, -33.6901)),
    "from the equator to the pole": ((-70, 0, 123, 90), (-70, 45)),
    "between antipodes": ((-3.7, 40.4, 176.3, -40.4), (176.3, 49.6)),
    "from pole to pole": ((20, 90, 20, -90), (-160, 0)),
}


@pytest.mark.parametrize(("ends", "midpoint"), MIDPOINTS.values(), ids=MIDPOINTS)
def test_a_half_drawn_arc_ends_at_the_midpoint(routes, ends, midpoint):
    look = "--look={},{}".format(*midpoint)
    # At this distance a pixel is a tenth of a degree.
    frame = render(f"{BARE} {look} --distance 1.6 --height 0 --width 1 --start {HALF_DRAWN}", "--routes", routes(ends))
    places = pink_places(frame.pixels)
    backwards = places.mean(axis=0) / np.linalg.norm(places.mean(axis=0))
    assert np.linalg.norm(places[np.argmin(places @ backwards)]) < 1.5


def test_the_top_of_an_arc_is_as_high_and_as_wide_as_asked(routes):
    frame = render(f"{BARE} --look=0,0 --distance 6 --width 6", "--routes", routes((-90, 45, 90, 45)))
    column = [y for x, y in pink_places(frame.pixels, 190) if x == 0]
    top = 1 + 0.19 * np.sqrt(np.pi / 2)
    assert -np.mean(column) == pytest.approx(100.5 * top / 6 / np.tan(np.radians(15)), abs=0.6)
    assert len(column) == pytest.approx(6, abs=1)


def test_the_tallest_arc_is_not_cut_off(routes):
    frame = render(f"{BARE} --look=0,0 --distance 10 --height 1.5 --still", "--routes", routes((-90, 0.1, 90, 0.1)))
    top = 1 + 1.5 * 0.19 * np.sqrt(np.pi)
    assert -pink_places(frame.pixels)[:, 1].min() == pytest.approx(100.5 * top / 10 / np.tan(np.radians(15)), abs=1.5)


def test_a_shift_slides_the_whole_picture():
    view = f"{LESSON} --size 200x160 --dots 3000"
    centred, shifted = (render(f"{view} --shift={shift}").pixels.astype(int) for shift in ("0,0", "0.4,-0.4"))
    assert np.abs(shifted[32:, 40:] - centred[:-32, :-40]).mean() < 0.1


def test_the_globe_hides_what_is_behind_it(routes):
    frame = render(f"{BARE} --look=180,0 --hover=100,100", "--routes", routes((-20, 0, 20, 0)))
    assert len(pink_places(frame.pixels)) == 0
    assert frame.report["hovered"]["title"] == ""


def test_a_pulse_spreads_from_the_destination(routes):
    command, path = f"{BARE} --look=0,0 --distance 2", routes((-30, 0, 0, 0))
    reach = [
        pink_places(render(command, "--routes", path, "--start", LANDING + s).pixels, 90)[:, 0].max()
        for s in (-1, -0.3, 0)
    ]
    assert reach[0] < 4 < reach[1] < reach[2]


def test_draw_calls_do_not_grow_with_the_routes(routes):
    rows = np.random.default_rng(13).uniform(-1, 1, (100_000, 4)) * [180, 90, 180, 90]
    few, many, all_at_once = (
        render(f"{LESSON} --size 64x64 {flags}", "--routes", routes(*rows[:count].round(3))).report
        for count, flags in [(100, ""), (100_000, ""), (3000, "--still")]
    )
    assert (few["routes"], many["routes"], all_at_once["arcs_drawn"]) == (100, 100_000, 3000)
    assert few["draw_calls"] == many["draw_calls"] == all_at_once["draw_calls"]


def test_hovering_names_a_city_where_the_projection_puts_it():
    # Seen from over (0, 0), Nairobi is to the right and Paris is above.
    for name, lon, lat in [("Nairobi", 36.815, -1.281), ("Paris", 2.353, 48.858)]:
        lon, lat = np.radians([lon, lat])
        scale = 300 / np.tan(np.radians(15)) / (4.65 - np.cos(lat) * np.cos(lon))
        x, y = 300 + scale * np.cos(lat) * np.sin(lon), 300 - scale * np.sin(lat)
        frame = render(f"{LESSON} --size 600x600 --dots 0 --look=0,0 --hover={x},{y}")
        assert frame.report["hovered"]["title"] == name


def test_hovering_names_the_nearest_route(routes):
    # The last of 300 has a number that needs two bytes.
    path = routes(*[(-30, 4, 30, 4)] * 299, (-45, 0, 45, 0))
    hovered = render(f"{BARE} --look=0,0 --still --hover=100,98", "--routes", path).report["hovered"]
    assert hovered == {"title": "Here to There", "detail": "10008 km"}


def test_it_turns_eastwards_by_time_and_faces_your_routes(routes):
    look = render(f"{LESSON} --size 64x64 --start 2 --frames 31", "--routes", routes((100, 0, 140, 0))).report["look"]
    assert look == pytest.approx({"lon": 120 - 3 * 2.5, "lat": 0}, abs=1e-6)


def test_routes_within_one_city_fill_the_frame_and_stay_there(routes):
    path = routes((-74.01, 40.71, -73.95, 40.78), (-73.99, 40.75, -73.87, 40.77), (-73.98, 40.68, -74.0, 40.74))
    places = pink_places(render(f"{LESSON} --size 200x200 --still --start 20", "--routes", path).pixels)
    assert np.ptp(places, axis=0).max() > 80
    assert np.abs(places).max() < 95


def test_a_bad_row_stops_the_lesson_or_is_named(routes):
    path = routes((1, 2, 3, 4), (1, 200, 3, 4))
    refused, skipped = run(LESSON, "--routes", path), run(f"{BARE} --skip-bad-rows", "--routes", path)
    assert (refused.returncode, skipped.returncode) == (1, 0)
    for done in (refused, skipped):
        assert path.name in done.stderr
        assert "line 3: from_lat is '200'" in done.stderr


def test_in_a_window_a_bad_drop_keeps_the_old_routes_and_the_pointer_names_one(desktop, routes, tmp_path):
    window = desktop.open(f"{LESSON} --spin 0 --still --no-cities", "--routes", routes((0, 0, 10, 10)))
    window.drop(routes((60, 0, 120, 0), (0, 80, 180, 80), (0, -80, 180, -80)))
    (tmp_path / "words.csv").write_text("not routes\n")
    window.drop(tmp_path / "words.csv")
    window.wait_for_message("words.csv")
    window.move(200, 151)
    window.wait_for_pixels(lambda p: ((p[..., 0] > 200) & (p[..., 1] > 180) & (p[..., 2] < 150)).any(), "a gold arc")
    report = window.quit()
    assert (report["routes"], report["hovered"]["detail"]) == (3, "6672 km")
