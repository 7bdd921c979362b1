"""The errors of our detector and pose network, as `benchmarks/pose_noise.py` measures them.

Everything that makes a joint hard to see adds to its *difficulty*, which is how far its confidence's logit falls.
"""

import numpy as np
from numpy.random import Generator
from scipy.signal import lfilter
from scipy.special import expit, ndtri

from foulsight.domain import boxes as geometry
from foulsight.domain.arrays import BoolArray, FloatArray
from foulsight.domain.skeleton import HIPS, MIRROR
from foulsight.simulate.figure import Look
from foulsight.simulate.stadium import GRASS
from foulsight.simulate.views import Sight
from foulsight.vision.kits import NAMES, kits_from, unit

# From 500 of the LSP test people. Columns are shoulders, elbows, wrists, hips, knees and ankles.
CONFIDENCE_LOGIT = np.array([1.79, 1.33, 0.81, 1.75, 1.25, 1.29])
ERROR_SIGMAS = np.array([-1, 0, 1, 2])
ERROR = np.array([  # at those quantiles, as a share of the box's longer side, with flips undone
    (0.013, 0.015, 0.016, 0.017, 0.013, 0.013),
    (0.030, 0.038, 0.044, 0.035, 0.029, 0.029),
    (0.063, 0.106, 0.186, 0.070, 0.077, 0.081),
    (0.181, 0.319, 0.488, 0.192, 0.343, 0.434),
])  # fmt: skip
FACE_LOGIT, FLIPPED, ERROR_WITH_DOUBT = 2.48, 0.10, 0.44
HEIGHTS_PX, SIZE_DIFFICULTY = (10, 16, 24, 40, 64, 110), (1.7, 0.92, 0.39, 0.11, 0.03, 0)
ERROR_PER_DIFFICULTY = 0.7  # in sigmas; the smaller sizes' errors then follow from their confidence

# Set so that the statistics of simulated duels match those of real ones.
VIDEO_DIFFICULTY, VIDEO_SPREAD = 0.7, 0.35  # blur, compression and loose boxes: one draw for a whole view
LOW, HIDDEN, UNDETECTED, OUT_OF_FRAME = 1.2, 0.6, 0.6, 1.5
BLIND = 3.5
JOINTS_LAST_S, ERRORS_LAST_S, FLIPS_LAST_S, MISSES_LAST_S, BALL_LASTS_S = 0.11, 0.45, 3.0, 0.5, 0.15

_KIND = np.r_[[0] * 5, np.repeat(np.arange(6), 2)]  # LSP has no face; it errs as the shoulders do
_LOGIT = np.where(np.arange(17) < 5, FACE_LOGIT, CONFIDENCE_LOGIT[_KIND])
_HALF = (np.arange(17) >= HIPS[0]).astype(int)
_LIMB = np.array([0] * 5 + [1, 2] * 3 + [3, 4] * 3)


def drifting(rng: Generator, shape: tuple[int, ...], step_s: float, lasts_s: float) -> FloatArray:
    """Standard normal noise whose correlation along the first axis falls by e in `lasts_s`."""
    kept, noise = np.exp(-step_s / lasts_s), rng.standard_normal(shape)
    noise[1:] *= (1 - kept**2) ** 0.5
    return lfilter([1], [1, -kept], noise, axis=0)


def lowness(sight: Sight) -> FloatArray:
    """[frame, player], from 0 for someone upright to 1 for someone lying."""
    return np.interp(geometry.extent(sight.boxes)[..., 1] / sight.height_px, [0.45, 0.8], [1, 0])


