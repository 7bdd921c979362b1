from dataclasses import replace

import numpy as np
import pytest

from foulsight.rules.measures import MEASURES
from foulsight.rules.schema import load_sport
from foulsight.rules.triggers import read, triggers
from tests.duels import (
    ARM_OUT,
    ELBOW_UP,
    HIGH_KICK,
    JUMPING_IN,
    KICKING,
    LUNGING,
    LYING,
    UPRIGHT,
    arrives,
    challenge,
    duel,
    falls,
    late_slide,
    still,
    track,
)  # fmt: skip

RULES = {rule.id: rule for rule in load_sport().rule}


def case(first, second=None, context=None, **more):
    return duel(first, second or still(0), **more), context or {}


TOUCH = case(arrives(-0.18))
RUNNING = track((-1.2, -2.4, UPRIGHT), (1, 2, UPRIGHT))
POKED_AWAY = [(0, -0.12, 0.15), (0.5, 1.2, 1.8)]
AT_ARM = [(-0.5, 1.0, 0.8), (0, -1.2, 0.8), (0.5, 0, 0.1)]
BRIEF_ARM = track((-0.3, -0.9, UPRIGHT), (0, -0.42, ARM_OUT), (0.2, -0.42, ARM_OUT), (0.5, -0.9, UPRIGHT))

# For each rule, a duel that fires it and a near twin that clears it.
CASES = {
    "contact": (TOUCH, case(arrives(-0.6))),
    "leg_contact": (case(arrives(-0.36, KICKING)), case(arrives(-0.7, KICKING))),
    "charge": (TOUCH, case(arrives(-0.18, speed_hps=0.3))),
    "team_mates": (case(arrives(-0.18), context={"same_kit": 0.99}), TOUCH),
    "barely_seen": (case(arrives(-0.18), score=0.14), TOUCH),
    "contact_heard": tuple(case(arrives(-0.18), context={"impact_within_s": s}) for s in (0.03, 0.6)),
    "sliding_tackle": (case(arrives(-0.5, LYING)), case(arrives(-0.36, KICKING))),
    "straight_leg": (case(arrives(-0.5, LUNGING)), case(arrives(-0.36, KICKING))),
    "two_footed": (case(arrives(-0.5, JUMPING_IN)), case(arrives(-0.5, LUNGING))),
    "high_foot": (case(arrives(-0.7, HIGH_KICK)), case(arrives(-0.5, LUNGING))),
    "raised_elbow": (case(arrives(-0.26, ELBOW_UP)), case(arrives(-0.26))),
    "holding": (case(still(-0.42, ARM_OUT)), case(BRIEF_ARM)),
    "pushing": (case(BRIEF_ARM), case(still(-0.42, ARM_OUT))),
    "from_behind": (
        case(arrives(-0.18, speed_hps=3), RUNNING),
        case(arrives(-0.18), track((-1.2, 2.4, UPRIGHT), (0, 0, UPRIGHT))),
    ),
    "at_speed": (case(arrives(-0.18, speed_hps=4)), TOUCH),
    "handball": (case(still(-1.55, ARM_OUT), ball=AT_ARM), case(still(-1.55), ball=AT_ARM)),
    "ball_first": (
        case(arrives(-0.6, LUNGING), still(0.2), ball=POKED_AWAY),
        case(arrives(-0.5, LUNGING), ball=[(0, 0.3, 0.06)]),
    ),
    "late_contact": ((late_slide(), {}), case(arrives(-0.5, LUNGING), ball=POKED_AWAY)),
    "goes_down": (case(arrives(-0.18), falls()), TOUCH),
    "both_down": ((late_slide(), {}), case(arrives(-0.18), falls())),
    "stays_down": (
        case(arrives(-0.18), falls()),
        case(arrives(-0.18), track((0.1, 0, UPRIGHT), (0.4, 0.4, LYING), (0.7, 0.6, UPRIGHT))),
    ),
    "already_down": (case(still(-0.5, LYING)), case(arrives(-0.5, LYING))),
    "keeper_dives": (case(arrives(-0.18), falls(), {"team_kit": (1, 0.3)}), case(arrives(-0.18), falls())),
    "no_contact_fall": (case(arrives(-0.6), falls()), case(arrives(-0.18), falls())),
    "whistle": tuple(case(arrives(x), context={"whistle_after_s": 1.0}) for x in (-0.18, -0.9)),
    "play_stops": tuple(case(arrives(-0.18), context={"pace_after": share}) for share in (0.2, 1.0)),
    "replayed": tuple(case(arrives(-0.18), context={"replays": count}) for count in (2, 0)),
}


def judged(rule_id, made, context):
    return triggers([RULES[rule_id]], read(challenge(made, **context), MEASURES))[0]


@pytest.mark.parametrize("rule_id", RULES)
def test_the_rule_fires(rule_id):
    found = judged(rule_id, *CASES[rule_id][0])
    assert found.state == "fired", found.result().readings
    assert all(reading.met for reading in found.result().readings)


@pytest.mark.parametrize("rule_id", RULES)
def test_the_rule_clears(rule_id):
    found = judged(rule_id, *CASES[rule_id][1])
    assert found.state == "clear", found.result().readings
    assert False in [reading.met for reading in found.result().readings]


def test_a_hidden_joint_is_not_a_no():
    made, _ = CASES["high_foot"][0]
    joints = made.joints.copy()
    joints[:, 0, 15:, 2] = 0
    assert judged("high_foot", replace(made, joints=joints), {}).state == "not_measurable"


def test_with_no_ball_in_sight_nobody_was_first_to_it():
    assert {judged(name, *TOUCH).state for name in ("ball_first", "late_contact")} == {"not_measurable"}


def test_players_who_only_overlap_in_the_picture_do_not_touch():
    made, _ = TOUCH
    further_back = np.array([0, 70])
    joints, boxes = made.joints.copy(), made.boxes.copy()
    joints[:, 1, :, :2] -= further_back
    boxes[:, 1] -= np.tile(further_back, 2)
    assert judged("contact", replace(made, joints=joints, boxes=boxes), {}).state == "clear"


def test_a_goalkeeper_may_handle_the_ball():
    assert judged("handball", CASES["handball"][0][0], {"team_kit": (0.2, 1)}).state == "clear"


def test_every_class_has_a_rule_that_suggests_it():
    sport = load_sport()
    assert {rule.suggests.action for rule in sport.rule} - {None} == {action.id for action in sport.action}
    assert len(sport.action) == 9
