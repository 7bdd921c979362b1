"""The `few-labels` preset: the prior's weights refitted to some dozens of labels, with no network and no PyTorch."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from foulsight.domain.arrays import IntArray
from foulsight.domain.errors import InputError
from foulsight.domain.examples import Example
from foulsight.evaluate.mvfoul import balanced_accuracy
from foulsight.learn import pictures
from foulsight.learn.datasets import Data, from_searches
from foulsight.learn.refit import RARE, called_indices, label_indices, refit_prior
from foulsight.learn.saving import made_with, saving_model
from foulsight.pipeline.extract import Arrays, Seen, derive
from foulsight.pipeline.judging import Progress, quietly
from foulsight.referee.model import RefereeConfig
from foulsight.referee.prior import Findings, Weights, decide, weigh
from foulsight.rules.schema import Sport
from foulsight.store.models import check_replaceable

FOLDS = 5
TASKS = ("Verdict", "Class")


def train_few_labels(
    data: Data, sport: Sport, out: Path, cache: Path | None = None, progress: Progress = quietly
) -> list[str]:
    """Refit the prior on Train and save it in `out`. The lines say how it does on examples that it did not see."""
    check_replaceable(out)
    wanted = data.split("train") + data.split("valid")
    derived = list(derive(wanted, sport, cache, prior_findings, "findings", progress))
    lines, found = [problem for each in derived for problem in each.problems], [d for d in derived if d.views]
    examples = [each.example for each in found]
    train = np.array([example.split == "train" for example in examples], bool)
    if not train.any():
        raise InputError(f"No duel was found in any of the {len(wanted)} labelled incidents. {' '.join(lines[:1])}")
    findings = Findings(*(np.stack([each.arrays[name] for each in found]) for name in Findings._fields))

    def fit(rows: np.ndarray) -> Weights:
        return refit_prior(Findings(*(a[rows] for a in findings)), [examples[i] for i in np.flatnonzero(rows)], sport)

    def calls(weights: Weights) -> IntArray:
        return np.array(called_indices(weigh(findings, weights, sport)))

    progress("Refitting the prior", 0, None)
    rulebook, weights = Weights.of(sport), fit(train)
    truth, before = np.array(label_indices(examples, sport)), calls(rulebook)
    if train.all():
        fold, how = _folds(examples)
        after = np.choose(fold, [calls(fit(fold != held)) for held in range(fold.max() + 1)])
        held = train
    else:
        after, held, how = calls(weights), ~train, "the Valid split"
    lines.append(f"Refitted the prior on {train.sum()} incidents. Left out, with no duel: {len(derived) - len(found)}.")
    lines += _cautions(truth[:, train], sport)
    scores = _scores(truth[:, held], before[:, held], after[:, held])
    lines.append(f"On held-back incidents ({how}):")
    lines += _tallies(truth[0, held], before[0, held], after[0, held], sport) + _comparison(scores)
    # A reviewer who leaves most classes as they were teaches little but how common each is.
    if "class" not in scores or scores["class"]["model"]["agreed"] <= scores["class"]["prior"]["agreed"]:
        weights, after[1] = weights._replace(shares=rulebook.shares, strengths=rulebook.strengths), before[1]
        lines.append("Classes are therefore left to the rule file.")
        scores = _scores(truth[:, held], before[:, held], after[:, held])
    card = _card(lines, data.notes, scores, len({example.match for example in examples}))
    shift = 0.0 if from_searches(data.split("train")) else None
    config = RefereeConfig(kind="prior", sport=sport, search_shift=shift, made_with=made_with(sport))
    with saving_model(out, config, weights._asdict(), card, {"held_back": how, **scores}) as folder:
        names = [[term.label for term in terms] for terms in (sport.vocabulary.verdicts, sport.vocabulary.actions)]
        tables = zip(TASKS, truth[:, held], after[:, held], names, strict=True)
        panels = {f"{task}, held back": (pictures.confusion_counts(a, b, len(n)), n) for task, a, b, n in tables}
        if not pictures.confusion(folder / "confusion.png", panels):
            lines.append("To draw the confusion matrix as well, install matplotlib.")
    return lines


def prior_findings(seen: Seen) -> Arrays:
    return {name: np.asarray(a) for name, a in decide(seen.views).findings._asdict().items()} if seen.views else {}


def _folds(examples: Sequence[Example]) -> tuple[IntArray, str]:
    """Whole matches, unless one holds most of the examples; then runs of neighbours, which may show one tangle."""
    sizes = Counter(example.match for example in examples)
    if max(sizes.values()) > 0.7 * len(examples):
        count = min(FOLDS, len(examples))
        return np.arange(len(examples)) * count // len(examples), f"{count}-fold cross-validation, not by match"
    filled, fold_of = [0] * min(FOLDS, len(sizes)), {}
    for match, size in sizes.most_common():
        fold_of[match] = filled.index(min(filled))
        filled[fold_of[match]] += size
    return np.array([fold_of[example.match] for example in examples]), f"{len(filled)}-fold cross-validation by match"


def _scores(truth: IntArray, before: IntArray, after: IntArray) -> dict[str, Any]:
    """Arrays are [task, example]."""
    scores: dict[str, Any] = {}
    for task, true, *calls in zip(TASKS, truth, before, after, strict=True):
        if (known := true >= 0).any():
            scores[task.lower()] = {"examples": int(known.sum())} | {
                name: {
                    "agreed": int((called == true).sum()),
                    "balanced_accuracy": round(100 * balanced_accuracy(true[known], called[known]), 1),
                }
                for name, called in zip(("prior", "model"), calls, strict=True)
            }
    return scores


def _comparison(scores: dict[str, Any]) -> list[str]:
    lines = []
    for task, each in scores.items():
        model, prior = each["model"]["agreed"], each["prior"]["agreed"]
        result = "beats" if model > prior else "does not beat"
        lines.append(
            f"  {task.title()}: it agrees with {model} of {each['examples']} labels, and {result} the prior's {prior}."
        )
    return lines


def _tallies(truth: IntArray, before: IntArray, after: IntArray, sport: Sport) -> list[str]:
    """How many of each verdict the labels, the prior and the model gave."""
    names = [term.id for term in sport.vocabulary.verdicts]
    lines = []
    for who, given in (("The labels", truth), ("The prior", before), ("The model", after)):
        counts = np.bincount(given[truth >= 0], minlength=len(names))
        lines.append(f"  {who}: {', '.join(f'{count} {name}' for count, name in zip(counts, names, strict=True))}.")
    return lines


def _cautions(truth: IntArray, sport: Sport) -> list[str]:
    vocabularies = zip(truth, (sport.vocabulary.verdicts, sport.vocabulary.actions), strict=True)
    counts = {term.id: int((true == i).sum()) for true, terms in vocabularies for i, term in enumerate(terms)}
    rare = ", ".join(f"{name} ({count})" for name, count in counts.items() if count < RARE)
    lines = [f"With under {RARE} examples, these rest mostly on the rule file: {rare}."] if rare else []
    if not (truth[0] == 0).any():
        lines.append(
            "No incident is labelled as no offence, so it may call too many fouls. Review some fair duels too."
        )
    return lines


def _card(lines: Sequence[str], notes: Sequence[str], scores: dict[str, Any], matches: int) -> str:
    table = "".join(
        f"| {task} | {s['examples']} | {s['prior']['balanced_accuracy']} | {s['model']['balanced_accuracy']} |\n"
        for task, s in scores.items()
    )
    said = "\n".join(f"    {line}" for line in (*notes, *lines))
    return (
        "# A foulsight referee: the prior, refitted\n\n"
        f"Trained with the `few-labels` preset. Matches in its data: {matches}. It has no network: only the prior's "
        "weights differ from the rule file's. Use it with `--model` in `analyze`, `judge`, `review` and `predict`.\n\n"
        f"{said}\n\n## Balanced accuracy on held-back incidents, in percent\n\n"
        f"| | Examples | Prior | This model |\n|---|---|---|---|\n{table}\n"
        "These figures measure agreement with the labels, on footage like theirs, and nothing more.\n"
    )
