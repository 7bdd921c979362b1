"""From the network's logits to the probabilities that are reported."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import BaseModel, Field

from foulsight.domain.arrays import FloatArray
from foulsight.referee.prior import Scores, sigmoid


class Chances(NamedTuple):
    """Something for each class of each of the three decisions, on the last axis."""

    offence: FloatArray  # no, yes
    sanctions: FloatArray  # given an offence
    actions: FloatArray

    @classmethod
    def of(cls, scores: Scores) -> "Chances":
        return cls(sigmoid(scores.offence[..., None] * [-1, 1]), scores.sanctions, scores.actions)


class Head(BaseModel):
    """One decision's temperature, and which of its classes had enough examples to be learned."""

    temperature: Annotated[float, Field(gt=0, lt=1e3)] = 1.0
    learned: tuple[bool, ...]

    def chances(self, logits: FloatArray, prior: FloatArray) -> FloatArray:
        """A rare class keeps the prior's probability, and the learned classes share what is left."""
        learned = np.array(self.learned)
        if not learned.any():
            return prior
        logits = np.where(learned, logits.astype(float) / self.temperature, -np.inf)
        shares = np.exp(logits - logits.max(axis=-1, keepdims=True))
        left = (prior * learned).sum(axis=-1, keepdims=True)
        return np.where(learned, left * shares / shares.sum(axis=-1, keepdims=True), prior)


def calibrated(heads: Mapping[str, Head], logits: Mapping[str, FloatArray], prior: Chances) -> Chances:
    return Chances(*(heads[name].chances(logits[name], own) for name, own in prior._asdict().items()))
