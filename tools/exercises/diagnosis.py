"""Says in words how a wrong picture differs from its target. The comparer has already decided that it does.

Each sentence reports something that was measured. Where two faults would give the same picture, it names neither alone.
"""

from itertools import permutations

import numpy as np

from tools.compare import compare
from tools.exercises.resemblance import NEARLY_ALL, Mask, Pair, box, commonest, unlike
from tools.rendering import Pixels

CHANNELS = ("red", "green", "blue")
ROUGHER = 5  # anything less may be the same detail in another place


def _colour(pixel: Pixels) -> str:
    """On the scale that shaders and glClearColor use."""
    return "(" + ", ".join(f"{level / 255:.2f}" for level in pixel) + ")"


def _empty(pair: Pair) -> str:
    if commonest(pair.yours)[1] < 1 or commonest(pair.target)[1] == 1:
        return ""
    return f"Your frame is empty: every pixel is {_colour(pair.yours[0, 0])}."


def _refitted(pair: Pair) -> str:
    if (boxes := pair.refitted()) is None:
        return ""
    drawn, wanted = boxes
    across, down = np.trunc((drawn[:2] + drawn[2:] - wanted[:2] - wanted[2:]) / 2).astype(int)
    sizes = drawn[2:] - drawn[:2], wanted[2:] - wanted[:2]
    ways = [(across, "right", "left"), (down, "down", "up")]
    place = " and ".join(f"{abs(by)} pixels too far {on if by > 0 else back}" for by, on, back in ways if abs(by) > 1)
    if np.abs(sizes[0] - sizes[1]).max() <= 1:
        return place and f"Your shape is the right size, but {place}."
    wide, tall = sizes[0] / sizes[1]
    size = f"What you drew is {wide:.2f} times as wide as it should be, and {tall:.2f} times as tall."
    return f"{size} Its middle is {place}." if place else size


def _placed(pair: Pair) -> str:
    """A shape that has only moved or turned often looks mirrored as well, so those come first."""
    if words := _refitted(pair):
        return words
    flips = {"from top to bottom": pair.yours[::-1], "from left to right": pair.yours[:, ::-1]}
    mirrors = [way for way, flipped in flips.items() if pair.mended_by(flipped)]
    if pair.mended_by(pair.yours[::-1, ::-1]):
        ways = " or ".join(["given half a turn", *(f"mirrored {way}" for way in mirrors)])
        return f"Your picture would be about right if it were {ways}."
    if pair.is_rotated():
        return f"Your shape is the target's, but at another angle{', or else mirrored' if mirrors else ''}."
    if not mirrors:
        return ""
    return (
        f"Your picture would be about right if it were mirrored {' or '.join(mirrors)}. "
        "A wrong sign can do that, in a coordinate or in a motion."
    )


def _outline(pair: Pair) -> str:
    if pair.background is None:
        return ""
    wanted, drawn = unlike(pair.target, pair.background), unlike(pair.yours, pair.background)
    missing, extra = (wanted & ~drawn)[pair.wrong].mean(), (drawn & ~wanted)[pair.wrong].mean()
    if missing > NEARLY_ALL:
        return "Something is missing: you have the background's colour where the target has not."
    if extra > NEARLY_ALL:
        return "You have drawn something where the target has only background."
    return "The outline of what you drew is not the target's." if missing + extra > 0.5 else ""


def _lighter(pair: Pair) -> str:
    """Darker or brighter, if nearly every wrong pixel is."""
    gain = pair.yours[pair.wrong].astype(int) - pair.target[pair.wrong]
    shares = {"darker": (gain.max(axis=1) <= 1).mean(), "brighter": (gain.min(axis=1) >= -1).mean()}
    return next((way for way, share in shares.items() if share > NEARLY_ALL), "")


def _detail(pair: Pair) -> str:
    if not pair.is_fine_grained():
        return ""
    if (roughness := pair.roughness()) > ROUGHER:
        return "You have fine detail that the target has not: thin lines, stripes or specks."
    if roughness < 1 / ROUGHER:
        return "The target has fine detail that yours lacks: thin lines, stripes or specks."
    return ""


def _flat_colour(pair: Pair) -> str:
    (wanted, wanted_share), (drawn, drawn_share) = (commonest(each[pair.wrong]) for each in (pair.target, pair.yours))
    if drawn_share < NEARLY_ALL:
        return ""
    instead = _colour(wanted) if wanted_share >= NEARLY_ALL else "several colours"
    return f"You have {f'the colour {_colour(drawn)}' if drawn.any() else 'pure black'} where the target has {instead}."


def _swapped(pair: Pair) -> str:
    wanted, drawn = pair.target[pair.wrong], pair.yours[pair.wrong]
    differing = unlike(drawn, wanted)
    for order in list(permutations(range(3)))[1:]:
        if (differing & ~unlike(drawn[:, order], wanted)).sum() > NEARLY_ALL * differing.sum():
            moved = [CHANNELS[index] for index in range(3) if order[index] != index]
            return f"Your colours are the target's with {', '.join(moved[:-1])} and {moved[-1]} swapped."
    return ""


def _tone(pair: Pair) -> str:
    if not (way := _lighter(pair)) or commonest(pair.yours[pair.wrong])[1] > NEARLY_ALL or not pair.is_retoned():
        return ""
    if way == "brighter":
        return "Your picture is too bright all over."
    encoded = np.rint(255 * np.maximum(1.055 * (pair.yours[pair.wrong] / 255) ** (1 / 2.4) - 0.055, 0))
    if unlike(encoded.astype(np.uint8), pair.target[pair.wrong]).mean() < 1 - NEARLY_ALL:
        return "Your picture is too dark all over, just as if linear light had not been encoded as sRGB."
    return "Your picture is too dark all over."


def _part(pair: Pair) -> str:
    way = _lighter(pair)
    subject = "Your picture" if pair.wrong.mean() > NEARLY_ALL else "Part of your picture"
    return f"{subject} is not the target's{f': those pixels are {way} in yours' if way else ''}."


def _region(wrong: Mask) -> str:
    if wrong.all():
        return "Every pixel is wrong."
    height, width = wrong.shape
    left, top, right, bottom = box(wrong)
    share = f"{wrong.mean():.0%}"
    share = {"0%": "under 1%", "100%": "over 99%"}.get(share, share)
    if (right - left) * (bottom - top) > 0.6 * wrong.size:
        return f"The wrong pixels are spread across the frame ({share} of it)."
    bounds = f"x {left} to {right - 1} and y {top} to {bottom - 1}, in pixels from the top left"
    if 2 * (right - left) > width or 2 * (bottom - top) > height:
        return f"The wrong pixels ({share} of the frame) lie within {bounds}."
    row = ("top", "", "bottom")[3 * (top + bottom) // (2 * height)]
    column = ("left", "", "right")[3 * (left + right) // (2 * width)]
    return f"It is wrong only in the {f'{row} {column}'.strip() or 'middle'} of the frame ({share} of it): {bounds}."


def diagnose(target: Pixels, yours: Pixels) -> list[str]:
    comparison = compare(target, yours)
    if target.shape != yours.shape or not comparison.wrong.any():
        return [f"{comparison.problem.capitalize()}."]
    pair = Pair(target, yours, comparison.wrong)
    if words := _empty(pair) or _placed(pair):
        return [words]
    # A shape that is in the wrong place has the wrong colours too, but saying so would only distract.
    findings = (find(pair) for find in (_tone, _outline, _detail, _flat_colour, _swapped, _part))
    return [next(filter(None, findings)), _region(pair.wrong)]
