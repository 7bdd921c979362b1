"""Analysis records with known contents, for tests that need no network to run."""

import math
from dataclasses import replace

import numpy as np

from foulsight.domain.analysis import (
    FORMAT,
    Analysis,
    Energy,
    Incident,
    Overlay,
    Player,
    Reading,
    RuleResult,
    Source,
    Team,
    Term,
    View,
    Vocabulary,
)  # fmt: skip
from foulsight.store.files import fingerprint
from foulsight.video.writer import writing

TEAMS = (Team("Blue", "#2457d6"), Team("Red", "#d62828"))
VOCABULARY = Vocabulary(
    "football",
    (
        Term("no_offence", "No offence", "", "#3fb950"),
        Term("no_card", "Foul", "12.1 Careless: a direct free kick.", "#58a6ff"),
        Term("yellow", "Yellow card", "12.1 Reckless: a caution.", "#f2cc0c"),
        Term("red", "Red card", "12.1 Excessive force: a sending-off.", "#f85149"),
    ),
    (Term("tackling", "Tackling", "12.1 Tackles or challenges"), Term("holding", "Holding", "12.1 Holds an opponent")),
    "Studs, intent and tactical context are not measurable.",
)
FIGURE = (
    (0, -0.45), (0.01, -0.46), (-0.01, -0.46), (0.03, -0.45), (-0.03, -0.45), (0.1, -0.3), (-0.1, -0.3), (0.15, -0.15),
    (-0.15, -0.15), (0.18, 0), (-0.18, 0), (0.06, 0), (-0.06, 0), (0.1, 0.25), (-0.1, 0.25), (0.12, 0.5), (-0.12, 0.5),
)  # fmt: skip
FPS = 25
MATCH = Source("match.mp4", 6000.0, 1280, 720, FPS, "f" * 16)


def counting_video(path, seconds=8.0, size=(320, 180)):
    """A video whose brightness tells the frame: see `frame_shown`."""
    with writing(path, size, FPS, crf=10) as writer:
        for index in range(round(seconds * FPS)):
            writer.add(index / FPS, np.full((size[1], size[0], 3), 20 + 8 * (index % FPS), np.uint8))
    return Source(str(path), seconds, *size, FPS, fingerprint(path))


def frame_shown(grey):
    """Which frame of its second a picture of `counting_video` is."""
    return round((grey - 20) / 8)


def incident(time_s, position=(0.5, 0.5), verdict="yellow", source="match.mp4", probability=0.8, **changes):
    x, y = position
    times_s = tuple(round(time_s + step / FPS, 3) for step in range(-FPS, FPS + 1))

    def skeletons(side):
        centres = (x + side * (0.02 + 0.05 * abs(at_s - time_s)) for at_s in times_s)
        return tuple(tuple((round(c + dx * 0.17, 4), round(y + dy * 0.3, 4)) for dx, dy in FIGURE) for c in centres)

    def bump(width_s, height):
        return tuple(round(height * math.exp(-(((at_s - time_s) / width_s) ** 2)), 4) for at_s in times_s)

    overlay = Overlay(times_s, skeletons(-1), skeletons(1), ((x, y + 0.15),) * len(times_s))
    late = Reading("ball_after_contact", "Ball reached after contact", "s", 0.24, 0.1, None, True)
    unseen = Reading("knee_angle", "Knee angle", "degrees", None, 160.0, None, None)
    made = Incident(
        id=f"at-{time_s:.2f}-{x:.2f}",
        time_s=time_s,
        start_s=time_s - 1,
        end_s=time_s + 1,
        position=position,
        offender=Player((x - 0.02, y), "Blue", TEAMS[0].colour, 0),
        victim=Player((x + 0.02, y), "Red", TEAMS[1].colour, 1),
        foul_probability=probability,
        verdict=verdict,
        action="tackling",
        verdict_probabilities={"no_offence": 1 - probability, "no_card": 0, "yellow": probability, "red": 0},
        action_probabilities={"tackling": 0.7, "holding": 0.3},
        sentence=f"Blue's boot met Red's ankle at {time_s:g} s.",
        rules=(
            RuleResult("late_contact", "fired", "12.1 Direct free kick", "The body is met before the ball.", (late,)),
            RuleResult("straight_leg", "not_measurable", "12.3 Serious foul play", "The leg is straight.", (unseen,)),
        ),
        views=(View(source, time_s, 1.0, time_s - 1, time_s + 1, position, (0.25, 0.25, 0.75, 0.75), overlay=overlay),),
        energy=Energy(times_s, bump(0.6, 2), bump(0.15, 1.5), bump(0.3, 0.5), bump(0.3, 4)),
    )
    return replace(made, **changes)


def analysis(*incidents, sources=(MATCH,), **changes):
    ranked = tuple(sorted(incidents, key=lambda one: -one.foul_probability))
    return replace(Analysis(FORMAT, tuple(sources), ranked, (), TEAMS, VOCABULARY, {"foulsight": "0"}), **changes)
