"""A forecast's scores: the paper's, on a balanced set, and those that a viewer of a whole match would feel."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import log_expit

from foulsight.domain.arrays import BoolArray, FloatArray
from foulsight.forecast.alerts import alerts_of
from foulsight.forecast.risk import Risk
from foulsight.forecast.windows import EARLY_S, Span

MATCH_S, FOULS_A_MATCH = 90 * 60, 23  # SoccerNet's rate
REAL_RATE = FOULS_A_MATCH / MATCH_S  # the share of seconds that a foul follows
LEADS_S = (0.0, 0.25, 0.5, 0.75, 1.0, 1.5)
THRESHOLDS = (0.1, 0.2, 0.3, 0.5, 0.7, 0.9)


@dataclass(frozen=True)
class Trace:
    """The risks over one span, from before it begins."""

    span: Span
    risks: Sequence[Risk]
    usable: bool  # by the paper's rules

    @property
    def as_in_the_paper(self) -> float:
        return [risk for risk in self.risks if risk.time_s <= self.span.second_s][-1].probability

    @property
    def calm(self) -> tuple[FloatArray, FloatArray]:
        """Each probability in the span with no foul near, and how long it stood."""
        span, time_s = self.span, np.array([risk.time_s for risk in self.risks])
        stood_s = np.diff(time_s.clip(span.start_s, span.end_s), append=span.end_s).clip(0, 1)
        return np.array([risk.probability for risk in self.risks]), stood_s * span.is_calm(time_s)


@dataclass(frozen=True)
class OperatingPoint:
    """Shares are fractions, and None where there is nothing to divide by."""

    threshold: float
    accuracy: float | None  # these three as in the paper
    precision: float | None
    recall: float | None
    precision_at_real_rate: float | None
    play_at_risk: float | None  # the share of ordinary play that is at or over the threshold
    false_alerts: int
    false_alerts_per_match: float | None
    recall_by_lead_s: dict[float, float]


@dataclass(frozen=True)
class ForecastScores:
    fouls: int
    usable_fouls: int
    usable_negatives: int
    play_minutes: float
    auc: float | None  # on the paper's windows
    points: tuple[OperatingPoint, ...]


def precision_at(rate: float, recall: float | None, false_share: float | None) -> float | None:
    """When `rate` of all windows lead to a foul, and `false_share` of the others are called."""
    if recall is None or false_share is None:
        return None
    return _share(rate * recall, rate * recall + (1 - rate) * false_share)


def auc(scores: FloatArray, foul: BoolArray, weights: FloatArray) -> float | None:
    """The chance that a window with a foul outranks one without."""
    ranks = np.unique(scores, return_inverse=True)[1]
    with_foul, without = (np.bincount(ranks, weights * rows) for rows in (foul, ~foul))
    return _share(with_foul @ (without.cumsum() - without / 2), with_foul.sum() * without.sum())


def balanced(called: BoolArray, foul: BoolArray, weights: FloatArray) -> dict[str, float | None]:
    """As if half of the windows led to a foul, which is so of the paper's."""
    recall, false_share = (_share(weights[called & rows].sum(), weights[rows].sum()) for rows in (foul, ~foul))
    accuracy = None if recall is None or false_share is None else (recall + 1 - false_share) / 2
    return {"accuracy": accuracy, "precision": precision_at(0.5, recall, false_share), "recall": recall}


def window_scores(logits: FloatArray, foul: BoolArray, weights: FloatArray) -> dict[str, float]:
    """Those that are not defined are left out."""
    loss = -float(np.average(log_expit(np.where(foul, logits, -logits)), weights=weights))
    scores = balanced(logits >= 0, foul, weights) | {"auc": auc(logits, foul, weights), "loss": loss}
    return {name: score for name, score in scores.items() if score is not None}


def lead_s(trace: Trace, threshold: float) -> float:
    """How long before its foul the first alert began, of those within EARLY_S."""
    leads_s = (trace.span.end_s - alert.start_s for alert in alerts_of(trace.risks, threshold))
    return max((each for each in leads_s if 0 < each <= EARLY_S), default=-math.inf)


def false_alerts(trace: Trace, threshold: float) -> int:
    span, starts_s = trace.span, [alert.start_s for alert in alerts_of(trace.risks, threshold)]
    return sum(span.start_s <= start_s < span.end_s and bool(span.is_calm(start_s)) for start_s in starts_s)


def score(traces: Sequence[Trace], thresholds: Sequence[float] = THRESHOLDS) -> ForecastScores:
    fouls, play = ([trace for trace in traces if trace.span.kind == kind] for kind in ("foul", "play"))
    clips = [trace for trace in traces if trace.usable and trace.span.kind != "play"]
    chances, foul = np.array([t.as_in_the_paper for t in clips]), np.array([t.span.kind == "foul" for t in clips], bool)
    calm, stood_s = np.hstack([np.zeros((2, 0)), *(trace.calm for trace in play)])
    points = []
    for threshold in thresholds:
        papers = balanced(chances >= threshold, foul, np.ones(len(clips)))
        at_risk = _share(stood_s @ (calm >= threshold), stood_s.sum())
        false, leads_s = sum(false_alerts(t, threshold) for t in play), [lead_s(t, threshold) for t in fouls]
        points.append(
            OperatingPoint(
                threshold,
                **papers,
                precision_at_real_rate=precision_at(REAL_RATE, papers["recall"], at_risk),
                play_at_risk=at_risk,
                false_alerts=false,
                false_alerts_per_match=_share(false * MATCH_S, stood_s.sum()),
                recall_by_lead_s={s: float(np.mean(np.array(leads_s) >= s)) for s in LEADS_S if fouls},
            )
        )
    area = auc(chances, foul, np.ones(len(clips))) if clips else None
    return ForecastScores(
        len(fouls), int(foul.sum()), int((~foul).sum()), float(stood_s.sum() / 60), area, tuple(points)
    )


def _share(part: float, whole: float) -> float | None:
    return float(part / whole) if whole else None
