"""SoccerNet-MVFoul's five scores, with bootstrap intervals."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from foulsight.domain.analysis import NO_OFFENCE
from foulsight.domain.arrays import IntArray
from foulsight.domain.errors import InputError
from foulsight.formats.mvfoul import ACTION_CLASSES, SEVERITIES
from foulsight.formats.mvfoul_folder import annotations_in, one_split
from foulsight.formats.mvfoul_labels import DIVE, MILDEST, Label, read_labels

DRAWS, COVERED_PERCENT = 2000, 95


@dataclass(frozen=True)
class Recall:
    right: int
    of: int


@dataclass(frozen=True)
class Evaluation:
    """Scores are in percent."""

    scores: dict[str, float]
    intervals: dict[str, tuple[float, float]]
    actions: int
    scored: int
    verdicts: dict[str, Recall]
    classes: dict[str, Recall]
    unanswered: list[str]  # scored actions with no prediction, which count as wrong
    unknown: list[str]  # predictions for actions that the truth does not list
    lost_to_spelling: list[str]  # the right verdict, in words that SoccerNet's scorer does not accept
    scores_by_meaning: dict[str, float]  # with those counted as right


def balanced_accuracy(truth: IntArray, called: IntArray, counts: IntArray | None = None) -> float:
    """The mean recall, from 0 to 1, of the classes that occur. Each row stands for `counts` examples."""
    counts = np.ones(len(truth), int) if counts is None else counts
    totals, right = np.bincount(truth, counts), np.bincount(truth, counts * (truth == called))
    return float(np.mean(right[totals > 0] / totals[totals > 0]))


def scores(
    verdict: IntArray,
    called_verdict: IntArray,
    action: IntArray,
    called_action: IntArray,
    counts: IntArray | None = None,
) -> dict[str, float]:
    """The five scores in percent, from the true and the called class of each example, as indices."""
    tasks = {"offence_severity": (verdict, called_verdict), "action": (action, called_action)}
    plain = {f"accuracy_{task}": float(np.average(a == b, weights=counts)) for task, (a, b) in tasks.items()}
    balanced = {f"balanced_accuracy_{task}": balanced_accuracy(*pair, counts) for task, pair in tasks.items()}
    mean = {"leaderboard_value": sum(balanced.values()) / 2}
    return {name: 100 * value for name, value in (plain | balanced | mean).items()}


def intervals(*columns: IntArray) -> dict[str, tuple[float, float]]:
    """Percentile intervals of `scores(*columns)`, drawing examples with replacement. The same on every run."""
    (verdict, called_verdict, action, called_action), counts = np.unique(columns, axis=1, return_counts=True)
    draws = np.random.default_rng(0).multinomial(counts.sum(), counts / counts.sum(), DRAWS)
    each = [scores(verdict, called_verdict, action, called_action, draw) for draw in draws]
    tail = (100 - COVERED_PERCENT) / 2
    return {name: tuple(np.percentile([s[name] for s in each], [tail, 100 - tail]).tolist()) for name in each[0]}


def score_files(truth: str | Path, predictions: str | Path) -> Evaluation:
    """`truth` is an `annotations.json` or the folder that holds it."""
    truth, predictions = Path(truth), Path(predictions)
    says, calls = read_labels(predictions, complete=True)
    if truth.is_dir():
        truth = annotations_in(one_split(truth, usual=says)) or truth
    labels = read_labels(truth)[1]
    scored = {name: label for name, label in labels.items() if label.verdict and label.action}
    if not scored:
        raise InputError(f"{truth}: has no labelled action to score. Only SoccerNet's server can score Challenge.")
    if not calls.keys() & scored.keys():
        raise InputError(f"{predictions}: predicts none of the scored actions of {truth}.")
    pairs = [(label, calls.get(name, Label())) for name, label in scored.items()]
    verdict = np.array([list(SEVERITIES).index(str(label.verdict)) for label, _ in pairs])
    action = np.array([list(ACTION_CLASSES).index(str(label.action)) for label, _ in pairs])
    accepted = np.array([name in calls and _accepted(label, calls[name]) for name, label in scored.items()])
    meant = accepted | [call.verdict == label.verdict and bool(call.offence) for label, call in pairs]
    same_class = np.array([call.action == label.action for label, call in pairs])
    columns = verdict, np.where(accepted, verdict, -1), action, np.where(same_class, action, -1)
    return Evaluation(
        scores=scores(*columns),
        intervals=intervals(*columns),
        actions=len(labels),
        scored=len(scored),
        verdicts=_recalls(list(SEVERITIES), verdict, accepted),
        classes=_recalls(list(ACTION_CLASSES), action, same_class),
        unanswered=[name for name in scored if name not in calls],
        unknown=[name for name in calls if name not in labels],
        lost_to_spelling=[name for name, lost in zip(scored, meant & ~accepted, strict=True) if lost],
        scores_by_meaning=scores(verdict, np.where(meant, verdict, -1), *columns[2:]),
    )


def _accepted(label: Label, call: Label) -> bool:
    """SoccerNet's scorer compares the words, and wants a dive's severity to be 1.0 whatever card it earned."""
    severity = "" if label.verdict == NO_OFFENCE else MILDEST if label.action_class == DIVE else label.severity
    return (call.offence, call.severity) == (label.offence, severity)


def _recalls(names: list[str], truth: IntArray, right: np.ndarray) -> dict[str, Recall]:
    return {name: Recall(int(right[truth == i].sum()), int((truth == i).sum())) for i, name in enumerate(names)}
