"""Skeletons of people whose boxes are known."""

from collections.abc import Sequence

import cv2
import numpy as np

from foulsight.domain import boxes as geometry
from foulsight.domain.arrays import FloatArray, Image
from foulsight.video.frame import Frame
from foulsight.vision.runtime import network

CROP_PX = 128
MARGIN = 1.25  # the crop's side over the box's longer side, as in training
BATCH = 8  # larger batches fall out of the CPU's cache


def with_mask(crop: Image, box_share: FloatArray) -> Image:
    """The network's input: the crop, and a fourth channel that marks the box, whose extent is `box_share` of it."""
    x, y = (round(CROP_PX * (1 - share) / 2) for share in box_share.tolist())
    masked = cv2.cvtColor(crop, cv2.COLOR_RGB2RGBA)
    masked[:y, :, 3] = masked[CROP_PX - y :, :, 3] = masked[:, :x, 3] = masked[:, CROP_PX - x :, 3] = 0
    return masked


def estimate(frames: Sequence[Frame], boxes: FloatArray) -> FloatArray:
    """[box, joint, 3]: x and y in the frame's pixels, and confidence. `frames[i]` holds `boxes[i]`."""
    extents = geometry.extent(boxes)
    sides = MARGIN * extents.max(axis=1, keepdims=True, initial=1)
    squares, shares = geometry.around(geometry.centre(boxes), sides / 2), extents / sides
    joints = np.zeros((len(boxes), 17, 3))
    for start in range(0, len(boxes), BATCH):
        batch = range(start, min(start + BATCH, len(boxes)))
        crops = np.stack([with_mask(frames[i].rgb(squares[i], (CROP_PX, CROP_PX)), shares[i]) for i in batch])
        joints[batch] = network("pose")(crops)[0]
    joints[..., :2] = joints[..., :2] * sides[:, None] + squares[:, None, :2]
    return joints