def detections(sight: Sight, rng: Generator, step_s: float, strain: float = 0) -> tuple[FloatArray, FloatArray]:
    """Boxes [frame, player, 4], and scores, which are zero where the detector finds nobody. `strain` adds misses."""
    size = np.tile(sight.size, 2)
    boxes = sight.boxes.clip(0, size)
    shown = geometry.area(boxes) / geometry.area(sight.boxes)
    hidden = sight.hidden[..., 4:].mean(axis=-1)
    overlap = geometry.iou(boxes[:, :, None], boxes[:, None]) * (1 - np.eye(boxes.shape[1]))
    crowded = overlap.max(axis=2)
    small = np.interp(sight.height_px, [10, 20, 40], [1.5, 0.2, 0])
    large = np.interp(sight.height_px / sight.size[1], [0.15, 0.6], [0, 0.3])
    trouble = 2.6 * hidden + 0.8 * crowded + 0.8 * lowness(sight) + 3 * (1 - shown) ** 2 + small + large
    luck = drifting(rng, shown.shape, step_s, MISSES_LAST_S)
    found = (trouble + strain + luck < 2.15) & (shown > 0.15)
    scores = expit(1.3 - 0.75 * trouble - 0.3 * luck + 0.5 * drifting(rng, shown.shape, step_s, JOINTS_LAST_S))

    # In a tangle a box takes in some of the other body.
    other = np.take_along_axis(boxes, overlap.argmax(axis=2)[..., None], axis=1)
    both = np.concatenate([np.minimum(boxes, other)[..., :2], np.maximum(boxes, other)[..., 2:]], axis=-1)
    merged = (crowded * (0.6 + 0.6 * drifting(rng, shown.shape, step_s, MISSES_LAST_S))).clip(0, 1)
    slop_px = 0.4 + geometry.standing_height(boxes) * (0.02 + 0.015 * trouble.clip(0, 2))
    boxes = boxes + (both - boxes) * merged[..., None] + slop_px[..., None] * drifting(rng, boxes.shape, step_s, 0.1)
    boxes[..., 2:] = np.maximum(boxes[..., 2:], boxes[..., :2] + 2)
    return boxes, scores * found


def skeletons(sight: Sight, detected: BoolArray, rng: Generator, step_s: float) -> FloatArray:
    """[frame, player, joint, (x, y, confidence)]."""
    frames, players = detected.shape
    joints = sight.joints
    if players > 1:
        # A limb that is hidden, or the whole body, is often placed on whoever is in front.
        overlap = geometry.iou(sight.boxes[:, :, None], sight.boxes[:, None]) * (1 - np.eye(players))
        front = np.take_along_axis(joints, overlap.argmax(axis=2)[..., None, None], axis=1)
        lure = drifting(rng, (frames, players, 6), step_s, ERRORS_LAST_S)
        limbs = sight.hidden & (lure[..., _LIMB] > 0.6)
        whole = lure[..., 5] < 3.5 * sight.hidden.mean(axis=2) - 2.0
        taken = (limbs | whole[..., None]) & (overlap.max(axis=2) > 0.2)[..., None]
        joints = np.where(taken[..., None], front, joints)
    person = np.interp(sight.height_px, HEIGHTS_PX, SIZE_DIFFICULTY) + LOW * lowness(sight) + UNDETECTED * ~detected
    person += max(rng.normal(VIDEO_DIFFICULTY, VIDEO_SPREAD), 0)
    difficulty = person[..., None] + HIDDEN * sight.hidden + OUT_OF_FRAME * ~sight.inside(sight.joints)
    boxes = sight.boxes.clip(0, np.tile(sight.size, 2))
    return misread(joints.clip(0, sight.size), boxes, difficulty, rng, step_s)


def guesses(boxes: FloatArray, rng: Generator, step_s: float) -> FloatArray:
    """Skeletons for `boxes` [frame, player, 4] in which nothing can be made out."""
    shape = *boxes.shape[:2], 17
    return misread(
        np.broadcast_to(geometry.centre(boxes)[:, :, None], (*shape, 2)), boxes, np.full(shape, BLIND), rng, step_s
    )


