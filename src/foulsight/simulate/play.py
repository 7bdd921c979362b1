"""A spell of open play: two teams move, press and pass, until a duel or a kick ends it."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator
from scipy.ndimage import gaussian_filter1d

from foulsight.domain.analysis import NO_OFFENCE
from foulsight.domain.arrays import FloatArray
from foulsight.formats.soccernet import FOUL, OFFSIDE
from foulsight.simulate.ball import GRAVITY_MPS2, dribble, fly, touch
from foulsight.simulate.body import Body, Bone
from foulsight.simulate.drawing import Scene
from foulsight.simulate.duels import Staged, bump, stage_duel
from foulsight.simulate.figure import Look
from foulsight.simulate.motion import BALL_RADIUS_M, FPS, KICK, heading_deg, roll_ball
from foulsight.simulate.moves import varied
from foulsight.simulate.players import Build, Run, towards, wearing

CLEAN_DUEL = "Clean duel"
# FutureFoul's negative events: the ball's speed along the ground and upwards, and the seconds until the label.
KICKS = {
    "Ball out of play": (13, 2, 1.5),
    "Clearance": (18, 11, 0),
    "Shots on target": (24, 3, 0),
    "Shots off target": (24, 5.5, 0),
    OFFSIDE: (15, 4, 1),
    "Goal": (25, 3, 0.8),
}
ENDINGS = {FOUL: 0.4, CLEAN_DUEL: 0.3, **dict.fromkeys(KICKS, 0.05)}
A_SIDE = 6  # besides the two in a duel
OFFICIAL = Look("Pink", (236, 111, 164), *[(28, 28, 30)] * 5)
SPREAD_M, ELBOW_ROOM_M, FURTHEST_PRESS_M = 7.0, 1.1, 5.0
PASS_M = 11.0


@dataclass(frozen=True)
class Play:
    scene: Scene
    moment: int  # the frame of the contact, or of the last kick
    place_m: FloatArray  # [xyz]: where that is
    team: int  # of the challenger, or of the kicker
    duel: Staged | None  # by itself, with its labels. Its two players come first in `scene`.


@dataclass(frozen=True)
class _Possession:
    player: int
    start_s: float
    end_s: float


def stage_play(rng: Generator, ending: str, kits: tuple[Look, Look], moment: int, frames: int) -> Play:
    time_s = np.arange(frames) / FPS
    duel = None if ending in KICKS else _duel(rng, ending == FOUL, kits, (moment, frames))
    pair = list(duel.scene.players) if duel else []
    pair_m = [body.point_m(Bone.PELVIS)[:, :2] for body, _ in pair]
    # Everyone drifts with the play. The last of them is the referee.
    drift_m = gaussian_filter1d(pair_m[1] if duel else _wander_m(rng, time_s), FPS, axis=0, mode="nearest")
    homes_m = rng.normal(0, 4, 2) + rng.normal(0, SPREAD_M, (2 * A_SIDE + 1, 2))
    ground_m = np.array([home_m + 0.5 * drift_m + _wander_m(rng, time_s) for home_m in homes_m])

    if duel:
        team = int(pair[0][1].kit == kits[1].kit)
        attackers = team if duel.holder == 0 else 1 - team
        handed = moment - round(FPS * (0.3 if duel.holder is None else rng.uniform(1, 3)))
        chain = _passes(rng, ground_m, attackers, time_s[handed], duel.scene.ball_m[handed, :2])
    else:
        team = attackers = int(rng.integers(2))
        handed, chain = moment, _passes(rng, ground_m, attackers, time_s[moment], None)
    for held in chain:
        _press(rng, ground_m, time_s, held)
    _make_room(ground_m, pair_m)

    bodies = []
    for player, path_m in enumerate(ground_m):
        kicks = tuple((held.end_s, varied(KICK, rng)) for held in chain if held.player == player)
        heading = gaussian_filter1d(heading_deg(time_s, np.gradient(path_m, time_s, axis=0)), 3, mode="nearest")
        bodies.append(Build.random(rng).body(time_s, path_m, heading, kicks))
    if duel:
        ball_m = _passed(time_s, chain, bodies, handed, duel.scene.ball_m)
    else:
        along_mps, up_mps, _ = np.array(KICKS[ending]) * rng.uniform(0.8, 1.2)
        kicker = bodies[chain[-1].player]
        facing = kicker.axes[moment, Bone.PELVIS, :, 0]
        away = towards(np.degrees(np.arctan2(facing[1], facing[0])) + rng.normal(0, 20))
        start_m = np.array([*touch(kicker, time_s[moment])[1:], BALL_RADIUS_M])
        flight_m = fly(time_s - time_s[moment], start_m, along_mps * away + [0, 0, up_mps])
        ball_m = _passed(time_s, chain, bodies, handed, flight_m)
    looks = [wearing(kit, rng) for kit in (*kits * A_SIDE, OFFICIAL)]
    players = *pair, *zip(bodies, looks, strict=True)
    # The origin is where play starts. Were it where play ends, the pitch's lines would foretell that.
    by_m = -ball_m[0] * [1, 1, 0]
    scene = Scene(time_s, tuple((body.moved(by_m), look) for body, look in players), ball_m + by_m)
    return Play(scene, moment, by_m + (np.array([0, 0, 0.5]) if duel else ball_m[moment]), team, duel)


def _duel(rng: Generator, foul: bool, kits: tuple[Look, Look], frames: tuple[int, int]) -> Staged:
    while True:
        duel = stage_duel(rng, kits=kits, frames=frames, bystanders=0)
        if duel.action != "dive" and (duel.verdict != NO_OFFENCE) == foul:
            return duel


def _wander_m(rng: Generator, time_s: FloatArray) -> FloatArray:
    """[frame, xy], round the origin."""
    run = Run(rng.uniform(0, 360), ((0, rng.uniform(0.5, 4)),)).wandering(rng, -time_s[-1], 0)
    path_m = run.path(time_s - time_s[-1])[0]
    return path_m - path_m.mean(axis=0)


def _passes(
    rng: Generator, ground_m: FloatArray, team: int, end_s: float, to_m: FloatArray | None
) -> list[_Possession]:
    """Who has the ball and when, worked backwards from its arrival at `to_m`, or from a last kick, at `end_s`."""
    mates, chain = np.arange(team, 2 * A_SIDE, 2), list[_Possession]()
    while end_s > 0:
        player = rng.choice(mates)
        if to_m is not None:
            apart_m = np.linalg.norm(ground_m[mates, round(end_s * FPS)] - to_m, axis=1)
            misfit_m = np.abs(apart_m - PASS_M * rng.uniform(0.6, 1.4)) + 100 * (apart_m < 2)
            player, end_s = mates[misfit_m.argmin()], end_s - 0.2 - apart_m[misfit_m.argmin()] / rng.uniform(11, 17)
        if end_s <= 0:  # no time for another pass
            return [replace(held, start_s=0) for held in chain[:1]] + chain[1:]
        held = _Possession(int(player), max(end_s - rng.uniform(0.4, 2.8), 0), end_s)
        chain.insert(0, held)
        end_s, to_m = held.start_s, ground_m[player, round(held.start_s * FPS)]
    return chain


def _press(rng: Generator, ground_m: FloatArray, time_s: FloatArray, held: _Possession) -> None:
    """The nearest opponent closes down the player on the ball, and comes to nothing. In place."""
    opponents, frame = np.arange(1 - held.player % 2, 2 * A_SIDE, 2), round(held.end_s * FPS)
    offsets_m = ground_m[held.player, frame] - ground_m[opponents, frame]
    nearest = np.linalg.norm(offsets_m, axis=1).argmin()
    apart_m = float(np.linalg.norm(offsets_m[nearest]))
    closed_m = np.clip(apart_m - rng.uniform(1, 3), 0, FURTHEST_PRESS_M)
    share = bump(time_s, held.end_s, held.end_s + 0.3, rng.uniform(2, 3))
    ground_m[opponents[nearest]] += np.outer(share, offsets_m[nearest] * closed_m / (apart_m + 1e-9))


def _make_room(ground_m: FloatArray, fixed_m: list[FloatArray]) -> None:
    """Players step round each other. In place."""
    for _ in range(4):
        offsets_m = ground_m[:, None] - np.array([*ground_m, *fixed_m])
        apart_m = np.linalg.norm(offsets_m, axis=-1, keepdims=True)
        push_m = (offsets_m / (apart_m + 1e-9) * (ELBOW_ROOM_M - apart_m).clip(0)).sum(axis=1)
        ground_m += gaussian_filter1d(push_m, 0.25 * FPS, axis=1, mode="nearest")


def _passed(
    time_s: FloatArray, chain: list[_Possession], bodies: list[Body], handed: int, then_m: FloatArray
) -> FloatArray:
    """The ball from foot to foot until the frame `handed`, and as `then_m` from there."""
    if not chain:
        return then_m
    touches = []
    for held in chain:
        body = bodies[held.player]
        touches += [touch(body, held.start_s), *dribble(body, held.start_s + 0.3, held.end_s - 0.3)]
        touches.append(touch(body, held.end_s))
    ball_m = roll_ball(time_s, [*touches, (time_s[handed], *then_m[handed, :2])])
    kicked_s, rise_m = chain[-1].end_s, then_m[handed, 2] - BALL_RADIUS_M
    if rise_m > 0.01:  # the last pass is lofted
        flown_s, left_s = (time_s - kicked_s).clip(0), (time_s[handed] - time_s).clip(0)
        ball_m[:, 2] += flown_s * (rise_m / (time_s[handed] - kicked_s) + GRAVITY_MPS2 / 2 * left_s)
    return np.r_[ball_m[:handed], then_m[handed:]]
