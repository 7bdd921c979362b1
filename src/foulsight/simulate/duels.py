"""Staging one random duel: the plan is acted, the impact is measured, and the victim and the ball respond."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator
from scipy.ndimage import gaussian_filter1d

from foulsight.domain.arrays import FloatArray
from foulsight.formats.mvfoul import CONTACT_FRAME, FRAMES
from foulsight.simulate import moves
from foulsight.simulate.ball import dribble, fly, touch
from foulsight.simulate.body import Body, Bone
from foulsight.simulate.challenges import BOOT, ELBOW, PLANS, RUN_UP_S, SHOULDER, Plan
from foulsight.simulate.drawing import Scene
from foulsight.simulate.figure import Look
from foulsight.simulate.impact import Impact, measure, verdict_of
from foulsight.simulate.motion import BALL_RADIUS_M, FPS, roll_ball
from foulsight.simulate.players import Build, Run, team_kits, towards, wearing
from foulsight.simulate.reaching import raise_to, reach

TRUNKS_APART_M = 0.36
EMBELLISHED = 0.15  # the share of true fouls that the victim makes the most of
MOST_BYSTANDERS = 4


@dataclass(frozen=True)
class Staged:
    """The challenger is the scene's first player and the victim its second. They meet at the origin."""

    scene: Scene
    contact: int  # a frame
    action: str
    verdict: str
    impact: Impact
    falls: bool
    holder: int | None  # the player who had the ball on the way in


def stage_duel(
    rng: Generator,
    action: str | None = None,
    kits: tuple[Look, Look] | None = None,
    frames: tuple[int, int] = (CONTACT_FRAME, FRAMES),
    bystanders: int | None = None,
) -> Staged:
    """`frames` are the contact's and the count of all. Whatever is not given is drawn at random."""
    action = action or str(rng.choice(list(PLANS), p=[share for _, share in PLANS.values()]))
    contact, time_s = frames[0], np.arange(frames[1]) / FPS
    since_s = time_s - time_s[contact]
    while True:
        plan, builds = PLANS[action][0](rng), (Build.random(rng), Build.random(rng))
        if contact > CONTACT_FRAME:
            challenging, fleeing = (run.wandering(rng, since_s[0], -RUN_UP_S) for run in (plan.challenger, plan.victim))
            plan = replace(plan, challenger=challenging, victim=fleeing)
        victim = plan.victim.body(since_s, builds[1])
        challenger = _aimed(plan, plan.challenger.body(since_s, builds[0]), victim, since_s)
        impact = measure(plan, challenger, victim, contact)
        # A plan that did not come off as its class is dropped. A tackle meant for the ball may well find the man.
        as_meant = plan.target is None or (impact.part is None) == (action == "dive")
        if as_meant and _trunks_m(challenger, victim)[: contact - 1].min() > 0.8 * TRUNKS_APART_M:
            break
    verdict = verdict_of(action, plan, impact, rng)
    ball_m = _ball(plan, challenger, victim, time_s, contact, rng)
    response, falls = _response(action, plan, impact, rng)
    victim = response.body(since_s, builds[1])
    challenger = _kept_apart(challenger, victim, since_s)
    _grip(plan, challenger, victim, since_s)

    count = rng.integers(MOST_BYSTANDERS + 1) if bystanders is None else bystanders
    bodies = [challenger, victim, *(_bystander(rng, since_s, challenger, victim) for _ in range(count))]
    kits, side = kits or team_kits(rng), int(rng.integers(2))
    along = towards(rng.uniform(0, 360))
    turn = np.c_[along, np.cross([0, 0, 1], along) * rng.choice([1, -1], p=[0.6, 0.4]), [0, 0, 1]]
    players = tuple((body.turned(turn), wearing(kits[(index + side) % 2], rng)) for index, body in enumerate(bodies))
    holder = {"challenger": 0, "victim": 1}.get(plan.ball)
    return Staged(Scene(time_s, players, ball_m @ turn.T), contact, action, verdict, impact, falls, holder)


def bump(since_s: FloatArray, start_s: float, end_s: float, ease_s: float) -> FloatArray:
    """One between two times, and zero from `ease_s` outside them."""
    share = (1 - np.abs(since_s - since_s.clip(start_s, end_s)) / ease_s).clip(0)
    return share**2 * (3 - 2 * share)