def misread(joints: FloatArray, boxes: FloatArray, difficulty: FloatArray, rng: Generator, step_s: float) -> FloatArray:
    """What the pose network makes of true `joints` [frame, player, joint, xy], each of some `difficulty`."""

    def shared(groups: int, lasts_s: float = JOINTS_LAST_S) -> FloatArray:
        return drifting(rng, (*joints.shape[:2], groups), step_s, lasts_s)

    # Each is standard normal, and shared between joints as it is on LSP.
    doubt = (
        0.57 * shared(1, MISSES_LAST_S)
        + 0.45 * shared(2)[..., _HALF]
        + 0.39 * shared(5)[..., _LIMB]
        + 0.57 * shared(17)
    )
    chance = 0.45 * shared(5, ERRORS_LAST_S)[..., _LIMB] + 0.89 * shared(17, ERRORS_LAST_S)
    sigmas = ERROR_WITH_DOUBT * doubt + (1 - ERROR_WITH_DOUBT**2) ** 0.5 * chance + ERROR_PER_DIFFICULTY * difficulty
    error = np.empty_like(sigmas)
    for kind, quantiles in enumerate(np.log(ERROR.T)):
        # Beyond the measured quantiles: small errors thin out as in a plane, and none leaves the crop.
        logs = np.r_[quantiles[0] - 3, quantiles, np.log(0.8)]
        these = np.flatnonzero(kind == _KIND)
        error[..., these] = np.exp(np.interp(sigmas[..., these], np.r_[-3, ERROR_SIGMAS, 4], logs))
    bearing = np.arctan2(shared(17, ERRORS_LAST_S), shared(17, ERRORS_LAST_S))
    side = geometry.extent(boxes).max(axis=-1)[..., None, None]
    placed = joints + side * error[..., None] * np.stack([np.cos(bearing), np.sin(bearing)], axis=-1)
    # The network answers with a place on the person whose box it was given.
    placed = placed.clip(boxes[..., None, :2] - 0.03 * side, boxes[..., None, 2:] + 0.03 * side)
    read = np.concatenate([placed, expit(_LOGIT - difficulty - doubt)[..., None]], axis=-1)
    flipped = (0.8 * shared(1, FLIPS_LAST_S) + 0.6 * shared(2, FLIPS_LAST_S))[..., _HALF] < ndtri(FLIPPED)
    return np.where(flipped[..., None], read[:, :, MIRROR], read).astype(np.float32)


def ball_sights(sight: Sight, sought: BoolArray, rng: Generator, step_s: float, clear: float = 0) -> FloatArray:
    """[frame, (x, y, diameter, score)], NaN where it is missed. Now and then a boot or a head is taken for it."""
    count, diameter_px = len(sight.ball), sight.ball[:, 2]
    ease = rng.normal(0.55 + clear, 0.6) - np.interp(diameter_px, [2, 4, 7], [1, 0.3, 0]) - 1.5 * sight.ball_hidden
    luck = drifting(rng, (count,), step_s, BALL_LASTS_S)
    found = sought & sight.inside(sight.ball[:, :2]) & (ease + luck > 0)
    decoy = sight.joints[:, rng.integers(sight.joints.shape[1]), rng.choice([0, 15, 16], p=[0.2, 0.4, 0.4])]
    fooled = ~found & sight.inside(decoy) & (drifting(rng, (count,), step_s, BALL_LASTS_S) > rng.normal(1.1, 0.4))
    ball = np.full((count, 4), np.nan)
    ball[:, :2] = np.where(found[:, None], sight.ball[:, :2], decoy)
    ball[:, :2] += rng.normal(0, 0.3 + 0.08 * diameter_px[:, None], (count, 2))
    ball[:, 2] = diameter_px * rng.lognormal(0.1, 0.12, count)
    ball[:, 3] = np.where(found, expit(0.7 * (ease + luck) - 0.4), rng.uniform(0.18, 0.5, count))
    return np.where((found | fooled)[:, None], ball, np.nan)


def kits_seen(looks: list[Look], muddle: float, rng: Generator) -> FloatArray:
    """[player, colour]: each shirt in some light, with skin and shorts, and a share `muddle` of everyone's."""
    colours = np.array([[look.shirt] * 8 + [look.skin, look.shorts] for look in looks])
    samples = (colours * rng.uniform(0.65, 1.1, (len(looks), 10, 1))).clip(0, 255).astype(np.uint8)
    shares = np.square(kits_from(samples, 1, np.array(GRASS))[0])
    stray = rng.dirichlet(np.full(len(NAMES), 0.3))
    return unit(np.sqrt((1 - muddle) * shares + muddle * (shares.mean(axis=0) + stray) / 2)).astype(np.float32)
