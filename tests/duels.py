"""Made-up duels with exact geometry. Lengths are body heights, x towards the opponent, and y up from the ground."""

from dataclasses import replace

import numpy as np

from foulsight.domain.duel import Duel
from foulsight.physics.field import field_of
from foulsight.physics.motion import motion_of
from foulsight.rules.challenge import Challenge, Context
from foulsight.vision.kits import NAMES

CONTACT_S, FPS = 1.2, 25
# The leading (right) limb of each pair comes second.
STANDING = {
    "head": (0.0, 0.93),
    "shoulders": [(-0.05, 0.81), (0.05, 0.81)],
    "elbows": [(-0.07, 0.64), (0.07, 0.64)],
    "wrists": [(-0.07, 0.49), (0.07, 0.49)],
    "hips": [(-0.04, 0.52), (0.04, 0.52)],
    "knees": [(-0.04, 0.28), (0.04, 0.28)],
    "ankles": [(-0.04, 0.04), (0.04, 0.04)],
}


def pose(**changes):
    parts = STANDING | changes
    head = np.array(parts["head"]) + np.array([(0, 0), (-0.01, 0.01), (0.01, 0.01), (-0.03, 0), (0.03, 0)])
    return np.vstack([head, *(parts[name] for name in list(STANDING)[1:])])


UPRIGHT = pose()
LYING = np.c_[0.5 - UPRIGHT[:, 1], 0.08 + UPRIGHT[:, 0]]
KICKING = pose(knees=[(-0.04, 0.28), (0.24, 0.38)], ankles=[(-0.04, 0.04), (0.3, 0.14)])
LUNGING = pose(knees=[(-0.04, 0.28), (0.24, 0.38)], ankles=[(-0.04, 0.04), (0.44, 0.24)])
HIGH_KICK = pose(knees=[(-0.04, 0.28), (0.27, 0.6)], ankles=[(-0.04, 0.04), (0.5, 0.68)])
JUMPING_IN = pose(knees=[(0.2, 0.42), (0.25, 0.42)], ankles=[(0.4, 0.26), (0.45, 0.28)])
ELBOW_UP = pose(elbows=[(-0.07, 0.64), (0.21, 0.89)], wrists=[(-0.07, 0.49), (0.1, 0.95)])
ARM_OUT = pose(elbows=[(-0.07, 0.64), (0.22, 0.79)], wrists=[(-0.07, 0.49), (0.38, 0.77)])


def track(*keys):
    """(seconds from the contact, x, pose) keys, as a function of time. A lone key stands still."""
    times = [key[0] for key in keys]
    poses = np.array([key[2] + [key[1], 0] for key in keys])
    return lambda t: np.stack([np.interp(t, times, column) for column in poses.reshape(len(keys), -1).T], 1)


def still(x, shape=UPRIGHT):
    return track((0, x, shape))


def arrives(x, shape=UPRIGHT, speed_hps=1.5):
    return track((-1.2, x - 1.2 * speed_hps, UPRIGHT), (-0.3, x - 0.3 * speed_hps, UPRIGHT), (0, x, shape))


def falls(x=0.0):
    return track((0.1, x, UPRIGHT), (0.5, x + 0.4, LYING))


def kit(name):
    return np.eye(len(NAMES))[NAMES.index(name)]


def duel(first, second, ball=(), height_px=100.0, score=0.8, end_s=2.4, kits=("Blue", "Red")):
    """`ball` is (seconds from the contact, x, y) keys."""
    time_s = np.arange(round((CONTACT_S + end_s) * FPS) + 1) / FPS
    count, since = len(time_s), time_s - CONTACT_S

    def pixels(points):
        return np.array([960, 600]) + points * [height_px, -height_px]

    joints = pixels(np.stack([first(since), second(since)], 1).reshape(count, 2, 17, 2))
    boxes = np.concatenate([joints.min(2) - 0.04 * height_px, joints.max(2) + 0.04 * height_px], -1)
    balls = np.full((count, 4), np.nan)
    if ball:
        times, *axes = np.array(ball).T
        balls[:] = np.c_[pixels(np.stack([np.interp(since, times, axis) for axis in axes], 1)), np.ones((count, 2))]
    return Duel(
        met_s=CONTACT_S,
        shot_s=0.0,
        frame_size=np.array([1920, 1080]),
        track_ids=np.array([0, 1]),
        kits=np.stack([kit(name) for name in kits]),
        team_likeness=np.ones(2),
        time_s=time_s,
        camera=np.tile(np.eye(3), (count, 1, 1)),
        boxes=boxes,
        scores=np.full((count, 2), score),
        height_px=np.full((count, 2), height_px),
        joints=np.concatenate([joints, np.full((count, 2, 17, 1), 0.9)], -1),
        ball=balls,
    )


def filmed(original, pan_px_per_s=0.0, zoom_per_s=0.0):
    """The same duel through a camera that moves."""
    zoom, shift = 1 + zoom_per_s * original.time_s, np.outer(original.time_s - CONTACT_S, [pan_px_per_s, 0])
    camera, joints = original.camera.copy(), original.joints.copy()
    camera[:, 0, 0], camera[:, 1, 1], camera[:, :2, 2] = zoom, zoom, shift
    joints[..., :2] = joints[..., :2] * zoom[:, None, None, None] + shift[:, None, None]
    boxes = original.boxes * zoom[:, None, None] + np.tile(shift, 2)[:, None]
    return replace(original, camera=camera, joints=joints, boxes=boxes, height_px=original.height_px * zoom[:, None])


def challenge(made, **context):
    """The first player's challenge on the second, at the scripted moment."""
    motion = motion_of(made, speed=1.0)
    known = {"same_kit": 0.0, "team_kit": (1.0, 1.0)} | context
    return Challenge(motion, field_of(motion), round(CONTACT_S * FPS), 0, Context(**known))


def late_slide(**changes):
    return duel(
        arrives(-0.45, LYING, 3.5), falls(), ball=[(-1.2, 0.2, 0.06), (-0.4, 0.2, 0.06), (1, 4, 0.06)], **changes
    )
