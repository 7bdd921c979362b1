"""Action spotting scores, by SoccerNet's protocol, and recall against false calls per match."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from foulsight.domain.errors import InputError
from foulsight.formats import soccernet
from foulsight.formats.entries import code_key
from foulsight.formats.soccernet import GRID_HZ, Annotation, Prediction

# The protocol: times fall on a grid, and a call counts within half the tolerance either side of a label.
TIGHT_S, LOOSE_S = range(1, 6), range(5, 61, 5)
THRESHOLDS = np.linspace(0, 1, 200)
RECALL_LEVELS = np.arange(11) / 10

FALSE_CALL_BUDGETS = (0, 1, 2, 5, 10, 20, 50, 100)


@dataclass(frozen=True)
class OperatingPoint:
    """The most that any confidence threshold finds within a budget of false calls."""

    budget_per_match: int
    false_calls_per_match: float
    found: int
    recall: float
    threshold: float | None  # None where no threshold finds anything within the budget


@dataclass(frozen=True)
class SpottingScores:
    """Average precisions are fractions. `_shown` leaves out the events that the broadcast did not show."""

    label: str
    matches: int
    events: int
    events_shown: int
    tight_ap: float
    loose_ap: float
    tight_ap_shown: float
    loose_ap_shown: float
    tolerance_s: float  # of the operating points
    operating_points: tuple[OperatingPoint, ...]
    matches_without_predictions: tuple[str, ...] = ()


class _Half(NamedTuple):
    """One half's labels and calls, each in order of grid step."""

    truth: NDArray[np.int64]
    shown: NDArray[np.bool_]
    calls: NDArray[np.int64]
    confidence: NDArray[np.float64]

    def hits(self, tolerance_s: float) -> NDArray[np.bool_]:
        """Which calls are right. Each label in turn takes the most confident free call within reach."""
        reach = tolerance_s * GRID_HZ / 2
        firsts, ends = self.calls.searchsorted(self.truth - reach), self.calls.searchsorted(self.truth + reach, "right")
        hit = np.zeros(len(self.calls), bool)
        for first, end in zip(firsts, ends, strict=True):
            if not hit[first:end].all():
                hit[first + np.where(hit[first:end], -1, self.confidence[first:end]).argmax()] = True
        return hit

    def near_shown(self) -> NDArray[np.bool_]:
        """Which calls lie nearest to a label that was shown."""
        if not len(self.truth):
            return np.zeros(len(self.calls), bool)
        return self.shown[((self.truth[:-1] + self.truth[1:]) // 2).searchsorted(self.calls, "right")]


def score_files(
    labels: str | Path, predictions: str | Path, label: str = soccernet.FOUL, tolerance_s: float = 5.0
) -> SpottingScores:
    """Score one match's two files, or two folders of matches. A match is known by its folder's name."""
    truths, guesses = _by_match(Path(labels), soccernet.LABELS), _by_match(Path(predictions), soccernet.PREDICTIONS)
    if len(truths) == len(guesses) == 1 and (Path(labels).is_file() or Path(predictions).is_file()):
        guesses = dict(zip(truths, guesses.values(), strict=True))
    for name, path in guesses.items():
        if name not in truths:
            raise InputError(f"{path}: {labels} has no {soccernet.LABELS} in a folder named {name!r}.")
    halves, known = [], set()
    for name, path in guesses.items():
        truth = soccernet.read_labels(truths[name])
        known |= {annotation.label for annotation in truth}
        halves += _halves(truth, soccernet.read_predictions(path), label)
    if not any(len(half.truth) for half in halves):
        raise InputError(f"{labels}: nothing is labelled {label!r}. The labels are: {', '.join(sorted(known))}.")
    return _score(halves, len(guesses), label, tolerance_s, tuple(name for name in truths if name not in guesses))


def _by_match(path: Path, file_name: str) -> dict[str, Path]:
    if not path.exists():
        raise InputError(f"{path}: no such file or folder.")
    files = [path] if path.is_file() else sorted(f for f in path.rglob("*") if f.name.lower() == file_name.lower())
    if not files:
        raise InputError(f"{path}: holds no {file_name}.")
    found: dict[str, Path] = {}
    for file in files:
        if (other := found.setdefault(file.absolute().parent.name, file)) != file:
            raise InputError(f"{file}: is for the same match as {other}. Give a folder that holds one of them.")
    return found


def _halves(annotations: Sequence[Annotation], predictions: Sequence[Prediction], label: str) -> list[_Half]:
    """As in SoccerNet's scorer, the later of two entries on one grid step replaces the earlier."""
    truths: dict[int, dict[int, bool]] = defaultdict(dict)
    calls: dict[int, dict[int, float]] = defaultdict(dict)
    key = code_key(label)
    for annotation in annotations:
        if code_key(annotation.label) == key:
            truths[annotation.half][int(annotation.time_s * GRID_HZ)] = annotation.visibility == "visible"
    for prediction in predictions:
        if code_key(prediction.label) == key:
            calls[prediction.half][int(prediction.time_s * GRID_HZ)] = prediction.confidence

    def columns(by_step: dict, kind: type) -> tuple[NDArray, NDArray]:
        steps = sorted(by_step)
        return np.array(steps, np.int64), np.array([by_step[step] for step in steps], kind)

    return [_Half(*columns(truths[n], bool), *columns(calls[n], float)) for n in sorted({1, *truths, *calls})]


def _score(
    halves: Sequence[_Half], matches: int, label: str, tolerance_s: float, left_out: tuple[str, ...]
) -> SpottingScores:
    events, shown = sum(len(half.truth) for half in halves), sum(int(half.shown.sum()) for half in halves)
    confidence = np.concatenate([half.confidence for half in halves])
    near_shown = np.concatenate([half.near_shown() for half in halves])
    hits = {t: np.concatenate([half.hits(t) for half in halves]) for t in {*TIGHT_S, *LOOSE_S, tolerance_s}}

    def over(tolerances_s: range, counted: NDArray[np.bool_] | slice, total: int) -> float:
        each = [_average_precision(confidence[counted], hits[t][counted], total) for t in tolerances_s]
        return float(np.trapezoid(each) / (len(each) - 1))

    return SpottingScores(
        label=label,
        matches=matches,
        events=events,
        events_shown=shown,
        tight_ap=over(TIGHT_S, slice(None), events),
        loose_ap=over(LOOSE_S, slice(None), events),
        tight_ap_shown=over(TIGHT_S, near_shown, shown),
        loose_ap_shown=over(LOOSE_S, near_shown, shown),
        tolerance_s=tolerance_s,
        operating_points=_operating_points(confidence, hits[tolerance_s], events, matches),
        matches_without_predictions=left_out,
    )


def _at_least(confidence: NDArray[np.float64], thresholds: NDArray[np.float64]) -> NDArray[np.int64]:
    return len(confidence) - np.sort(confidence).searchsorted(thresholds)


def _average_precision(confidence: NDArray[np.float64], hit: NDArray[np.bool_], events: int) -> float:
    """The mean, over eleven levels of recall, of the best precision at that recall or more."""
    found = _at_least(confidence[hit], THRESHOLDS)
    precision, recall = found / np.maximum(_at_least(confidence, THRESHOLDS), 1), found / max(events, 1)
    return float(np.mean([precision[recall >= level].max(initial=0) for level in RECALL_LEVELS]))


def _operating_points(
    confidence: NDArray[np.float64], hit: NDArray[np.bool_], events: int, matches: int
) -> tuple[OperatingPoint, ...]:
    thresholds = np.unique(confidence[hit])
    found, false_calls = _at_least(confidence[hit], thresholds), _at_least(confidence[~hit], thresholds) / matches
    points = []
    for budget in FALSE_CALL_BUDGETS:
        if (within := false_calls <= budget).any():
            i = within.argmax()
            count = int(found[i])
            points.append(OperatingPoint(budget, float(false_calls[i]), count, count / events, float(thresholds[i])))
        else:
            points.append(OperatingPoint(budget, 0.0, 0, 0.0, None))
    return tuple(points)
