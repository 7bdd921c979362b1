"""Who is on the playing surface, and who is in the stands, on the bench or on the next pitch."""

from dataclasses import dataclass

import cv2
import numpy as np

from foulsight.domain import boxes as geometry
from foulsight.domain.analysis import Point
from foulsight.domain.arrays import BoolArray, FloatArray, Image

LEAST_SHARE = 0.06  # of the frame; below it the shot is of a crowd, a bench or a graphic
UNDERFOOT_SHARE = 0.22
LEAST_SATURATION, LEAST_VALUE = 30, 30


@dataclass(frozen=True)
class Pitch:
    """The surface's hue, or an `outline` (corners as fractions of the frame) that takes its place."""

    hue_degrees: tuple[float, float]
    outline: tuple[Point, ...] = ()

    def mask(self, picture: Image) -> Image:
        """1 where `picture`, a small RGB copy of the whole frame, shows the pitch."""
        if self.outline:
            corners = np.array(self.outline) * picture.shape[1::-1]
            return cv2.fillPoly(np.zeros(picture.shape[:2], np.uint8), [corners.round().astype(np.int32)], (1,))
        low, high = (degrees / 2 for degrees in self.hue_degrees)
        hsv = cv2.cvtColor(picture, cv2.COLOR_RGB2HSV)
        return cv2.inRange(hsv, (low, LEAST_SATURATION, LEAST_VALUE), (high, 255, 255)) & 1


def describe(picture: Image, mask: Image) -> FloatArray:
    """[4]: the surface's mean red, green and blue, and its share of the frame."""
    return np.array([*cv2.mean(picture, mask)[:3], cv2.countNonZero(mask) / mask.size], np.float32)


def stand_on(mask: Image, boxes: FloatArray, frame_size: tuple[int, int]) -> BoolArray:
    """Whether there is surface round the feet of each box.

    With the feet below the frame, someone large is a player in close-up, and someone small is in the near stand.
    """
    rows, columns = mask.shape
    size = geometry.extent(boxes)
    tall = size.max(axis=1, keepdims=True)
    patch = geometry.around(geometry.feet(boxes) + tall * [0, 0.08], tall * [0.45, 0.16]) * (columns / frame_size[0])
    x0, y0 = np.clip(patch[:, :2].astype(int), 0, [columns - 1, rows - 1]).T
    x1, y1 = np.clip(patch[:, 2:].astype(int) + 1, 1, [columns, rows]).T
    sums = cv2.integral(mask)
    share = (sums[y1, x1] - sums[y0, x1] - sums[y1, x0] + sums[y0, x0]) / np.maximum((x1 - x0) * (y1 - y0), 1)
    return np.where(boxes[:, 3] > 0.985 * frame_size[1], tall[:, 0] > 0.3 * frame_size[1], share > UNDERFOOT_SHARE)
