from hypothesis import given
from hypothesis import strategies as st

from foulsight.domain.match import Match, Tally, summarise
from foulsight.domain.match_time import Period
from foulsight.domain.review import Review, merge
from tests.made_up import TEAMS, analysis, incident

MIDDLE = (0.5, 0.5)


def calls(incidents, reviews):
    return merge(incidents, reviews, TEAMS, 6000)


def test_a_review_follows_its_moment_to_another_models_incident():
    (call,) = calls([incident(10.4, (0.55, 0.5))], [Review("r", 10, MIDDLE, verdict="red")])
    assert (call.verdict, call.incident.verdict, call.confirmed) == ("red", "yellow", True)


def test_a_review_whose_incident_vanished_is_still_a_call():
    lost, other = calls([incident(10.1, (0.9, 0.5))], [Review("r", 10, MIDDLE, verdict="red")])
    assert (lost.incident, lost.verdict, other.review) == (None, "red", None)


def test_moving_a_moment_onto_a_neighbour_does_not_change_incident():
    first, second = incident(10), incident(12, id="a")
    moved = next(c for c in calls([first, second], [Review("r", 10, MIDDLE, moment_s=12)]) if c.review)
    assert (moved.incident, moved.time_s) == (first, 12)
    assert moved.start_s < 12 < moved.end_s


def test_the_blamed_player_stays_blamed_when_the_model_changes_its_mind():
    before = incident(10)
    after = incident(10, offender=before.victim, victim=before.offender)
    review = Review("r", 10, MIDDLE, offender_at=before.victim.position)
    assert [(c.offender_team, c.swapped) for i in (before, after) for c in calls([i], [review])] == [
        (1, True),
        (1, False),
    ]


@given(st.sets(st.integers(20, 60), max_size=8), st.lists(st.floats(2, 6), max_size=8))
def test_every_incident_and_review_is_in_exactly_one_call(tenths, review_times_s):
    incidents = [incident(tenth / 10) for tenth in tenths]
    reviews = [Review(str(index), time_s, MIDDLE) for index, time_s in enumerate(review_times_s)]
    merged = calls(incidents, reviews)
    assert sorted(c.incident.id for c in merged if c.incident) == sorted(i.id for i in incidents)
    assert sorted(c.review.id for c in merged if c.review) == sorted(r.id for r in reviews)


def test_the_summary_counts_by_team_and_period_and_lists_disagreements():
    made = analysis(incident(10), incident(20), incident(3100, verdict="no_card"))
    reviews = [
        Review("a", 20, MIDDLE, verdict="no_offence", on_field="yellow"),
        Review("b", 30, None, "no_contact", "yellow", "dissent", "yellow", offender_colour="#ff0000"),
    ]
    match = Match(made, calls(made.incidents, reviews), (Period(1, 0), Period(2, 3000)), TEAMS, (None,))
    summary = summarise(match)
    assert summary.tallies == (
        Tally(0, 1, 1, 0, {"yellow": 1}),
        Tally(0, 2, 1, 0, {"no_card": 1}),
        Tally(1, 1, 0, 1, {"yellow": 1}),
    )
    assert [call.time_s for call in summary.disagreements] == [20]
    assert [call.time_s for call in summarise(match, confirmed_only=True).offences] == [30]
