"""Tests what a wrong picture has in common with its target, by undoing each possible fault and comparing again."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from tools.compare import LEVELS_ALLOWED, compare
from tools.rendering import Pixels

Mask = NDArray[np.bool_]
NEARLY_ALL = 0.9
PLAIN_SHARE = 0.7  # of the frame's border, for one colour to count as its background


def commonest(pixels: Pixels) -> tuple[Pixels, float]:
    """A colour, and the share of the pixels that have it."""
    rows = pixels.reshape(-1, 3)
    _, first, counts = np.unique(rows @ np.array([65536, 256, 1]), return_index=True, return_counts=True)
    return rows[first[counts.argmax()]], float(counts.max() / len(rows))


def unlike(pixels: Pixels, other: Pixels, levels: int = LEVELS_ALLOWED) -> Mask:
    return np.asarray(np.abs(pixels.astype(int) - other).max(axis=-1) > levels)


def box(mask: Mask) -> NDArray[np.int64]:
    """Left, top, right and bottom."""
    rows, columns = np.nonzero(mask)
    return np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1])


def _border(pixels: Pixels) -> Pixels:
    return np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])


def _neighbours(mask: Mask) -> Mask:
    """The 3x3 pixels round each, along the last two axes."""
    return np.lib.stride_tricks.sliding_window_view(np.pad(mask, 1, mode="edge"), (3, 3))


def _edges(pixels: Pixels) -> NDArray[np.int64]:
    """How much the picture changes from each pixel to the next."""
    levels = pixels.astype(int)
    down, across = (np.abs(np.diff(levels, axis=axis, append=levels.take([-1], axis))) for axis in (0, 1))
    return np.asarray((down + across).sum(axis=2))


@dataclass
class Pair:
    target: Pixels
    yours: Pixels
    wrong: Mask

    def mended_by(self, attempt: Pixels) -> bool:
        """Lighting or a label may not have moved with the rest, so it is enough that nearly all of the fault goes."""
        return bool(compare(self.target, attempt).wrong.sum() <= (1 - NEARLY_ALL) * self.wrong.sum())

    @cached_property
    def background(self) -> Pixels | None:
        """If both are shapes on the same plain one."""
        (colour, share), (yours, your_share) = (commonest(_border(each)) for each in (self.target, self.yours))
        shapes = unlike(self.target, colour).any() and unlike(self.yours, colour).any()
        return colour if min(share, your_share) >= PLAIN_SHARE and shapes and not unlike(yours, colour) else None

    def refitted(self) -> tuple[NDArray[np.int64], NDArray[np.int64]] | None:
        """The boxes round your shape and the target's, if moving and stretching the one onto the other mends it."""
        if self.background is None:
            return None
        drawn, wanted = (box(unlike(pixels, self.background)) for pixels in (self.yours, self.target))
        shape = Image.fromarray(self.yours).crop(tuple(drawn)).resize(tuple(wanted[2:] - wanted[:2]), Image.BILINEAR)
        attempt = np.full_like(self.yours, self.background)
        attempt[wanted[1] : wanted[3], wanted[0] : wanted[2]] = np.asarray(shape)
        return (drawn, wanted) if self.mended_by(attempt) else None

    def is_rotated(self) -> bool:
        """About the middle of the frame. The angle is sought in small copies."""
        if self.background is None:
            return False
        fill, yours = tuple(map(int, self.background)), Image.fromarray(self.yours)
        size = (yours.width // 3, yours.height // 3)
        small, wanted = yours.resize(size), np.asarray(Image.fromarray(self.target).resize(size), int)

        def misfit(degrees: float) -> int:
            return int(np.abs(np.asarray(small.rotate(degrees, Image.BILINEAR, fillcolor=fill)) - wanted).sum())

        rough = min(range(0, 360, 3), key=misfit)
        best = min((rough + quarters / 4 for quarters in range(-8, 9)), key=misfit)
        return self.mended_by(np.asarray(yours.rotate(best, Image.BILINEAR, fillcolor=fill)))

    def is_retoned(self) -> bool:
        """Nearly everything that can be seen has changed, and each level always to about the same other."""
        subject = self.target.max(axis=2) > 2 * LEVELS_ALLOWED
        if self.background is not None:
            subject &= unlike(self.target, self.background)
        wanted, drawn = self.target[subject], self.yours[subject]
        if not subject.any() or unlike(wanted, drawn, 2).mean() < 0.8:
            return False
        usual = np.bincount(wanted.ravel(), drawn.ravel()) / np.maximum(np.bincount(wanted.ravel()), 1)
        return bool(unlike(drawn, usual[wanted]).mean() < 1 - NEARLY_ALL)

    @cached_property
    def _near_wrong(self) -> Mask:
        return np.asarray(_neighbours(self.wrong).any(axis=(2, 3)))

    def is_fine_grained(self) -> bool:
        """Most of the pixels that differ are next to one that hardly does."""
        difference = np.abs(self.yours.astype(int) - self.target).max(axis=2)
        differing = self._near_wrong & (difference > LEVELS_ALLOWED)
        if not differing.any():
            return False
        strong = difference > np.median(difference[differing]) / 2
        return bool(_neighbours(strong).all(axis=(2, 3))[differing & strong].mean() < 0.5)

    def roughness(self) -> float:
        """Where it is wrong, the edges that only yours has over those that only the target has."""
        surplus = (_edges(self.yours) - _edges(self.target))[self._near_wrong]
        return float((surplus[surplus > 0].sum() + 1) / (1 - surplus[surplus < 0].sum()))
