"""What truly hit what, measured on the bodies in three dimensions, and what a referee who knew it all would give."""

from dataclasses import dataclass

import numpy as np

from foulsight.domain.analysis import NO_OFFENCE
from foulsight.domain.arrays import FloatArray
from foulsight.physics.kinematics import to_segment
from foulsight.simulate.body import FLESH_M, Body, Bone
from foulsight.simulate.challenges import BOOT, ELBOW, SHOULDER, Plan
from foulsight.simulate.motion import FPS

TOUCHING_M = 0.07  # from the striker's middle to the victim's skin
SWING_FRAMES = 3  # the blow's speed is taken over these
PARTS = ("hip", "body", "head", *np.repeat(["arm", "arm", "thigh", "shin", "foot"], 2).tolist())

# Law 12 gives no numbers. These put each class's cards near their shares in MVFoul's test split.
# What each m/s counts for: of the striker itself, and of the body behind it.
HARDNESS = {BOOT: (0.15, 0.75), ELBOW: (1.9, 0.5), SHOULDER: (0.3, 1.3)}
FRAILTY = {"foot": 0.8, "shin": 0.9, "thigh": 1.0, "hip": 0.9, "body": 1.0, "arm": 0.7, "head": 1.6}
TRIFLING, FAIR_CHARGE, RECKLESS, EXCESSIVE = 1.3, 2.4, 6.4, 11.5
DANGEROUSLY_NEAR_M = 0.55  # a raised boot that misses
OPINION = 0.15  # the spread of the logarithm of force, from one referee to the next
TACTICAL = 0.06  # the share of careless fouls that stop an attack, which the duel alone does not show


@dataclass(frozen=True)
class Impact:
    """The striker's first touch on the victim or, with `part` None, its nearest miss."""

    after_s: float  # the planned moment
    part: str | None
    gap_m: float
    height_m: float
    velocity_mps: FloatArray  # [xyz] of the striker, past the victim's hips
    from_behind: bool
    ball_first: bool
    force: float  # the speed in m/s of a plain kick that would be as dangerous


def measure(plan: Plan, challenger: Body, victim: Body, contact: int) -> Impact:
    frames = np.arange(contact - 4, contact + 9) if plan.striker == BOOT else np.array([contact])
    striker_m = challenger.point_m(*plan.striker)
    # A boot can pass right through a shin between two frames.
    steps = np.linspace(0, len(frames) - 1, 4 * len(frames) - 3)
    weights = (1 - np.abs(steps[:, None] - np.arange(len(frames)))).clip(0)
    ends_m = np.tensordot(weights, victim.at(frames).capsules_m, 1)
    apart_m = to_segment((weights @ striker_m[frames])[:, None], ends_m[:, :, 0], ends_m[:, :, 1])
    gaps_m = np.linalg.norm(apart_m, axis=-1) - FLESH_M
    touching = gaps_m.min(axis=1) < TOUCHING_M
    step = touching.argmax() if touching.any() else gaps_m.min(axis=1).argmin()
    frame, part = frames[round(steps[step])], PARTS[gaps_m[step].argmin()]

    past_m = striker_m - victim.point_m(Bone.PELVIS)
    velocity_mps = (past_m[frame] - past_m[frame - SWING_FRAMES]) * FPS / SWING_FRAMES
    hips_m = challenger.point_m(Bone.PELVIS) - victim.point_m(Bone.PELVIS)
    offset_m = hips_m[frame - SWING_FRAMES, :2]
    from_behind = bool(offset_m[0] < -0.7 * np.linalg.norm(offset_m))
    if plan.grips and not plan.shove_mps:  # a hold is as bad as the run that it spoils
        force = 2.9 * (plan.gripped_s * plan.victim.speed_mps(-plan.gripped_s)) ** 0.6 - 0.7
    elif plan.grips:
        force = plan.shove_mps + 0.5 * float(np.linalg.norm(velocity_mps))
    else:
        bodies_mps = np.linalg.norm(hips_m[frame] - hips_m[frame - SWING_FRAMES]) * FPS / SWING_FRAMES
        force = float(np.dot(HARDNESS[plan.striker], [np.linalg.norm(velocity_mps), bodies_mps])) * FRAILTY[part]
        force *= (1 + 0.5 * plan.studs) * (1 + 0.4 * plan.two_footed) * (1 + 0.3 * from_behind)
        force *= (1 + 0.6 * max(plan.late_s - 0.2, 0)) * (1 + 0.2 * plan.sliding)
    touched = bool(touching.any())
    after_s = float(frames[0] + steps[step] - contact) / FPS
    ball_first = plan.target is None and (not touched or after_s >= 0)
    gap_m, height_m = max(float(gaps_m.min()), 0), float(striker_m[frame, 2])
    return Impact(
        after_s, part if touched else None, gap_m, height_m, velocity_mps, from_behind, ball_first, force * touched
    )


def verdict_of(action: str, plan: Plan, impact: Impact, rng: np.random.Generator) -> str:
    if action == "dive":
        return "no_card"  # as MVFoul scores it, though the law asks for a caution
    opinion = rng.lognormal(0, OPINION)
    force = impact.force * opinion
    if impact.part is None:
        return "no_card" if action == "high_leg" and impact.gap_m < DANGEROUSLY_NEAR_M * opinion else NO_OFFENCE
    if impact.ball_first and action != "high_leg":  # winning the ball excuses all but a wild follow-through
        return "yellow" if force > EXCESSIVE else NO_OFFENCE
    fair = action == "challenge" and not impact.from_behind and not plan.late_s
    if force < (FAIR_CHARGE if fair else TRIFLING):
        return NO_OFFENCE
    if force > EXCESSIVE and not plan.grips:
        return "red"
    return "yellow" if force > RECKLESS or rng.random() < TACTICAL else "no_card"