def _aimed(plan: Plan, challenger: Body, victim: Body, since_s: FloatArray) -> Body:
    """The challenger's limb is raised, and the whole run moved, so that the striker arrives at its target."""
    contact = np.abs(since_s).argmin()
    target_m = victim.point_m(*plan.target)[contact] if plan.target else np.array(plan.ball_m)
    if root := {BOOT: Bone.RIGHT_THIGH, ELBOW: Bone.RIGHT_ARM}.get(plan.striker):
        raise_to(challenger, root, challenger.point_m(*plan.striker), target_m[2], bump(since_s, 0, 0.04, 0.3))
    short_m = plan.short_m + BALL_RADIUS_M * (plan.target is None)
    by_m = target_m - short_m * towards(plan.challenger.bearing_deg) - challenger.point_m(*plan.striker)[contact]
    challenger = challenger.moved(by_m * [1, 1, 0])
    _grip(plan, challenger, victim, since_s)
    return challenger


def _grip(plan: Plan, challenger: Body, victim: Body, since_s: FloatArray) -> None:
    for arm, spot in plan.grips:
        reach(challenger, arm, victim.point_m(*spot), bump(since_s, -plan.gripped_s, 0.12, 0.2))


def _trunks_m(first: Body, second: Body) -> FloatArray:
    return np.linalg.norm(first.point_m(Bone.CHEST, (0, 0, 0.1)) - second.point_m(Bone.CHEST, (0, 0, 0.1)), axis=1)


def _kept_apart(challenger: Body, victim: Body, since_s: FloatArray) -> Body:
    """After the contact the challenger is turned aside by as much as they would have run into the victim."""
    overlap_m = np.where(since_s > 0, TRUNKS_APART_M + 0.08 - _trunks_m(challenger, victim), 0).clip(0)
    aside_m = (challenger.point_m(Bone.CHEST) - victim.point_m(Bone.CHEST))[overlap_m.argmax()] * [1, 1, 0]
    pushed_m = gaussian_filter1d(np.maximum.accumulate(overlap_m), 1.5, mode="nearest") * (since_s > 0)
    return challenger.moved(np.outer(pushed_m, aside_m / (np.linalg.norm(aside_m) + 1e-9)))


def _response(action: str, plan: Plan, impact: Impact, rng: Generator) -> tuple[Run, bool]:
    """The victim's run with what the impact does to it, and whether they fall. That is likelier, never sure."""
    run, at_s = plan.victim, max(impact.after_s, 0)
    speed_mps, in_face = run.speed_mps(0), impact.part == "head"
    knock_mps: FloatArray = np.zeros(2)
    if action == "dive":
        at_s, falls = rng.uniform(0, 0.3), True
    elif impact.part is None:
        return (run.making((0, moves.varied(moves.STUMBLE, rng))) if rng.random() < 0.3 else run), False
    else:
        upset = impact.force + (0.4 * speed_mps + 0.5 if impact.part in ("foot", "shin") else 0)
        falls = rng.random() < float(np.interp(upset, [0.5, 3, 6, 10], [0.05, 0.5, 0.85, 0.97]))
        knock_mps = impact.velocity_mps[:2] * (0.45 if plan.striker == SHOULDER else 0.12)
        knock_mps += 0.5 * plan.shove_mps * towards(plan.challenger.bearing_deg)[:2]
    run = replace(run, knock_mps=(knock_mps[0], knock_mps[1]))
    if not falls:
        move = moves.CLUTCH_FACE if in_face else moves.STUMBLE
        if in_face:
            run = _stopping(run, at_s, 1.0)
        return (run.making((at_s, moves.varied(move, rng))) if impact.force > rng.uniform(0, 3) else run), False

    held = bool(plan.grips) and not plan.shove_mps
    if rng.random() < (0.65 if action == "dive" else EMBELLISHED):
        move = moves.SWAN_DIVE
    elif (held or impact.height_m > 0.9) and speed_mps + 3 * knock_mps[0] < rng.uniform(0, 4) + held:
        move = moves.FALL_BACKWARDS
    elif abs(knock_mps[1]) + rng.uniform(0, 1) > 0.3 * speed_mps + 0.3:
        move = moves.FALL_SIDEWAYS
    else:
        move = moves.FALL_FORWARDS
    if in_face:
        move = moves.changed(move, 0.8, 99, **moves.HANDS_TO_FACE)
    elif move is moves.FALL_FORWARDS and speed_mps > 4 and rng.random() < 0.4:  # rolling over
        move = moves.changed(moves.changed(move, 1, 2, roll=200), 2, 99, roll=290)
    slowness = rng.uniform(1, 1.35)
    move = moves.paced(moves.varied(move, rng), slowness)
    move = moves.mirrored(move) if knock_mps[1] + rng.normal(0, 0.1) > 0 else move
    at_s += rng.exponential(0.04) + (rng.random() < 0.12) * rng.uniform(0.1, 0.4)  # some take another step first
    return _stopping(run, at_s, slowness * (0.6 + 0.09 * speed_mps)).making((at_s, move)), True


