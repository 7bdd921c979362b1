"""What FutureFoul's four branches are shown. Training and live video both come through `Gatherer`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field

from foulsight.domain import boxes as geometry
from foulsight.domain.arrays import FloatArray, Image, IntArray
from foulsight.domain.scene import Scene
from foulsight.domain.skeleton import JOINTS, MIRROR
from foulsight.forecast.features import GROUND, MEMORY_S, pairs_in
from foulsight.forecast.risk import TERMS, Risk, terms_of
from foulsight.video.frame import Frame
from foulsight.vision import pose

VERSION = 1  # raise it when any input changes its meaning, so that older models are refused
PLAYERS = 5
OLDEST_S = 74 / 25  # the first of the paper's 75 frames
SURE_JOINT = 0.3
SAME_PLAYER_H = 1.0  # how near a box must be, a scene earlier, to carry on a track that began later
FAR_H, FAST_HPS = 3.0, 3.0  # scales: what lies well beyond them is all alike
MOST_PAIRS = 6
RELATIVE_NUMBERS = 11  # for each player, from `_relative`

Inputs = dict[str, np.ndarray]
Poser = Callable[[Frame, FloatArray], FloatArray]  # boxes [box, 4] to joints [box, joint, (x, y, confidence)]


@dataclass(frozen=True)
class Layout:
    frames: Annotated[int, Field(ge=2, le=75)] = 4
    image_px: Annotated[int, Field(ge=16, le=512, multiple_of=2)] = 64
    crop_px: Annotated[int, Field(ge=16, le=256, multiple_of=2)] = 24
    spacing: Annotated[float, Field(ge=1, le=4)] = 2.0  # 1 is even; more crowds the frames towards the present
    # Body heights round the riskiest pair, who come first, with camera motion removed. Else fractions of the frame.
    relative: bool = True

    @property
    def ages_s(self) -> FloatArray:
        return OLDEST_S * np.linspace(1, 0, self.frames) ** self.spacing

    def sampled(self, frames: Sequence[Frame], now: Scene) -> list[Frame]:
        """The frame nearest to each age, of those in this shot that are not from the future."""
        usable = [frame for frame in frames if now.shot_s <= frame.time_s <= now.time_s]
        ages_s = now.time_s - np.array([frame.time_s for frame in usable])
        return [usable[index] for index in np.abs(ages_s - self.ages_s[:, None]).argmin(axis=1)]


def estimated(frame: Frame, boxes: FloatArray) -> FloatArray:
    return pose.estimate([frame] * len(boxes), boxes)[0]


def ball_of(scene: Scene) -> FloatArray | None:
    """Where the ball is, or was just now: at a player's feet it is often lost."""
    return scene.ball_memory[:2] if scene.ball_memory[2] <= MEMORY_S else None


def chosen(scene: Scene, otherwise: FloatArray, first: Sequence[int] = ()) -> IntArray:
    """The rows of up to PLAYERS tracks: the ids `first`, then those nearest the ball, or else to `otherwise`."""
    tracks, ball = scene.tracks, ball_of(scene)
    apart = np.linalg.norm(geometry.feet(tracks.boxes) - (otherwise if ball is None else ball), axis=1)
    order = np.lexsort((apart, ~np.isin(tracks.ids, first)))
    return order[tracks.confirmed[order]][:PLAYERS]


def followed(scenes: Sequence[Scene], last: IntArray) -> IntArray:
    """[scene, player]: the rows of those who are `last` in the last scene, or -1.

    Before a track began, its player is whoever else had the nearest box, as in the paper.
    """
    rows = np.full((len(scenes), PLAYERS), -1)
    rows[-1, : len(last)] = last
    for index in range(len(scenes) - 2, -1, -1):
        before, after, lost = scenes[index], scenes[index + 1], []
        row_of = {track: row for row, track in enumerate(before.tracks.ids.tolist())}
        for player, row in enumerate(rows[index + 1].tolist()):
            if row >= 0:
                rows[index, player] = row_of.get(int(after.tracks.ids[row]), -1)
                lost += [(player, row)] if rows[index, player] < 0 and row_of else []
        for player, row in lost:
            centres = geometry.moved(geometry.centre(before.tracks.boxes), after.camera @ np.linalg.inv(before.camera))
            apart = np.linalg.norm(centres - geometry.centre(after.tracks.boxes[row]), axis=1)
            apart[rows[index][rows[index] >= 0]] = np.inf
            if apart.min() <= SAME_PLAYER_H * after.tracks.height_px[row]:
                rows[index, player] = apart.argmin()
    return rows


