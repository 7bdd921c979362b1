"""Module 3: weights for the potential field's terms, and severity from the energy curve (Eq. 10-11)."""

import math
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from foulsight.learn.referee.layers import mlp, silent
from foulsight.physics.field import NORMAL_DEGREES
from foulsight.physics.motion import STEP_S
from foulsight.referee.evidence import CONTACT_WEIGHT, HAZARD, KINETIC_WEIGHT, POSE_WEIGHT
from foulsight.referee.features import BY_JOINT_KIND, BY_LIMB_KIND, FIELD_S, LEAST_PROBABILITY
from foulsight.referee.prior import USUAL_ENERGY

MOST_FACTOR = 4.0  # no weight strays further from the prior's, so none can collapse
GAIN = 0.2  # with more, the weights soon sit at a bound and stop following the queries


class Assessed(NamedTuple):
    sanctions: Tensor  # [incident, sanction]: log probabilities
    figures: Tensor  # [incident, 3]: Eq. 11's, on a log scale on which a firm challenge has zeros
    alphas: Tensor  # [incident, 3]: as multiples of the prior's


def cumulative_link(score: Tensor, cuts: Tensor) -> Tensor:
    """The log probability of each grade, from one latent score and rising cut points."""
    one = torch.ones_like(score[:, None])
    at_least = torch.cat([one, (score[:, None] - cuts).sigmoid(), 0 * one], 1)
    return (at_least[:, :-1] - at_least[:, 1:] + LEAST_PROBABILITY).log()


def figures_of(total: Tensor) -> Tensor:
    """`physics.field.summary` with a gradient: peak, steepest rise before it and integral of [..., FIELD_S]."""
    before_peak = torch.arange(len(FIELD_S) - 1, device=total.device) < total.argmax(-1, keepdim=True)
    rise = functional.relu((total[..., 1:] - total[..., :-1]) * before_peak.float()).amax(-1) / STEP_S
    return torch.stack([total.amax(-1), rise, total.sum(-1) * STEP_S], -1)


def factors(logits: Tensor) -> Tensor:
    """Bounded multiples of the prior's weights. Only their mix is learned: a common scale would drift to its bound."""
    mix = GAIN * (logits - logits.mean(-1, keepdim=True))
    return (math.log(MOST_FACTOR) * mix / (1 + mix.abs())).exp()


class FieldHead(nn.Module):
    def __init__(self, inputs: int, width: int, cut_points: list[float]) -> None:
        super().__init__()
        hazard = HAZARD[np.ix_(BY_JOINT_KIND.argmax(axis=1), BY_LIMB_KIND.argmax(axis=0))].ravel()
        parts = [[KINETIC_WEIGHT] * 2, CONTACT_WEIGHT * np.tile(hazard, 2), [POSE_WEIGHT] * len(NORMAL_DEGREES)]
        constants = {
            "prior": np.concatenate(parts),
            "potentials": np.eye(3).repeat([len(part) for part in parts], axis=1),
            "usual": np.log1p(USUAL_ENERGY),
            "first_cut": cut_points[:1],
            "gaps": np.diff(cut_points, prepend=cut_points[:1]),
        }
        for name, values in constants.items():
            self.register_buffer(name, torch.tensor(values, dtype=torch.float32), persistent=False)
        self.alphas = silent(mlp(inputs, width, 3))
        self.hazards = silent(mlp(inputs, width, len(self.prior)))
        self.score = silent(mlp(4, width, 1))
        self.stretch = nn.Parameter(torch.zeros(len(cut_points)))

    def total(self, terms: Tensor, opinion: Tensor) -> tuple[Tensor, Tensor]:
        """Eq. 10 as [incident, view, frame], and its alphas. The weights are the second feedback path."""
        alphas, hazards = factors(self.alphas(opinion)), factors(self.hazards(opinion))
        weights = self.prior * hazards * (alphas @ self.potentials)
        return (terms * weights[:, None, None]).sum(-1), alphas

    def forward(self, terms: Tensor, opinion: Tensor, view_weights: Tensor, prior_severity: Tensor) -> Assessed:
        """Eq. 11. `terms` is [incident, view, frame, term], and `opinion` is the queries and what they concluded."""
        total, alphas = self.total(terms, opinion)
        figures = (view_weights[..., None] * (figures_of(total) + 1).log()).sum(1) - self.usual
        score = prior_severity + self.score(torch.cat([figures, prior_severity[:, None]], 1))[:, 0]
        cuts = self.first_cut + (self.gaps * self.stretch.exp()).cumsum(0)
        return Assessed(cumulative_link(score, cuts), figures, alphas)
