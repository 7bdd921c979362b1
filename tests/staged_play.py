"""Matches small enough to train on in a test, whose fouls only the skeletons give away."""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from foulsight.domain import boxes as geometry
from foulsight.domain.scene import Scene, Tracks
from foulsight.forecast.windows import Mark
from foulsight.pipeline.labelled_matches import Half
from foulsight.video.frame import Frame
from foulsight.vision.kits import NAMES

SIZE, TALL, STEP_S, EVERY_S = (320, 180), 20.0, 0.2, 8.0


@cache
def picture(shade):
    return Frame.from_rgb(np.full((SIZE[1], SIZE[0], 3), shade, np.uint8))


@dataclass(frozen=True)
class Staged:
    """Two of seven players meet at the ball every EVERY_S. Before each second meeting, a foul, their arms go up."""

    id: str
    duration_s: float = 4 * EVERY_S + 1

    def scene(self, time_s):
        lead_s = -time_s % EVERY_S
        places = np.array([(-lead_s, 0), (lead_s, 0), (-3, 2), (3.5, 2), (-5, -2), (6, -2), (7, 3)])
        runs, ones = np.zeros((7, 2)), np.ones(7)
        runs[:2, 0] = 1, -1
        boxes = np.tile(np.array(SIZE) / 2 + TALL * places, 2) + TALL * np.array([-0.2, -1, 0.2, 0])
        kits = np.eye(len(NAMES))[[0, 1, 0, 0, 0, 0, 0]]
        tracks = Tracks(np.arange(7), boxes, ones, TALL * runs, TALL * ones, kits, 0 * ones, np.full(7, 5))
        ball = np.array([SIZE[0] / 2, SIZE[1] / 2, 3, 0.9])
        return Scene(time_s, 0.0, np.eye(3), tracks, ball, np.r_[ball[:2], 0], ones[:4], np.zeros((0, 1)), 640, 0, 7)

    def frames(self, start_s, end_s, step_s=0.04):
        times_s = np.arange(0, self.duration_s, step_s).round(2)
        return (replace(picture(3 * round(t * 25) % 249), time_s=t) for t in times_s.tolist() if start_s <= t <= end_s)

    def scan(self, start_s, end_s):
        return ((self.scene(frame.time_s), frame) for frame in self.frames(start_s, end_s, STEP_S))

    def skeletons(self, frame, boxes):
        joints = np.ones((len(boxes), 17, 3))
        joints[..., :2] = geometry.centre(boxes)[:, None]
        joints[:, 7:11, 1] -= 0.6 * TALL * (-frame.time_s % (2 * EVERY_S) < 1.5)
        return joints


def staged_matches(count):
    marks = tuple(Mark(kind, EVERY_S * n - 0.1) for n, kind in enumerate(["event", "foul"] * 2, 1))
    return [Half(f"match {n}", Staged(f"video-{n}"), marks) for n in range(count)]
