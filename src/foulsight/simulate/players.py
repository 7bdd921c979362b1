"""Random players: their build, their kit and the way they run."""

import math
from dataclasses import dataclass, replace

import numpy as np
from scipy.integrate import cumulative_trapezoid
from scipy.ndimage import gaussian_filter1d

from foulsight.domain.arrays import FloatArray
from foulsight.simulate.body import Body, pose_body
from foulsight.simulate.figure import Colour, Look
from foulsight.simulate.motion import FPS, Move, postures_of
from foulsight.simulate.moves import SPREAD
from foulsight.vision.kits import COLOURS

SHIRTS = ("White", "Red", "Blue", "Black", "Yellow", "Sky blue", "Navy", "Claret", "Orange", "Purple")
SKINS = np.array([(236, 190, 160), (96, 62, 46)])  # the ends of the range
HAIRS = ((22, 18, 16), (58, 40, 28), (28, 22, 20), (150, 116, 66))
BOOTS = ((24, 24, 26), (240, 150, 40), (232, 232, 232), (210, 220, 50), (40, 120, 220))
KNOCK_FADES_S = 0.45

Pace = tuple[tuple[float, float], ...]  # time from the contact, and speed


@dataclass(frozen=True)
class Build:
    stature: float  # of 1.8 m
    girth: float
    carriage: FloatArray  # [Posture's fields]: what is added to every posture
    planted_s: float

    @classmethod
    def random(cls, rng: np.random.Generator) -> "Build":
        stature, girth = rng.normal(1, [0.04, 0.06]).clip(0.88, 1.14)
        return cls(stature, girth, rng.normal(0, 0.3 * SPREAD), rng.uniform(-0.4, 0.4))

    def body(
        self,
        time_s: FloatArray,
        ground_m: FloatArray,
        heading_deg: FloatArray,
        moves: tuple[tuple[float, Move], ...] = (),
    ) -> Body:
        speed_mps = np.linalg.norm(np.gradient(ground_m, time_s, axis=0), axis=1)
        postures = postures_of(time_s, speed_mps, moves, self.planted_s) + self.carriage
        return pose_body(postures, ground_m, heading_deg).built(self.stature, self.girth)


@dataclass(frozen=True)
class Run:
    """One player's part in a duel, on a clock that is zero at the contact, when they are at the origin."""

    bearing_deg: float
    pace: Pace
    moves: tuple[tuple[float, Move], ...] = ()
    swerves_deg: tuple[tuple[float, float], ...] = ((0, 0),)  # time, and how far off the bearing
    knock_mps: tuple[float, float] = (0, 0)  # what the contact adds to their velocity

    def making(self, *moves: tuple[float, Move]) -> "Run":
        return replace(self, moves=self.moves + moves)

    def speed_mps(self, at_s: float) -> float:
        return float(np.interp(at_s, *np.array(self.pace).T))

    def wandering(self, rng: np.random.Generator, start_s: float, end_s: float) -> "Run":
        """With ordinary play between two times, before the run proper: walking, jogging and turning."""
        keys_s = end_s - np.cumsum(rng.uniform(1, 2.5, math.ceil(end_s - start_s) + 1))[::-1]
        off_deg = self.swerves_deg[0][1] + rng.normal(0, 65, len(keys_s)).cumsum()[::-1]
        speeds_mps = rng.gamma(4, 0.7, len(keys_s)).clip(0, 6.5)
        pace, swerves = zip(keys_s, speeds_mps, strict=True), zip(keys_s, off_deg, strict=True)
        return replace(self, pace=(*pace, *self.pace), swerves_deg=(*swerves, *self.swerves_deg))

    def body(self, since_s: FloatArray, build: Build) -> Body:
        return build.body(since_s, *self.path(since_s), self.moves)

    def path(self, since_s: FloatArray) -> tuple[FloatArray, FloatArray]:
        """[frame, xy] on the ground, and [frame] headings in degrees."""
        speed_mps = gaussian_filter1d(np.interp(since_s, *np.array(self.pace).T), 0.06 * FPS, mode="nearest")
        off_deg = gaussian_filter1d(np.interp(since_s, *np.array(self.swerves_deg).T), 0.15 * FPS, mode="nearest")
        heading_deg = self.bearing_deg + off_deg
        velocity_mps = speed_mps[:, None] * towards(heading_deg)[:, :2]
        velocity_mps += np.outer((since_s > 0) * np.exp(-np.abs(since_s) / KNOCK_FADES_S), self.knock_mps)
        ground_m = cumulative_trapezoid(velocity_mps, since_s, axis=0, initial=0)
        return ground_m - ground_m[np.abs(since_s).argmin()], heading_deg


def towards(bearing_deg: FloatArray | float) -> FloatArray:
    """[..., xyz]: the level unit vector."""
    bearing = np.radians(bearing_deg)
    return np.stack([np.cos(bearing), np.sin(bearing), np.zeros_like(bearing)], axis=-1)


def team_kits(rng: np.random.Generator) -> tuple[Look, Look]:
    """Two strips that a referee would allow in one match."""
    names = rng.choice(SHIRTS, 2, replace=False).tolist()
    shirts = [_colour(name) for name in names]
    if math.dist(*shirts) < 130:
        return team_kits(rng)
    first, second = (
        Look(name, shirt, (shirt, _colour("White"), _colour("Black"))[rng.integers(3)], shirt, shirt, shirt, shirt)
        for name, shirt in zip(names, shirts, strict=True)
    )
    return first, second


def wearing(kit: Look, rng: np.random.Generator) -> Look:
    red, green, blue = (SKINS[0] + (SKINS[1] - SKINS[0]) * rng.beta(0.9, 1.6)).astype(int).tolist()
    return replace(
        kit, skin=(red, green, blue), hair=HAIRS[rng.integers(len(HAIRS))], boots=BOOTS[rng.integers(len(BOOTS))]
    )


def _colour(name: str) -> Colour:
    red, green, blue = bytes.fromhex(COLOURS[name][1:])
    return red, green, blue
