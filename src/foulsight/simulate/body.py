"""A footballer of 1.8 m as rigid bones, and where a posture puts them.

In a bone's own frame x is forward, y is to the left and z is up when the player stands at attention.
"""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from foulsight.domain.arrays import FloatArray, IntArray
from foulsight.domain.skeleton import ANKLES, ELBOWS, HIPS, KNEES, SHOULDERS, WRISTS


class Bone(IntEnum):
    """From the arms on, these start at COCO's joints and follow their order."""

    PELVIS = 0
    CHEST = 1
    HEAD = 2
    LEFT_ARM = 3
    RIGHT_ARM = 4
    LEFT_FOREARM = 5
    RIGHT_FOREARM = 6
    LEFT_THIGH = 7
    RIGHT_THIGH = 8
    LEFT_SHIN = 9
    RIGHT_SHIN = 10
    LEFT_FOOT = 11
    RIGHT_FOOT = 12


WAIST_M, CHEST_M, ARM_M, FOREARM_M, THIGH_M, SHIN_M = 0.12, 0.40, 0.30, 0.27, 0.44, 0.43
HALF_SHOULDERS_M, HALF_HIPS_M = 0.19, 0.095
TOE = (0.19, 0.0, -0.045)  # in the foot's frame
FACE = ((0.105, 0, 0.115), (0.085, 0.033, 0.15), (0.085, -0.033, 0.15), (0, 0.078, 0.13), (0, -0.078, 0.13))

# How far the flesh keeps each COCO joint off the grass.
CLEARANCE_M = np.array([0.02, 0.03, 0.03, 0.03, 0.03, *np.repeat([0.08, 0.045, 0.035, 0.1, 0.06, 0.07], 2)])

OPPOSITE = [0, 1, 2, 4, 3, 6, 5, 8, 7, 10, 9, 12, 11]
FLESH_M = np.array([0.14, 0.15, 0.1, *np.repeat([0.055, 0.045, 0.085, 0.06, 0.045], 2)])
_CAPSULES = np.array(
    [
        ((0, -0.04, 0.02), (0, 0.04, 0.02)),
        ((0, 0, 0.05), (0, 0, CHEST_M - 0.06)),
        ((0, 0, 0.1), (0, 0, 0.16)),
        *[((0, 0, 0), (0, 0, -length_m)) for length_m in np.repeat([ARM_M, FOREARM_M + 0.07, THIGH_M, SHIN_M], 2)],
        *[((0, 0, -0.025), (0.16, 0, -0.03))] * 2,
    ]
)


class Posture(NamedTuple):
    """Angles in degrees; all zeros is standing at attention. Pairs of fields are left, then right."""

    lean: float = 0  # the whole body, forwards
    roll: float = 0  # about the spine, to the left
    tilt: float = 0  # the whole body, to the right
    bend: float = 0  # at the waist, forwards
    twist: float = 0  # the shoulders, to the left
    nod: float = 0
    left_shoulder: float = 0  # forwards
    right_shoulder: float = 0
    left_arm_out: float = 12
    right_arm_out: float = 12
    left_elbow: float = 15
    right_elbow: float = 15
    left_hip: float = 0  # forwards
    right_hip: float = 0
    left_leg_out: float = 4
    right_leg_out: float = 4
    left_knee: float = 5
    right_knee: float = 5
    left_point: float = 0  # the toes, downwards
    right_point: float = 0
    down: float = 0  # 0 rests on the legs, 1 on the trunk
    lift_m: float = 0  # above that rest


@dataclass(frozen=True)
class Body:
    """One player over time."""

    origins_m: FloatArray  # [frame, bone, xyz]: the end of each bone that is nearer the pelvis
    axes: FloatArray  # [frame, bone, 3, 3]: from the bone's frame to the world's

    def point_m(self, bone: Bone, offset_m: tuple[float, float, float] = (0, 0, 0)) -> FloatArray:
        """[frame, xyz] of a point that is fixed to a bone."""
        return self.origins_m[:, bone] + self.axes[:, bone] @ np.array(offset_m, float)

    @property
    def joints_m(self) -> FloatArray:
        """[frame, COCO joint, xyz]."""
        face = [self.point_m(Bone.HEAD, offset) for offset in FACE]
        wrists = [self.point_m(bone, (0, 0, -FOREARM_M)) for bone in (Bone.LEFT_FOREARM, Bone.RIGHT_FOREARM)]
        arms, legs = self.origins_m[:, Bone.LEFT_ARM : Bone.LEFT_THIGH], self.origins_m[:, Bone.LEFT_THIGH :]
        return np.concatenate([np.stack(face, 1), arms, np.stack(wrists, 1), legs], axis=1)

    def moved(self, by_m: FloatArray) -> "Body":
        """`by_m` is [xyz] or [frame, xyz]."""
        return Body(self.origins_m + by_m[..., None, :], self.axes)

    def built(self, stature: float, girth: float) -> "Body":
        """Taller and broader by these factors. The axes carry the scale, so whatever is fixed to a bone follows."""
        under_m = self.origins_m[:, :1] * [1, 1, 0]
        return Body(under_m + (self.origins_m - under_m) * stature, self.axes * stature * np.array([girth, girth, 1]))

    def turned(self, matrix: FloatArray) -> "Body":
        """After a rotation of the world, or a reflection, which also exchanges left and right."""
        if np.linalg.det(matrix) > 0:
            return Body(self.origins_m @ matrix.T, matrix @ self.axes)
        return Body(self.origins_m[:, OPPOSITE] @ matrix.T, matrix @ self.axes[:, OPPOSITE] * np.array([1, -1, 1]))

    def at(self, frames: IntArray | slice) -> "Body":
        return Body(self.origins_m[frames], self.axes[frames])

    @property
    def capsules_m(self) -> FloatArray:
        """[frame, bone, end, xyz]: the flesh on each bone is all that lies within FLESH_M of this segment."""
        return self.origins_m[:, :, None] + _CAPSULES @ self.axes.swapaxes(2, 3)