def _stopping(run: Run, at_s: float, within_s: float) -> Run:
    speed_mps = run.speed_mps(0)
    pace = (at_s + 0.01, speed_mps), (at_s + within_s / 2, 0.7 * speed_mps), (at_s + within_s, 0)
    return replace(
        run,
        pace=(*(key for key in run.pace if key[0] <= 0), *pace),
        swerves_deg=tuple(key for key in run.swerves_deg if key[0] < 1),
    )


def _ball(plan: Plan, challenger: Body, victim: Body, time_s: FloatArray, contact: int, rng: Generator) -> FloatArray:
    """[frame, xyz]: dribbled or flying in, then sent away by whoever plays it last."""
    contact_s, spot_m = time_s[contact], np.array(plan.ball_m)
    if plan.ball == "away":
        start_m = rng.uniform(5, 18) * towards(rng.uniform(0, 360))
        return fly(time_s - contact_s, start_m, rng.uniform(1, 6) * towards(rng.uniform(0, 360)))
    carrier, run = (challenger, plan.challenger) if plan.ball == "challenger" else (victim, plan.victim)
    last = contact - round(plan.late_s * FPS)
    away_mps = (run.speed_mps(0) + rng.uniform(0.5, 3)) * towards(run.bearing_deg + rng.normal(0, 25))
    if plan.ball == "arriving":
        coming_mps = rng.uniform(3, 11) * towards(rng.uniform(0, 360)) - [0, 0, rng.uniform(3, 8)]
        ball_m = fly(time_s - contact_s, spot_m, coming_mps)
        away_mps = rng.uniform(2, 9) * towards(rng.uniform(0, 360)) + [0, 0, rng.uniform(-1, 5)]
        away_mps = away_mps if plan.target is None or rng.random() < 0.6 else coming_mps
    else:
        end = (contact_s, *spot_m[:2]) if plan.target is None else touch(carrier, time_s[last])
        ball_m = roll_ball(time_s, [touch(carrier, 0), *dribble(carrier, 0.2, time_s[last] - 0.3), end])
        if plan.target is None:
            away_mps = rng.uniform(2, 9) * towards(plan.challenger.bearing_deg + rng.normal(0, 35))
        elif plan.late_s > 0.3 or rng.random() < 0.2:  # passed, not pushed on
            away_mps = rng.uniform(7, 16) * towards(rng.normal(0, 55)) + [0, 0, rng.exponential(1.5)]
    ball_m[last:] = fly(time_s[last:] - time_s[last], ball_m[last], away_mps)
    return ball_m


def _bystander(rng: Generator, since_s: FloatArray, *pair: Body) -> Body:
    """Someone who runs past within a few metres, and never into the pair."""
    speed_mps = rng.uniform(0.5, 5)
    run = Run(rng.normal(0, 70), ((0, speed_mps), (2, speed_mps * rng.uniform(0.2, 1))))
    body = replace(run, swerves_deg=((-3, rng.normal(0, 40)), (2, rng.normal(0, 40)))).body(since_s, Build.random(rng))
    while True:
        placed = body.moved(rng.uniform(1.2, 7) * towards(rng.uniform(0, 360)))
        if min(_trunks_m(placed, player).min() for player in pair) > 1:
            return placed
