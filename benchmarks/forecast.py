"""Fit the kinematic forecast's weights, and measure its alerts with each incident left out of the fit.

python -m benchmarks.forecast SHARED WORK

WORK keeps the scenes of the labelled clips and of their mirror images, so a second run takes seconds.
"""

import argparse
import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from benchmarks.fit_prior import logistic
from benchmarks.footage import PLACE_TOLERANCE, Clip
from foulsight.domain.scene import Scene
from foulsight.forecast.alerts import Alert, alerts_of
from foulsight.forecast.features import Pairs, pairs_in
from foulsight.forecast.risk import TERMS, WEIGHTS, Risk, risk_of, terms_of
from foulsight.pipeline.engine import LOOK_HZ
from foulsight.pipeline.judging import Settings
from foulsight.pipeline.observer import vision_id
from foulsight.referee.prior import sigmoid
from foulsight.store.columns import from_columns, to_columns
from foulsight.video.reader import Video
from foulsight.vision.scan import Scanner

LEAD_S = (0.3, 1.5)
MOST_A_MINUTE, MOST_COVER = 3.0, 0.05
# The bias and then TERMS, as reasoning alone would set them. With so few fouls, the fit may only stray about this far.
REASONED, STRAY = np.array([-8.0, 3.0, 1.0, 0.5, 4.0, 0.5, 1.5]), 1.0
SHIFTS = np.array([-1, -0.5, -0.25, 0, 0.25, 0.5, 1, 1.5, 2, 2.5, 3])  # of the logit, for the trade-off curve


@dataclass(frozen=True)
class Seen:
    clip: Clip
    size: tuple[int, int]
    scenes: list[Scene]
    pairs: list[Pairs | None]

    @property
    def is_open_play(self) -> bool:
        return self.clip.label["kind"] == "open_play"

    @property
    def is_scored_foul(self) -> bool:
        return self.clip.label["kind"] == "foul" and self.clip.label["time_s"] >= 1

    def risks(self, weights: np.ndarray) -> list[Risk]:
        return [risk_of(scene, pairs, self.size, weights) for scene, pairs in zip(self.scenes, self.pairs, strict=True)]

    def foretells(self, time_s: float, position: Sequence[float]) -> bool:
        early = LEAD_S[0] <= self.clip.label["time_s"] - time_s <= LEAD_S[1]
        return early and math.dist(position, self.clip.point("position")) <= PLACE_TOLERANCE

    def is_hit(self, alerts: list[Alert]) -> bool:
        return any(self.foretells(alert.start_s, alert.position) for alert in alerts)


def see(clip: Clip, work: Path) -> Seen:
    video, kept = Video.open(clip.path), work / f"{clip.name}.npz"
    if not kept.exists():
        if clip.mirrored:
            video = replace(video, to_stored=video.to_stored @ [[-1, 0, video.size[0]], [0, 1, 0], [0, 0, 1]])
        scenes = filter(None, map(Scanner(Settings.of(None).pitch).step, video.frames(most_hz=LOOK_HZ)))
        np.savez(kept, **to_columns(list(scenes), "scene"))
    with np.load(kept) as columns:
        scenes = from_columns(Scene, columns, "scene")
    return Seen(clip, video.size, scenes, [pairs_in(scenes[: n + 1], video.size) for n in range(len(scenes))])


def open_play(seen: Sequence[Seen], alerts: Sequence[list[Alert]]) -> tuple[float, float]:
    """Alerts a minute, and the share of the time that they cover."""
    played = [(each, found) for each, found in zip(seen, alerts, strict=True) if each.is_open_play]
    played_s = sum(each.scenes[-1].time_s for each, _ in played)
    lengths_s = [alert.end_s - alert.start_s for _, found in played for alert in found]
    return 60 * len(lengths_s) / played_s, sum(lengths_s) / played_s


