"""What a finished training says of itself: its scores, its card and its pictures."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from foulsight.learn import pictures
from foulsight.learn.referee import assessment
from foulsight.learn.referee.run import Run, labels, prior_chances
from foulsight.learn.referee.samples import Sample
from foulsight.referee.prior import Weights
from foulsight.store.models import CONFUSION, CURVES

Splits = Mapping[str, Sequence[Sample]]
Scores = dict[str, Any]
PRIOR, REFITTED = "prior", "refitted prior"
COLUMNS = {
    "verdict": "Verdict",
    "action": "Class",
    "mean": "Mean",
    "loss": "Log loss",
    "calibration_error": "Calibration error",
}


def judged_on(splits: Splits) -> str:
    return next(name for name in ("test", "valid", "train") if splits[name])


def scores_of(runs: Mapping[str, Run], kept: str, refitted: Weights, splits: Splits) -> Scores:
    run, last = runs[kept], judged_on(splits)
    scores: Scores = {"kept": kept, "judged_on": last, "splits": {}}
    for split in dict.fromkeys(name for name in ("valid", last) if splits[name]):
        samples = splits[split]
        chances = {PRIOR: prior_chances(samples, run.sport), REFITTED: prior_chances(samples, run.sport, refitted)}
        chances |= {name: each.chances(samples) for name, each in runs.items()}
        scores["splits"][split] = {name: run.scores(each, samples) for name, each in chances.items()}
    truth, matches = labels(samples), [sample.example.match for sample in samples]
    scores["gain"] = {name: assessment.gain(truth, chances[kept], chances[name], matches) for name in (PRIOR, REFITTED)}
    scores["calibration_ran"] = int(run.outputs(samples, ["calibrated"])["calibrated"].sum())
    terms = run.sport.vocabulary.verdicts, run.sport.vocabulary.actions
    columns = zip(assessment.truths(truth).T, assessment.decisions(chances[kept]).T, map(len, terms), strict=True)
    scores["confusion"] = [pictures.confusion_counts(*column).tolist() for column in columns]
    scores["incidents"] = {name: len(each) for name, each in splits.items()}
    scores["matches"] = {name: len({sample.example.match for sample in each}) for name, each in splits.items()}
    classes = zip(assessment.class_names(run.sport).items(), labels(splits["train"]).T, strict=True)
    scores["left_to_the_prior"] = {
        name: int((own == index).sum())
        for (head, names), own in classes
        for index, name in enumerate(names)
        if not run.heads[head].learned[index]
    }
    return scores | {"history": asdict(run.history)}


def summary(run: Run, scores: Scores) -> list[str]:
    last, counts, kept = scores["judged_on"], scores["incidents"], run.history.kept
    lines = [f"Trained on {counts['train']} incidents, and kept epoch {kept} of {run.recipe.schedule.epochs}."]
    if not kept:
        lines.append("No epoch did better on Valid than the untrained network, which is the prior.")
    if len(scores["splits"][last]) > 3:
        lines.append(f"Of the variants, the least log loss on Valid is that of the one saved: {scores['kept']}.")
    if run.network.pose:
        lines.append("The pose network was tuned on the keypoint truth. These scores are without its second look.")
    if rare := ", ".join(f"{name} ({count})" for name, count in scores["left_to_the_prior"].items()):
        lines.append(f"Left to the prior, as too rare or with no other class to be told from: {rare}.")
    for split, rows in scores["splits"].items():
        lines += ["", f"Balanced accuracy in percent on {split.title()}, {counts[split]} incidents:", "", *_table(rows)]
    lines += ["", f"Backward calibration ran on {scores['calibration_ran']} of {counts[last]}."]
    if last == "train":
        return [*lines, "Nothing was held back, so whether this model beats the prior is not known."]
    for name, (points, low, high) in scores["gain"].items():
        result = "beats" if low > 0 else "is worse than" if high < 0 else "is not shown to beat"
        lines.append(
            f"On {last.title()} it {result} the {name}: {points:+.1f} points (95% interval {low:+.1f} to {high:+.1f})."
        )
    return lines + ["Valid also chose the epoch, so these figures flatter it a little."] * (last == "valid")


def card(run: Run, scores: Scores, notes: Sequence[str], encoder: str | None) -> str:
    sees = f"skeletons, and crops through `{encoder}`, whose licence applies" if encoder else "skeletons only"
    shares = "as if all classes were equally common" if run.recipe.balance else "at the training data's class shares"
    data = [f"| {name.title()} | {count} | {scores['matches'][name]} |" for name, count in scores["incidents"].items()]
    lines = [
        "# A foulsight referee\n",
        f"A learned correction to the prior for {run.sport.name}. It sees {sees}. Its probabilities are {shares}.",
        "Use it with `--model` in `analyze`, `judge`, `review` and `predict`. `config.json` holds the recipe.\n",
        "## Data\n\n| Split | Incidents | Matches |\n|---|---|---|",
        *data,
        "",
        *(f"- {note}" for note in notes),
        "\n## Scores\n",
        *summary(run, scores),
        "\nThese figures measure agreement with the labels, on footage like theirs, where a duel was found.\n",
        f"![Training curves]({CURVES})\n![Confusion matrices]({CONFUSION})\n",
    ]
    return "\n".join(lines)


def draw(run: Run, scores: Scores, folder: Path) -> None:
    def lines(epochs: Sequence[Mapping[str, float]], names: Sequence[str]) -> dict[str, list[float]]:
        return {n: [epoch.get(n, np.nan) for epoch in epochs] for n in names if any(n in epoch for epoch in epochs)}

    valid = run.history.valid[1:]
    panels = {
        "Training loss": lines(run.history.train, ("rule", "query", "pose", "energy")),
        "Log loss on Valid": lines(valid, ("loss",)),
        "Balanced accuracy on Valid": lines(valid, ("verdict", "action")),
    }
    pictures.curves(folder / CURVES, {title: each for title, each in panels.items() if each}, best=run.history.kept)
    terms, split = (run.sport.vocabulary.verdicts, run.sport.vocabulary.actions), scores["judged_on"].title()
    tables = zip(("Verdict", "Class"), scores["confusion"], terms, strict=True)
    matrices = {f"{task}, {split}": (np.array(counts), [t.label for t in own]) for task, counts, own in tables}
    pictures.confusion(folder / CONFUSION, matrices)


def _table(rows: Mapping[str, Mapping[str, float]]) -> list[str]:
    """Markdown that also lines up in a terminal."""
    shown = {key: title for key, title in COLUMNS.items() if key in rows[PRIOR]}
    cells = [["", *shown.values()], ["---"] * (len(shown) + 1)]
    cells += [[name, *(f"{row[key]:.{3 if key == 'loss' else 1}f}" for key in shown)] for name, row in rows.items()]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["| " + " | ".join(map(str.ljust, row, widths)) + " |" for row in cells]
