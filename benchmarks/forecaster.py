"""On simulated matches: whether the network beats the kinematic forecast, and the paper's three tables.

python -m benchmarks.forecaster WORK {compare,tables}
python -m benchmarks.forecaster WORK speed VIDEO...

Windows and risks are kept in WORK. No score here says anything of real football. `speed` times the model
that `compare` left, beside the scan.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from benchmarks.simulated_footage import simulated
from foulsight.cli._forecaster import score_lines
from foulsight.evaluate.forecast import MATCH_S, Tally, score
from foulsight.evaluate.forecast_runs import tallies_of
from foulsight.forecast.inputs import Poser, pair_terms
from foulsight.forecast.model import load_forecaster
from foulsight.forecast.risk import Correction, Forecaster
from foulsight.learn.forecaster import baselines, card
from foulsight.learn.forecaster.examples import Stream
from foulsight.learn.forecaster.presets import PRESETS
from foulsight.learn.forecaster.run import Run
from foulsight.learn.forecaster.train import compared, splits_of, tabled, train_forecaster
from foulsight.pipeline.engine import look_hz
from foulsight.pipeline.judging import Settings, quietly
from foulsight.referee.prior import sigmoid
from foulsight.rules.schema import load_sport
from foulsight.video.reader import Video
from foulsight.vision.scan import Scanner

MINUTES, TRAINING_SEED, HELD_OUT_SEED = 2, 0, 1
BUDGETS_A_MINUTE, LEAD_S = (1, 2, 3), 0.25
THRESHOLDS = sigmoid(np.arange(-4, 5, 0.1)).tolist()


@dataclass(frozen=True)
class Refitted:
    weights: tuple[float, ...]

    @property
    def id(self) -> str:
        return repr(np.round(self.weights, 3))

    def correction(self, poser: Poser) -> Correction:
        def correct(risk, scenes, frames):
            logit = baselines.kinematic_logits(pair_terms(scenes, frames[-1].size), np.array(self.weights))
            return float(logit) - risk.logit

        return correct


def at_equal_false_alerts(tallies: dict[str, Sequence[Tally]], videos: Sequence[str], resamples: int = 1000) -> None:
    """Forecasts differ in how readily they alert, so each is given the threshold that spends the same budget."""
    matches = (np.array(videos) == np.unique(videos)[:, None]).astype(float)  # [match, tally]
    draws = np.random.default_rng(0).multinomial(len(matches), [1 / len(matches)] * len(matches), resamples)
    weights, recalls = np.r_[np.ones((1, len(matches))), draws] @ matches, {}  # the first row is the sample itself
    for name, own in tallies.items():
        foul, false = np.array([t.kind == "foul" for t in own]), [t.false_alerts for t in own]
        hits, minutes = [(t.lead_s >= LEAD_S) * (t.kind == "foul") for t in own], weights @ [t.calm_s / 60 for t in own]
        # At a low threshold alerts run together, and so become few again.
        rate = np.maximum.accumulate((weights @ false / minutes[:, None])[:, ::-1], axis=1)[:, ::-1]
        recall = weights @ hits / (weights @ foul)[:, None]
        lowest = [(rate <= budget).argmax(axis=1) for budget in BUDGETS_A_MINUTE]
        recalls[name] = np.array([recall[np.arange(len(recall)), index] for index in lowest])
    print(f"\nFouls alerted {LEAD_S} to 2 s ahead, and the network's gain (95% interval over matches)")
    for row, budget in enumerate(BUDGETS_A_MINUTE):
        cells = [f"{name} {recall[row, 0]:.0%}" for name, recall in recalls.items()]
        for name in list(recalls)[:-1]:
            gain = 100 * (recalls["network"][row] - recalls[name][row])
            cells.append(
                "over {} {:+.0f} ({:+.0f} to {:+.0f})".format(name, gain[0], *np.percentile(gain[1:], [2.5, 97.5]))
            )
        print(f"{budget * MATCH_S // 60} false alerts a match: {'; '.join(cells)}")


def compare(work: Path, matches: int, held_out: int) -> None:
    halves, recipe = [simulated(TRAINING_SEED, match, MINUTES) for match in range(matches)], PRESETS["default"]
    print("\n".join(train_forecaster(halves, load_sport(None), work / "model", recipe, work / "cache")), flush=True)
    splits, rows = splits_of(halves, recipe, Stream(recipe.layout), work / "cache", [], quietly), {}
    for branches in (("feet",), ("feet", "pose")):
        run = Run.untrained(replace(recipe, shape=replace(recipe.shape, branches=branches))).trained(splits)
        rows["+".join(branches)] = compared(run, splits)["test"]["network"]
    print("\n".join(card.table("With fewer branches", rows)), flush=True)
    train = splits["train"]
    models = {"refitted": Refitted(tuple(baselines.refitted(train))), "network": load_forecaster(work / "model")}
    usual, fine, videos = defaultdict(list), defaultdict(list), []
    for match in range(held_out):
        played = partial(tallies_of, [simulated(HELD_OUT_SEED, match, MINUTES)], models, 99, work / "cache", [])
        for kept, tallies in ((usual, played()), (fine, played(thresholds=THRESHOLDS))):
            for name, own in tallies.items():
                kept[name] += own
        videos += [str(match)] * len(own)
    print("\n".join(score_lines({name: score(own) for name, own in usual.items()}, held_out)))
    at_equal_false_alerts(fine, videos)


def tables(work: Path, matches: int) -> None:
    halves, recipe, notes = (
        [simulated(TRAINING_SEED, match, MINUTES) for match in range(matches)],
        PRESETS["default"],
        [],
    )
    recipe = replace(recipe, schedule=replace(recipe.schedule, batch=16, epochs=6, learning_rate=2e-3))
    print("\n".join([*card.tables_summary(tabled(halves, recipe, work / "cache", [], notes)), *notes]))


def speed(work: Path, videos: Sequence[Path]) -> None:
    """Processor time of all threads, so that a busy machine matters little."""
    cv2.setNumThreads(0)
    model, pitch = load_forecaster(work / "model"), Settings.of(None).pitch
    for video in map(Video.open, videos):
        scanner, forecaster, costs_ms = Scanner(pitch), Forecaster(video.size, model.correction()), []
        for frame in list(video.frames(0, 20, look_hz(video.size))):
            began = time.process_time()
            if scene := scanner.step(frame):
                scanned = time.process_time()
                forecaster.push(scene, frame)
                costs_ms.append(1000 * np.diff([began, scanned, time.process_time()]))
        (scan_ms, median_ms), (_, slow_ms) = np.percentile(costs_ms[1:], [50, 95], axis=0)
        print(f"{video.path.name}, {video.size[1]}p, {len(costs_ms)} scenes: scan {scan_ms:.0f} ms,", end=" ")
        print(f"forecast {median_ms:.0f} ms (95th percentile {slow_ms:.0f})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("work", type=Path)
    parser.add_argument("part", choices=("compare", "tables", "speed"))
    parser.add_argument("videos", type=Path, nargs="*")
    parser.add_argument("--matches", type=int, help=f"of {MINUTES} minutes each [default: 70; for tables, 30]")
    parser.add_argument("--held-out", type=int, default=16, help="more matches, to run the forecasts over")
    arguments = parser.parse_args()
    if arguments.part == "compare":
        compare(arguments.work, arguments.matches or 70, arguments.held_out)
    elif arguments.part == "tables":
        tables(arguments.work, arguments.matches or 30)
    else:
        speed(arguments.work, arguments.videos)
    print(f"\n{time.process_time():.0f} CPU seconds in this process")