def fit(seen: Sequence[Seen]) -> np.ndarray:
    """Each foul teaches by its riskiest pair in the right time and place, and open play by that of each scene."""
    bags = []
    for each in seen:
        scenes = [(scene.time_s, pairs) for scene, pairs in zip(each.scenes, each.pairs, strict=True) if pairs]
        rows = [(time_s, pairs, np.c_[terms_of(pairs), np.log(pairs.chance)]) for time_s, pairs in scenes]
        if each.is_open_play:
            bags += [(x, False) for _, _, x in rows]
        elif right := [r for t, p, x in rows for r, at in zip(x, p.position, strict=True) if each.foretells(t, at)]:
            bags.append((np.array(right), True))
    weights, y = np.r_[REASONED, 1], np.array([foul for _, foul in bags])
    bounds = [(None, None)] + [(weight / 2, None) for weight in REASONED[1:]] + [(1, 1)]  # no term may be switched off
    for _ in range(2):
        x = np.array([rows[(rows @ weights).argmax()] for rows, _ in bags])
        weights = logistic(x, y, np.r_[REASONED, 1], STRAY, bounds=bounds)
    return within_budget(seen, weights[:-1])


def within_budget(seen: Sequence[Seen], weights: np.ndarray) -> np.ndarray:
    """The weights, with the highest bias at which alerts in open play keep within their limits, mirrored or not."""
    played = [each for each in seen if each.is_open_play]
    risks = [each.risks(weights) for each in played]
    peaks = sorted((risk.logit for each in risks for risk in each), reverse=True)
    threshold = peaks[0] + 0.1
    for logit in np.arange(peaks[0], peaks[-1], -0.1):
        alerts = [alerts_of(each, float(sigmoid(logit))) for each in risks]
        rate, cover = np.maximum(*(open_play(played[half::2], alerts[half::2]) for half in range(2)))
        if rate > MOST_A_MINUTE or cover >= MOST_COVER:
            break
        threshold = logit
    return np.r_[weights[0] - threshold, weights[1:]]


def curve(title: str, seen: Sequence[Seen], weights: Sequence[np.ndarray]) -> None:
    risks = [each.risks(own) for each, own in zip(seen, weights, strict=True)]
    print(f"\n{title}\n| Alert at | Fouls foretold | Alerts a minute | Time covered | The same, mirrored |")
    for shift in SHIFTS:
        alerts, cells = [alerts_of(each, float(sigmoid(-shift))) for each in risks], []
        for mirrored in (False, True):
            half = [(each, found) for each, found in zip(seen, alerts, strict=True) if each.clip.mirrored == mirrored]
            hits = [each.is_hit(found) for each, found in half if each.is_scored_foul]
            rate, cover = open_play(*zip(*half, strict=True))
            cells.append((f"{sum(hits)} of {len(hits)}", f"{rate:.1f}", f"{cover:.1%}"))
        print(f"| {sigmoid(-shift):.2f} | {' | '.join(cells[0])} | {', '.join(cells[1])} |")
    for each, own in zip(seen, risks, strict=True):
        if each.is_scored_foul and not each.clip.mirrored:
            best = max((r.probability for r in own if each.foretells(r.time_s, r.position)), default=0)
            leads_s = [round(each.clip.label["time_s"] - a.start_s, 2) for a in alerts_of(own) if each.is_hit([a])]
            print(f"  {each.clip.name:40} highest risk there {best:.2f}, alerted {leads_s} s before")


def main(shared: Path, work: Path) -> None:
    work /= vision_id()
    work.mkdir(parents=True, exist_ok=True)
    labels = [x for x in json.loads((shared / "footage/labels.json").read_text()) if x["kind"] in ("foul", "open_play")]
    seen = [see(Clip(shared / "footage" / x["file"], x, mirrored), work) for x in labels for mirrored in (False, True)]
    print(f"Open play: {sum(each.scenes[-1].time_s for each in seen if each.is_open_play) / 2:.0f} s")
    incidents = {each.clip.incident for each in seen}
    left_out = {name: fit([each for each in seen if each.clip.incident != name]) for name in incidents}
    curve("Each incident left out of the fit", seen, [left_out[each.clip.incident] for each in seen])
    curve("The shipped weights, which were fitted on these clips", seen, [WEIGHTS] * len(seen))
    print("\nFitted on everything:", dict(zip(("bias", *TERMS), fit(seen).round(2).tolist(), strict=True)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("work", type=Path)
    main(**vars(parser.parse_args()))
