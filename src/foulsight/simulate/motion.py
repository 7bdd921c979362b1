"""Movement: a gait along a route, the moves that interrupt it, and a ball that rolls between touches."""

from collections.abc import Sequence

import numpy as np
from scipy.interpolate import CubicSpline, PchipInterpolator

from foulsight.domain.arrays import FloatArray
from foulsight.simulate.body import Body, Posture, pose_body

FPS = 25
BALL_RADIUS_M = 0.11
RUN_MPS = 4.5  # the speed at which the limbs swing as far as STRIDE says
BLEND_S = 0.22  # from the gait into a move, and back

Route = Sequence[tuple[float, float, float]]  # time_s, x_m, y_m
Move = Sequence[tuple[float, Posture]]  # key postures, timed from the move's moment of contact

# One leg through a running stride, from the foot's landing: the share of the stride, then hip, knee and toes.
STRIDE = np.array([
    (0.00, 36, 18, 0), (0.15, 22, 42, -14), (0.35, -14, 20, 22), (0.50, -10, 68, 28),
    (0.68, 28, 104, 14), (0.86, 54, 58, 0), (1.00, 36, 18, 0),
])  # fmt: skip
MID_STANCE = 0.15
_LEG = CubicSpline(STRIDE[:, 0], STRIDE[:, 1:], bc_type="periodic")

# fmt: off
STANDING_TACKLE: Move = (
    (-0.2, Posture(lean=8, bend=12, left_hip=30, left_knee=42, right_hip=5, right_knee=70, right_point=20,
                   left_arm_out=30, right_arm_out=30, left_elbow=60, right_elbow=60, right_shoulder=15)),
    (0.0, Posture(lean=-4, bend=18, nod=15, left_hip=10, left_knee=48, left_point=-25, right_hip=42, right_knee=16,
                  right_point=25, left_shoulder=25, right_shoulder=-30, left_arm_out=40, right_arm_out=35,
                  left_elbow=50, right_elbow=40)),
    (0.16, Posture(lean=2, bend=14, nod=10, left_hip=-6, left_knee=36, right_hip=40, right_knee=26, right_point=10,
                   left_shoulder=20, right_shoulder=-25, left_arm_out=32, right_arm_out=30, left_elbow=60,
                   right_elbow=50)),
)
KICK: Move = (
    (-0.14, Posture(lean=6, bend=8, nod=15, left_hip=34, left_knee=28, right_hip=-18, right_knee=85, right_point=30,
                    left_shoulder=25, left_arm_out=55, right_shoulder=-10, left_elbow=35, right_elbow=45)),
    (0.0, Posture(lean=2, bend=10, nod=20, left_hip=8, left_knee=30, right_hip=32, right_knee=20, right_point=35,
                  left_shoulder=30, left_arm_out=45, right_shoulder=-30, left_elbow=45, right_elbow=45)),
    (0.1, Posture(lean=2, bend=10, nod=10, left_hip=-12, left_knee=28, right_hip=50, right_knee=14, right_point=30,
                  left_shoulder=35, left_arm_out=30, right_shoulder=-35, left_elbow=60, right_elbow=50)),
)
SLIDING = Posture(lean=-52, roll=-22, bend=20, nod=22, right_hip=38, right_knee=4, right_point=5, left_hip=78,
                  left_knee=112, left_leg_out=20, left_point=25, left_shoulder=95, left_arm_out=45, left_elbow=35,
                  right_shoulder=-42, right_arm_out=32, right_elbow=35, down=1)
SITTING = Posture(lean=-36, roll=-8, bend=20, nod=10, right_hip=56, right_knee=10, left_hip=98, left_knee=92,
                  left_leg_out=10, left_point=40, left_shoulder=-48, right_shoulder=-48, left_arm_out=22,
                  right_arm_out=22, left_elbow=8, right_elbow=8, down=1)
SLIDING_TACKLE: Move = (
    (-0.34, Posture(lean=-8, bend=14, left_hip=8, left_knee=62, right_hip=48, right_knee=48, left_shoulder=45,
                    right_shoulder=-30, left_arm_out=35, right_arm_out=35, left_elbow=60, right_elbow=50)),
    (-0.08, SLIDING._replace(lean=-46, right_hip=40, lift_m=0.06)),
    (0.1, SLIDING),
    (0.6, SLIDING._replace(lean=-58, right_hip=33, left_shoulder=70)),
    (1.5, SITTING),
    (2.4, SITTING._replace(lean=-28, right_hip=64, left_hip=106, left_shoulder=110, left_elbow=45, twist=-15)),
    (9.0, SITTING),
)
LYING = Posture(lean=82, roll=72, bend=16, nod=12, left_hip=22, left_knee=35, right_hip=58, right_knee=85,
                left_leg_out=0, right_leg_out=2, left_point=30, right_point=30, left_shoulder=75, left_arm_out=-8,
                left_elbow=55, right_shoulder=35, right_arm_out=5, right_elbow=55, down=1)
