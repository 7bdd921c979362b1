"""What the close look would make of a staged duel, without drawing it or running a network."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from foulsight.domain import boxes as geometry
from foulsight.domain.arrays import BoolArray, FloatArray, IntArray
from foulsight.domain.duel import NEIGHBOURS, Duel
from foulsight.simulate import noise
from foulsight.simulate.duels import Staged
from foulsight.simulate.motion import FPS
from foulsight.simulate.views import Shot, Sight, sight_of
from foulsight.store.duel_files import Keypoints
from foulsight.vision import follow
from foulsight.vision.tracker import NEW_TRACK_SCORE

EVERY = 2  # the engine keeps 12.5 of 25 frames a second
STEP_S = EVERY / FPS
MET_EARLY_S, MET_SPREAD_S, MET_WITHIN_S = 0.15, 0.3, 0.6  # the scan's guess at the moment


def observe(staged: Staged, shot: Shot, rng: Generator, blind: bool = False) -> Duel | None:
    """None if the close look would not have found both players. They come in either order."""
    frames = np.arange(shot.span[0] + shot.span[0] % EVERY, shot.span[1], EVERY)
    guess_s = staged.contact / FPS + np.clip(rng.normal(-MET_EARLY_S, MET_SPREAD_S), -MET_WITHIN_S, MET_WITHIN_S)
    met_s = frames[np.abs(frames / FPS - guess_s).argmin()] / FPS
    frames = frames[(frames / FPS > met_s - follow.BEFORE_S) & (frames / FPS <= met_s + follow.AFTER_S)]
    everyone = sight_of(staged.scene, shot, frames, len(staged.scene.players))
    time_s, sight = frames / FPS, everyone.of(slice(2))

    boxes, scores = noise.detections(everyone, rng, STEP_S)
    in_crop, ball_in_crop = _in_crop(everyone)
    neighbours = _nearest(boxes, scores * in_crop > 0)
    boxes, scores = boxes[:, :2], (scores * in_crop)[:, :2]
    rows = _looked_at(time_s - met_s, sight, scores)
    sights = scores[rows][np.abs(time_s[rows] - met_s) <= follow.CONTACT_WITHIN_S] > NEW_TRACK_SCORE
    if sights.sum(axis=0).min() < follow.LEAST_SIGHTS:
        return None
    joints = noise.skeletons(sight, scores > 0, rng, STEP_S)[rows]
    ball = noise.ball_sights(sight, ball_in_crop, rng, STEP_S)[rows]
    camera = noisy_motion(shot, frames, rng)[rows]
    boxes = follow.bridged(time_s[rows], boxes[rows], scores[rows], camera)
    joints[np.isnan(boxes[..., 0])] = np.nan

    order = rng.permutation(2)
    looks = [staged.scene.players[player][1] for player in order]
    duel = Duel(
        met_s=float(met_s),
        shot_s=shot.span[0] / FPS,
        frame_size=np.array(shot.size),
        track_ids=np.arange(2),
        kits=noise.kits_seen(looks, rng.uniform(0, 0.05 if shot.live else 0.25), rng),
        team_likeness=1 - rng.exponential(0.02, 2) if shot.live else np.full(2, np.nan),
        time_s=time_s[rows],
        camera=camera,
        boxes=boxes[:, order].astype(np.float32),
        scores=scores[rows][:, order].astype(np.float32),
        height_px=tracked_heights(sight, rng, STEP_S)[rows][:, order].astype(np.float32),
        joints=joints[:, order],
        ball=ball.astype(np.float32),
        neighbours=neighbours[rows],
    )
    return blinded(duel, rng) if blind else duel


def blinded(duel: Duel, rng: Generator) -> Duel:
    """A view that shows nothing of the event: two boxes stand still, with the network's guesses in them and no ball.

    The confidence is as low as on a hopeless picture, which is all that gives such a view away.
    """
    count = len(duel.time_s)
    tall = np.nanmedian(duel.height_px)
    middles = duel.frame_size / 2 + tall * rng.normal(0, [0.3, 0.05], (2, 2))
    boxes = geometry.around(middles, tall * np.array([0.22, 0.5])) + 0.03 * tall * rng.standard_normal((count, 2, 4))
    return replace(
        duel,
        camera=np.tile(np.eye(3), (count, 1, 1)),
        boxes=boxes.astype(np.float32),
        scores=rng.uniform(0.3, 0.5, (count, 2)).astype(np.float32),
        height_px=np.full((count, 2), tall, np.float32),
        joints=noise.guesses(boxes, rng, STEP_S),
        ball=np.full_like(duel.ball, np.nan),
        neighbours=np.full_like(duel.neighbours, np.nan),
    )


def keypoints_of(staged: Staged, shot: Shot) -> Keypoints:
    sight = sight_of(staged.scene, shot, np.arange(len(staged.scene.time_s)))
    visibility = sight.inside(sight.joints) * (2 - sight.hidden)
    joints = np.concatenate([sight.joints, visibility[..., None]], axis=-1, dtype=np.float32)
    return Keypoints(staged.scene.time_s, joints, sight.boxes)


def noisy_motion(shot: Shot, frames: IntArray, rng: Generator) -> FloatArray:
    """Optical flow drifts, and most where a close-up's background is a blur."""
    motion = shot.motion()[frames]
    slip_px = shot.size[1] * (0.0004 if shot.live else 0.004)
    motion[:, :2, 2] += rng.normal(0, slip_px, (len(frames), 2)).cumsum(axis=0)
    return motion


