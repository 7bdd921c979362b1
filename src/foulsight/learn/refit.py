"""The prior's own weights, refitted to labels and held near the rule file's."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize

from foulsight.domain.arrays import FloatArray, IntArray
from foulsight.domain.examples import Example
from foulsight.referee.prior import CALLED, Findings, Scores, Weights, sigmoid, weigh
from foulsight.rules.schema import Sport

# How far, in logits, a few labels may move a weight. Referees differ most in where they draw each line.
LINE_STRAY, RULE_STRAY, CLASS_STRAY = 2.0, 0.5, 1.0
SHARPNESS_STRAY = 0.7  # a factor of two
NARROWEST_SANCTION = 0.05
RARE = 5  # examples of a class
TINY = 1e-12


def label_indices(examples: Sequence[Example], sport: Sport) -> tuple[IntArray, IntArray]:
    """Each example's verdict and action, as indices into the sport's vocabulary; -1 where it has none."""
    words = sport.vocabulary
    verdicts, actions = ({term.id: i for i, term in enumerate(terms)} for terms in (words.verdicts, words.actions))
    return (
        np.array([verdicts.get(example.verdict or "", -1) for example in examples], int),
        np.array([actions.get(example.action or "", -1) for example in examples], int),
    )


def called_indices(scores: Scores) -> tuple[IntArray, IntArray]:
    """The verdicts and actions that `scores` call, numbered as in `label_indices`."""
    return (sigmoid(scores.offence) >= CALLED) * (1 + scores.sanctions.argmax(axis=-1)), scores.actions.argmax(axis=-1)


def refit_prior(findings: Findings, examples: Sequence[Example], sport: Sport, balanced: bool = False) -> Weights:
    """The likeliest weights under a normal prior round the rule file's. `findings` has a row for each example.

    With `balanced`, every class counts the same, which serves balanced accuracy at the cost of calibration.
    """
    rulebook, labels = Weights.of(sport), label_indices(examples, sport)
    counts_for = [_importance(truth, balanced) for truth in labels]
    # The cut points are fitted as the first and the steps between them, so that bounds can keep their order.
    start = rulebook._replace(cuts=np.diff(rulebook.cuts, prepend=0))
    stray = Weights(*(np.full(len(part), RULE_STRAY) for part in start))
    stray.gate[0], stray.cuts[:], stray.shares[:], stray.strengths[:] = LINE_STRAY, LINE_STRAY, CLASS_STRAY, CLASS_STRAY
    least = Weights(*(np.full(len(part), -np.inf) for part in start))
    # What the rules hold against a player must not come to count for them.
    least.gate[1:], least.cuts[1:] = np.minimum(rulebook.gate[1:], 0), NARROWEST_SANCTION
    origin, scale, ends = np.concatenate(start), np.concatenate(stray), np.cumsum([len(part) for part in start])

    # Two more numbers, the logs of a factor on the whole gate and on the whole severity scale, say how sharp a line is.
    sharpened = np.repeat([[1, 0, 0, 0, 0], [0, 1, 1, 0, 0]], np.diff(ends, prepend=0), axis=1) * SHARPNESS_STRAY

    def unpacked(away: FloatArray) -> tuple[Weights, FloatArray, FloatArray]:
        factors = np.exp(away[:2] @ sharpened)
        flat = (origin + scale * away[2:]) * factors
        weights = Weights(*np.split(flat, ends[:-1]))
        return weights._replace(cuts=weights.cuts.cumsum()), flat, factors

    def cost(away: FloatArray) -> tuple[float, FloatArray]:
        weights, flat, factors = unpacked(away)
        loss, slopes = log_loss(findings, weights, sport, *labels, *counts_for)
        slope = np.concatenate(slopes._replace(cuts=slopes.cuts[::-1].cumsum()[::-1]))
        return loss + float(away @ away) / 2, np.r_[sharpened @ (slope * flat), slope * factors * scale] + away

    bounds = [(-4, 4)] * 2 + [(bound, np.inf) for bound in (np.concatenate(least) - origin) / scale]
    return unpacked(minimize(cost, np.zeros(len(bounds)), jac=True, method="L-BFGS-B", bounds=bounds).x)[0]


def log_loss(
    findings: Findings,
    weights: Weights,
    sport: Sport,
    verdict: IntArray,
    action: IntArray,
    verdict_counts: FloatArray,
    action_counts: FloatArray,
) -> tuple[float, Weights]:
    """The labels' negative log likelihood, each counted so many times, and its gradient."""
    scores, rows, foul = weigh(findings, weights, sport), np.arange(len(verdict)), verdict > 0
    loss = verdict_counts @ np.logaddexp(0, np.where(foul, -scores.offence, scores.offence))
    surprise = verdict_counts * (sigmoid(scores.offence) - foul) * ~findings.still
    gate = np.r_[surprise.sum(), surprise @ findings.terms]

    # A sanction's chance is that of passing its own cut point, less that of passing the next.
    sanction, passed = verdict[:, None] - 1, sigmoid(scores.severity[:, None] - weights.cuts)
    chance = scores.sanctions[rows, np.maximum(verdict - 1, 0)] + TINY
    loss -= (verdict_counts * foul) @ np.log(chance)
    cut = np.arange(len(weights.cuts))
    sides = (cut == sanction - 1).astype(float) - (cut == sanction)
    by_cut = (verdict_counts * foul / chance)[:, None] * sides * passed * (1 - passed)
    severity = -by_cut.sum(axis=1) @ np.c_[findings.rules, findings.vigour]

    loss -= action_counts @ np.log(scores.actions[rows, action] + TINY)
    by_class = action_counts[:, None] * (scores.actions - np.eye(len(sport.action))[action])
    strengths = np.zeros(len(sport.rule))
    for index, term in enumerate(sport.action):  # only a class's strongest rule counts
        says = findings.rules * weights.strengths * [rule.suggests.action == term.id for rule in sport.rule]
        rule = says.argmax(axis=1)
        np.add.at(strengths, rule, by_class[:, index] * findings.rules[rows, rule] * (says[rows, rule] > 0))
    return float(loss), Weights(gate, severity, by_cut.sum(axis=0), by_class.sum(axis=0), strengths)


def _importance(truth: IntArray, balanced: bool) -> FloatArray:
    labelled = truth >= 0
    if not balanced or not labelled.any():
        return labelled.astype(float)
    shares = labelled / np.maximum(np.bincount(truth[labelled])[truth], RARE)
    return shares * labelled.sum() / shares.sum()
