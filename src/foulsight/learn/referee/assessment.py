"""Class balance, temperatures, and how one referee compares with another on held-back incidents."""

from collections.abc import Mapping, Sequence

import numpy as np
from scipy.optimize import minimize_scalar

from foulsight.domain.analysis import NO_OFFENCE
from foulsight.domain.arrays import FloatArray, IntArray
from foulsight.domain.examples import Example
from foulsight.evaluate.mvfoul import balanced_accuracy
from foulsight.learn.refit import label_indices
from foulsight.referee.calibration import Chances, Head
from foulsight.referee.features import LEAST_PROBABILITY
from foulsight.referee.prior import CALLED
from foulsight.rules.schema import Sport

HEADS = Chances._fields
UNKNOWN = -1
TEMPERATURE_STRAY = 0.5  # of its log: a few incidents cannot move it far from one
BINS, DRAWS = 10, 1000


def class_names(sport: Sport) -> dict[str, list[str]]:
    names = [NO_OFFENCE, "offence"], [s.id for s in sport.sanction], [action.id for action in sport.action]
    return dict(zip(HEADS, names, strict=True))


def labels_of(example: Example, sport: Sport) -> IntArray:
    """The class for each of HEADS, or UNKNOWN."""
    (verdict,), (action,) = label_indices([example], sport)
    return np.array([min(verdict, 1), max(verdict - 1, UNKNOWN), action], np.int64)


def counts_of(labels: IntArray, classes: int) -> IntArray:
    return np.bincount(labels[labels != UNKNOWN], minlength=classes)


def learnable(counts: IntArray, least: int) -> tuple[bool, ...]:
    """A class needs enough examples, and another such class to be told from."""
    enough = counts >= least
    return tuple((enough & (enough.sum() > 1)).tolist())


def class_weights(labels: IntArray, learned: Sequence[bool], balance: bool) -> FloatArray:
    """[class + 1], averaging one over the examples that count. The last, which UNKNOWN picks, is zero."""
    counts = counts_of(labels, len(learned)) * np.array(learned)
    weights = (counts > 0) / (np.maximum(counts, 1) if balance else 1)
    return np.append(weights * counts.sum() / max(weights @ counts, 1e-9), 0)


def log_loss(chances: FloatArray, labels: IntArray, weights: FloatArray) -> float:
    right = chances[np.arange(len(labels)), labels]
    return float(-(weights * np.log(right + LEAST_PROBABILITY)).sum() / max(weights.sum(), 1e-9))


def tempered(head: Head, logits: FloatArray, prior: FloatArray, labels: IntArray, weights: FloatArray) -> Head:
    """`head` with the temperature that best fits held-back labels."""

    def at(log_temperature: float) -> Head:
        return Head(temperature=float(np.exp(log_temperature)), learned=head.learned)

    def cost(value: float) -> float:
        fit = log_loss(at(value).chances(logits, prior), labels, weights)
        return fit * weights.sum() + (value / TEMPERATURE_STRAY) ** 2 / 2

    return at(minimize_scalar(cost, bounds=(-3, 3), method="bounded", options={"xatol": 1e-3}).x)


def calibration_error(chances: FloatArray, labels: IntArray, weights: FloatArray) -> float:
    """The mean gap between the likeliest class's probability and how often it is right, over BINS bins."""
    sure, right = chances.max(axis=1), chances.argmax(axis=1) == labels
    gaps = np.bincount((sure * BINS).astype(int), weights * (right - sure))
    return float(np.abs(gaps).sum() / max(weights.sum(), 1e-9))


def decisions(chances: Chances) -> IntArray:
    """[incident, (verdict, action)], where verdict 0 is no offence."""
    verdicts = np.where(chances.offence[:, 1] >= CALLED, 1 + chances.sanctions.argmax(axis=1), 0)
    return np.c_[verdicts, chances.actions.argmax(axis=1)]


def truths(labels: IntArray) -> IntArray:
    """[incident, HEADS] in the form of `decisions`."""
    offence, sanction, action = labels.T
    return np.c_[np.where(offence == 0, 0, np.where(sanction == UNKNOWN, UNKNOWN, 1 + sanction)), action]


def accuracies(truth: IntArray, called: IntArray) -> dict[str, float]:
    """Balanced accuracies in percent, of whatever is labelled."""
    known = {name: (truth[:, column] != UNKNOWN, column) for column, name in enumerate(("verdict", "action"))}
    each = {name: 100 * balanced_accuracy(truth[k, c], called[k, c]) for name, (k, c) in known.items() if k.any()}
    return each | {"mean": float(np.mean(list(each.values())))}


def scores(chances: Chances, labels: IntArray, heads: Mapping[str, Head], balance: bool) -> dict[str, float]:
    """Balanced accuracies, and the mean log loss and calibration error (in points) of the learned decisions."""
    each = []
    for name, own, column in zip(HEADS, chances, labels.T, strict=True):
        if (weights := class_weights(column, heads[name].learned, balance)[column]).any():
            each.append([log_loss(own, column, weights), 100 * calibration_error(own, column, weights)])
    probabilities = (
        dict(zip(("loss", "calibration_error"), np.mean(each, axis=0).tolist(), strict=True)) if each else {}
    )
    return accuracies(truths(labels), decisions(chances)) | probabilities


def gain(labels: IntArray, ours: Chances, theirs: Chances, matches: Sequence[str]) -> tuple[float, float, float]:
    """The difference in mean balanced accuracy, and its 95% interval from resampling whole matches.

    A few matches cannot be resampled, and then incidents are.
    """
    truth, first, second = truths(labels), decisions(ours), decisions(theirs)

    def difference(rows: IntArray) -> float:
        return accuracies(truth[rows], first[rows])["mean"] - accuracies(truth[rows], second[rows])["mean"]

    everyone, (names, group) = np.arange(len(labels)), np.unique(matches, return_inverse=True)
    group, generator = group if len(names) >= 10 else everyone, np.random.default_rng(0)
    groups = int(group.max()) + 1
    draws = [everyone.repeat(times[group]) for times in generator.multinomial(groups, [1 / groups] * groups, DRAWS)]
    low, high = np.percentile([difference(rows) for rows in draws], [2.5, 97.5]).tolist()
    return difference(everyone), low, high
