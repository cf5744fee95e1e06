"""Draws the picture that stored copies of lesson 14 read beside their tiles: make_gullies.py OUTPUT.png"""

import sys

import numpy as np
from PIL import Image

CELLS = 256  # as in those copies' ground.hpp


def gullies() -> Image.Image:
    """Eight squares of seamless noise, one above another, for inventing detail. Square k suits ground whose slope is
    k eighths of a half turn from east, towards south: its ridges and gullies run down that slope."""
    across, down = np.meshgrid(np.fft.fftfreq(CELLS, 1.0), np.fft.fftfreq(CELLS, 1.0))
    spectrum = np.fft.fft2(np.random.RandomState(14).standard_normal((CELLS, CELLS)))
    frequency = np.hypot(across, down) + 1e-9
    band = np.exp(-(np.log2(frequency / 0.15) ** 2))
    squares = []
    for angle in np.arange(8) * np.pi / 8:
        along = (across * np.cos(angle) + down * np.sin(angle)) / frequency
        square = np.fft.ifft2(spectrum * band * np.exp(-3 * along**2)).real
        square = square / square.std()
        square = 0.8 * square - 0.9 * (np.abs(square) - 0.8)  # folding it sharpens the crests
        squares.append(128 + 32 * square / square.std())
    return Image.fromarray(np.clip(np.rint(np.vstack(squares)), 0, 255).astype(np.uint8))


if __name__ == "__main__":
    gullies().save(sys.argv[1])