TRIP: Move = (
    (0.16, Posture(lean=34, bend=6, nod=-15, left_hip=-8, left_knee=50, right_hip=48, right_knee=70, left_point=30,
                   left_shoulder=55, right_shoulder=30, left_arm_out=40, right_arm_out=40, left_elbow=50,
                   right_elbow=50, lift_m=0.1)),
    (0.38, Posture(lean=66, roll=10, nod=-35, left_hip=0, left_knee=60, right_hip=30, right_knee=55, left_point=35,
                   right_point=35, left_shoulder=100, right_shoulder=85, left_arm_out=25, right_arm_out=25,
                   left_elbow=25, right_elbow=30, lift_m=0.14)),
    (0.62, Posture(lean=84, roll=25, bend=-8, nod=-30, left_hip=4, left_knee=65, right_hip=18, right_knee=40,
                   left_point=35, right_point=35, left_shoulder=115, right_shoulder=80, left_arm_out=30,
                   right_arm_out=30, left_elbow=55, right_elbow=70, down=1)),
    (1.05, LYING),
    (2.0, LYING._replace(bend=22, right_hip=78, right_knee=105, right_shoulder=45, right_elbow=25)),
    (3.0, LYING._replace(bend=14, right_hip=62, left_hip=30, left_knee=50)),
    (9.0, LYING),
)
# fmt: on


def perform(time_s: FloatArray, route: Route, moves: Sequence[tuple[float, Move]] = (), planted_s: float = 0.0) -> Body:
    """A player who follows `route`, makes each move at its time, and stands on the left foot at `planted_s`."""
    waypoints = np.array(route)
    path = PchipInterpolator(waypoints[:, 0], waypoints[:, 1:])
    on_route_s = time_s.clip(*waypoints[[0, -1], 0])
    velocity_mps = path(on_route_s, 1) * (on_route_s == time_s)[:, None]
    speed_mps = np.linalg.norm(velocity_mps, axis=1)
    postures = postures_of(time_s, speed_mps, moves, planted_s)
    return pose_body(postures, path(on_route_s), heading_deg(time_s, velocity_mps))


def postures_of(
    time_s: FloatArray, speed_mps: FloatArray, moves: Sequence[tuple[float, Move]], planted_s: float
) -> FloatArray:
    """[frame, Posture's fields]. A move leaves to the gait, or to earlier moves, the fields that it has as NaN."""
    postures = _gait(time_s, speed_mps, planted_s)
    for moment_s, move in moves:
        postures = _interrupted(postures, time_s - moment_s, move)
    return postures


def heading_deg(time_s: FloatArray, velocity_mps: FloatArray) -> FloatArray:
    """The way the player is going; one who has stopped faces the way they went."""
    going = np.linalg.norm(velocity_mps, axis=1) > 0.4
    if not going.any():
        return np.zeros_like(time_s)
    bearing = np.unwrap(np.arctan2(velocity_mps[going, 1], velocity_mps[going, 0]))
    return np.degrees(np.interp(time_s, time_s[going], bearing))


def _gait(time_s: FloatArray, speed_mps: FloatArray, planted_s: float) -> FloatArray:
    """[frame, Posture's fields], shading from standing through a walk to a run."""
    strides = np.cumsum((0.85 + 0.13 * speed_mps) * np.gradient(time_s))
    phase = strides - np.interp(planted_s, time_s, strides) + MID_STANCE
    effort = np.minimum(speed_mps / RUN_MPS, 1.15)
    swing = effort**0.6
    angles = {
        "lean": 9 * effort,
        "bend": 3 + 4 * effort,
        "twist": 12 * swing * np.cos(2 * np.pi * (phase - 0.88)),
        "lift_m": 0.04 * effort**2 * (1 - np.cos(4 * np.pi * (phase - MID_STANCE))),
    }
    for side, own in (("left", phase), ("right", phase + 0.5)):
        hip, knee, point = _LEG(own % 1).T
        arm = -np.cos(2 * np.pi * (own - 0.88))  # against the leg on its side
        angles |= {
            f"{side}_hip": hip * swing,
            f"{side}_knee": 5 + knee * effort**0.8,
            f"{side}_point": point * swing,
            f"{side}_shoulder": (38 * arm - 10) * swing,
            f"{side}_elbow": 18 + (62 + 14 * arm) * swing,
            f"{side}_arm_out": 12 + 5 * effort,
        }
    return np.stack([angles.get(name, np.full_like(time_s, rest)) for name, rest in Posture()._asdict().items()], 1)


def _interrupted(postures: FloatArray, since_s: FloatArray, move: Move) -> FloatArray:
    keys_s = [key_s for key_s, _ in move]
    held_s = since_s.clip(keys_s[0], keys_s[-1])
    share = (1 - np.abs(since_s - held_s) / BLEND_S).clip(0, 1)[:, None]
    keys = np.array([posture for _, posture in move], float)
    wanted = np.where(np.isnan(keys[0]), postures, PchipInterpolator(keys_s, np.nan_to_num(keys))(held_s))
    return postures + (wanted - postures) * share**2 * (3 - 2 * share)


def roll_ball(time_s: FloatArray, touches: Route) -> FloatArray:
    """[frame, xyz] of a ball that rolls from each touch to the next, slowing as it goes."""
    touch_s, *ground_m = np.array(touches).T
    leg, share = np.divmod(np.interp(time_s, touch_s, np.arange(len(touch_s))), 1)
    progress = leg + share + 0.45 * share * (1 - share)
    x_m, y_m = (np.interp(progress, np.arange(len(touch_s)), axis) for axis in ground_m)
    return np.c_[x_m, y_m, np.full_like(time_s, BALL_RADIUS_M)]
