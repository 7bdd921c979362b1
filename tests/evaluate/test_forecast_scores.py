import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from foulsight.evaluate.forecast import REAL_RATE, Tally, auc, precision_at, score, window_scores
from foulsight.forecast.risk import Risk
from foulsight.forecast.windows import Span


def trace(span, *highs_s, usable=True):
    times_s = np.arange(span.scan_s, span.end_s, 0.25).tolist()
    logits = [3 if any(start <= t < end for start, end in highs_s) else -5 for t in times_s]
    none = np.zeros((0, 2), int), np.zeros(0)
    risks = [Risk(t, 0, logit, (0, 0), (), *none) for t, logit in zip(times_s, logits, strict=True)]
    return Tally.of(span, risks, usable, [0.5])


def test_the_papers_counts_give_its_scores_and_under_two_percent_precision_in_a_match():
    called = np.r_[[1] * 187, [-1] * 63, [1] * 50, [-1] * 200]
    scores = window_scores(called, np.arange(500) < 250, np.ones(500))
    assert [round(scores[name], 3) for name in ("accuracy", "precision", "recall")] == [0.774, 0.789, 0.748]
    assert precision_at(REAL_RATE, 0.748, 0.2) == pytest.approx(0.016, abs=5e-4)


@given(st.lists(st.tuples(st.integers(0, 4), st.booleans(), st.integers(1, 3)), min_size=1))
def test_auc_counts_every_pair(rows):
    pairs = [(v * w, (a > b) + (a == b) / 2) for a, foul, v in rows for b, other, w in rows if foul and not other]
    expected = sum(count * won for count, won in pairs) / sum(count for count, _ in pairs) if pairs else None
    assert auc(*map(np.array, zip(*rows, strict=True))) == pytest.approx(expected)


def test_lead_times_false_alerts_and_the_papers_windows():
    foul = Span("foul", 18.5, 20.5, (20.5,))
    traces = [
        trace(foul, (19.5, 21)),
        trace(foul, (20.25, 21)),  # after the paper's window has ended
        trace(foul, (16, 21), usable=False),  # on for so long that it foretells nothing
        trace(Span("event", 39.5, 40.5)),
        trace(Span("play", 10, 30, (20.5,)), (8, 9), (12, 13), (19.5, 21), (25, 25.5)),
    ]
    scores = score(traces, [0.5])
    (point,) = scores.points
    assert (scores.fouls, scores.usable_fouls, scores.usable_negatives, scores.play_minutes) == (3, 2, 1, 17 / 60)
    assert (point.accuracy, point.precision, point.recall) == (0.75, 1, 0.5)
    assert list(point.recall_by_lead_s.values()) == pytest.approx([2 / 3, 2 / 3, 1 / 3, 1 / 3, 1 / 3, 0])
    assert (point.false_alerts, point.false_alerts_per_match) == (2, pytest.approx(2 * 5400 / 17))
    assert point.precision_at_real_rate == pytest.approx(precision_at(REAL_RATE, 0.5, 1.5 / 17))


def test_with_nothing_to_score_there_is_no_figure():
    (point,) = score([Tally.of(Span("play", 0, 20), [], False, [0.5])], [0.5]).points
    assert point.accuracy is point.precision_at_real_rate is point.false_alerts_per_match is None
