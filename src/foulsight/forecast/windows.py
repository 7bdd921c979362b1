"""Which moments of a labelled match teach and test a forecast."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from foulsight.domain.arrays import BoolArray, FloatArray
from foulsight.domain.scene import Scene
from foulsight.forecast.features import HORIZON_S
from foulsight.forecast.inputs import ball_of
from foulsight.forecast.risk import WINDOW_S

# The paper's labels for "no foul". It leaves SoccerNet's others out, for their camera movement and long balls.
NEGATIVE_EVENTS = ("Ball out of play", "Clearance", "Shots on target", "Shots off target", "Offside", "Goal")
EARLY_S, LATE_S = 2.0, 1.0  # this near a foul, a high risk is no false alarm
SETTLE_S = 0.5  # for the tracker, before the first frame that is used
PLAY_S = 20.0  # ordinary play is sampled in pieces of this length

# `event` is one of NEGATIVE_EVENTS and `duel` a clean one. `doubt` may be a foul, so it teaches nothing either way.
Kind = Literal["foul", "event", "duel", "doubt", "play"]


@dataclass(frozen=True)
class Mark:
    kind: Kind
    time_s: float


@dataclass(frozen=True)
class Span:
    """The part of a video that leads up to a mark at `end_s`, or a piece of play. It is scanned from `scan_s`."""

    kind: Kind
    start_s: float
    end_s: float
    near_s: tuple[float, ...] = ()  # the fouls and doubts that bear on it

    @property
    def scan_s(self) -> float:
        return max(self.start_s - WINDOW_S - SETTLE_S, 0)

    @property
    def second_s(self) -> float:
        """Where the paper's three seconds end: its labels are in whole seconds, and the event follows within one."""
        return math.floor(self.end_s)

    def is_calm(self, time_s: FloatArray | float) -> BoolArray:
        """Whether no foul is near."""
        lead_s = np.array(self.near_s) - np.asarray(time_s)[..., None]
        return np.asarray(~((lead_s > -LATE_S) & (lead_s <= EARLY_S)).any(axis=-1))


def spans_of(marks: Sequence[Mark], duration_s: float, play_share: float, rng: np.random.Generator) -> list[Span]:
    """Every foul and clean duel, as many of the negative events as there are fouls, and a share of the play."""
    near_s = np.array(sorted({mark.time_s for mark in marks if mark.kind in ("foul", "doubt")}))

    def span(kind: Kind, start_s: float, end_s: float) -> Span:
        first, last = near_s.searchsorted(start_s - WINDOW_S), near_s.searchsorted(end_s + EARLY_S, "right")
        return Span(kind, start_s, end_s, tuple(near_s[first:last].tolist()))

    inside = [mark for mark in dict.fromkeys(marks) if WINDOW_S <= mark.time_s <= duration_s]
    led_up = [
        span(mark.kind, mark.time_s - (EARLY_S if mark.kind == "foul" else HORIZON_S), mark.time_s) for mark in inside
    ]
    fouls = [each for each in led_up if each.kind == "foul"]
    events, duels = ([each for each in led_up if each.kind == kind and not each.near_s] for kind in ("event", "duel"))
    events = [events[index] for index in rng.permutation(len(events))[: len(fouls)]]
    starts_s = rng.permutation(np.arange(0, duration_s, PLAY_S)).tolist()
    play = [span("play", s, min(s + PLAY_S, duration_s)) for s in starts_s[: math.ceil(play_share * len(starts_s))]]
    return sorted([*fouls, *events, *duels, *play], key=lambda each: each.end_s)


def unusable(span: Span, scenes: Sequence[Scene]) -> str:
    """Why the paper would leave out this clip, or nothing. `scenes` run up to the mark.

    Its rule is the ball's. The others stand in for its check by eye of the tracks.
    """
    if (
        not scenes
        or scenes[-1].time_s < span.end_s - SETTLE_S
        or scenes[0].time_s > span.second_s - WINDOW_S + SETTLE_S
    ):
        return "missing frames"
    if scenes[-1].shot_s > span.second_s - WINDOW_S + SETTLE_S:
        return "a cut"
    if ball_of(scenes[-1]) is None:
        return "no ball"
    return "fewer than two players" if scenes[-1].tracks.confirmed.sum() < 2 else ""
