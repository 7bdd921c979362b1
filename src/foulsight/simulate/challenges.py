"""What the two players mean to do in each of MVFoul's classes. What comes of it is measured afterwards.

The victim runs along x. A challenger on bearing 0 comes from behind, on 90 from the right and on 180 head on.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from numpy.random import Generator

from foulsight.simulate import moves
from foulsight.simulate.body import SHIN_M, Bone
from foulsight.simulate.motion import SLIDING_TACKLE, STANDING_TACKLE, Move
from foulsight.simulate.moves import changed, mirrored, paced, varied
from foulsight.simulate.players import Run
from foulsight.simulate.reaching import HAND

Spot = tuple[Bone, tuple[float, float, float]]  # a point in a bone's frame
BOOT: Spot = Bone.RIGHT_FOOT, (0.08, 0, -0.06)
PALM: Spot = Bone.RIGHT_FOREARM, HAND
ELBOW: Spot = Bone.RIGHT_FOREARM, (0, 0, 0.02)
SHOULDER: Spot = Bone.RIGHT_ARM, (0, -0.05, -0.04)
SPRINT_MPS, RUN_UP_S = 8.5, 3


@dataclass(frozen=True)
class Plan:
    challenger: Run
    victim: Run
    striker: Spot
    target: Spot | None  # on the victim; None is the ball
    # Who has the ball. One that is `arriving` belongs to neither, and passes `ball_m` from the victim's feet.
    ball: Literal["victim", "challenger", "arriving", "away"] = "victim"
    ball_m: tuple[float, float, float] = (0.7, 0, 0.11)
    late_s: float = 0.0  # how long the ball has been gone
    short_m: float = 0.0  # by how much the striker misses the target
    grips: tuple[tuple[Bone, Spot], ...] = ()  # each arm, and where its hand stays
    gripped_s: float = 0.0
    shove_mps: float = 0.0  # what the arms add to the blow
    studs: bool = False
    sliding: bool = False
    two_footed: bool = False


def _run(rng: Generator, bearing_deg: float, speed_mps: float, straight_s: float = 0.5) -> Run:
    """A run that gathers or loses speed, bends on its way in, and eases off or goes on afterwards."""
    start_mps = np.clip(speed_mps * rng.uniform(0.45, 1.15) + rng.uniform(0, 1), 0.5, SPRINT_MPS)
    pace = (
        (-RUN_UP_S, start_mps),
        (-straight_s - 0.3, speed_mps),
        (0, speed_mps),
        (2, speed_mps * rng.uniform(0.1, 0.9)),
    )
    before, after = rng.normal(0, [28, 35])
    return Run(bearing_deg, pace, swerves_deg=((-RUN_UP_S, before), (-straight_s, 0), (0.4, 0), (2, after)))


def _then(run: Run, *pace: tuple[float, float]) -> Run:
    """With another pace from the first of these times on."""
    return replace(run, pace=(*(key for key in run.pace if key[0] < pace[0][0]), *pace))


def _own(move: Move, rng: Generator) -> Move:
    return paced(varied(move, rng), rng.uniform(0.85, 1.2))


def _converging(rng: Generator, speeds_mps: tuple[float, float], least_deg: float = 15) -> tuple[Run, Run]:
    """The challenger's run and the victim's, from any side. One who comes from behind must be the faster."""
    bearing_deg, victim_mps = rng.choice([-1, 1]) * rng.uniform(least_deg, 170), rng.uniform(1, 7)
    speed_mps = max(rng.uniform(*speeds_mps), victim_mps * np.cos(np.radians(bearing_deg)) + rng.uniform(0.5, 1.5))
    return _run(rng, bearing_deg, speed_mps), _run(rng, 0, victim_mps)


def _tackle(rng: Generator, challenger: Run, victim: Run, move: Move, wins: float, wild: float) -> Plan:
    """`wins` is the chance that the boot is timed to reach the ball, and `wild` that it goes in studs first."""
    clean = rng.random() < wins
    studs = rng.random() < wild * (0.3 if clean else 1)
    move = changed(_own(move, rng), -0.1, 0.12, right_knee=rng.uniform(2, 10) if studs else rng.uniform(8, 45))
    move = changed(move, -0.1, 0.12, right_point=rng.uniform(-25, -5) if studs else rng.uniform(5, 40))
    plan = Plan(challenger.making((0, move)), victim, BOOT, None, studs=studs)
    if clean:
        return replace(plan, ball_m=(rng.uniform(0.6, 1.1), rng.normal(0, 0.2), 0.11))
    up_shin = rng.uniform(0.1, 1) if studs else rng.beta(1, 4)
    target = (Bone.LEFT_SHIN, Bone.RIGHT_SHIN)[rng.integers(2)], (0, 0, -SHIN_M * (1 - up_shin))
    return replace(plan, target=target, late_s=rng.uniform(0.08, 0.3) + (rng.random() < 0.25) * rng.uniform(0, 0.4))


def tackling(rng: Generator) -> Plan:
    challenger, victim = _converging(rng, (3, 7.5))
    speed_mps = challenger.speed_mps(0)
    challenger = _then(challenger, (-0.15, speed_mps), (0.25 + speed_mps * rng.uniform(0.05, 0.09), 0))
    move = changed(SLIDING_TACKLE, -0.1, 0.7, roll=rng.uniform(-55, 10))
    if two_footed := rng.random() < 0.08:
        move = changed(move, -0.1, 0.7, left_hip=42, left_knee=10, left_leg_out=4, left_point=-10, roll=-8)
        move = changed(move, -0.1, 0, lift_m=rng.uniform(0.1, 0.3))
    elif rng.random() < 0.5:  # straight back up
        move = [*move[:4], (1.15, moves.CROUCH._replace(left_hip=95, left_knee=125, right_hip=70, right_knee=110))]
    plan = _tackle(rng, challenger, victim, move, 0.1 if two_footed else 0.33, 1 if two_footed else 0.25)
    return replace(plan, sliding=True, two_footed=two_footed)


def standing_tackling(rng: Generator) -> Plan:
    challenger, victim = _converging(rng, (1, 5))
    speed_mps = challenger.speed_mps(0)
    challenger = _then(challenger, (-0.1, speed_mps), (0.45, speed_mps * rng.uniform(0.2, 0.7)), (2, rng.uniform(0, 3)))
    lunge = rng.random()
    move = changed(
        STANDING_TACKLE, 0, 0.2, right_leg_out=rng.uniform(0, 35), right_hip=35 + 25 * lunge, left_knee=35 + 45 * lunge
    )
    return _tackle(rng, challenger, victim, move, 0.27, 0.14)


def high_leg(rng: Generator) -> Plan:
    bearing_deg = rng.choice([-1, 1]) * rng.uniform(70, 180)
    challenger, victim = _run(rng, bearing_deg, rng.uniform(1, 4)), _run(rng, 0, rng.uniform(0.5, 3.5))
    challenger = _then(challenger, (-0.2, challenger.speed_mps(0)), (0.3, 0.4), (2, rng.uniform(0, 2.5)))
    victim = _then(victim, (0, victim.speed_mps(0)), (0.3, 0.6), (2, rng.uniform(0, 2)))
    studs, headed = rng.random() < 0.3, rng.random() < 0.35
    kick = _own(changed(moves.HIGH_KICK, 0, 0, right_knee=5, right_point=-20) if studs else moves.HIGH_KICK, rng)
    if headed:  # the victim stoops to head it
        victim = victim.making((-0.35, varied(moves.STUMBLE, rng)))
    ball_m = rng.uniform(0.6, 1.4), rng.normal(0, 0.25), rng.uniform(0.95, 1.6)
    target = (Bone.HEAD, (0.05, 0, 0.1)) if headed else (Bone.CHEST, (0.08, 0, rng.uniform(-0.2, 0.3)))
    plan = Plan(challenger.making((0, kick)), victim, BOOT, target, "arriving", ball_m, studs=studs)
    return replace(plan, target=None) if rng.random() < 0.35 else plan


def holding(rng: Generator) -> Plan:
    held_s, speed_mps = rng.uniform(0.15, 1.6), rng.uniform(1.5, 7)
    checked_mps = speed_mps * max(1 - held_s * rng.uniform(0.2, 0.5), 0.25)
    together = (-held_s, speed_mps), (0, checked_mps), (2, checked_mps * rng.uniform(0.1, 1))
    victim = _then(_run(rng, 0, speed_mps, held_s + 0.2), *together)
    chase = _run(rng, rng.normal(0, 2), speed_mps + rng.uniform(0.2, 1.2), held_s + 0.2)
    chase = _then(chase, *together[:2], (0.6, 0.5 * checked_mps), (2, rng.uniform(0, 2)))
    hold = varied(moves.HOLD, rng)
    hold = [(-held_s, hold[0][1]), *hold[1:]]
    up_m, across_m = rng.uniform(0, 0.42), rng.uniform(-0.05, 0.2)
    grips: tuple[tuple[Bone, Spot], ...] = ((Bone.RIGHT_ARM, (Bone.CHEST, (-0.1, across_m, up_m))),)
    if rng.random() < 0.35:  # both arms, round the waist or on the shoulders
        grips = (Bone.RIGHT_ARM, (Bone.CHEST, (0, -0.16, up_m))), (Bone.LEFT_ARM, (Bone.CHEST, (0, 0.16, up_m)))
    victim = victim.making((0, paced(varied(moves.HELD_BACK, rng), held_s)))
    ball: Literal["victim", "away"] = "victim" if rng.random() < 0.75 else "away"
    return Plan(chase.making((0, hold)), victim, PALM, grips[0][1], ball, grips=grips, gripped_s=held_s)


def pushing(rng: Generator) -> Plan:
    bearing_deg, victim_mps = float(np.clip(rng.normal(0, 40), -110, 110)), rng.uniform(0.5, 5)
    speed_mps = max(victim_mps * np.cos(np.radians(bearing_deg)), 0) + rng.uniform(0.3, 2)
    challenger = _then(_run(rng, bearing_deg, speed_mps), (0, speed_mps), (0.4, 0.5 * speed_mps), (2, 1))
    up_m, vigour = rng.uniform(0.1, 0.38), rng.beta(1.6, 2)
    grips = (Bone.RIGHT_ARM, (Bone.CHEST, (-0.1, -0.1, up_m))), (Bone.LEFT_ARM, (Bone.CHEST, (-0.1, 0.1, up_m)))
    push = paced(varied(moves.PUSH, rng), 1.5 - 0.8 * vigour)
    ball: Literal["victim", "arriving", "away"] = ("victim", "victim", "arriving", "away")[rng.integers(4)]
    plan = Plan(challenger.making((0, push)), _run(rng, 0, victim_mps), PALM, grips[0][1], ball, (1.2, 0, 1.8))
    return replace(plan, grips=grips[: 1 + (rng.random() < 0.65)], gripped_s=0.06, shove_mps=5 * vigour)


def _abreast(rng: Generator, in_air: bool, most_deg: float) -> tuple[Run, Run]:
    """The challenger closes in from the victim's left, on the ground or as both jump."""
    victim_mps = rng.uniform(0.5, 2.5) if in_air else rng.uniform(1.5, 7)
    off_deg = rng.uniform(8, most_deg)
    challenger = _run(rng, -off_deg, min(victim_mps + rng.uniform(0, 0.5 + off_deg / 25), SPRINT_MPS))
    # They glance off, and do not run through each other.
    challenger = replace(challenger, swerves_deg=(*challenger.swerves_deg[:2], (0, 0), (0.2, off_deg), (2, off_deg)))
    victim = _run(rng, 0, victim_mps)
    if in_air:
        challenger, victim = (
            run.making((rng.normal(0, 0.06), varied(changed(moves.JUMP, 0, 0, lift_m=rng.uniform(0.15, 0.6)), rng)))
            for run in (challenger, victim)
        )
    return challenger, victim


