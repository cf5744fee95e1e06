"""The pictures, against facts from almanacs and sums done here."""

import math

import numpy as np
import pytest

from tools.rendering import render, run

BARE = "07_solar_system --no-labels --no-orbits --size 240x240"
PIXELS_PER_RADIAN = 120 / math.tan(math.radians(16))


def brightness(command):
    return render(command).pixels.mean(axis=2)


def centre_of(mask):
    """Rightwards and upwards from the middle of the frame."""
    rows, columns = np.nonzero(mask)
    return np.array([columns.mean() + 0.5 - mask.shape[1] / 2, mask.shape[0] / 2 - rows.mean() - 0.5])


def test_planets_stand_at_their_longitudes_seen_from_the_north():
    drawn = render(f"{BARE} --size 400x400 --date 2024-02-29T06:00Z --look=270,90 --distance 1.1")
    red, green, blue = drawn.pixels.astype(int).transpose(2, 0, 1)
    rows, columns = np.indices(red.shape)
    away_from_sun = np.hypot(rows - 200, columns - 200) > 45
    colours = {"Mars": (red > green + 40) & (red > 90), "Neptune": (blue > red + 60) & (blue > green + 30)}
    for name, longitude in {"Mars": 292.94, "Neptune": 356.92}.items():  # from DE431
        x, y = centre_of(colours[name] & away_from_sun)
        assert math.degrees(math.atan2(y, x)) % 360 == pytest.approx(longitude, abs=1.5)
        x, y, _ = drawn.report["bodies"][name]
        assert math.degrees(math.atan2(y, x)) % 360 == pytest.approx(longitude, abs=0.03)
    assert np.linalg.norm(drawn.report["bodies"]["Moon"]) == pytest.approx(401363, rel=0.001)


def test_the_moon_has_its_real_phase_even_at_the_readable_scale():
    # Meeus, "Astronomical Algorithms", example 48.a: 67.9% is lit, and it is waxing, so lit from the right.
    lit = brightness(f"{BARE} --focus moon --date 1992-04-12")[40:200, 37:203] > 22
    across = np.nonzero(lit[78:82].all(axis=0))[0]
    # From close by we see less than half of the ball, so the terminator is found by its longitude.
    terminator = math.asin(1 - 2 * 0.6786)
    expected = PIXELS_PER_RADIAN * math.sin(terminator) / (1.45 * PIXELS_PER_RADIAN / 120 - math.cos(terminator))
    assert across.min() - 83 == pytest.approx(expected, abs=2.5)
    assert across.max() + 1 - 83 == pytest.approx(83, abs=1.5)


def test_the_eclipse_of_2024_darkens_mexico():
    # NASA's canon: greatest at 18:17:20, when the shadow's axis passed 0.343 radii from the centre, to the north.
    pixels = render(f"{BARE} --focus earth --scale 1 --date 2024-04-08T18:17:20Z --look=19.06,0 --distance 0.4").pixels
    shadow = np.pad(pixels[60:180, 60:180].max(axis=2) < 30, 60)
    radii_away = 0.4 * 3.1 * PIXELS_PER_RADIAN / 120
    x, y = centre_of(shadow) / PIXELS_PER_RADIAN * (radii_away - math.sqrt(1 - 0.343**2))
    assert math.hypot(x, y) == pytest.approx(0.343, abs=0.02)
    assert y > 0.3
    red, _, blue = pixels[70:110, 95:125].reshape(-1, 3).T.astype(int)
    assert (red > blue + 5).any(), "there is dry land round the shadow"


def test_saturn_and_its_rings_shade_each_other():
    # PyEphem has the Sun at longitude 20.6° from Saturn on this date, and 11.8° north of the rings.
    saturn = f"{BARE} --focus saturn --scale 1 --date 2011-11-01"
    sun_height = math.radians(11.8)

    from_pole = brightness(f"{saturn} --look=79.53,61.95")
    bearings, b_ring_pixels = np.radians(np.arange(360)), 1.8 * 120 / 2.7
    rows, columns = 120 - b_ring_pixels * np.sin(bearings), 120 + b_ring_pixels * np.cos(bearings)
    dark = np.nonzero(from_pole[rows.astype(int), columns.astype(int)] < 50)[0]
    # The shadow is half an ellipse, one radius wide on each side and this many long; it crosses the circle r = 1.8.
    length = math.hypot(1, 0.902 / math.tan(sun_height))
    half_width = math.sqrt((length**2 - 1.8**2) / (length**2 - 1))
    assert len(dark) == pytest.approx(2 * math.degrees(math.asin(half_width / 1.8)), abs=3)
    # It points away from the Sun, which in this frame is 29° above the right.
    assert np.angle(np.exp(1j * bearings[dark]).sum(), deg=True) == pytest.approx(29, abs=2)

    # From the Sun's side but higher up, the dark band lies below the bright equator, and the north is clear.
    column = brightness(f"{saturn} --look=20.6,28")[:, 118:122].mean(axis=1)
    assert column[95:135].min() > 110
    assert column[140:148].min() < 70 < column[147:150].max() - 50  # and beyond it is sunlight again


def test_the_widest_gap_shows_in_the_rings_shadow_on_the_first_frame():
    column = brightness(f"{BARE} --size 480x480 --focus saturn --scale 1 --date 2011-11-01 --look=20.6,28")
    shadow = column[270:310, 236:244].mean(axis=1)
    dark = np.nonzero(shadow < 70)[0]
    assert shadow[dark[0] : dark[-1]].max() > 90


def test_sirius_is_in_its_place():
    # Its ecliptic longitude is 104.08° and its latitude -39.61°. The camera points 5° south of it.
    light = brightness(f"{BARE} --focus neptune --scale 1 --distance 1000 --look=284.08,44.61")
    light[115:125, 115:125] = 0  # Neptune
    y = round(120 - PIXELS_PER_RADIAN * math.tan(math.radians(5)))
    assert light[y - 1 : y + 1, 119:121].min() > 240


def test_neptune_stands_still_at_true_scale():
    # The model's Neptune is so large that rounding cannot move it, and the true one must look just the same.
    close_up = f"{BARE} --size 600x600 --focus neptune --date 2005-01-01 --look=135,0 --distance 0.75"
    for seconds in (0, 1):
        model, true = (brightness(f"{close_up} --start {seconds} --scale {scale}") for scale in (0, 1))
        assert model[300, 300] > 100
        assert np.abs(model - true).max() < 20


def test_the_clock_runs_both_ways_and_stops_at_the_ends():
    def date_after(flags):
        return render(f"07_solar_system --size 32x32 --scale 1 --start 10 --frames 2 --rate 6 {flags}").report["date"]

    assert date_after("--date 2000-01-01") == "2000-03-01T02:24:00Z"
    assert date_after("--date 1800-02-01 --reverse") == "1800-01-01T00:00:00Z"


@pytest.mark.parametrize(
    ("flags", "words"),
    [("--date 2051-01-01", "1800 to 2050"), ("--focus pluto", "Neptune"), ("--scale 2", "2"), ("--rate -1", "-1")],
)
def test_bad_flags_are_refused(flags, words):
    done = run(f"07_solar_system {flags}")
    assert done.returncode in (1, 2)
    assert flags.split()[0] in done.stderr
    assert words in done.stderr
