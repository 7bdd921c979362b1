"""Boxes as [..., 4] arrays of x0, y0, x1, y1, and the camera motion that moves them."""

import numpy as np

from foulsight.domain.arrays import BoolArray, FloatArray


def centre(boxes: FloatArray) -> FloatArray:
    return (boxes[..., :2] + boxes[..., 2:]) / 2


def extent(boxes: FloatArray) -> FloatArray:
    return boxes[..., 2:] - boxes[..., :2]


def feet(boxes: FloatArray) -> FloatArray:
    """The middle of the bottom edge."""
    point = centre(boxes)
    point[..., 1] = boxes[..., 3]
    return point


def around(middle: FloatArray, half: FloatArray | float) -> FloatArray:
    return np.concatenate([middle - half, middle + half], axis=-1)


def intersection(a: FloatArray, b: FloatArray) -> FloatArray:
    shared = np.maximum(np.minimum(a[..., 2:], b[..., 2:]) - np.maximum(a[..., :2], b[..., :2]), 0)
    return shared[..., 0] * shared[..., 1]


def area(boxes: FloatArray) -> FloatArray:
    return (boxes[..., 2] - boxes[..., 0]) * (boxes[..., 3] - boxes[..., 1])


def iou(a: FloatArray, b: FloatArray) -> FloatArray:
    shared = intersection(a, b)
    return shared / (area(a) + area(b) - shared + 1e-9)


def daylight(a: FloatArray, b: FloatArray) -> FloatArray:
    """The distance between two boxes' edges: zero if they touch."""
    apart = np.maximum(np.maximum(a[..., :2], b[..., :2]) - np.minimum(a[..., 2:], b[..., 2:]), 0)
    return np.hypot(apart[..., 0], apart[..., 1])


def moved(points: FloatArray, motion: FloatArray) -> FloatArray:
    """Points [..., 2] or boxes [..., 4] after `motion`, a 3x3 pan and zoom."""
    shift = motion[:2, 2] if points.shape[-1] == 2 else motion[(0, 1, 0, 1), 2]
    return points * motion[0, 0] + shift


def cut_off(boxes: FloatArray, frame_height: int) -> BoolArray:
    """Whether the frame's top or bottom edge hides how tall someone is."""
    margin = 0.015 * frame_height
    return (boxes[..., 1] < margin) | (boxes[..., 3] > frame_height - margin)


def standing_height(boxes: FloatArray) -> FloatArray:
    """How tall each box's person would stand: someone leaning or lying spans its diagonal."""
    size = extent(boxes)
    return np.maximum(size[..., 1], 0.88 * np.hypot(size[..., 0], size[..., 1]))
