"""The close look: two players and the ball, frame by frame, in crops at the size that the networks see best."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from foulsight.domain import boxes as geometry
from foulsight.domain.arrays import FloatArray
from foulsight.domain.duel import Duel, Meeting
from foulsight.domain.scene import Scene, Tracks
from foulsight.domain.skeleton import HIPS, SHOULDERS
from foulsight.video.frame import Frame
from foulsight.vision import ball, pose, tracker
from foulsight.vision.detector import detect
from foulsight.vision.kits import NAMES, kits_from, team_likeness, unit
from foulsight.vision.people import people_in

BEFORE_S, AFTER_S = 1.2, 2.4
FULL_RATE_S = 0.9  # further than this from the meeting, only every other frame is looked at
START_WITHIN_S = 0.6
LEAST_SIGHTS = 3
PLAYER_PX = 68  # a player's height as the detector is shown it
REGION_PX = (224, 160)


def follow(meeting: Meeting, frames: Sequence[Frame], scenes: Sequence[Scene]) -> Duel | None:
    """None if the players are not there on a closer look. `frames` and `scenes` are the latest of the stream."""
    shot_s = next(scene.shot_s for scene in scenes if scene.time_s == meeting.time_s)
    scenes = [scene for scene in scenes if scene.shot_s == shot_s]
    start = _clearest(meeting, scenes)
    first_s, last_s = max(scenes[0].time_s, meeting.time_s - BEFORE_S), min(scenes[-1].time_s, meeting.time_s + AFTER_S)
    frames = [frame for frame in frames if first_s <= frame.time_s <= last_s]
    origin = min(range(len(frames)), key=lambda index: abs(frames[index].time_s - start.time_s))
    wanted = [i for i, f in enumerate(frames) if abs(f.time_s - meeting.time_s) <= FULL_RATE_S or (i - origin) % 2 == 0]
    frames, origin = [frames[index] for index in wanted], wanted.index(origin)
    time_s = np.array([frame.time_s for frame in frames])
    known_s, known = [scene.time_s for scene in scenes], np.array([scene.camera.ravel() for scene in scenes])
    camera = np.stack([np.interp(time_s, known_s, entry) for entry in known.T], axis=1).reshape(-1, 3, 3)

    # The pair comes first in the rows, and stays there.
    rows = [int(np.flatnonzero(start.tracks.ids == id_)[0]) for id_ in meeting.ids if id_ >= 0]
    count, tracks = len(rows), start.tracks
    tracks = tracks[np.array(rows + [row for row in range(len(tracks)) if row not in rows])]
    later = _run(tracks, count, frames[origin:], camera[origin:], start)
    earlier = _run(replace(tracks, velocity=-tracks.velocity), count, frames[origin::-1], camera[origin::-1], start)
    pairs, balls = zip(*earlier[:0:-1], *later, strict=True)

    def gathered(name: str) -> FloatArray:
        values = np.array([getattr(pair, name) for pair in pairs], np.float32)
        return values if count == 2 else np.concatenate([values, values * np.nan], axis=1)

    boxes, scores, height_px = gathered("boxes"), np.nan_to_num(gathered("scores")), gathered("height_px")
    if (scores[np.abs(time_s - meeting.time_s) <= FULL_RATE_S, :count] > tracker.NEW_TRACK_SCORE).sum(
        axis=0
    ).min() < LEAST_SIGHTS:
        return None
    joints = np.full((len(frames), 2, 17, 3), np.nan, np.float32)
    boxes = _bridged(time_s, boxes, scores, camera)
    at, player = np.nonzero(np.isfinite(boxes[..., 0]))
    joints[at, player], samples = pose.estimate([frames[index] for index in at], boxes[at, player])
    shirts = np.zeros((len(frames), 2, len(NAMES)))
    shirts[at, player] = kits_from(samples, 1, start.surface[:3])[0]
    kits = _usual_shirts(shirts, joints, boxes, scores, time_s - start.time_s, gathered("kits")[origin])
    _untangle(shirts @ kits.T, joints, boxes, scores)
    path = ball.best_path(balls, time_s, camera, height_px[:, 0]).astype(np.float32)
    everyone = tracks.kits[tracks.confirmed]
    in_team = np.maximum(team_likeness(kits, everyone), team_likeness(gathered("kits")[origin], everyone))
    size, ids = np.array(frames[0].size), np.array(meeting.ids)
    return Duel(
        meeting.time_s, shot_s, size, ids, kits, in_team, time_s, camera, boxes, scores, height_px, joints, path
    )


def _clearest(meeting: Meeting, scenes: Sequence[Scene]) -> Scene:
    """The scene shortly before the meeting in which both players are best seen: identities are safest from there."""
    ids = [id_ for id_ in meeting.ids if id_ >= 0]

    def clarity(scene: Scene) -> float:
        pair = scene.tracks[np.isin(scene.tracks.ids, ids)]
        if len(pair) < len(ids):
            return -np.inf
        overlap = float(geometry.iou(pair.boxes[0], pair.boxes[-1]))
        return float(pair.scores.min()) - overlap - 0.3 * (meeting.time_s - scene.time_s)

    return max((scene for scene in scenes if 0 <= meeting.time_s - scene.time_s <= START_WITHIN_S), key=clarity)


def _run(
    tracks: Tracks, count: int, frames: Sequence[Frame], camera: FloatArray, start: Scene
) -> list[tuple[Tracks, FloatArray]]:
    """For each frame, the first `count` tracks and the balls near them. Others are tracked so as not to be mistaken."""
    steps, next_id = [], start.next_id
    for index, frame in enumerate(frames):
        before = max(index - 1, 0)
        elapsed_s = abs(frame.time_s - frames[before].time_s)
        tracks = tracker.predict(tracks, camera[index] @ np.linalg.inv(camera[before]), elapsed_s)
        zoom = PLAYER_PX / float(tracks.height_px[:count].max())
        found = detect(frame, _region(tracks, count, zoom, frame.size), zoom)
        # Someone whom the crop cuts through would be measured short.
        inner = np.where(found.region * [1, 1, -1, -1] > [0, 0, -frame.size[0], -frame.size[1]], found.region, np.nan)
        whole = ~((found.boxes - inner) * [1, 1, -1, -1] < 1 / zoom).any(axis=1)
        tracks = tracker.update(tracks, people_in(found, whole, start.surface[:3]), frame.size, next_id)
        next_id = max(next_id, int(tracks.ids.max()) + 1)
        keep = tracker.alive(tracks) & (geometry.intersection(tracks.boxes, found.region) > 0)
        keep[:count] = True
        tracks = tracks[keep]
        steps.append((tracks[np.arange(count)], found.balls))
    return steps


def _region(tracks: Tracks, count: int, zoom: float, frame_size: tuple[int, int]) -> FloatArray:
    """A window round the pair. When they part, it stays with the lower one: the outcome is the player who is down."""
    boxes, half = tracks.boxes[:count], np.minimum(np.array(REGION_PX) / zoom, frame_size) / 2
    low = int((geometry.extent(boxes)[:, 1] / tracks.height_px[:count] + tracks.unseen_s[:count]).argmin())
    slack = np.maximum(half - 0.75 * tracks.height_px[low], 0)
    middle = geometry.centre(boxes)
    middle = np.clip(middle.mean(axis=0), middle[low] - slack, middle[low] + slack)
    return geometry.around(np.clip(middle, half, frame_size - half), half)


def _bridged(time_s: FloatArray, boxes: FloatArray, scores: FloatArray, camera: FloatArray) -> FloatArray:
    """Boxes carried across short spells in which a player was hidden; NaN where they were lost for good."""
    zoom, shift = camera[:, 0, :1], camera[:, (0, 1, 0, 1), 2]
    bridged = np.full_like(boxes, np.nan)
    for player in range(2):
        seen = scores[:, player] > 0
        if seen.any():
            still = ((boxes[:, player] - shift) / zoom)[seen]
            between = np.stack([np.interp(time_s, time_s[seen], side) for side in still.T], axis=1) * zoom + shift
            inside = (time_s >= time_s[seen][0]) & (time_s <= time_s[seen][-1])
            nearest_s = np.abs(time_s[:, None] - time_s[seen]).min(axis=1)
            carried = np.where(inside[:, None], between, boxes[:, player])
            usable = nearest_s <= np.where(inside, 0.4, 0.2)
            bridged[usable, player] = carried[usable]
    return bridged


def _usual_shirts(
    shirts: FloatArray, joints: FloatArray, boxes: FloatArray, scores: FloatArray, since_s: FloatArray, kits: FloatArray
) -> FloatArray:
    """[player, colour], from the frames that show each trunk clearly. The tracks' `kits` also hold some background."""
    apart = 1 - np.nan_to_num(geometry.iou(boxes[:, 0], boxes[:, 1]))
    trust = np.nan_to_num(joints[:, :, SHOULDERS + HIPS, 2]).mean(axis=2) * scores
    trust *= (apart**4 * np.exp(-np.abs(since_s)))[:, None]
    return unit((shirts * trust[..., None]).sum(axis=0) + 0.3 * kits).astype(np.float32)


def _untangle(likeness: FloatArray, joints: FloatArray, boxes: FloatArray, scores: FloatArray) -> None:
    """Give back, in place, a body that wears the other player's shirt. `likeness` is [frame, body, player]."""
    wrong = likeness[:, [0, 1], [1, 0]] > likeness[:, [0, 1], [0, 1]] + 0.2
    swapped = wrong.all(axis=1) | (wrong.any(axis=1) & np.isnan(boxes[..., 0]).any(axis=1))
    for values in (joints, boxes, scores):
        values[swapped] = values[swapped, ::-1]
    joints[wrong & ~swapped[:, None], :, 2] = 0
