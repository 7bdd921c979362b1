"""Running forecasts over labelled matches, exactly as `watch` runs them, to be scored."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Protocol

import numpy as np

from foulsight.evaluate.forecast import THRESHOLDS, Tally
from foulsight.forecast.inputs import Poser
from foulsight.forecast.model import TrainedForecaster
from foulsight.forecast.risk import Correction, Forecaster, Risk
from foulsight.forecast.windows import unusable
from foulsight.pipeline.extract import Arrays
from foulsight.pipeline.judging import Progress, quietly
from foulsight.pipeline.labelled_matches import Half, Piece, folder_for, pieces_of, worked

KINEMATIC = "kinematic"
_NO_PAIRS = np.zeros((0, 2), int), np.zeros(0)


class Corrector(Protocol):
    @property
    def id(self) -> str: ...

    def correction(self, poser: Poser) -> Correction: ...


def unseen(halves: Sequence[Half], model: TrainedForecaster, notes: list[str]) -> Sequence[Half]:
    """The matches that `model` did not learn from, or all of them if there are none."""
    videos = set(model.config.learned_from)
    known = {half.match for half in halves if half.footage.id in videos}
    others = [half for half in halves if half.match not in known]
    if not any(mark.kind == "foul" for half in others for mark in half.marks):
        notes.append("The model learned from every match here that has a foul, so its scores are not test scores.")
        return halves
    notes += [f"Matches left out because the model learned from them: {len(known)}."] if known else []
    return others


def tallies_of(
    halves: Sequence[Half],
    models: Mapping[str, Corrector],
    play_minutes: float,
    cache: Path,
    notes: list[str],
    progress: Progress = quietly,
    thresholds: Sequence[float] = THRESHOLDS,
) -> dict[str, list[Tally]]:
    """The kinematic forecast's and each model's, from one scan."""
    folder = folder_for(cache, "risks", "evaluate/forecast_runs.py", [model.id for model in models.values()])
    tallies: dict[str, list[Tally]] = {name: [] for name in (KINEMATIC, *models)}
    work = partial(_risks, tuple(models.values()))
    for piece, path in worked(pieces_of(halves, play_minutes), work, folder, notes, progress):
        with np.load(path) as arrays:
            rows, usable = arrays["rows"].tolist(), bool(arrays["usable"])
        for index, own in enumerate(tallies.values()):
            risks = [
                Risk(time_s, shot_s, logits[index], (x, y), (int(a), int(b)) if a >= 0 else (), *_NO_PAIRS)
                for time_s, shot_s, x, y, a, b, *logits in rows
            ]
            own.append(Tally.of(piece.span, risks, usable, thresholds))
    return tallies


def _risks(models: Sequence[Corrector], piece: Piece) -> Arrays:
    span, footage, rows, scenes = piece.span, piece.footage, [], []
    forecasters: list[Forecaster] = []
    for scene, frame in footage.scan(span.scan_s, span.end_s):
        if not forecasters:
            corrections = [None, *(model.correction(footage.skeletons) for model in models)]
            forecasters = [Forecaster(frame.size, correction) for correction in corrections]
        risks = [forecaster.push(scene, frame) for forecaster in forecasters]
        rows.append(
            [scene.time_s, scene.shot_s, *risks[0].position, *(risks[0].ids or (-1, -1)), *(r.logit for r in risks)]
        )
        scenes.append(scene)
    return {"rows": np.array(rows), "usable": np.array(not unusable(span, scenes))}
