"""Key postures of the challenges and of the ways to take one, all right-sided, and their random variations."""

import math

import numpy as np

from foulsight.simulate.body import Posture
from foulsight.simulate.motion import LYING, SITTING, TRIP, Move

_FIELDS = Posture._fields
_LEGS = ("hip", "leg_out", "knee", "point", "down", "lift_m")
# For moves of the trunk and arms, under which the legs run on.
_above = Posture(**{name: math.nan for name in _FIELDS if name.endswith(_LEGS)})._replace
_right_arm = _above(**{name: math.nan for name in _FIELDS if name.startswith("left")})._replace
_trunk = Posture(*[math.nan] * len(_FIELDS))._replace
_OTHER_SIDE = [
    _FIELDS.index(name.replace("left", "right") if "left" in name else name.replace("right", "left"))
    for name in _FIELDS
]
_SIDEWAYS = np.where(np.isin(_FIELDS, ("roll", "tilt", "twist")), -1, 1)
# How much each field differs from one performance to the next, in degrees.
SPREAD = np.array([3, 5, 3, 5, 6, 6, 13, 13, 10, 10, 14, 14, 6, 6, 4, 4, 8, 8, 8, 8, 0, 0])

# fmt: off
HIGH_KICK: Move = (
    (-0.26, Posture(lean=2, bend=8, left_hip=26, left_knee=30, right_hip=10, right_knee=85, left_arm_out=45,
                    right_arm_out=35, left_elbow=45, right_elbow=45)),
    (0.0, Posture(lean=-16, bend=16, left_hip=-12, left_knee=16, left_point=15, right_hip=88, right_knee=22,
                  right_leg_out=10, left_shoulder=35, left_arm_out=60, right_shoulder=-35, right_arm_out=45,
                  left_elbow=35, right_elbow=30, lift_m=0.04)),
    (0.3, Posture(lean=-4, bend=12, left_hip=-8, left_knee=24, right_hip=48, right_knee=55, left_arm_out=40,
                  right_arm_out=40, left_elbow=45, right_elbow=45)),
)
HOLD: Move = tuple(
    (at_s, _right_arm(lean=lean, bend=12, twist=18, right_shoulder=72, right_arm_out=8, right_elbow=28))
    for at_s, lean in ((-1, 8), (0, -6), (0.15, -6))
)
HELD_BACK: Move = ((-0.7, _trunk(lean=6, bend=0, twist=8)), (0, _trunk(lean=-3, bend=-8, twist=20)))
PUSH: Move = (
    (-0.22, _above(lean=10, bend=8, left_shoulder=15, right_shoulder=15, left_elbow=105, right_elbow=105)),
    (0.0, _above(lean=14, bend=10, left_shoulder=68, right_shoulder=68, left_elbow=55, right_elbow=55)),
    (0.2, _above(lean=10, bend=8, left_shoulder=98, right_shoulder=98, left_elbow=8, right_elbow=8)),
)
ELBOW: Move = (
    (-0.2, _right_arm(lean=5, bend=8, twist=28, right_shoulder=35, right_arm_out=40, right_elbow=125)),
    (0.0, _right_arm(lean=2, tilt=6, twist=-30, right_shoulder=-5, right_arm_out=100, right_elbow=120)),
    (0.14, _right_arm(lean=4, tilt=4, twist=-40, right_shoulder=-15, right_arm_out=88, right_elbow=95)),
)
SHOULDER: Move = (
    (-0.28, _above(lean=8, tilt=-5, bend=10, left_elbow=70, right_elbow=80, left_arm_out=25)),
    (0.0, _above(lean=8, tilt=17, bend=12, twist=12, right_arm_out=6, right_elbow=85, left_arm_out=48, left_elbow=55)),
    (0.22, _above(lean=6, tilt=9, bend=8, right_arm_out=28, right_elbow=70, left_arm_out=40, left_elbow=55)),
)
CROUCH = Posture(lean=8, bend=18, left_hip=48, right_hip=40, left_knee=68, right_knee=62, left_point=-15,
                 right_point=-15, left_elbow=50, right_elbow=50, left_arm_out=25, right_arm_out=25)
JUMP: Move = (
    (-0.38, CROUCH._replace(left_shoulder=-30, right_shoulder=-30, nod=-25)),
    (0.0, Posture(bend=-6, nod=-15, left_hip=28, left_knee=65, right_hip=2, right_knee=30, left_point=35,
                  right_point=35, left_shoulder=30, right_shoulder=30, left_arm_out=55, right_arm_out=55,
                  left_elbow=75, right_elbow=75, lift_m=0.5)),
    (0.38, CROUCH),
)

