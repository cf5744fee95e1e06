"""Follows each pixel's ray into the scene, works out what it should show, and compares that with what was drawn."""

from functools import cache

import numpy as np
import pytest

from tools.rendering import render

WIDTH, HEIGHT = 320, 180
PEARS = "unlit-pear,normal-pear,lambert-pear,phong-pear,blinn-phong-pear"
CLUTTER = f"{PEARS},jug,bottle,bowl,oranges,candle,panel,cloth,window"
PLAIN = "10_lights_and_shadows --no-labels --no-grain --flare 0 --oversample 1 --map-size 256 --filter bilinear"
UP, WALL_Z = np.array([0.0, 1.0, 0.0]), -0.38
OAK, PLASTER = np.array([0.025, 0.011, 0.005]), np.array([0.062, 0.112, 0.126])
FLAME, SPOT, SPOT_TARGET = np.array([-0.1, 0.275, -0.22]), np.array([-0.1, 1.0, 0.45]), np.array([0.0, 0.0, 0.1])


@cache
def drawn(command):
    return render(command, "--size", f"{WIDTH}x{HEIGHT}").pixels.astype(float)


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def dot(a, b):
    return (a * b).sum(axis=-1, keepdims=True)


def direction(round_degrees, up_degrees):
    a, b = np.radians([round_degrees, up_degrees])
    return np.array([np.cos(b) * np.sin(a), np.sin(b), np.cos(b) * np.cos(a)])


def levels(light):
    light = np.clip(light, 0, 1)
    return 255 * np.where(light < 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)


class Camera:
    def __init__(self, look, distance, target=(0.03, 0.135, 0.0), field_of_view=20):
        self.flags = f"--look={look[0]},{look[1]} --distance {distance}"
        back = direction(*look)
        right = unit(np.cross(UP, back))
        x, y = np.meshgrid(np.arange(WIDTH) + 0.5 - WIDTH / 2, HEIGHT / 2 - np.arange(HEIGHT) - 0.5)
        pixel = 2 * np.tan(np.radians(field_of_view / 2)) / HEIGHT
        self.eye = np.array(target) + distance * back
        self.rays = unit(pixel * (x[..., None] * right + y[..., None] * np.cross(back, right)) - back)

    def plane(self, axis, offset):
        return self.eye + self.rays * ((offset - self.eye[axis]) / self.rays[..., axis, None])

    def stage(self):
        """Positions, normals and colours of the bare table and wall, and the pixels well inside either."""
        table, wall = self.plane(1, 0.0), self.plane(2, WALL_Z)
        on_wall = (wall[..., 1:2] > 0) & (self.eye[2] > WALL_Z)
        position = np.where(on_wall, wall, table)
        x, y, z = np.moveaxis(position, -1, 0)
        inside = (abs(x) < 0.78) & (y < 0.6) & (z < 0.2) & ((y > 0.015) | (z > WALL_Z + 0.025))
        return position, np.where(on_wall, [0.0, 0.0, 1.0], UP), np.where(on_wall, PLASTER, OAK), inside


def assert_shows(picture, light, where, allowed=2.0):
    where = where & (light.max(axis=-1) < 0.6)  # brighter light is rolled off
    assert where.sum() > 300
    assert levels(light)[where].max() > 20, "too dark to tell anything"
    assert abs(picture - levels(light))[where].max() <= allowed


def from_lamp(lamp, position, normal):
    return np.maximum(dot(normal, unit(lamp - position)), 0) / dot(lamp - position, lamp - position)


def from_spot(position, normal, cone=16, penumbra=0.5):
    outer, inner = np.cos(np.radians([cone, cone * (1 - penumbra)]))
    part = np.clip((dot(unit(position - SPOT), unit(SPOT_TARGET - SPOT)) - outer) / (inner - outer), 0, 1)
    return part**2 * (3 - 2 * part) * from_lamp(SPOT, position, normal)


def from_rectangle(position, normal, centre, turn_degrees, width, height, pieces=60):
    """Adds up a grid of small patches, each a point light that fades with both cosines."""
    facing = direction(turn_degrees, 0)
    total = np.zeros((*position.shape[:-1], 1))
    steps = (np.arange(pieces) + 0.5) / pieces - 0.5
    for across in steps:
        patches = centre + across * width * np.cross(UP, facing) + steps[:, None] * height * UP
        to_patch = patches - position[..., None, :]
        cosines = np.maximum(dot(to_patch, normal[..., None, :]), 0) * np.maximum(dot(to_patch, -facing), 0)
        total += (cosines / dot(to_patch, to_patch) ** 2).sum(axis=-2)
    return total * width * height / pieces**2 / np.pi


