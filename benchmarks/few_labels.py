"""Whether fifty stored reviews by a scripted, stricter reviewer move the verdicts on other real clips.

python -m benchmarks.few_labels SHARED WORK

The reviewer gives one step more than the prior to every duel with a foul probability of 0.25 or more. This shows that
the model follows its labels, and says nothing of accuracy. WORK keeps the analyses.
"""

import argparse
import json
import random
from pathlib import Path

import foulsight
from benchmarks.footage import Clip
from foulsight.domain.review import blank_review
from foulsight.learn.datasets import load_data
from foulsight.learn.few_labels import train_few_labels
from foulsight.rules.schema import load_sport
from foulsight.store.reviews import REVIEWS, change_review

REVIEWED, DOUBTFUL = 50, 0.25
STEPS = ["no_offence", "no_card", "yellow", "red"]


def stricter(incident: foulsight.Incident) -> str:
    return STEPS[min(STEPS.index(incident.verdict) + (incident.foul_probability >= DOUBTFUL), len(STEPS) - 1)]


def main(shared: Path, work: Path) -> None:
    sport, labels = load_sport(), json.loads((shared / "footage/labels.json").read_text())
    every = [Clip(shared / "footage" / label["file"], label) for label in labels]
    before = {clip.name: foulsight.analyze(clip.path, work / clip.name, report=False) for clip in every}
    judged = {name: [i for i in analysis.incidents if i.verdict in STEPS] for name, analysis in before.items()}
    for seed in range(3):
        for path in work.glob(f"*/{REVIEWS}"):
            path.unlink()
        count, taught, groups = 0, [], sorted({clip.incident for clip in every})
        for group in random.Random(seed).sample(groups, len(groups)):
            for clip in [clip for clip in every if clip.incident == group and count < REVIEWED]:
                taught.append(clip)
                for incident in judged[clip.name][: REVIEWED - count]:
                    said = {"verdict": stricter(incident)}
                    change_review(work / clip.name, before[clip.name].sources, blank_review(incident), said)
                    count += 1
        data = load_data([work / clip.name for clip in taught], sport, hold_back=False)
        train_few_labels(data, sport, work / "model", work / "cache")
        rows = []
        for clip in [clip for clip in every if clip not in taught]:
            after = foulsight.analyze(clip.path, work / clip.name, report=False, model=work / "model")
            now = {incident.id: incident.verdict for incident in after.incidents}
            rows += [(i.verdict, now.get(i.id, STEPS[0]), stricter(i)) for i in judged[clip.name]]
        moves = [STEPS.index(model) - STEPS.index(prior) for prior, model, _ in rows]
        print(
            f"Seed {seed}: {count} reviews. Of {len(rows)} incidents in other clips, the prior agrees "
            f"with the reviewer on {sum(prior == said for prior, _, said in rows)} and the model on "
            f"{sum(model == said for _, model, said in rows)}. "
            f"Harsher: {sum(move > 0 for move in moves)}. Milder: {sum(move < 0 for move in moves)}."
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("work", type=Path)
    main(**vars(parser.parse_args()))
