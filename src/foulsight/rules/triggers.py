"""Eq. 1: whether each rule holds in a challenge, as a state to show and a signed margin to weigh."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from foulsight.domain.analysis import Reading, RuleResult, RuleState
from foulsight.domain.arrays import FloatArray
from foulsight.rules.challenge import Challenge
from foulsight.rules.measures import MEASURES
from foulsight.rules.schema import Condition, Rule

Readings = dict[str, list[float]]


@dataclass(frozen=True)
class Trigger:
    rule: Rule
    margin: float  # of the weakest condition in the best frame, in units of softness; NaN if not measurable
    values: tuple[float, ...]  # of each condition in that frame

    @property
    def state(self) -> RuleState:
        return "not_measurable" if math.isnan(self.margin) else "fired" if self.margin >= 0 else "clear"

    @property
    def soft(self) -> float:
        """From 0 to 1, and one half on the threshold."""
        return 0.5 + 0.5 * math.tanh(self.margin / 2)

    def result(self) -> RuleResult:
        readings = []
        margins = _margins(self.rule.when, np.array(self.values)[:, None])[:, 0].tolist()
        for condition, value, margin in zip(self.rule.when, self.values, margins, strict=True):
            measure, seen = MEASURES[condition.measure], math.isfinite(value)
            shown, met = (round(value, 3), margin >= 0) if seen else (None, None)
            limits = condition.at_least, condition.at_most
            readings.append(Reading(condition.measure, measure.label, measure.unit, shown, *limits, met))
        return RuleResult(self.rule.id, self.state, self.rule.law, self.rule.says, tuple(readings))


def read(challenge: Challenge, names: Iterable[str]) -> Readings:
    """Each named measure in each frame round the contact."""
    frames = len(challenge.own)
    values = {name: np.asarray(MEASURES[name].read(challenge), float) for name in names}
    return {name: value.tolist() if value.ndim else [float(value)] * frames for name, value in values.items()}


def triggers(rules: Sequence[Rule], readings: Readings) -> list[Trigger]:
    """A rule fires if all of its conditions hold in one frame.

    A hidden joint is not a "no": the rule is clear only if some condition was seen to fail in most frames.
    """
    conditions = [condition for rule in rules for condition in rule.when]
    starts = np.cumsum([0, *(len(rule.when) for rule in rules)])
    values = np.array([readings[condition.measure] for condition in conditions])
    each = _margins(conditions, values)
    weakest = np.fmin.reduceat(each, starts[:-1])  # [rule, frame]
    whole = np.logical_and.reduceat(each == each, starts[:-1])
    decided, frames = whole | (weakest < 0), values.shape[1]
    # A frame in which everything was seen says more than one in which a single condition failed narrowly.
    eligible = np.where(whole.any(axis=1, keepdims=True), whole, decided)
    best = np.where(decided.any(axis=1), np.where(eligible, weakest, -np.inf).argmax(axis=1), frames // 2)
    margins = np.where(decided, np.where(whole, weakest, -np.inf), np.nan)[np.arange(len(rules)), best]
    margins[(margins < 0) & (2 * decided.sum(axis=1) <= frames)] = np.nan
    shown = values[np.arange(len(values)), np.repeat(best, np.diff(starts))].tolist()
    spans = zip(rules, margins.tolist(), starts.tolist(), strict=False)
    return [Trigger(rule, margin, tuple(shown[start : start + len(rule.when)])) for rule, margin, start in spans]


def _margins(conditions: Sequence[Condition], values: FloatArray) -> FloatArray:
    """How far inside its limits each of `values` [condition, frame] is."""
    limits = [(c.at_least, c.at_most, MEASURES[c.measure].softness) for c in conditions]
    low, high, softness = np.array(limits, float).T[..., None]  # an absent limit becomes NaN
    return np.fmin(values - low, high - values) / softness
