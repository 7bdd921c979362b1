"""Choosing the match ball among things that look like one: boots, heads, the penalty spot and spare balls."""

from collections.abc import Sequence

import numpy as np

from foulsight.domain import boxes as geometry
from foulsight.domain.arrays import FloatArray
from foulsight.domain.scene import Tracks

NO_BALL = np.full(4, np.nan)
DIAMETER_H = 0.135  # of a body height, with the blur that video adds
FASTEST_HPS = 18.0  # a hard shot
REMEMBERED_S = 1.5
LEAST_MERIT = 0.24


def _merit(balls: FloatArray, height_px: FloatArray | float) -> FloatArray:
    """The detector's score, less for a ball of the wrong size for the players."""
    return balls[:, 3] * np.exp(-np.square(np.log(balls[:, 2] / (DIAMETER_H * height_px)) / 0.9))


def pick(balls: FloatArray, tracks: Tracks, memory: FloatArray) -> FloatArray:
    """One of `balls` [ball, 4], or NO_BALL, from the past alone. `memory` is its last place and the seconds since."""
    if not len(balls) or not len(tracks):
        return NO_BALL
    apart_h = np.linalg.norm(balls[:, None, :2] - geometry.feet(tracks.boxes), axis=-1) / tracks.height_px
    height_px = tracks.height_px[apart_h.argmin(axis=1)]
    # A spare ball lies far from everyone.
    merit = _merit(balls, height_px) * np.interp(apart_h.min(axis=1), [3, 7], [1, 0.3])
    if memory[2] < REMEMBERED_S:
        jump = np.linalg.norm(balls[:, :2] - memory[:2], axis=1) / height_px / (0.5 + FASTEST_HPS * memory[2])
        merit *= np.interp(jump, [0.3, 1.2], [1.3, 0.5])
    return balls[merit.argmax()] if merit.max() > LEAST_MERIT else NO_BALL


def best_path(
    candidates: Sequence[FloatArray], time_s: FloatArray, camera: FloatArray, height_px: FloatArray
) -> FloatArray:
    """[frame, 4]: the smoothest, likeliest chain through each frame's `candidates`, with NaN where it skips one."""
    path = np.full((len(candidates), 4), np.nan)
    frame = np.repeat(np.arange(len(candidates)), [len(found) for found in candidates])
    if not len(frame):
        return path
    balls = np.concatenate(candidates)
    gain = _merit(balls, height_px[frame]) - 0.6 * LEAST_MERIT
    place = (balls[:, :2] - camera[frame, :2, 2]) / height_px[frame, None]
    apart_h, elapsed_s = np.linalg.norm(place[:, None] - place, axis=-1), time_s[frame, None] - time_s[frame]
    toll = np.where(elapsed_s > 0, np.square(apart_h / (0.3 + FASTEST_HPS * np.abs(elapsed_s))), np.inf)
    total, previous = gain.copy(), np.full(len(balls), -1)
    for index in range(1, len(balls)):
        ways = total[:index] - toll[index, :index]
        if ways[best := ways.argmax()] > 0:
            total[index], previous[index] = gain[index] + ways[best], best
    index = int(total.argmax()) if total.max() > LEAST_MERIT else -1
    while index >= 0:
        path[frame[index]] = balls[index]
        index = previous[index]
    return path
