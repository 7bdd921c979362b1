"""Bending a posed body's limbs, in place, so that they arrive where they are aimed."""

import numpy as np
from scipy.spatial.transform import Rotation

from foulsight.domain.arrays import FloatArray
from foulsight.simulate.body import FOREARM_M, Body, Bone

HAND = (0.0, 0.0, -FOREARM_M - 0.05)  # in the forearm's frame


def raise_to(body: Body, root: Bone, end_m: FloatArray, height_m: float, share: FloatArray) -> None:
    """Swing the limb from `root` up or down, by `share` [frame] of what brings `end_m` [frame, xyz] to a height."""
    peak = share.argmax()
    along_m = end_m[peak] - body.origins_m[peak, root]
    rises_m = np.array([height_m - body.origins_m[peak, root, 2], along_m[2]])
    wanted, present = np.arcsin((rises_m / np.linalg.norm(along_m)).clip(-0.95, 0.95))
    hinge = _unit(np.array([along_m[1], -along_m[0], 0]))
    _swing(body, root, hinge * (wanted - present) * share[:, None])


def reach(body: Body, arm: Bone, target_m: FloatArray, share: FloatArray) -> None:
    """Take the hand `share` [frame] of the way to `target_m` [frame, xyz], or as near as the arm is long."""
    forearm = Bone(arm + 2)
    shoulder_m, elbow_m, hand_m = body.point_m(arm), body.point_m(forearm), body.point_m(forearm, HAND)
    wanted_m = hand_m + (target_m - hand_m) * share[:, None] - shoulder_m
    upper_m, lower_m = (np.linalg.norm(part[0]) for part in (elbow_m - shoulder_m, hand_m - elbow_m))

    def flex(span_m: FloatArray) -> FloatArray:
        cosine = (np.square(span_m).sum(axis=1) - upper_m**2 - lower_m**2) / (2 * upper_m * lower_m)
        return np.arccos(cosine.clip(-0.9, 1))

    _swing(body, forearm, _unit(body.axes[:, arm, :, 1]) * (flex(hand_m - shoulder_m) - flex(wanted_m))[:, None])
    present, wanted = _unit(body.point_m(forearm, HAND) - shoulder_m), _unit(wanted_m)
    angle = np.arccos((present * wanted).sum(axis=1, keepdims=True).clip(-1, 1))
    _swing(body, arm, _unit(np.cross(present, wanted)) * angle)


def _swing(body: Body, root: Bone, rotation: FloatArray) -> None:
    """Turn `root` and the bones beyond it about its joint. `rotation` is [frame, xyz]: the axis times the angle."""
    limb = slice(root, Bone.LEFT_THIGH if root < Bone.LEFT_THIGH else None, 2)
    turn, joint_m = Rotation.from_rotvec(rotation).as_matrix(), body.origins_m[:, root, None].copy()
    body.origins_m[:, limb] = joint_m + (body.origins_m[:, limb] - joint_m) @ turn.swapaxes(1, 2)
    body.axes[:, limb] = turn[:, None] @ body.axes[:, limb]


def _unit(vectors: FloatArray) -> FloatArray:
    return vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-12)