def tracked_heights(sight: Sight, rng: Generator, step_s: float) -> FloatArray:
    """The tracker has only boxes to go by, and nobody's is taller than the frame."""
    error = 0.07 * noise.drifting(rng, sight.height_px.shape, step_s, 3.0) - 0.02
    return np.minimum(sight.height_px, 1.1 * sight.size[1]) * np.exp(error)


def _nearest(boxes: FloatArray, seen: BoolArray) -> FloatArray:
    """[frame, NEIGHBOURS, 4]: the bystanders nearest to the first two players."""
    others = np.where(seen[:, 2:, None], boxes[:, 2:], np.nan)
    others = np.pad(others, [(0, 0), (0, NEIGHBOURS), (0, 0)], constant_values=np.nan)
    order = np.abs(others - boxes[:, :2].mean(axis=1, keepdims=True)).sum(axis=2).argsort(axis=1)  # NaN sorts last
    return np.take_along_axis(others, order[:, :NEIGHBOURS, None], axis=1).astype(np.float32)


def _in_crop(sight: Sight) -> tuple[BoolArray, BoolArray]:
    """Whether each player, and the ball, is in the close look's window, which stays with the lower player."""
    pair, middles = sight.of(slice(2)), geometry.centre(sight.boxes)
    tall = pair.height_px.max(axis=1, keepdims=True)
    half = np.array(follow.REGION_PX) / follow.PLAYER_PX * tall / 2
    low = middles[np.arange(len(middles)), (geometry.extent(pair.boxes)[..., 1] / pair.height_px).argmin(axis=1)]
    slack = half - 0.75 * tall
    middle = middles[:, :2].mean(axis=1).clip(low - slack, low + slack)
    players = np.abs(middles - middle[:, None]) + geometry.extent(sight.boxes) / 2 < half[:, None]
    return np.all(players, axis=-1), np.all(np.abs(sight.ball[:, :2] - middle) < half, axis=-1)


def _looked_at(since_s: FloatArray, sight: Sight, scores: FloatArray) -> list[int]:
    """The frames that `follow` would stop at: all while the two are near, every other one otherwise, and then none."""
    near = geometry.daylight(sight.boxes[:, 0], sight.boxes[:, 1]) < follow.NEAR_H * sight.height_px.max(axis=1)
    eventful = near | (noise.lowness(sight) > 0).any(axis=1) | (scores == 0).any(axis=1)
    origin = int(np.abs(since_s + 0.2).argmin())
    rows = set()
    for direction in (-1, 1):
        index, eventful_s = origin, 0.0
        while 0 <= index < len(since_s):
            rows.add(index)
            if eventful[index]:
                eventful_s = max(direction * since_s[index], 0)
            elif direction * since_s[index] - eventful_s > follow.NOTHING_MORE_S:
                break
            index += direction * (1 if near[index] and abs(since_s[index]) <= follow.CONTACT_WITHIN_S else 2)
    return sorted(rows)
