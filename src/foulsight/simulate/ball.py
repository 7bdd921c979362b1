"""The ball at a player's feet, and in free flight."""

import numpy as np
from scipy.signal import argrelmax

from foulsight.domain.arrays import FloatArray
from foulsight.simulate.body import TOE, Body, Bone
from foulsight.simulate.motion import BALL_RADIUS_M, FPS

GRAVITY_MPS2, BOUNCE, SLOWING_S = 9.81, 0.55, 2.2


def touch(player: Body, time_s: float) -> tuple[float, float, float]:
    """The ball, just beyond the player's right toe."""
    x_m, y_m, _ = player.point_m(Bone.RIGHT_FOOT, (TOE[0] + 0.08, 0, TOE[2] - 0.05))[round(time_s * FPS)]
    return time_s, x_m, y_m


def dribble(player: Body, start_s: float, end_s: float) -> list[tuple[float, float, float]]:
    """A touch each time that the right foot is furthest ahead."""
    foot_m = player.point_m(Bone.RIGHT_FOOT) - player.point_m(Bone.PELVIS)
    ahead_m = (foot_m * player.axes[:, Bone.PELVIS, :, 0])[:, :2].sum(axis=1)
    return [touch(player, frame / FPS) for frame in argrelmax(ahead_m, order=5)[0] if start_s <= frame / FPS <= end_s]


def fly(since_s: FloatArray, start_m: FloatArray, velocity_mps: FloatArray) -> FloatArray:
    """[frame, xyz] of a ball that slows and bounces. Before `since_s` is zero, it is on its way to `start_m`."""
    travel_s = np.where(since_s > 0, SLOWING_S * (1 - np.exp(-since_s.clip(0) / SLOWING_S)), since_s)
    ball_m = start_m + travel_s[:, None] * velocity_mps
    for side, sign in ((since_s >= 0, 1), (since_s < 0, -1)):
        ball_m[side, 2] = BALL_RADIUS_M + _bouncing_m(
            sign * since_s[side], max(start_m[2] - BALL_RADIUS_M, 0), sign * velocity_mps[2]
        )
    return ball_m


def _bouncing_m(since_s: FloatArray, height_m: float, up_mps: float) -> FloatArray:
    heights_m = np.zeros_like(since_s)
    while (landing_mps := (up_mps**2 + 2 * GRAVITY_MPS2 * height_m) ** 0.5) > 0.3:
        heights_m = np.where(since_s >= 0, height_m + up_mps * since_s - GRAVITY_MPS2 / 2 * since_s**2, heights_m)
        since_s, height_m, up_mps = since_s - (up_mps + landing_mps) / GRAVITY_MPS2, 0, BOUNCE * landing_mps
    return heights_m.clip(0)