def pose_body(postures: FloatArray, ground_m: FloatArray, heading_deg: FloatArray) -> Body:
    """The body in `postures` [frame, Posture's fields], resting on the grass with its pelvis over `ground_m`."""
    angle = dict(zip(Posture._fields, postures.T, strict=True))
    body = Body(np.zeros((len(postures), len(Bone), 3)), np.zeros((len(postures), len(Bone), 3, 3)))

    def turn(order: str, *degrees: FloatArray) -> FloatArray:
        return Rotation.from_euler(order, np.stack(degrees, axis=1), degrees=True).as_matrix()

    def attach(bone: Bone, parent: Bone, at_m: tuple[float, float, float], turned: FloatArray) -> None:
        body.origins_m[:, bone] = body.point_m(parent, at_m)
        body.axes[:, bone] = body.axes[:, parent] @ turned

    body.axes[:, Bone.PELVIS] = turn("Z", heading_deg) @ turn("XYZ", angle["tilt"], angle["lean"], angle["roll"])
    attach(Bone.CHEST, Bone.PELVIS, (0, 0, WAIST_M), turn("YZ", angle["bend"], angle["twist"]))
    attach(Bone.HEAD, Bone.CHEST, (0.015, 0, CHEST_M + 0.08), turn("ZY", -angle["twist"], angle["nod"]))
    for side, sign in (("left", 1), ("right", -1)):
        arm, forearm, thigh, shin, foot = (
            Bone[f"{side}_{name}".upper()] for name in ("arm", "forearm", "thigh", "shin", "foot")
        )
        shoulder = turn("YX", -angle[f"{side}_shoulder"], sign * angle[f"{side}_arm_out"])
        hip = turn("YX", -angle[f"{side}_hip"], sign * angle[f"{side}_leg_out"])
        attach(arm, Bone.CHEST, (0, sign * HALF_SHOULDERS_M, CHEST_M), shoulder)
        attach(forearm, arm, (0, 0, -ARM_M), turn("Y", -angle[f"{side}_elbow"]))
        attach(thigh, Bone.PELVIS, (0, sign * HALF_HIPS_M, 0), hip)
        attach(shin, thigh, (0, 0, -THIGH_M), turn("Y", angle[f"{side}_knee"]))
        attach(foot, shin, (0, 0, -SHIN_M), turn("Y", angle[f"{side}_point"]))
    spare_m = body.joints_m[..., 2] - CLEARANCE_M
    trunk_m = spare_m[:, SHOULDERS + HIPS].min(axis=1)
    legs_m = np.minimum(trunk_m, spare_m[:, KNEES + ANKLES].min(axis=1))
    body = body.moved(np.c_[ground_m, angle["lift_m"] - legs_m + angle["down"] * (legs_m - trunk_m)])
    _lift_limbs(body)
    return body


def _lift_limbs(body: Body) -> None:
    """Swing each limb bone that would go into the grass upwards, until its end lies on it."""
    for first, length_m, ends in (
        (Bone.LEFT_ARM, ARM_M, ELBOWS),
        (Bone.LEFT_FOREARM, FOREARM_M, WRISTS),
        (Bone.LEFT_THIGH, THIGH_M, KNEES),
        (Bone.LEFT_SHIN, SHIN_M, ANKLES),
    ):
        for bone, end in enumerate(ends, start=first):
            along = -body.axes[:, bone, :, 2]
            lowest = ((CLEARANCE_M[end] - body.origins_m[:, bone, 2]) / length_m).clip(-1, 1)
            swing = (np.arcsin(lowest) - np.arcsin(along[:, 2].clip(-1, 1))).clip(0)
            bearing = np.arctan2(along[:, 1], along[:, 0])
            hinge = np.c_[np.sin(bearing), -np.cos(bearing), np.zeros_like(bearing)]
            body.axes[:, bone] = Rotation.from_rotvec(hinge * swing[:, None]).as_matrix() @ body.axes[:, bone]
            if first != Bone.LEFT_FOREARM:  # no bone starts at the wrist
                body.origins_m[:, bone + 2] = body.point_m(Bone(bone), (0, 0, -length_m))
