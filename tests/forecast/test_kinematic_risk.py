from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from foulsight.domain import boxes as geometry
from foulsight.domain.scene import Scene, Tracks
from foulsight.forecast.alerts import Alerter, alerts_of
from foulsight.forecast.features import MEMORY_S, pairs_in
from foulsight.forecast.risk import WINDOW_S, Forecaster, Risk, kinematic_risk, risks
from foulsight.vision.kits import NAMES

SIZE, TALL = (1280, 720), 50.0


def play(starts, runs, ball=(0, 0), kits=(0, 1), length_s=1.0, pan_px_s=0.0):
    """Scenes of players who run straight. Places and speeds are in body heights from the middle of the frame."""
    scenes, count, middle = [], len(starts), np.array(SIZE) / 2
    for time_s in np.arange(0, length_s + 0.01, 0.2).tolist():
        camera = np.array([[1, 0, pan_px_s * time_s], [0, 1, 0], [0, 0, 1.0]])
        feet = geometry.moved(middle + TALL * (np.array(starts) + np.array(runs) * time_s), camera)
        boxes = np.tile(feet, 2) + TALL * np.array([-0.2, -1, 0.2, 0])
        ones = np.ones(count)
        tracks = Tracks(
            np.arange(count), boxes, ones, TALL * np.array(runs, float), TALL * ones, np.eye(len(NAMES))[list(kits)],
            0 * ones, np.full(count, 5),
        )  # fmt: skip
        seen = np.r_[geometry.moved(middle + TALL * np.array(ball), camera), 7, 0.9] if ball else np.full(4, np.nan)
        scenes.append(Scene(time_s, 0.0, camera, tracks, seen, np.zeros(3), np.zeros(4), np.zeros((0, 1)), 640, 0, 9))
    return scenes


HEAD_ON = {"starts": [(-3, 0), (3, 0)], "runs": [(2, 0), (-2, 0)]}


def probability(scenes):
    return kinematic_risk(scenes, SIZE).probability


def test_two_opponents_racing_for_the_ball_raise_an_alert_before_they_meet():
    (alert,) = alerts_of(risks(play(**HEAD_ON, length_s=2.4), SIZE))
    assert 0.3 <= 1.4 - alert.start_s <= 1.5 and alert.position == pytest.approx((0.5, 0.5 - TALL / 4 / SIZE[1]))


def test_the_features_are_the_geometry():
    pairs = pairs_in(play(**HEAD_ON), SIZE)
    assert (pairs.closing_hps[0], pairs.approach_cos[0], pairs.collision_s[0]) == pytest.approx((4, -1, 0.4))
    behind = pairs_in(play([(-5.5, 0), (-2, 0)], [(4, 0), (2, 0)]), SIZE)
    assert behind.approach_cos[0] == pytest.approx(1) and behind.late_s[0] == pytest.approx(0.3, abs=0.06)


@pytest.mark.parametrize(
    "change",
    [{"kits": (0, 0)}, {"ball": (9, 4)}, {"runs": [(-2, 0), (2, 0)]}, {"starts": [(-3, -1), (3, 1)]}],
    ids=["team-mates", "the ball is elsewhere", "parting", "at different depths"],
)
def test_these_are_no_risk(change):
    assert probability(play(**HEAD_ON | change)) < 0.2 < 0.5 < probability(play(**HEAD_ON))


def test_a_slide_beginning_adds_risk():
    scenes = play(**HEAD_ON)
    low = scenes[-1].tracks.boxes + TALL * np.array([[-0.2, 0.4, 0.2, 0], [0, 0, 0, 0]])
    sliding = [*scenes[:-1], replace(scenes[-1], tracks=replace(scenes[-1].tracks, boxes=low))]
    assert probability(sliding) > probability(scenes)


points = st.tuples(st.floats(-3, 3), st.floats(-1, 1))
trios = st.lists(points, min_size=3, max_size=3)


@given(trios, trios, st.none() | points, st.floats(-300, 300))
def test_a_pan_and_old_scenes_change_nothing(starts, runs, ball, pan_px_s):
    still, panned = (play(starts, runs, ball, (0, 1, 0), 2.0, pan) for pan in (0, pan_px_s))
    recent = [scene for scene in still if scene.time_s >= still[-1].time_s - MEMORY_S]
    assert 0 < probability(still) == probability(recent) < 1
    assert probability(panned) == pytest.approx(probability(still), abs=0.1)


def test_a_correction_sees_the_last_three_seconds_and_moves_the_logit():
    scenes, shown = play(**HEAD_ON, length_s=5), []
    forecaster = Forecaster(SIZE, lambda risk, scenes, frames: shown.append(frames) or 2.0)
    corrected = [forecaster.push(scene, f"frame at {scene.time_s:.1f}").logit for scene in scenes]
    assert corrected == pytest.approx([risk.logit + 2 for risk in risks(scenes, SIZE)])
    assert (shown[-1][0], shown[-1][-1]) == (f"frame at {5 - WINDOW_S:.1f}", "frame at 5.0")


def risk_line(probabilities, ids=lambda _: (1, 2), shot=lambda _: 0.0):
    logits = np.log(np.array(probabilities) / (1 - np.array(probabilities)))
    return [Risk(n / 5, shot(n), x, (0.5, 0.5), ids(n), np.zeros((0, 2)), np.zeros(0)) for n, x in enumerate(logits)]


def spans(line):
    return [(alert.start_s, alert.end_s) for alert in alerts_of(line)]


def test_a_flickering_risk_is_one_alert():
    assert spans(risk_line([0.1, 0.45, 0.6, 0.4, 0.55, 0.1, 0.3, 0.6, 0.1, 0.1, 0.45])) == [(0.4, 1.8)]


def test_a_cut_or_two_other_players_make_another_alert():
    assert spans(risk_line([0.9] * 4, shot=lambda n: n // 2)) == [(0, 0.4), (0.4, 0.6)]
    assert spans(risk_line([0.9] * 4, ids=lambda n: (1, 2) if n < 2 else (3, 4))) == [(0, 0.4), (0.4, 0.6)]
    assert spans(risk_line([0.9] * 4, ids=lambda n: (1, 2 + n))) == [(0, 0.6)]
    assert Alerter().finish(1.0) == []
