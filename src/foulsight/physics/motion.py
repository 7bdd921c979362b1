"""A duel in physical terms: camera motion removed, lengths in body heights, speeds in real seconds."""

from dataclasses import dataclass

import numpy as np

from foulsight.domain import boxes as geometry
from foulsight.domain.arrays import FloatArray
from foulsight.domain.duel import Duel
from foulsight.domain.skeleton import ANKLES, HIPS
from foulsight.physics.balance import box_lowness, pose_lowness
from foulsight.physics.kinematics import height_from_bones, least, length, mean, most, repair_flips, smooth

STEP_S = 0.04
JOINT_SPREAD_S, BODY_SPREAD_S = 0.05, 0.11
SEEN_CONFIDENCE = 0.2
# On the LSP test people shrunk to this height, under half of the joints are placed well (see the model card).
JOINTS_VISIBLE_PX = 20
FASTEST_JOINT_HPS = 12.0  # a kicking foot
SAME_BODY_H = 0.09

# A player in full stride swings their feet past their hips at about this many strides' lengths a second.
STRIDES_PER_S, STRIDE_H, SLOW_MOTION_BELOW = 6.0, 0.3, 0.55


@dataclass(frozen=True)
class Motion:
    """Evenly sampled on the source's clock. Axes are [frame, player, joint, xy] where they apply, with y down."""

    time_s: FloatArray
    speed: float  # of playback: 0.25 is four times slower than life
    joints: FloatArray
    velocity_hps: FloatArray
    confidence: FloatArray
    boxes: FloatArray
    body_velocity_hps: FloatArray
    down: FloatArray  # 0 upright, 1 on the ground
    seen: FloatArray  # the detector's score
    depth_gap_h: FloatArray  # [frame]: how far apart the two must be along the line of sight
    ball: FloatArray
    ball_velocity_hps: FloatArray
    height_px: FloatArray  # [frame]: one body height
    origin_px: FloatArray  # [frame, xy]

    @property
    def step_s(self) -> float:
        """Real seconds from one frame to the next."""
        return STEP_S * self.speed

    def in_pixels(self, points: FloatArray) -> FloatArray:
        """[frame, ..., xy] back in each frame's pixels."""
        shape = (len(points), *[1] * (points.ndim - 2), -1)
        return points * self.height_px.reshape(shape) + self.origin_px.reshape(shape)