STUMBLE: Move = (
    (0.22, _above(lean=24, tilt=8, bend=18, nod=-15, left_shoulder=45, right_shoulder=-20, left_arm_out=60,
                  right_arm_out=55, left_elbow=30, right_elbow=30)),
    (0.55, _above(lean=16, tilt=-4, bend=24, left_shoulder=10, right_shoulder=40, left_arm_out=45, right_arm_out=45,
                  left_elbow=40, right_elbow=40)),
)
HANDS_TO_FACE = {f"{side}_{joint}": degrees for side in ("left", "right")
                 for joint, degrees in (("shoulder", 55), ("arm_out", -6), ("elbow", 138))}
CLUTCH_FACE: Move = (
    (0.22, _above(lean=-6, bend=-14, nod=-30, **HANDS_TO_FACE)),
    (0.8, _above(lean=4, bend=35, nod=25, **HANDS_TO_FACE)),
    (9.0, _above(lean=4, bend=45, nod=25, **HANDS_TO_FACE)),
)
FALL_FORWARDS: Move = tuple((at_s + 0.06, posture) for at_s, posture in TRIP)
_ON_BACK = Posture(lean=-86, roll=15, bend=12, left_hip=55, left_knee=95, right_hip=25, right_knee=45, left_arm_out=40,
                   right_arm_out=35, left_elbow=60, right_elbow=40, left_shoulder=20, down=1)
FALL_BACKWARDS: Move = (
    (0.22, Posture(lean=-20, bend=-4, nod=-20, left_hip=22, left_knee=35, right_hip=-4, right_knee=50,
                   left_shoulder=55, right_shoulder=40, left_arm_out=50, right_arm_out=50, left_elbow=45)),
    (0.58, SITTING._replace(lean=-48, right_hip=55, right_knee=35, left_hip=75, left_knee=70)),
    (0.9, _ON_BACK._replace(left_hip=75, right_hip=60)),
    (1.6, _ON_BACK),
    (9.0, _ON_BACK._replace(roll=40)),
)
FALL_SIDEWAYS: Move = (
    (0.22, Posture(lean=14, tilt=24, bend=8, left_hip=25, left_knee=45, left_leg_out=22, right_hip=15, right_knee=50,
                   right_arm_out=55, left_arm_out=65, left_elbow=35, right_elbow=25, lift_m=0.04)),
    (0.58, LYING._replace(lean=14, roll=0, tilt=68, right_arm_out=70, right_elbow=30, left_hip=35, left_leg_out=15)),
    (1.0, LYING._replace(lean=10, roll=10, tilt=86, right_shoulder=80)),
    (9.0, LYING._replace(lean=10, roll=35, tilt=86, right_shoulder=80, left_hip=60, left_knee=85)),
)
# The archer's bow: chest out, head back, both arms up and both feet trailing.
_BOW = Posture(lean=38, bend=-24, nod=-30, left_hip=-14, right_hip=-10, left_knee=70, right_knee=80, left_point=40,
               right_point=40, left_shoulder=140, right_shoulder=135, left_arm_out=35, right_arm_out=35,
               left_elbow=25, right_elbow=25, lift_m=0.2)
SWAN_DIVE: Move = ((0.24, _BOW), (0.46, _BOW._replace(lean=68, lift_m=0.18)), *FALL_FORWARDS[2:])
# fmt: on


def changed(move: Move, start_s: float, end_s: float, **fields: float) -> Move:
    """With other values in the key postures between two times."""
    return [(at_s, key._replace(**fields) if start_s <= at_s <= end_s else key) for at_s, key in move]


def mirrored(move: Move) -> Move:
    return [(at_s, Posture(*np.array(key)[_OTHER_SIDE] * _SIDEWAYS)) for at_s, key in move]


def paced(move: Move, slowness: float) -> Move:
    return [(at_s * slowness, key) for at_s, key in move]


def varied(move: Move, rng: np.random.Generator) -> Move:
    """One player's way of making the move, this once."""
    keys = np.array([key for _, key in move]) + SPREAD * (
        rng.normal(0, 0.8, len(SPREAD)) + rng.normal(0, 0.5, (len(move), len(SPREAD)))
    )
    hinges = [name.endswith(("knee", "elbow")) for name in _FIELDS]
    keys[:, hinges] = keys[:, hinges].clip(2, 145)
    return [(at_s, Posture(*key)) for (at_s, _), key in zip(move, keys.tolist(), strict=True)]
