"""Telling a new shot from a fast pan: hard cuts, and the wipes and dissolves round replays."""

import cv2
import numpy as np

from foulsight.domain.arrays import FloatArray, Image

MEMORY_S = 0.5  # about the length of a wipe
SUDDEN, GRADUAL = 0.42, 0.5  # palette distances that no camera movement reaches, in one step and over MEMORY_S
UNRELATED_LIKENESS, SOME_CHANGE = 0.35, 0.17


def palette(picture: Image) -> FloatArray:
    """The square roots of the shares of 6x6x6 colours, softened so that a small change of light moves little."""
    counts = cv2.calcHist([picture], [0, 1, 2], None, [6, 6, 6], [0, 256] * 3).reshape(6, 6, 6)
    counts = np.einsum("ai,ijk->ajk", _SOFTEN, _SOFTEN @ counts @ _SOFTEN)
    return np.sqrt(counts.ravel() / counts.sum()).astype(np.float32)


_SOFTEN = np.eye(6) + 0.15 * (np.eye(6, k=1) + np.eye(6, k=-1))


def is_new_shot(palettes: FloatArray, now: FloatArray, likeness: float, same_people: bool) -> bool:
    """`palettes` are the shot's latest, newest last; `likeness` is of the last two pictures once they are aligned.

    Two cameras on one pitch share their colours, so a small change of palette counts when nothing lines up. A whip pan
    into sunlight changes both, but keeps the `same_people` in place.
    """
    distance = np.sqrt(np.maximum(1 - palettes @ now, 0))
    unrelated = likeness < UNRELATED_LIKENESS and distance[-1] > SOME_CHANGE
    return bool(distance[-1] > SUDDEN or (not same_people and (unrelated or distance.max() > GRADUAL)))
