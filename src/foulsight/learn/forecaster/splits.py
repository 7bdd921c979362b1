"""Train, Valid and Test, and how much each window counts."""

from bisect import bisect_left
from collections.abc import Hashable, Sequence

import numpy as np

from foulsight.domain.arrays import BoolArray, FloatArray
from foulsight.domain.errors import InputError
from foulsight.learn.forecaster.examples import Window

HELD_BACK = 0.1  # for each of Valid and Test, as in the paper
# The loss weighs time as if one second in ten led to a foul, so that a probability means the same whatever the data's
# rate. At the real one in 235, hardly any moment would reach an alert's 0.5.
FOUL_SHARE, MARKED_SHARE = 0.1, 0.09

Splits = dict[str, list[Window]]


def split(windows: Sequence[Window], by_match: bool, seed: int, notes: list[str]) -> Splits:
    """With under three matches that hold a foul, the last fouls and the play before each are held back instead."""
    fouls = {window.path: (window.video, window.time_s) for window in windows if window.foul}
    if len(fouls) < 3 or all(window.foul for window in windows):
        found = f"{len(fouls)} usable fouls, and {sum(not w.foul for w in windows)} windows without one"
        raise InputError(" ".join([f"The data has {found}. Training needs at least 3 of each.", *notes[-2:]]))
    rng, groups = np.random.default_rng(seed), list[Hashable](window.match for window in windows)
    if not by_match:
        groups = list(range(len(windows)))
    elif len({window.match for window in windows if window.foul}) < 3:
        notes.append("There are too few matches to hold any back, so the split is by time. Scores may flatter.")
        firsts = sorted(fouls.values())
        places = [fouls.get(window.path, (window.video, window.time_s)) for window in windows]
        groups = [min(bisect_left(firsts, place), len(firsts) - 1) for place in places]
    with_foul = {group for group, window in zip(groups, windows, strict=True) if window.foul}
    where: dict[Hashable, str] = {}
    for kind in (True, False):  # so that each split gets its share of the fouls
        own = sorted(group for group in set(groups) if (group in with_foul) == kind)  # type: ignore[type-var]
        held = max(round(HELD_BACK * len(own)), len(own) >= 3)
        names = ["train"] * (len(own) - 2 * held) + ["valid"] * held + ["test"] * held
        by_time = by_match and isinstance(groups[0], int)
        where |= dict(zip(own, names if by_time else rng.permutation(names).tolist(), strict=True))
    return {
        name: [w for g, w in zip(groups, windows, strict=True) if where[g] == name]
        for name in ("train", "valid", "test")
    }


def fouls_of(windows: Sequence[Window]) -> BoolArray:
    return np.array([window.foul for window in windows], bool)


def weights_of(windows: Sequence[Window]) -> FloatArray:
    """Their mean is one. They undo the sampling of play; with none, as in the paper, both classes count alike."""
    weights, foul = np.array([window.stands_for_s for window in windows]), fouls_of(windows)
    play = np.array([window.kind == "play" for window in windows])
    shares = (FOUL_SHARE, MARKED_SHARE, 1 - FOUL_SHARE - MARKED_SHARE) if play.any() else (0.5, 0.5, 0)
    for rows, share in zip((foul, ~foul & ~play, play), shares, strict=True):
        weights[rows] *= share / (weights[rows].sum() or 1)
    return weights / weights.mean()