def pair_terms(scenes: Sequence[Scene], frame_size: tuple[int, int]) -> FloatArray:
    """[pair, 2 + term]: each converging pair's `terms_of` and log chance, in the order of `Risk.pair_ids`."""
    pairs = pairs_in(scenes, frame_size)
    return np.c_[terms_of(pairs), np.log(pairs.chance)] if pairs else np.zeros((0, len(TERMS) + 2))


def blank(layout: Layout) -> Inputs:
    """The inputs when nothing at all is seen."""
    pictures = {"video": (layout.image_px,) * 2, "crops": (PLAYERS, layout.crop_px, layout.crop_px)}
    numbers = {
        "feet": (layout.frames, PLAYERS * (RELATIVE_NUMBERS if layout.relative else 2)),
        "pose": (layout.frames, PLAYERS * len(JOINTS) * 2),
        "pairs": (MOST_PAIRS, len(TERMS) + 2),
        "logit": (1,),
    }
    empty: Inputs = {name: np.zeros((layout.frames, *shape, 3), np.uint8) for name, shape in pictures.items()}
    return empty | {name: np.zeros(shape, np.float32) for name, shape in numbers.items()}


class Gatherer:
    """For one video, in time order. It remembers skeletons and pictures, as a frame is sampled at several ages."""

    def __init__(self, layout: Layout, poser: Poser = estimated) -> None:
        self.layout, self.poser = layout, poser
        self._images: dict[float, Image] = {}
        self._players: dict[tuple[float, bytes], tuple[FloatArray, Image]] = {}

    def __call__(
        self, risk: Risk, scenes: Sequence[Scene], frames: Sequence[Frame], hindsight: Sequence[Scene] = ()
    ) -> Inputs:
        """The inputs at the last of `scenes`, whose kinematic risk is `risk`. What was not seen is zero.

        `video` is [frame, row, column, RGB] and `crops` [frame, player, row, column, RGB]; `feet` and `pose` are
        [frame, number]; `pairs` is the riskiest `pair_terms`. Frames between scenes get boxes between theirs. With
        `hindsight`, the scenes up to an event, the players are those nearest the ball at the event, as in the paper.
        """
        layout, now, size = self.layout, scenes[-1], frames[-1].size
        terms = pair_terms(scenes, size)[np.argsort(-risk.pair_logits, kind="stable")[:MOST_PAIRS]]
        sampled = layout.sampled(frames, now)
        scenes = [scene for scene in scenes if scene.shot_s == now.shot_s]
        whole, first = [*scenes, *hindsight], risk.ids if layout.relative else ()
        rows = followed(whole, chosen(whole[-1], np.multiply(risk.position, size), first))[: len(scenes)]
        states = _between(scenes, _states(scenes, rows), [frame.time_s for frame in sampled])
        boxes = states[..., :4].astype(np.float32)
        self._forget(sampled[0].time_s - 1)
        joints, crops = map(np.stack, zip(*map(self._look, sampled, boxes), strict=True))
        points = np.where(joints[..., 2:] >= SURE_JOINT, joints[..., :2], np.nan)
        feet, points = _relative(states, points) if layout.relative else (geometry.feet(boxes) / size, points / size)
        numbers = {
            "feet": feet.reshape(layout.frames, -1),
            "pose": points.reshape(layout.frames, -1),
            "pairs": np.pad(terms, ((0, MOST_PAIRS - len(terms)), (0, 0))),
            "logit": np.array([risk.logit]),
        }
        pictures = {"video": np.stack([self._image(frame) for frame in sampled]), "crops": crops}
        return pictures | {name: np.nan_to_num(values).astype(np.float32) for name, values in numbers.items()}

    def _forget(self, before_s: float) -> None:
        self._images = {time_s: image for time_s, image in self._images.items() if time_s >= before_s}
        self._players = {key: seen for key, seen in self._players.items() if key[0] >= before_s}

    def _image(self, frame: Frame) -> Image:
        if frame.time_s not in self._images:
            self._images[frame.time_s] = frame.rgb(frame.whole, (self.layout.image_px,) * 2)
        return self._images[frame.time_s]

    def _look(self, frame: Frame, boxes: FloatArray) -> tuple[FloatArray, Image]:
        side, keys = self.layout.crop_px, [(frame.time_s, box.tobytes()) for box in boxes]
        new = [player for player, key in enumerate(keys) if key not in self._players and np.isfinite(boxes[player, 0])]
        for player, joints in zip(new, self.poser(frame, boxes[new]) if new else (), strict=True):
            half = pose.MARGIN * geometry.extent(boxes[player]).max(initial=1) / 2
            crop = frame.rgb(geometry.around(geometry.centre(boxes[player]), half), (side, side))
            self._players[keys[player]] = joints, crop
        nobody = np.zeros((len(JOINTS), 3)), np.zeros((side, side, 3), np.uint8)
        seen = [self._players.get(key, nobody) for key in keys]
        return np.stack([joints for joints, _ in seen]), np.stack([crop for _, crop in seen])


