from dataclasses import replace

import numpy as np
import pytest

from foulsight.domain.analysis import Source
from foulsight.domain.sounds import Sounds, Whistle
from foulsight.domain.stretch import Timeline
from foulsight.pipeline.judging import Settings, cast_of, verdicts
from foulsight.referee.aftermath import Aftermath
from foulsight.referee.grouping import agreed, one_for_each_tangle, with_replays
from foulsight.referee.incident import incident_of
from foulsight.referee.prior import decide
from tests.duels import CONTACT_S, LUNGING, arrives, duel, falls, late_slide, still

SETTINGS = Settings.of(None, speed=1.0)
SOURCE = Source("match.mp4", 600, 1920, 1080, 25, "f")


def aftermath(stops_s=np.inf, restarts_s=np.inf, whistles_s=()):
    time_s = np.arange(0, 100, 0.2)
    pace = np.where((time_s > stops_s) & (time_s < restarts_s), 0.2, 1.2)
    line = Timeline(time_s, 0 * time_s, pace, 0 * time_s + 100, 0 * time_s + 0.7)
    return Aftermath(line, Sounds(tuple(Whistle(at_s, at_s + 0.3, 1) for at_s in whistles_s)))


def judge(*duels, after=None):
    return list(verdicts(0, duels, after or aftermath(), cast_of([SOURCE], duels), SETTINGS))


def incident(made, **more):
    return incident_of(judge(made, **more)[0], cast_of([SOURCE], [made]))


def later(made, by_s, shot_s=0.0):
    return replace(made, met_s=made.met_s + by_s, time_s=made.time_s + by_s, shot_s=shot_s)


def swapped(made):
    each = {name: getattr(made, name)[:, ::-1] for name in ("boxes", "scores", "height_px", "joints")}
    return replace(made, kits=made.kits[::-1], **each)


@pytest.mark.parametrize("made", [late_slide(), swapped(late_slide())])
def test_a_late_slide_is_a_card_for_the_one_who_slid(made):
    found = incident(made)
    assert (found.action, found.offender.kit, found.victim.kit) == ("tackling", "Blue", "Red")
    assert found.verdict in ("yellow", "red")
    assert found.time_s == pytest.approx(CONTACT_S, abs=0.15)
    assert found.sentence.startswith("Blue slid in") and "at speed, before the ball: " in found.sentence
    assert sum(found.verdict_probabilities.values()) == pytest.approx(1, abs=1e-3)
    assert found.energy.total == pytest.approx(
        np.sum([found.energy.kinetic, found.energy.contact, found.energy.pose], 0)
    )


def test_playing_the_ball_first_counts_for_the_tackler():
    first, late = (
        incident(duel(arrives(-0.5, LUNGING), still(0.05), ball=ball))
        for ball in ([(-0.1, -0.2, 0.2), (0.5, -0.3, 2)], [(0, 0.4, 0.06)])
    )
    assert first.verdict == "no_offence" and first.foul_probability < late.foul_probability


def test_a_fall_with_no_contact_is_the_offence_of_the_one_who_fell():
    found = incident(duel(arrives(-0.6), falls()))
    assert (found.action, found.offender.kit) == ("dive", "Red")


def test_players_too_small_to_judge_never_get_a_card():
    found = incident(late_slide(height_px=10.0))
    assert found.verdict == "cannot_tell" and "too small" in found.sentence


def test_players_whose_limbs_cannot_be_seen_get_no_card_either():
    assert incident(late_slide(height_px=17.0)).verdict == "no_card"


def test_team_mates_do_not_foul_each_other():
    assert incident(late_slide(kits=("Red", "Red"))).verdict == "no_offence"


@pytest.mark.parametrize("after", [aftermath(whistles_s=[2.2]), aftermath(stops_s=2.5), aftermath(2.5, 99, [2.2])])
def test_a_whistle_or_a_stoppage_raises_a_duel_but_makes_no_foul_by_itself(after):
    brush = duel(arrives(-0.18), still(0), ball=[(0, 0.5, 0.06)])
    raised = incident(brush, after=after)
    assert raised.foul_probability > incident(brush).foul_probability + 0.01
    assert raised.verdict == "no_offence"


def test_whistles_and_stoppages_ask_for_a_closer_look_only_where_no_duel_was_found():
    after = aftermath(stops_s=60, whistles_s=[10, 30])
    (before_whistle, before_stoppage) = after.unexplained([9.0])
    assert before_whistle[0] < 29 < before_whistle[1] and before_stoppage[0] < 58.5 < before_stoppage[1]


def test_the_clearer_view_weighs_more_and_order_does_not_matter():
    near, far = (verdict.views[0] for verdict in judge(late_slide(), late_slide(height_px=24.0)))
    one, other = decide([near, far]), decide([far, near])
    assert one.weights[0] > 0.7 and one.weights.sum() == pytest.approx(1)
    assert one.foul_probability == pytest.approx(other.foul_probability)


def test_views_agree_on_one_offender():
    near, far = (verdict.views[0] for verdict in judge(late_slide(), swapped(late_slide(height_px=40.0))))
    mistaken = replace(far.reversed(), blame=0.5)
    assert all(np.array_equal(view.kits, near.kits) for view in agreed([mistaken, near]))


def test_one_tangle_counts_once_and_two_tangles_twice():
    kept = one_for_each_tangle(judge(*(later(late_slide(), by_s) for by_s in (0, 0.4, 1.0, 20))))
    assert [round(verdict.views[0].time_s) for verdict in kept] == [1, 21]


@pytest.mark.parametrize(
    ("kits", "restarts_s", "views"),
    [(("Blue", "Red"), np.inf, [2]), (("Yellow", "White"), np.inf, [1, 1]), (("Blue", "Red"), 10, [1, 1])],
    ids=["a replay", "other teams", "play has resumed"],
)
def test_a_replay_joins_the_live_incident(kits, restarts_s, views):
    after = aftermath(2, restarts_s)
    found = judge(late_slide(), later(late_slide(height_px=300.0, kits=kits), 25, shot_s=24), after=after)
    joined = list(with_replays(found, after))
    assert [len(verdict.views) for verdict in joined] == views
    assert joined[0].views[0].time_s < 2


@pytest.mark.parametrize(
    ("others", "state"), [([("Blue", "White")], "fired"), ([("Blue", "White"), ("Navy", "Pink")], "not_measurable")]
)
def test_a_third_kit_is_a_goalkeepers_in_one_match_but_not_in_highlights(others, state):
    foul = replace(duel(arrives(-0.5, LUNGING), falls(), kits=("Blue", "Yellow")), team_likeness=np.full(2, np.nan))
    cast = cast_of([SOURCE], [late_slide(kits=pair) for pair in others] * 40)
    (verdict,) = verdicts(0, [foul], aftermath(), cast, SETTINGS)
    assert next(each.state for each in verdict.views[0].triggers if each.rule.id == "keeper_dives") == state