def elbowing(rng: Generator) -> Plan:
    in_air, vigour = rng.random() < 0.4, rng.random()
    challenger, victim = _abreast(rng, in_air, 25)
    # From an arm that is only held out, to one that is swung.
    swing = changed(moves.ELBOW, -1, -0.1, twist=-25 + 60 * vigour, right_arm_out=90 - 55 * vigour)
    swing = paced(varied(swing, rng), 1.4 - 0.7 * vigour)
    target = (Bone.HEAD, (0.06, 0.04, 0.08)) if rng.random() < 0.75 else (Bone.CHEST, (0.1, 0.08, 0.3))
    ball: Literal["arriving", "challenger"] = "arriving" if in_air else "challenger"
    return Plan(challenger.making((0, swing)), victim, ELBOW, target, ball, (0.2, 0.3, 2.35))


def challenge(rng: Generator) -> Plan:
    in_air = rng.random() < 0.35
    challenger, victim = _abreast(rng, in_air, 40 if rng.random() < 0.7 else 85)
    if in_back := rng.random() < 0.4:
        challenger = _then(challenger, (-0.8, challenger.speed_mps(0) + rng.uniform(0.5, 2.5)), (0.3, 1.5))
    elif not in_air and rng.random() < 0.6:  # the victim leans in too
        victim = victim.making((0, mirrored(varied(moves.SHOULDER, rng))))
    target = (Bone.CHEST, (-0.13, 0.06, 0.3)) if in_back else (Bone.LEFT_ARM, (0, 0.04, -0.05))
    plan = Plan(challenger.making((0, _own(moves.SHOULDER, rng))), victim, SHOULDER, target)
    if in_air:
        return replace(plan, ball="arriving", ball_m=(0.2, 0.2, 2.35))
    return replace(plan, late_s=rng.uniform(0.2, 0.7)) if rng.random() < 0.3 else plan


def dive(rng: Generator) -> Plan:
    """A tackle that misses both ball and man."""
    while (plan := (standing_tackling if rng.random() < 0.7 else tackling)(rng)).target is None or plan.two_footed:
        pass
    challenger = plan.challenger
    if not plan.sliding:  # on their feet, they can pull out
        challenger = _then(challenger, (-0.3, challenger.speed_mps(-0.3)), (0.1, 0.3), (2, 1))
    return replace(plan, challenger=challenger, short_m=rng.uniform(0.35, 0.9))


# Each class with its share: between MVFoul's own and an even one, so that a small set holds them all.
PLANS: dict[str, tuple[Callable[[Generator], Plan], float]] = {
    "tackling": (tackling, 0.21),
    "standing_tackling": (standing_tackling, 0.25),
    "high_leg": (high_leg, 0.08),
    "holding": (holding, 0.11),
    "pushing": (pushing, 0.08),
    "elbowing": (elbowing, 0.08),
    "challenge": (challenge, 0.13),
    "dive": (dive, 0.06),
}