def motion_of(duel: Duel, speed: float | None = None) -> Motion:
    """`speed` is the playback speed, if known; otherwise slow motion is estimated from the players' strides."""
    confidence = _trusted(duel)
    joints_px = np.where(confidence[..., None] > SEEN_CONFIDENCE, duel.joints[..., :2], np.nan)
    zoom, origin = duel.camera[:, 0, 0], duel.camera[:, :2, 2]
    near = np.abs(duel.time_s - duel.met_s) <= 0.6
    by_box = mean(duel.height_px[near] / zoom[near, None], axis=0)
    by_bones = [height_from_bones(joints_px[near, player] / zoom[near, None, None]) for player in range(2)]
    heights = np.fmax(by_box, np.minimum(by_bones, 1.8 * by_box))
    unit = zoom * mean(heights)

    def in_heights(points: FloatArray) -> FloatArray:
        return ((points.swapaxes(0, -2) - origin) / unit[:, None]).swapaxes(0, -2)

    time_s = duel.time_s
    at_s = time_s[0] + STEP_S * np.arange(round((time_s[-1] - time_s[0]) / STEP_S) + 1)
    raw = np.concatenate([in_heights(duel.joints[..., :2]), confidence[..., None]], axis=-1)
    raw = np.stack([repair_flips(raw[:, player]) for player in range(2)], axis=1)
    weights = np.where(raw[..., 2] > SEEN_CONFIDENCE, raw[..., 2], 0)
    joints, velocity, smooth_confidence = smooth(time_s, raw[..., :2], weights, at_s, JOINT_SPREAD_S)
    speed = speed or _playback_speed(joints, velocity, np.abs(at_s - duel.met_s) <= 0.8, float(unit[near].mean()))
    velocity = np.where(length(velocity)[..., None] / speed < FASTEST_JOINT_HPS, velocity / speed, np.nan)

    seen = duel.scores > 0
    corners = in_heights(duel.boxes.reshape(-1, 2, 2, 2)).reshape(-1, 2, 4)
    by_pose = pose_lowness(np.where(weights[..., None] > 0.35, raw[..., :2], np.nan))
    by_shape = box_lowness(duel.boxes, duel.height_px, duel.frame_size[1])
    down = np.where(np.isnan(by_pose), by_shape, np.maximum((by_shape + by_pose) / 2, 0.85 * by_shape))
    body = np.concatenate([corners, down[..., None], duel.scores[..., None]], axis=-1)
    body, body_rate, _ = smooth(time_s, body, np.where(seen, 1, 0.25), at_s, BODY_SPREAD_S)
    boxes = smooth(time_s, corners, np.where(seen, 1, 0.25), at_s, JOINT_SPREAD_S)[0]
    ball, ball_velocity, _ = smooth(time_s, in_heights(duel.ball[:, :2]), np.ones(len(time_s)), at_s, 0.03)

    depth = np.maximum(np.abs(body[:, 0, 3] - body[:, 1, 3]) - 0.3, 0)
    depth += np.maximum(np.abs(np.log(heights[0] / heights[1])) - 0.45, 0)
    return Motion(
        time_s=at_s,
        speed=speed,
        joints=joints,
        velocity_hps=velocity,
        confidence=smooth_confidence,
        boxes=boxes,
        body_velocity_hps=geometry.centre(body_rate[..., :4]) / speed,
        down=body[..., 4].clip(0, 1),
        seen=np.nan_to_num(body[..., 5]).clip(0, 1),
        depth_gap_h=depth,
        ball=ball,
        ball_velocity_hps=ball_velocity / speed,
        height_px=np.interp(at_s, time_s, unit),
        origin_px=np.stack([np.interp(at_s, time_s, axis) for axis in origin.T], axis=1),
    )


def _trusted(duel: Duel) -> FloatArray:
    """[frame, player, joint] confidence, zeroed where a joint cannot be what the network says it is."""
    points, confidence = duel.joints[..., :2], np.nan_to_num(duel.joints[..., 2])
    confidence *= ((points >= 0) & (points <= duel.frame_size)).all(axis=-1)
    confidence *= (duel.height_px >= JOINTS_VISIBLE_PX)[..., None]
    # In a tangle both skeletons can land on one body. The player whom the detector saw better keeps it.
    apart = mean(length(points[:, 0, 5:] - points[:, 1, 5:]), axis=1) / least(duel.height_px, axis=1)
    copied = np.flatnonzero(apart < SAME_BODY_H)
    confidence[copied, duel.scores[copied].argmin(axis=1)] = 0
    return confidence


def _playback_speed(joints: FloatArray, velocity: FloatArray, near: np.ndarray, height_px: float) -> float:
    """Long strides taken slowly are slow motion. Short ones say nothing, and nor do small players' noisy joints."""
    stride = most(length(joints[near][:, :, ANKLES[0]] - joints[near][:, :, ANKLES[1]]))
    swing = length(velocity[near][:, :, ANKLES] - mean(velocity[near][:, :, HIPS], axis=2)[:, :, None]).ravel()
    swing = np.sort(swing[np.isfinite(swing)])
    if height_px < 80 or len(swing) < 40 or not stride > STRIDE_H:
        return 1.0
    estimate = float(swing[int(0.7 * len(swing))]) / (STRIDES_PER_S * STRIDE_H)
    return round(max(estimate, 0.2), 2) if estimate < SLOW_MOTION_BELOW else 1.0
