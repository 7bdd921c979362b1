"""From the detector's boxes to people: one box each, with their kit, and none for a shadow, a leg or a pair."""

from dataclasses import dataclass

import numpy as np

from foulsight.domain import boxes as geometry
from foulsight.domain.arrays import BoolArray, FloatArray
from foulsight.vision.detector import Detections
from foulsight.vision.kits import SAME_KIT, read_kits

SHADOW_BELOW, BEYOND_DOUBT = 0.1, 0.6  # a box's share of pixels that are not the surface, and a score


@dataclass(frozen=True)
class People:
    boxes: FloatArray
    scores: FloatArray
    kits: FloatArray


def people_in(found: Detections, wanted: BoolArray, surface_rgb: FloatArray) -> People:
    boxes, scores = found.boxes[wanted], found.scores[wanted]
    kits, body_share = read_kits(found.picture, found.in_picture(boxes), surface_rgb)
    solid = np.flatnonzero((body_share > SHADOW_BELOW) | (scores > BEYOND_DOUBT))
    real = solid[distinct(boxes[solid], scores[solid], kits[solid])]
    return People(boxes[real], scores[real], kits[real])


def distinct(boxes: FloatArray, scores: FloatArray, kits: FloatArray) -> BoolArray:
    """In a tangle the detector also boxes parts of a player, and two players as one. Leave those out."""
    areas = geometry.area(boxes)[:, None]
    within = geometry.intersection(boxes[:, None], boxes) / areas  # how much of the row is in the column
    np.fill_diagonal(within, 0)
    if not (within > 0.5).any():
        return np.ones(len(boxes), bool)
    inside, alike, weaker = within > 0.72, kits @ kits.T > SAME_KIT, scores[:, None] < scores
    members = inside & (scores[:, None] > 0.6 * scores) & (areas > 0.2 * areas.T)
    pairs = ((~alike @ members) & members).any(axis=0)
    sizes = geometry.standing_height(boxes)[:, None]
    limbs = (within > 0.5) & (sizes < 0.55 * sizes.T) & (scores[:, None] < 0.85 * scores)
    return ~np.logical_or(pairs, ((((inside | inside.T) & alike & weaker) | limbs) & ~pairs).any(axis=1))
