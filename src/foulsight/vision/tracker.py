"""Carrying people from one frame to the next, through pans, zooms, tangles and falls."""

import numpy as np
from scipy.optimize import linear_sum_assignment

from foulsight.domain import boxes as geometry
from foulsight.domain.arrays import BoolArray, FloatArray
from foulsight.domain.scene import Tracks
from foulsight.vision.kits import NAMES, unit
from foulsight.vision.people import People

NEW_TRACK_SCORE = 0.38
COAST_S = 1.0
WORST_MATCH = 1.9
FASTEST_HPS = 6.7  # 12 m/s in body heights a second; anything faster is a tracking error
UPRIGHT_ASPECT = 1.45


def no_tracks() -> Tracks:
    return born(np.zeros((0, 4)), np.zeros(0), np.zeros((0, len(NAMES))), 0)


def predict(tracks: Tracks, motion: FloatArray, elapsed_s: float) -> Tracks:
    """Where everyone should be after `elapsed_s` and the camera's `motion`, before looking."""
    zoom = motion[0, 0]
    # Someone unseen is more often stopped in a tangle than still running.
    velocity = tracks.velocity * zoom * np.where(tracks.unseen_s > 0, np.exp(-elapsed_s / 0.5), 1)[:, None]
    boxes = geometry.moved(tracks.boxes, motion) + velocity[:, (0, 1, 0, 1)] * elapsed_s
    unseen_s, scores = tracks.unseen_s + elapsed_s, np.zeros(len(tracks))
    return Tracks(tracks.ids, boxes, scores, velocity, tracks.height_px * zoom, tracks.kits, unseen_s, tracks.hits)


def update(tracks: Tracks, people: People, frame_size: tuple[int, int], next_id: int) -> Tracks:
    """Match predicted `tracks` to `people`. Someone clearly seen whom nobody claims starts a track, from `next_id`."""
    boxes, scores, kits = people.boxes, people.scores, people.kits
    rows, columns = _match(tracks, boxes, scores, kits)
    overlap = geometry.intersection(boxes[:, None], boxes[columns]) / geometry.area(boxes)[:, None]
    overlap[columns, np.arange(len(columns))] = 0
    crowded = overlap.max(axis=1, initial=0)
    fresh = (scores >= NEW_TRACK_SCORE) & (crowded < 0.9)
    fresh[columns] = False

    new_boxes, new_scores, velocity = tracks.boxes.copy(), tracks.scores.copy(), tracks.velocity.copy()
    height, new_kits, unseen_s = tracks.height_px.copy(), tracks.kits.copy(), tracks.unseen_s.copy()
    hits = tracks.hits.copy()
    found, elapsed_s, tall = boxes[columns], unseen_s[rows, None], height[rows]
    surprise = (geometry.centre(found) - geometry.centre(new_boxes[rows])) * [1, 0.5]
    limit = FASTEST_HPS * tall[:, None]
    velocity[rows] = np.clip(velocity[rows] + surprise / (elapsed_s + 0.12), -limit, limit)
    # Height and kit are learned from clear sights of an upright player, so that they outlast a fall or a tangle.
    size = geometry.extent(found)
    rate = np.maximum(1 / (hits[rows] + 1), 1 - np.exp(-elapsed_s[:, 0] / 0.8)) * (crowded[columns] < 0.25)
    upright = (size[:, 1] > UPRIGHT_ASPECT * size[:, 0]) & ~geometry.cut_off(found, frame_size[1])
    change = geometry.standing_height(found) - tall
    height[rows] += (
        rate * change * np.where(change > 0, np.minimum(2, 1 / np.maximum(rate, 1e-3)), np.where(upright, 0.6, 0.05))
    )
    new_kits[rows] = unit(
        new_kits[rows] + (rate * np.where(upright, 1, 0.3))[:, None] * (kits[columns] - new_kits[rows])
    )
    new_boxes[rows], new_scores[rows], unseen_s[rows] = found, scores[columns], 0
    hits[rows] += scores[columns] >= NEW_TRACK_SCORE
    kept = Tracks(tracks.ids, new_boxes, new_scores, velocity, height, new_kits, unseen_s, hits)
    return kept + born(boxes[fresh], scores[fresh], kits[fresh], next_id) if fresh.any() else kept


def alive(tracks: Tracks) -> BoolArray:
    """A track coasts for no longer than its record has earned."""
    return tracks.unseen_s <= np.minimum(COAST_S, 0.2 * (tracks.hits - 1))


def _match(tracks: Tracks, boxes: FloatArray, scores: FloatArray, kits: FloatArray) -> tuple[np.ndarray, np.ndarray]:
    """At a few frames a second boxes seldom overlap their last selves, so distance, size and kit all count."""
    tall = tracks.height_px[:, None]
    offset = (geometry.centre(boxes) - geometry.centre(tracks.boxes)[:, None]) / tall[..., None]
    reach = 0.38 + np.minimum(tracks.unseen_s, 0.6)[:, None] * np.where(tracks.confirmed, 1.3, 3)[:, None]
    cost = np.hypot(offset[..., 0], 1.3 * offset[..., 1]) / reach
    growth = np.log(geometry.standing_height(boxes) / tall)
    # A body can curl up but not grow, unless it has only just come into view.
    cost += np.where(growth > 0, np.where(tracks.hits > 3, 1.6, 0.7)[:, None] * growth, -1.1 * growth)
    cost += 2.2 * (1 - tracks.kits @ kits.T) + 1.3 * np.maximum(0.55 - scores, 0) + 0.15 * ~tracks.confirmed[:, None]
    rows, columns = linear_sum_assignment(np.minimum(cost, WORST_MATCH))
    good = cost[rows, columns] < WORST_MATCH
    return rows[good], columns[good]


def born(boxes: FloatArray, scores: FloatArray, kits: FloatArray, first_id: int) -> Tracks:
    count = len(boxes)
    ids, hits = np.arange(first_id, first_id + count), np.ones(count, int)
    return Tracks(
        ids, boxes, scores, np.zeros((count, 2)), geometry.standing_height(boxes), kits, np.zeros(count), hits
    )
