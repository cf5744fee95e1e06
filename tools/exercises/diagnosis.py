"""Says in words how a wrong picture differs from its target. The comparer has already decided that it does."""

from itertools import permutations

import numpy as np
from numpy.typing import NDArray

from tools.compare import LEVELS_ALLOWED, compare
from tools.rendering import Pixels

Mask = NDArray[np.bool_]
CHANNELS = ("red", "green", "blue")
NEARLY_ALL = 0.9


def _colour(pixel: Pixels) -> str:
    """On the scale that shaders and glClearColor use."""
    return "(" + ", ".join(f"{level / 255:.2f}" for level in pixel) + ")"


def _commonest(pixels: Pixels) -> tuple[Pixels, float]:
    """A colour, and the share of the pixels that have it."""
    rows = pixels.reshape(-1, 3)
    _, first, counts = np.unique(rows @ np.array([65536, 256, 1]), return_index=True, return_counts=True)
    return rows[first[counts.argmax()]], float(counts.max() / len(rows))


def _unlike(pixels: Pixels, other: Pixels) -> Mask:
    return np.asarray(np.abs(pixels.astype(int) - other).max(axis=-1) > LEVELS_ALLOWED)


def _box(mask: Mask) -> NDArray[np.int64]:
    """Left, top, right and bottom."""
    rows, columns = np.nonzero(mask)
    return np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1])


def _empty(target: Pixels, yours: Pixels, wrong: Mask) -> str:
    if _commonest(yours)[1] < 1 or _commonest(target)[1] == 1:
        return ""
    return f"Your frame is empty: every pixel is {_colour(yours[0, 0])}."


def _turned(target: Pixels, yours: Pixels, wrong: Mask) -> str:
    turns = {
        "Your picture is flipped: it is upside down.": yours[::-1],
        "Your picture is mirrored: left and right are swapped.": yours[:, ::-1],
        "Your picture is flipped and mirrored, which is the same as half a turn.": yours[::-1, ::-1],
    }
    # Lighting or a label may not have turned with the rest, so it is enough that most of the fault goes.
    left = {words: int(compare(target, turned).wrong.sum()) for words, turned in turns.items()}
    best = min(left, key=lambda words: left[words])
    return best if left[best] <= (1 - NEARLY_ALL) * wrong.sum() else ""


def _swapped(target: Pixels, yours: Pixels, wrong: Mask) -> str:
    for order in list(permutations(range(3)))[1:]:
        mended = ~_unlike(yours[wrong][:, order], target[wrong]) & _unlike(yours[wrong], target[wrong])
        if mended.sum() > NEARLY_ALL * _unlike(yours[wrong], target[wrong]).sum():
            moved = [CHANNELS[index] for index in range(3) if order[index] != index]
            return f"Colour channels are swapped: {', '.join(moved[:-1])} and {moved[-1]} have changed places."
    return ""


def _outline(target: Pixels, yours: Pixels, wrong: Mask) -> str:
    """For shapes on a plain background."""
    background, share = _commonest(target)
    wanted, drawn = _unlike(target, background), _unlike(yours, background)
    if share < 0.3 or not wanted.any() or not drawn.any() or _unlike(_commonest(yours)[0], background):
        return ""
    missing, extra = (wanted & ~drawn & wrong).sum(), (drawn & ~wanted & wrong).sum()
    if missing + extra < 0.5 * wrong.sum():
        return ""
    theirs, ours = _box(drawn), _box(wanted)
    across, down = (theirs[:2] + theirs[2:] - ours[:2] - ours[2:]) // 2
    wide, tall = (theirs[2:] - theirs[:2]) / (ours[2:] - ours[:2])
    if max(abs(wide - 1), abs(tall - 1)) < 0.03 and max(abs(across), abs(down)) > 1:
        ways = [(across, "right", "left"), (down, "down", "up")]
        steps = [f"{abs(by)} pixels too far {on if by > 0 else back}" for by, on, back in ways if abs(by) > 1]
        return f"Your shape is the right size, but {' and '.join(steps)}."
    if max(abs(wide - 1), abs(tall - 1)) >= 0.03 and max(abs(across), abs(down)) <= 3:
        return f"What you drew is {wide:.2f} times as wide as it should be, and {tall:.2f} times as tall."
    if missing > NEARLY_ALL * wrong.sum():
        return "Something is missing: you have background where the target has not."
    if extra > NEARLY_ALL * wrong.sum():
        return "You have drawn something where the target has only background."
    return "The outline of what you drew is not the target's."


def _flat_colour(target: Pixels, yours: Pixels, wrong: Mask) -> str:
    (wanted, wanted_share), (drawn, drawn_share) = _commonest(target[wrong]), _commonest(yours[wrong])
    if min(wanted_share, drawn_share) < NEARLY_ALL:
        return ""
    return f"You have the colour {_colour(drawn)} where the target has {_colour(wanted)}."


def _brightness(target: Pixels, yours: Pixels, wrong: Mask) -> str:
    if not yours[wrong].any():
        return "You have pure black where the target has not. Does every `in` and uniform really get a value?"
    gain = yours[wrong].astype(int) - target[wrong]
    if (gain.max(axis=1) <= 1).mean() > NEARLY_ALL:
        encoded = np.rint(255 * np.maximum(1.055 * (yours[wrong] / 255) ** (1 / 2.4) - 0.055, 0)).astype(np.uint8)
        unencoded = _unlike(encoded, target[wrong]).mean() < 1 - NEARLY_ALL
        return "Your picture is too dark" + (
            ", just as if linear light had not been encoded as sRGB." if unencoded else "."
        )
    return "Your picture is too bright." if (gain.min(axis=1) >= -1).mean() > NEARLY_ALL else ""


def _region(wrong: Mask) -> str:
    if wrong.all():
        return "Every pixel is wrong."
    height, width = wrong.shape
    left, top, right, bottom = _box(wrong)
    share = f"{wrong.mean():.0%}" if wrong.mean() >= 0.01 else "under 1%"
    if (right - left) * (bottom - top) > 0.6 * wrong.size:
        return f"The wrong pixels are spread across the frame ({share} of it)."
    row = ("top", "", "bottom")[3 * (top + bottom) // (2 * height)]
    column = ("left", "", "right")[3 * (left + right) // (2 * width)]
    return (
        f"It is wrong only in the {f'{row} {column}'.strip() or 'middle'} of the frame ({share} of it): "
        f"x {left} to {right - 1} and y {top} to {bottom - 1}, in pixels from the top left."
    )


def diagnose(target: Pixels, yours: Pixels) -> list[str]:
    comparison = compare(target, yours)
    if target.shape != yours.shape or not comparison.wrong.any():
        return [f"{comparison.problem.capitalize()}."]
    for whole_story in (_empty, _turned):
        if words := whole_story(target, yours, comparison.wrong):
            return [words]
    # A shape that is in the wrong place has the wrong colours too, but saying so would only distract.
    found = [_outline(target, yours, comparison.wrong)]
    if not found[0]:
        cause = _swapped(target, yours, comparison.wrong) or _brightness(target, yours, comparison.wrong)
        found = [cause, _flat_colour(target, yours, comparison.wrong)]
    return [*(list(filter(None, found)) or ["Part of your picture is not the target's."]), _region(comparison.wrong)]
