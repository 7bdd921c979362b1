"""The referee before any training: the rulebook and the potential field, as an offence gate and an ordinal score."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from foulsight.domain.analysis import CANNOT_TELL, NO_OFFENCE
from foulsight.domain.arrays import FloatArray
from foulsight.physics.field import summary
from foulsight.physics.kinematics import mean
from foulsight.referee.evidence import SMALLEST_PX, Evidence
from foulsight.rules.schema import KINDS, Prior, Sport

TERMS = (*KINDS, "posture")
CALLED = 0.5
UNSEEN_OUTCOME = 0.25  # about the share of close duels in which someone goes down
# Eq. 11 without its network: the weights of log(1 + peak, rise, integral), about those of a firm challenge.
ENERGY_WEIGHTS, USUAL_ENERGY = np.array([0.5, 0.1, 0.3]), np.array([2.0, 8.0, 1.0])


@dataclass(frozen=True)
class Verdict:
    views: tuple[Evidence, ...]
    weights: FloatArray  # [view], summing to one
    rules: FloatArray  # [rule]: soft triggers over all views, NaN where none could measure it
    terms: FloatArray  # the offence gate's inputs, in the order of TERMS
    foul_probability: float
    sanctions: FloatArray  # given an offence
    actions: FloatArray
    verdict: str

    @property
    def standing(self) -> float:
        """Ranks rival accounts of one moment: the likelier foul, and of equals the better seen."""
        return self.foul_probability * (1 + 0.3 * self.views[0].clarity)


def decide(views: Sequence[Evidence]) -> Verdict:
    """One verdict from every view. Each rule is settled by the views that can measure it, weighed by their clarity."""
    sport = views[0].sport
    weights = np.array([view.clarity for view in views])
    weights /= weights.sum()
    each = np.array([[trigger.soft for trigger in view.triggers] for view in views])
    # A fall that one view shows has happened, whereas a view can easily miss one.
    seen_once = np.array(
        [
            rule.kind in ("outcome", "reaction") and rule.suggests.offence > 0 and not rule.suggests.action
            for rule in sport.rule
        ]
    )
    rules = _pooled(each, weights[:, None] * np.where(seen_once, 0.05 + np.nan_to_num(each), 1))
    soft = np.nan_to_num(rules)
    posture = _pooled(np.array([[posture_logit(view)] for view in views]), weights[:, None])
    # A cut or the clip's end can hide the outcome, which is not the same as seeing both players run on.
    unseen = np.isnan(rules) * [rule.kind == "outcome" and rule.suggests.offence > 0 for rule in sport.rule]
    terms = np.append(_strongest_of_each_kind(sport, soft + UNSEEN_OUTCOME * unseen), np.nan_to_num(posture))
    # A picture has no order of events and no outcome: its posture is all there is, and was fitted on its own.
    still = all(len(view.duel.time_s) == 1 for view in views)
    probability = float(_sigmoid(terms[-1] if still else offence_logit(sport.prior, terms)))

    severity = soft @ [rule.suggests.severity for rule in sport.rule] + weights @ [_vigour(view) for view in views]
    sanctions = -np.diff(np.concatenate([[1], _sigmoid(severity - np.array(sport.cut_points)), [0]]))
    logits = np.log([action.share for action in sport.action])
    for index, action in enumerate(sport.action):
        strengths = [rule.suggests.strength * (rule.suggests.action == action.id) for rule in sport.rule]
        logits[index] += (soft * strengths).max()
    actions = np.exp(logits - logits.max())

    if all(view.height_px < SMALLEST_PX for view in views):
        verdict = CANNOT_TELL
    else:
        verdict = sport.sanction[int(sanctions.argmax())].id if probability >= CALLED else NO_OFFENCE
    return Verdict(tuple(views), weights, rules, terms, probability, sanctions, actions / actions.sum(), verdict)


def offence_logit(prior: Prior, terms: FloatArray) -> float:
    return float(prior.bias + sum(weight * terms[TERMS.index(name)] for name, weight in prior.weights.items()))


def posture_scores(values: FloatArray, usual: FloatArray, spread: FloatArray) -> FloatArray:
    """From -1 to 1, and 0 if not seen. An extreme value is more often a misplaced joint than a strange posture."""
    return np.nan_to_num(np.tanh((values - usual) / spread))


def posture_logit(view: Evidence) -> float:
    """How much the geometry of bodies and ball at contact looks like that of a foul in a photograph."""
    prior = view.sport.prior
    if not prior.posture:
        return np.nan
    usual, spread, weight, unseen = np.array(list(prior.posture.values())).T
    values = mean(np.array([view.readings[name] for name in prior.posture]), axis=1)
    return float(prior.posture_bias + posture_scores(values, usual, spread) @ weight + np.isnan(values) @ unseen)


def _strongest_of_each_kind(sport: Sport, soft: FloatArray) -> FloatArray:
    """The strongest rule for an offence plus the strongest against, so that rules which overlap do not add up."""
    says = soft * [rule.suggests.offence for rule in sport.rule]
    by_kind = says * np.array([[rule.kind == kind for rule in sport.rule] for kind in KINDS])
    return by_kind.max(axis=1, initial=0) + by_kind.min(axis=1, initial=0)


def _vigour(view: Evidence) -> float:
    figures = summary(view.energy.sum(axis=0), view.challenge.contact, view.challenge.motion.step_s)
    return float(np.clip(ENERGY_WEIGHTS @ (np.log1p(figures) - np.log1p(USUAL_ENERGY)), -1, 1))


def _pooled(values: FloatArray, weights: FloatArray) -> FloatArray:
    seen = (weights * np.isfinite(values)).sum(axis=0)
    return (weights * np.nan_to_num(values)).sum(axis=0) / np.where(seen > 0, seen, np.nan)


def _sigmoid(logit: FloatArray | float) -> FloatArray:
    return 0.5 + 0.5 * np.tanh(np.asarray(logit) / 2)