LIGHTS = {
    "ambient": ("--ambient 0.9", lambda p, n: 0.9),
    "hemisphere": (
        "--hemisphere 2",
        lambda p, n: (1 + n[..., 1:2]) * [0.6, 0.8, 1.0] + (1 - n[..., 1:2]) * [0.3, 0.18, 0.1],
    ),
    "directional": (
        "--directional 4 --sun-round -40 --sun-up 35",
        lambda p, n: 4 * dot(n, direction(-40, 35)) * [1.0, 0.8, 0.56],
    ),
    "point": (f"--point 0.12 --candle-x {FLAME[0]}", lambda p, n: 0.12 * from_lamp(FLAME, p, n) * [1.0, 0.5, 0.17]),
    "spot": ("--spot 4 --cone 16 --penumbra 0.5", lambda p, n: 4 * from_spot(p, n) * [1.0, 0.95, 0.88]),
}


@pytest.mark.parametrize("light", LIGHTS)
def test_each_light_follows_its_formula(light):
    flags, arriving = LIGHTS[light]
    view = Camera((10, 35), 2.0)
    position, normal, colour, inside = view.stage()
    picture = drawn(f"{PLAIN} --without {CLUTTER},book --only {light} {flags} {view.flags} --not-receiving table,wall")
    assert_shows(picture, colour * arriving(position, normal), inside)


@pytest.mark.parametrize("material", ["unlit", "normal", "phong", "blinn-phong"])
def test_each_material_follows_its_formula(material):
    view = Camera((-10, 40), 1.2)
    position, normal, colour, inside = view.stage()
    to_light, to_eye = unit(FLAME - position), -view.rays
    mirrored = 2 * dot(normal, to_light) * normal - to_light
    alignment = dot(mirrored, to_eye) if material == "phong" else dot(unit(to_light + to_eye), normal)
    arriving = 0.1 * from_lamp(FLAME, position, normal) * [1.0, 0.5, 0.17]
    light = colour if material == "unlit" else arriving * (colour + 0.5 * np.maximum(alignment, 0) ** 40)
    flags = f"--without {CLUTTER},book --only point --point 0.1 --candle-x {FLAME[0]} --not-receiving table,wall"
    picture = drawn(f"{PLAIN} {flags} --material {material} {view.flags}")
    if material == "normal":
        assert abs(picture - 127.5 * (normal + 1))[inside].max() <= 1.5
    else:
        assert_shows(picture, light, inside, 3)


@pytest.mark.parametrize("method", ["baked", "direct"])
def test_the_still_lifes_panel_matches_numerical_integration(method):
    view = Camera((-20, 50), 1.9)
    position, normal, colour, inside = (values[::3, ::3] for values in view.stage())
    share = from_rectangle(position, normal, np.array([0.45, 0.101, -0.04]), -100, 0.16, 0.19)
    flags = f"--without {CLUTTER},book --only area --area 10 --panel-turn -100 --method {method}"
    picture = drawn(f"{PLAIN} {flags} {view.flags}")[::3, ::3]
    clear_of_its_edge = abs(dot(position - [0.45, 0, -0.04], direction(-100, 0))[..., 0]) > 0.012
    assert_shows(picture, 10 * share * [0.55, 0.76, 1.0] * colour, inside & clear_of_its_edge, 3)


@pytest.mark.parametrize("bottom", [0.0, -0.12])
def test_the_area_light_close_up_matches_numerical_integration(bottom):
    """On the table, from 12 mm away, and on the matt ball, whose horizons cut the rectangle at every angle."""
    centre, ball = np.array([0.45, bottom + 0.19, -0.04]), np.array([0.03, 0.042, 0.125])

    def check(view, brightness, position, normal, colour, where):
        flags = f"--no-labels --oversample 1 --only area --area {brightness} --panel-size 2 --bottom={bottom}"
        share = from_rectangle(position[where], normal[where], centre, -72, 0.32, 0.38)
        light = colour * brightness * share * [0.55, 0.76, 1.0]
        assert_shows(drawn(f"10c_area_light {flags} {view.flags}")[where], light, np.ones(len(light), bool), 3)

    view = Camera((10, 50), 1.1)
    along = dot(view.rays, ball - view.eye)
    miss = np.linalg.norm(view.eye + along * view.rays - ball, axis=-1, keepdims=True)
    on_ball = view.eye + (along - np.sqrt(np.maximum(0.04**2 - miss**2, 0))) * view.rays
    check(view, 10, on_ball, unit(on_ball - ball), np.array([0.295, 0.31, 0.0275]), miss[..., 0] < 0.034)

    view = Camera((-10, 80), 2.2)
    table = view.plane(1, 0.0)
    ahead = dot(table - centre, direction(-72, 0))[..., 0]
    near = (ahead > 0.012) & (ahead < 0.06) & (abs(table[..., 2] + 0.04) < 0.12)
    check(view, 3, table, np.broadcast_to(UP, table.shape), np.array([0.1225, 0.058, 0.0235]), near)


