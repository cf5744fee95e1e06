"""The one image comparer, for snapshots, exercises and the browser.

Rasterisers disagree about single pixels along edges and in fine texture, so a pixel is wrong only when nothing
within one pixel of it in the other picture comes close. The pictures differ when wrong pixels cluster or are many,
or when a patch or the whole picture has drifted lighter or darker.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tools.rendering import Pixels

LEVELS_ALLOWED = 12
CLUSTER_SIDE, PATCH_SIDE = 8, 16
DRIFT_CAP = 24  # so that an edge that has moved by a pixel does not count as drift

Levels = NDArray[np.int32]


@dataclass(frozen=True)
class Tolerance:
    levels: int  # of 255, beyond the range of the neighbouring pixels, before a pixel is wrong
    cluster: int  # wrong pixels in one square of CLUSTER_SIDE; a vanished 8x8 point makes 64
    fraction: float  # of all the pixels that may be wrong
    patch_drift: float  # levels, averaged over a square of PATCH_SIDE
    frame_drift: float  # levels, averaged over the whole picture
    blur: int = 1  # the side of the square over which both pictures are first averaged


# Two frames from one driver, as in marking.
STRICT = Tolerance(LEVELS_ALLOWED, cluster=16, fraction=0.001, patch_drift=4, frame_drift=4)
# Drivers may choose other mipmap levels, filter with fewer bits and round each blended layer their own way. That moves
# fine detail and tints a patch, but it leaves shapes where they are, and hardly changes the picture's mean.
ACROSS_DRIVERS = Tolerance(levels=24, cluster=24, fraction=0.005, patch_drift=18, frame_drift=1.5)
# --quality high adds samples and detail, so all that is asked is the same scene in the same light.
ACROSS_QUALITIES = Tolerance(levels=32, cluster=64, fraction=0.02, patch_drift=DRIFT_CAP, frame_drift=6, blur=5)


@dataclass
class Comparison:
    problem: str  # empty when the pictures match
    wrong: NDArray[np.bool_]  # the pixels to blame
    difference: Pixels  # a picture of them, over the expected one dimmed

    @property
    def matches(self) -> bool:
        return not self.problem


def _excess(picture: Levels, other: Levels) -> Levels:
    """How far each pixel lies outside the range of the 3x3 pixels round it in the other picture."""
    rows, columns = picture.shape[:2]
    padded = np.pad(other, ((1, 1), (1, 1), (0, 0)), mode="edge")
    near = np.stack([padded[y : y + rows, x : x + columns] for y in range(3) for x in range(3)])
    return np.asarray(np.maximum(picture - near.max(axis=0), near.min(axis=0) - picture).max(axis=2))


def _window_sums(values: Levels, side: int) -> Levels:
    """For each pixel, the sum over the square of that side centred on it."""
    margin = (side // 2 + 1, side - side // 2 - 1)
    total = np.pad(values, [margin, margin] + [(0, 0)] * (values.ndim - 2)).cumsum(axis=0).cumsum(axis=1)
    return np.asarray(total[side:, side:] - total[:-side, side:] - total[side:, :-side] + total[:-side, :-side])


def compare(expected: Pixels, actual: Pixels, allowed: Tolerance = STRICT) -> Comparison:
    if expected.shape != actual.shape:
        sizes = [f"{picture.shape[1]}x{picture.shape[0]}" for picture in (actual, expected)]
        return Comparison(
            "the picture is {}, not {}".format(*sizes), np.ones(expected.shape[:2], bool), np.zeros_like(expected)
        )

    wanted, got = (_window_sums(each.astype(np.int32), allowed.blur) // allowed.blur**2 for each in (expected, actual))
    wrong = np.maximum(_excess(wanted, got), _excess(got, wanted)) > allowed.levels
    cluster = int(_window_sums(wrong.astype(np.int32), CLUSTER_SIDE).max())
    change = np.clip(got - wanted, -DRIFT_CAP, DRIFT_CAP)
    drift = np.abs(_window_sums(change, PATCH_SIDE)).max(axis=2) / PATCH_SIDE**2
    frame_drift = np.abs((got - wanted).mean(axis=(0, 1))).max()

    problem = ""
    if cluster > allowed.cluster or wrong.mean() > allowed.fraction:
        problem = f"{wrong.sum()} pixels are wrong, up to {cluster} of them in one {CLUSTER_SIDE}x{CLUSTER_SIDE} square"
    elif drift.max() > allowed.patch_drift:
        problem = f"a patch is too light or too dark, by {drift.max():.1f} levels"
    elif frame_drift > allowed.frame_drift:
        problem = f"the whole picture is too light or too dark, by {frame_drift:.1f} levels"
        wrong |= drift > allowed.frame_drift
    wrong |= (drift > allowed.patch_drift) & (np.abs(change).max(axis=2) > allowed.patch_drift)
    difference = np.repeat(expected.max(axis=2, keepdims=True) // 4, 3, axis=2)
    difference[wrong] = (255, 40, 120)
    return Comparison(problem, wrong, difference)
