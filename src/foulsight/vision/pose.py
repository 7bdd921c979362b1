"""Skeletons of people whose boxes are known."""

from collections.abc import Sequence

import cv2
import numpy as np

from foulsight.domain import boxes as geometry
from foulsight.domain.arrays import FloatArray, Image
from foulsight.domain.skeleton import HIPS, SHOULDERS
from foulsight.video.frame import Frame
from foulsight.vision.runtime import Network, network

CROP_PX = 128
MARGIN = 1.25  # the crop's side over the box's longer side, as in training
BATCH = 8  # larger batches fall out of the CPU's cache

# Points on the trunk, as mixtures of the two shoulders and the two hips.
_TRUNK = np.array(
    [np.outer([1 - v, v], [1 - u, u]).ravel() for v in np.linspace(0.1, 0.7, 6) for u in np.linspace(0.1, 0.9, 5)]
)


def with_mask(crop: Image, box_share: FloatArray) -> Image:
    """The network's input: the crop, and a fourth channel that marks the box, whose extent is `box_share` of it."""
    x, y = (round(CROP_PX * (1 - share) / 2) for share in box_share.tolist())
    masked = cv2.cvtColor(crop, cv2.COLOR_RGB2RGBA)
    masked[:y, :, 3] = masked[CROP_PX - y :, :, 3] = masked[:, :x, 3] = masked[:, CROP_PX - x :, 3] = 0
    return masked


def estimate(frames: Sequence[Frame], boxes: FloatArray, net: Network | None = None) -> tuple[FloatArray, Image]:
    """Joints and shirts for `boxes`, where `frames[i]` holds `boxes[i]`. `net` stands in for the shipped network.

    Joints are [box, joint, 3]: x and y in the frame's pixels, and confidence. Shirts are [box, sample, RGB], taken
    between each skeleton's shoulders and hips.
    """
    extents = geometry.extent(boxes)
    sides = MARGIN * extents.max(axis=1, keepdims=True, initial=1)
    squares, shares = geometry.around(geometry.centre(boxes), sides / 2), extents / sides
    joints, shirts = np.zeros((len(boxes), 17, 3)), np.zeros((len(boxes), len(_TRUNK), 3), np.uint8)
    for start in range(0, len(boxes), BATCH):
        batch = range(start, min(start + BATCH, len(boxes)))
        crops = np.stack([with_mask(frames[i].rgb(squares[i], (CROP_PX, CROP_PX)), shares[i]) for i in batch])
        joints[batch] = found = (net or network("pose"))(crops)[0]
        x, y = (_TRUNK @ found[:, SHOULDERS + HIPS, :2] * CROP_PX).astype(int).clip(0, CROP_PX - 1).transpose(2, 0, 1)
        shirts[batch] = crops[np.arange(len(batch))[:, None], y, x, :3]
    joints[..., :2] = joints[..., :2] * sides[:, None] + squares[:, None, :2]
    return joints, shirts
