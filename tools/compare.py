"""The one image comparer, for snapshots, exercises and the browser.

Rasterisers disagree about single pixels along edges and in fine texture, so a pixel is wrong only when nothing
within one pixel of it in the other picture comes close. The pictures differ when wrong pixels cluster or are many,
or when a whole patch has drifted lighter or darker.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tools.rendering import Pixels

LEVELS_ALLOWED = 12  # of 255, beyond the range of the neighbouring pixels
CLUSTER_SIDE, CLUSTER_ALLOWED = 8, 16  # a vanished 8x8 point makes 64
FRACTION_ALLOWED = 0.001
PATCH_SIDE, DRIFT_ALLOWED = 16, 4.0
DRIFT_CAP = 24  # so that an edge that has moved by a pixel does not count as drift

Levels = NDArray[np.int32]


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


def compare(expected: Pixels, actual: Pixels) -> Comparison:
    if expected.shape != actual.shape:
        sizes = [f"{picture.shape[1]}x{picture.shape[0]}" for picture in (actual, expected)]
        return Comparison(
            "the picture is {}, not {}".format(*sizes), np.ones(expected.shape[:2], bool), np.zeros_like(expected)
        )

    wanted, got = expected.astype(np.int32), actual.astype(np.int32)
    wrong = np.maximum(_excess(wanted, got), _excess(got, wanted)) > LEVELS_ALLOWED
    cluster = int(_window_sums(wrong.astype(np.int32), CLUSTER_SIDE).max())
    drift = np.abs(_window_sums(np.clip(got - wanted, -DRIFT_CAP, DRIFT_CAP), PATCH_SIDE)).max(axis=2) / PATCH_SIDE**2

    problem = ""
    if cluster > CLUSTER_ALLOWED or wrong.mean() > FRACTION_ALLOWED:
        problem = f"{wrong.sum()} pixels are wrong, up to {cluster} of them in one {CLUSTER_SIDE}x{CLUSTER_SIDE} square"
    elif drift.max() > DRIFT_ALLOWED:
        problem = f"a patch is too light or too dark, by {drift.max():.1f} levels"
    wrong |= (drift > DRIFT_ALLOWED) & (np.abs(got - wanted).max(axis=2) > DRIFT_ALLOWED)
    difference = np.repeat(expected.max(axis=2, keepdims=True) // 4, 3, axis=2)
    difference[wrong] = (255, 40, 120)
    return Comparison(problem, wrong, difference)