def test_the_panels_highlight_covers_its_mirror_image():
    """Wherever the table would mirror the panel, the highlight is at its full strength of 0.5."""
    view = Camera((-72, 14), 1.0)
    position, normal, colour, inside = (values[::2, ::2] for values in view.stage())
    centre, facing = np.array([0.45, 0.101, -0.04]), direction(-72, 0)
    mirrored = view.rays[::2, ::2] * [1, -1, 1]
    hit = position + mirrored * dot(centre - position, facing) / dot(mirrored, facing) - centre
    sees_it = (abs(hit @ np.cross(UP, facing)) < 0.08) & (abs(hit[..., 1]) < 0.095)
    in_front = dot(position - centre, facing)[..., 0] > 0.02
    light = 4 * from_rectangle(position, normal, centre, -72, 0.16, 0.19) * [0.55, 0.76, 1.0] * (colour + 0.5)
    picture = drawn(f"{PLAIN} --without {CLUTTER},book --only area --material phong --method direct {view.flags}")
    assert_shows(picture[::2, ::2], light, inside & sees_it & in_front, 3)


def meets_book(start, towards):
    """Whether each ray meets one of the book's three boxes."""
    axes = np.array([direction(-14 + 90, 0), UP, direction(-14, 0)])
    start, towards = (start - [0.21, 0, -0.09]) @ axes.T, towards @ axes.T
    met = False
    for y, size in [(0.0025, (0.21, 0.005, 0.15)), (0.018, (0.2, 0.026, 0.14)), (0.0335, (0.21, 0.005, 0.15))]:
        ends = np.stack([(y * UP + side * np.array(size) / 2 - start) / towards for side in (-1, 1)])
        met = met | (np.maximum(ends.min(axis=0).max(axis=-1), 0) < ends.max(axis=0).min(axis=-1))
    return met


def all_round(mask):
    """The pixels whose eight neighbours are in the mask too."""
    return np.all([np.roll(mask, (y, x), (0, 1)) for y in (-1, 0, 1) for x in (-1, 0, 1)], axis=0)


SHADOWS = {
    "directional": ("--directional 4 --sun-round -60 --sun-up 20", lambda p: direction(-60, 20)),
    "point": (f"--point 0.2 --candle-x {FLAME[0]}", lambda p: FLAME - p),
    "spot": ("--spot 4 --cone 30 --penumbra 0", lambda p: SPOT - p),
}


def book_shadow(light, extra=""):
    """The pixels that are drawn in shadow, those that geometry puts there, and those that show the table."""
    flags, towards = SHADOWS[light]
    view = Camera((175, 65), 1.4)
    position, _, _, inside = view.stage()
    command = f"{PLAIN} --without {CLUTTER},wall --only {light} {flags} {view.flags} --map-size 2048 --oversample 2"
    lit = drawn(f"{command} --not-receiving table")[..., 0]
    table = all_round(inside & ~meets_book(view.eye, view.rays)) & (lit > 20)
    return drawn(f"{command} {extra}")[..., 0] < 0.7 * lit, meets_book(position, towards(position)), table


@pytest.mark.parametrize("light", SHADOWS)
def test_a_shadows_edge_is_where_geometry_puts_it(light):
    """A pixel is 3 mm here. The bias may shrink a shadow by two of them, and nothing may grow it by more than one."""
    dark, shadowed, table = book_shadow(light)
    assert (table & all_round(shadowed)).sum() > 200
    assert dark[table & all_round(all_round(shadowed))].all()
    assert not dark[table & all_round(~shadowed)].any()


def test_the_window_falls_where_the_suns_rays_carry_it():
    view, to_sun = Camera((10, 35), 2.0), direction(-35, 30)
    position, _, _, inside = view.stage()
    right = unit(np.cross(UP, to_sun))
    x, y = ((position - [0.1, 0.1, -0.13]) @ axis for axis in (right, np.cross(to_sun, right)))
    glass = (abs(x - 0.02) < 0.39) & (abs(y + 0.045) < 0.315) & (abs(x - 0.028) > 0.008) & (abs(y - 0.11) > 0.008)
    flags = f"--without {CLUTTER.removesuffix(',window')},book --only directional --sun-round=-35 --sun-up 30"
    bright = drawn(f"{PLAIN} {flags} {view.flags}")[..., 0] > 20
    assert min((inside & glass).sum(), (inside & ~glass).sum()) > 3000
    assert bright[inside & all_round(glass)].all()
    assert not bright[inside & all_round(all_round(~glass))].any()


def test_an_object_that_does_not_cast_leaves_no_shadow():
    dark, _, table = book_shadow("directional", "--not-casting book")
    assert not dark[table].any()


def test_no_bias_gives_acne_and_too_much_eats_the_shadow():
    acne, shadowed, table = book_shadow("directional", "--bias 0 --filter hard --method direct")
    assert acne[table & ~shadowed].mean() > 0.1
    eaten, _, _ = book_shadow("directional", "--bias 15")
    assert 0.05 < eaten[table & shadowed].mean() < 0.8


def test_the_flare_fades_as_the_bottle_hides_the_flame():
    def flare(candle_x):
        command = f"{PLAIN} --only point --look=0,4 --distance 1.15 --method direct --candle-x {candle_x}"
        return (drawn(f"{command} --flare 3") ** 2 - drawn(command) ** 2).sum()

    in_view, partly, hidden = flare(-0.03), flare(0.004), flare(0.019)
    assert hidden == 0
    assert 0.15 * in_view < partly < 0.85 * in_view
