"""The camera's pan and zoom between two frames, from the optical flow of everything but the players."""

from functools import cache

import cv2
import numpy as np

from foulsight.domain.arrays import FloatArray, Image
from foulsight.video.frame import Frame

THUMBNAIL_PIXELS = 256 * 144
GRID_STEP_PX = 22
LEAST_AGREEING = 6
MOST_ZOOM = 1.25  # between two scenes


def thumbnail(frame: Frame) -> Image:
    shrink = (THUMBNAIL_PIXELS / (frame.size[0] * frame.size[1])) ** 0.5
    return frame.grey((round(frame.size[0] * shrink), round(frame.size[1] * shrink)))


@cache
def _grid(shape: tuple[int, ...]) -> FloatArray:
    """Even cover, not corners: the sharpest corners are the score box's, which never moves."""
    start = GRID_STEP_PX // 2
    return np.mgrid[start : shape[1] : GRID_STEP_PX, start : shape[0] : GRID_STEP_PX].reshape(2, -1).T.astype("f4")


def camera_motion(before: Image, after: Image, people: FloatArray, frame_width: int) -> tuple[FloatArray, float]:
    """The 3x3 motion in frame pixels, and the thumbnails' correlation once it is removed.

    `people` are their boxes in the earlier frame. With too little texture to tell, the camera is taken to be still.
    """
    scale = frame_width / before.shape[1]
    points, boxes = _grid(before.shape), people / scale
    points = points[~((points[:, None] > boxes[:, :2] - 2) & (points[:, None] < boxes[:, 2:] + 2)).all(-1).any(-1)]
    motion = np.eye(3)
    if len(points) >= LEAST_AGREEING:
        stop = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 10, 0.03)
        flowed, found, _ = cv2.calcOpticalFlowPyrLK(
            before, after, points, None, winSize=(16, 16), maxLevel=3, criteria=stop, minEigThreshold=2e-5
        )
        points, flowed = points[found[:, 0] == 1], flowed[found[:, 0] == 1]
    if len(points) >= LEAST_AGREEING:
        fit, agree = cv2.estimateAffinePartial2D(points, flowed, ransacReprojThreshold=1.5, maxIters=100, refineIters=0)
        if fit is not None and agree.sum() >= LEAST_AGREEING:
            # Roll is left out: a tripod has none, and boxes could not follow it.
            a, b = points[agree[:, 0] == 1], flowed[agree[:, 0] == 1]
            a_mean, b_mean = a.mean(axis=0), b.mean(axis=0)
            zoom = float(((a - a_mean) * (b - b_mean)).sum() / np.square(a - a_mean).sum())
            if 1 / MOST_ZOOM < zoom < MOST_ZOOM:
                motion[0, 0] = motion[1, 1] = zoom
                motion[:2, 2] = b_mean - zoom * a_mean
    aligned = cv2.warpAffine(before, motion[:2], before.shape[::-1], borderMode=cv2.BORDER_REPLICATE)
    likeness = float(cv2.matchTemplate(aligned[::4, ::4], after[::4, ::4], cv2.TM_CCOEFF_NORMED)[0, 0])
    motion[:2, 2] *= scale
    return motion, likeness
