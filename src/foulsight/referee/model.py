"""A trained referee, read from its folder and run without PyTorch."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file

from foulsight.domain.errors import InputError
from foulsight.referee.prior import Verdict, Weights, decide
from foulsight.rules.schema import Sport
from foulsight.store import models
from foulsight.video.reader import Video

TASK = "referee"


class RefereeConfig(models.Config):
    format: int = models.FORMAT
    task: str = TASK
    kind: Literal["network", "prior"]  # `prior` has no graph: its weights are the prior's, refitted


class Model(Protocol):
    @property
    def id(self) -> str:
        """Tells this model from any other."""

    def correct(self, verdict: Verdict, videos: Sequence[Video | None] = ()) -> Verdict:
        """The prior's finished `verdict` as this model has it. `videos[view.source]` shows each of its views."""


@dataclass(frozen=True)
class RefittedPrior:
    id: str
    weights: Weights

    def correct(self, verdict: Verdict, videos: Sequence[Video | None] = ()) -> Verdict:
        return decide(verdict.views, self.weights)


def load_model(folder: str | Path, sport: Sport) -> Model:
    """The referee in `folder`, which must have been trained with the rules and prior of `sport`."""
    folder = Path(folder)
    config = models.read_config(folder, TASK, RefereeConfig)
    for name, now in sport.ids.items():
        if (then := config.made_with.get(name)) != now:
            what = "other rules" if name == "rules" else "another prior"
            advice = "Give --rules the file that it was trained with, or train it again."
            raise InputError(f"{folder}: was trained with {what} ({then}, not {now}). {advice}")
    return RefittedPrior(config.id, _weights(folder / models.WEIGHTS, sport))


def _weights(path: Path, sport: Sport) -> Weights:
    try:
        weights = Weights(**load_file(path))
    except (SafetensorError, TypeError, FileNotFoundError):
        raise InputError(f"{path}: does not hold a prior's weights. Copy the model again.") from None
    if any(a.shape != b.shape or not np.isfinite(a).all() for a, b in zip(weights, Weights.of(sport), strict=True)):
        raise InputError(f"{path}: its weights do not fit these rules. Train the model again.")
    return weights
