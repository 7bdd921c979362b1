"""A player's flesh and kit: convex solids fixed to the bones, each the hull of four elliptical rings."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from foulsight.domain.arrays import FloatArray
from foulsight.simulate.body import Body, Bone

Colour = tuple[int, int, int]  # RGB
Ring = tuple[float, float, float, float]  # in centimetres on the bone: up, forward, half depth, half width
RING_POINTS = 10


@dataclass(frozen=True)
class Look:
    kit: str  # the shirt's colour, in a word
    shirt: Colour
    shorts: Colour
    socks: Colour
    skin: Colour
    hair: Colour
    boots: Colour
    trim: Colour = (240, 240, 240)


class Solid(NamedTuple):
    limb: str  # limbs are painted from far to near, and a limb's solids in the order given here
    bone: Bone
    paint: str  # a field of Look
    rings: tuple[Ring, Ring, Ring, Ring]
    left_cm: float = 0.0


def _side(side: str, sign: int) -> list[Solid]:
    arm, forearm, thigh, shin, foot = (
        Bone[f"{side}_{name}".upper()] for name in ("arm", "forearm", "thigh", "shin", "foot")
    )
    hand, leg = f"{side} arm", f"{side} leg"
    # fmt: off
    return [
        Solid(hand, arm, "skin", ((-8, 0, 5, 4.6), (-17, 0, 5.2, 4.6), (-29, 0, 4, 3.9), (-33, 0, 2.5, 2.5))),
        Solid(hand, arm, "trim", ((-13, 0, 5.9, 5.5), (-15, 0, 5.9, 5.5), (-17, 0, 5.8, 5.4), (-18, 0, 5.7, 5.3))),
        Solid(hand, arm, "shirt", ((5, 0, 3, 2.5), (2, 0, 5.8, 5.3), (-5, 0, 6.6, 6), (-16, 0, 6, 5.6))),
        Solid(hand, forearm, "skin", ((2, 0, 3, 3), (-2, 0, 4.1, 4), (-8, 0, 4.4, 4.2), (-27, 0, 2.6, 2.4))),
        Solid(hand, forearm, "skin", ((-26, 0, 2.5, 2.2), (-31, 0, 4.2, 3), (-36, 0, 4, 3), (-39, 0, 2, 1.8))),
        Solid(leg, foot, "boots", ((1.5, 0, 4.3, 3.8), (-2, 3, 9, 4.4), (-4.5, 7, 13.5, 4.8), (-7, 7, 13.5, 4.4))),
        Solid(leg, shin, "skin", ((3, 0, 4, 4), (0, 0.3, 5.9, 5.6), (-6, 0, 5.6, 5.3), (-12, -0.6, 6, 5.5))),
        Solid(leg, shin, "socks", ((-10, -0.5, 6, 5.6), (-17, -1, 6.8, 6), (-24, -0.6, 5.9, 5.3), (-42, 0, 3.8, 3.5))),
        Solid(leg, shin, "trim", ((-9, -0.4, 5.9, 5.5), (-10, -0.5, 6, 5.6), (-11, -0.6, 6, 5.6), (-12, -0.6, 6, 5.7))),
        Solid(leg, thigh, "skin", ((-14, 0.5, 8.8, 8.2), (-28, 0.7, 8, 7.4), (-42, 0, 6, 5.7), (-47, 0, 4, 4))),
        Solid(leg, thigh, "shorts", ((6, 0, 6, 5), (0, -1, 10.5, 8.8), (-12, 0, 10.4, 9.6), (-26, 0.3, 9.8, 9.2))),
        Solid("face", Bone.HEAD, "hair", ((13.8, 8.6, 0.5, 1), (14.4, 8.6, 1, 1.5), (15.4, 8.6, 1, 1.7),
                                          (16, 8.6, 0.6, 1.4)), sign * 3.4),
    ]
    # fmt: on


# fmt: off
SOLIDS = (
    Solid("trunk", Bone.PELVIS, "shorts", ((12, 0, 10, 14.5), (3, -1, 12, 17), (-4, -1.5, 12, 17.5), (-10, 0, 7, 12))),
    Solid("trunk", Bone.CHEST, "shirt", ((-7, 0, 11.8, 17), (2, 0, 11.2, 16), (12, 0, 11.4, 16), (24, 0.5, 12, 17.5))),
    Solid("trunk", Bone.CHEST, "shirt", ((12, 0, 11, 15.6), (29, 1, 12.6, 18.6), (41, 0, 9, 20), (47.5, 0, 5.5, 8))),
    Solid("trunk", Bone.CHEST, "trim", ((45.5, 1, 7, 7.5), (46, 1, 7, 7.5), (47, 1, 6.6, 7), (48, 1, 6, 6.5))),
    Solid("trunk", Bone.HEAD, "skin", ((-1.5, 0, 5, 5.2), (1, 0, 5.2, 5.3), (5, 0, 5, 5), (9, 0, 5, 5))),
    Solid("hair", Bone.HEAD, "hair", ((8, -3.5, 4, 5), (13, -2.5, 7.8, 7.8), (20, -1.5, 8.6, 7.9), (25, 0, 4, 4))),
    Solid("face", Bone.HEAD, "skin", ((3, 5, 3.6, 3.4), (8, 3.6, 6.4, 6.2), (15, 3, 6.8, 7.3), (21, 2.5, 6, 6.4))),
    Solid("face", Bone.HEAD, "skin", ((10, 9.6, 1, 1.2), (11, 10, 1.8, 1.6), (13, 9.5, 1.4, 1), (15, 9, 0.6, 0.6))),
    Solid("face", Bone.HEAD, "hair", ((20.5, 0, 9.4, 7.7), (22.5, 0.3, 9, 7.2), (24.5, 0.3, 7, 5.6), (26, 0, 3, 3))),
    *_side("left", 1),
    *_side("right", -1),
)
# fmt: on
LIMBS = tuple(
    [index for index, solid in enumerate(SOLIDS) if solid.limb == limb]
    for limb in dict.fromkeys(solid.limb for solid in SOLIDS)
)


def _rings_m() -> FloatArray:
    """[solid, ring * point, xyz] in each solid's own bone's frame."""
    up, forward, depth, width = np.array([solid.rings for solid in SOLIDS]).transpose(2, 0, 1)[..., None]
    left = np.array([solid.left_cm for solid in SOLIDS])[:, None, None]
    around = np.linspace(0, 2 * np.pi, RING_POINTS, endpoint=False)
    points = np.broadcast_arrays(forward + depth * np.cos(around), left + width * np.sin(around), up)
    return np.stack(points, axis=-1).reshape(len(SOLIDS), -1, 3) / 100


RINGS_M = _rings_m()
_BONES = np.array([solid.bone for solid in SOLIDS])


def surface_m(body: Body, frame: int) -> FloatArray:
    """[solid, ring * point, xyz] in the world."""
    return RINGS_M @ body.axes[frame, _BONES].transpose(0, 2, 1) + body.origins_m[frame, _BONES, None]
