"""Eq. 1: whether each rule holds in a challenge, as a state to show and a signed margin to weigh."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from foulsight.domain.analysis import Reading, RuleResult, RuleState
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
        for condition, value in zip(self.rule.when, self.values, strict=True):
            measure, seen = MEASURES[condition.measure], math.isfinite(value)
            shown, met = (round(value, 3), _margins(condition, [value])[0] >= 0) if seen else (None, None)
            limits = condition.at_least, condition.at_most
            readings.append(Reading(condition.measure, measure.label, measure.unit, shown, *limits, met))
        return RuleResult(self.rule.id, self.state, self.rule.law, self.rule.says, tuple(readings))


def read(challenge: Challenge, names: Iterable[str]) -> Readings:
    """Each named measure in each frame round the contact."""
    frames = len(challenge.own)
    values = {name: np.asarray(MEASURES[name].read(challenge), float) for name in names}
    return {name: value.tolist() if value.ndim else [float(value)] * frames for name, value in values.items()}


def trigger(rule: Rule, readings: Readings) -> Trigger:
    """A rule fires if all of its conditions hold in one frame.

    A hidden joint is not a "no": the rule is clear only if some condition was seen to fail in most frames.
    """
    frames = list(zip(*(_margins(c, readings[c.measure]) for c in rule.when), strict=True))
    margins = []
    for conditions in frames:
        weakest = min((margin for margin in conditions if margin == margin), default=math.nan)
        margins.append(weakest if weakest < 0 or not math.isnan(sum(conditions)) else math.nan)
    decided = [index for index, margin in enumerate(margins) if margin == margin]
    # A frame in which everything was seen says more than one in which a single condition failed narrowly.
    best = max(decided, key=lambda i: (not math.isnan(sum(frames[i])), margins[i]), default=len(frames) // 2)
    margin = margins[best] if margins[best] >= 0 or 2 * len(decided) > len(frames) else math.nan
    if margin < 0 and math.isnan(sum(frames[best])):
        margin = -math.inf
    return Trigger(rule, margin, tuple(readings[condition.measure][best] for condition in rule.when))


def _margins(condition: Condition, values: list[float]) -> list[float]:
    low = -math.inf if condition.at_least is None else condition.at_least
    high = math.inf if condition.at_most is None else condition.at_most
    softness = MEASURES[condition.measure].softness
    return [min(value - low, high - value) / softness for value in values]