# A player's state: their box in their own scene's pixels, then the rest, with places in the last scene's pixels.
_FEET, _RUN, _BALL, _HEIGHT, _ZOOM, _SCORE, _KIT = slice(4, 6), slice(6, 8), slice(8, 10), 10, 11, 12, 13


def _states(scenes: Sequence[Scene], rows: IntArray) -> FloatArray:
    """[scene, player, state]. NaN for someone who is not there."""
    states, now = np.full((*rows.shape, _KIT + 1), np.nan), scenes[-1]
    kit = now.tracks.kits[rows[-1, 0]] if rows[-1, 0] >= 0 else np.zeros(now.tracks.kits.shape[1])
    for state, scene, own in zip(states, scenes, rows, strict=True):
        tracks, motion = scene.tracks[own[own >= 0]], now.camera @ np.linalg.inv(scene.camera)
        feet, zoom = geometry.moved(geometry.feet(tracks.boxes), motion), np.full(len(tracks), motion[0, 0])
        ball, run = geometry.moved(scene.ball[:2], motion) - feet, tracks.velocity * motion[0, 0]
        columns = tracks.boxes, feet, run, ball, tracks.height_px, zoom, tracks.scores, tracks.kits @ kit
        state[own >= 0] = np.column_stack(columns)
    return states


def _between(scenes: Sequence[Scene], states: FloatArray, times_s: Sequence[float]) -> FloatArray:
    at = np.interp(times_s, [scene.time_s for scene in scenes], np.arange(len(scenes)))
    before, after = states[np.floor(at).astype(int)], states[np.ceil(at).astype(int)]
    return before + (at % 1)[:, None, None] * (after - before)


def _relative(states: FloatArray, points: FloatArray) -> tuple[FloatArray, FloatArray]:
    """The feet's and the skeletons' numbers, mirrored if need be so that the second player is right of the first."""
    boxes, height = states[..., :4], states[..., _HEIGHT, None]
    leading = states[-1, :2][np.isfinite(states[-1, :2, 0])]
    origin = leading[:, _FEET].mean(axis=0) if len(leading) else np.zeros(2)
    mirrored = len(leading) == 2 and leading[1, _FEET][0] < leading[0, _FEET][0]
    turn = np.array([-1 if mirrored else 1, 1])
    scale = turn * GROUND / (height * states[..., _ZOOM, None])
    place, run = (states[..., _FEET] - origin) * scale, states[..., _RUN] * scale
    ball = states[..., _BALL] * scale
    feet = [
        2 * np.tanh(place / FAR_H),
        2 * np.tanh(run / FAST_HPS),
        2 * np.tanh(np.linalg.norm(run, axis=-1, keepdims=True) / FAST_HPS),
        2 * np.exp(-np.linalg.norm(place - place[:, :1], axis=-1, keepdims=True)),
        2 * np.exp(-np.linalg.norm(ball, axis=-1, keepdims=True) / 2),
        2 * (geometry.extent(boxes) / height - [0.4, 1]).clip(-1, 1),
        states[..., [_SCORE, _KIT]],
    ]
    points = (points - geometry.centre(boxes)[:, :, None]) * turn / height[..., None]
    return np.concatenate(feet, axis=-1), 2 * points[:, :, MIRROR if mirrored else slice(None)].clip(-1, 1)
