"""A trained forecaster, read from its folder and run without PyTorch."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from foulsight.domain.errors import InputError
from foulsight.domain.scene import Scene
from foulsight.forecast import inputs
from foulsight.forecast.inputs import Gatherer, Inputs, Layout, Poser, estimated
from foulsight.forecast.risk import TERMS, WEIGHTS, Correction, Risk
from foulsight.store import models
from foulsight.video.frame import Frame
from foulsight.vision.runtime import Network

TASK, GRAPH = "forecaster", "forecaster.xml"
INPUTS = ("video", "feet", "pose", "crops", "pairs", "logit")
FORECAST_ID = hashlib.sha256(repr((inputs.VERSION, TERMS, WEIGHTS.tolist())).encode()).hexdigest()[:12]


class ForecasterConfig(models.Config):
    format: int = models.FORMAT
    task: str = TASK
    layout: Layout
    learned_from: tuple[str, ...] = ()  # the fingerprints of the videos that it was trained or chosen on
    training: dict[str, Any] | None = None  # the recipe, for the record


@dataclass(frozen=True)
class TrainedForecaster:
    folder: Path
    config: ForecasterConfig

    @cached_property
    def id(self) -> str:
        return self.config.id

    def logit(self, window: Inputs) -> float:
        return float(_compiled(self.folder / GRAPH, self.id)(*(window[name][None] for name in INPUTS))[0][0])

    def correction(self, poser: Poser = estimated) -> Correction:
        """For one video or stream."""
        gather = Gatherer(self.config.layout, poser)

        def correct(risk: Risk, scenes: Sequence[Scene], frames: Sequence[Frame]) -> float:
            return self.logit(gather(risk, scenes, frames)) - risk.logit

        return correct


def load_forecaster(folder: str | Path) -> TrainedForecaster:
    folder = Path(folder)
    config = models.read_config(folder, TASK, ForecasterConfig)
    if (then := config.made_with.get("forecast")) != FORECAST_ID:
        raise InputError(f"{folder}: was trained for another forecast ({then}, not {FORECAST_ID}). Train it again.")
    model = TrainedForecaster(folder, config)
    try:
        sound = GRAPH in config.files and np.isfinite(model.logit(inputs.blank(config.layout)))
    except RuntimeError:
        sound = False
    if not sound:
        raise InputError(f"{folder}: its network does not fit its {models.CONFIG} or this OpenVINO. Train it again.")
    return model


@lru_cache(4)
def _compiled(path: Path, model_id: str) -> Network:
    return Network(path)
