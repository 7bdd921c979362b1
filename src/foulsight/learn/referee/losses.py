"""The four terms of Eq. 12. `weights` is each incident's class weight, and zero where its label does not count."""

from collections.abc import Mapping

import torch
from torch import Tensor
from torch.nn import functional

from foulsight.learn.referee.layers import masking
from foulsight.learn.referee.presets import Recipe
from foulsight.learn.vision.losses import keypoint_loss
from foulsight.referee.nodes import BALL

FOCUS = 2.0  # the focal loss's exponent


def classification(logits: Tensor, labels: Tensor, weights: Tensor) -> Tensor:
    return (functional.cross_entropy(logits, labels.clamp(min=0), reduction="none") * weights).mean()


def rule_loss(node_logits: Tensor, interacting: Tensor, offence: Tensor, weights: Tensor) -> Tensor:
    """Multiple-instance focal loss on [incident, node]: some interaction node of an offence is at fault, and none of
    a fair duel."""
    worst = (node_logits + masking(interacting)).amax(1) * interacting.amax(1)
    right = functional.logsigmoid(torch.where(offence == 1, worst, -worst))
    return (-((1 - right.exp()) ** FOCUS) * right * weights * interacting.amax(1)).mean()


def view_entropy(view_weights: Tensor) -> Tensor:
    """In place of the paper's L1 norm, which is one for any weights that sum to one."""
    return -(view_weights * (view_weights + 1e-9).log()).sum(-1).mean()


def decoy_loss(view_weights: Tensor, decoy: Tensor) -> Tensor:
    """Minus the log of the weight left to real views. Labels alone teach too slowly which views show nothing."""
    return -((view_weights * (1 - decoy[:, None, None])).sum(-1) + 1e-6).log().mean()


def query_loss(
    out: Mapping[str, Tensor], labels: Tensor, weights: Tensor, decoy: Tensor, entropy_weight: float
) -> Tensor:
    logits = out["offence"], out["query_sanctions"], out["actions"]
    wrong = sum(classification(*each) for each in zip(logits, labels.T, weights.T, strict=True))
    views = out["layer_view_weights"]
    return wrong + entropy_weight * view_entropy(views) + decoy_loss(views, decoy)


def pose_loss(heatmaps: Tensor, truth: Tensor) -> Tensor:
    """One minus OKS, beside the heat maps' own loss, without which their confidences would lose their meaning."""
    return keypoint_loss(heatmaps, truth[..., :2], truth[..., 2])


def energy_loss(log_probabilities: Tensor, sanctions: Tensor, weights: Tensor) -> Tensor:
    """Ordinal regression: the log likelihood under the field's cumulative link."""
    return classification(log_probabilities, sanctions, weights)


def total_loss(
    out: Mapping[str, Tensor], batch: Mapping[str, Tensor], class_weights: list[Tensor], recipe: Recipe
) -> dict[str, Tensor]:
    """Eq. 12's weighted terms. `class_weights` is from `assessment.class_weights`, for each head."""
    labels, slots = batch["labels"], batch["slots"]
    weights = torch.stack([each.to(labels.device)[own] for each, own in zip(class_weights, labels.T, strict=True)], 1)
    interacting = batch["near"][:, :, :BALL, :BALL].amax(-1)[slots] * batch["present"][..., None, None]
    nodes = out["node_logits"][..., :BALL][slots]
    terms = {
        "rule": rule_loss(nodes.flatten(1), interacting.flatten(1), labels[:, 0], weights[:, 0]),
        "query": query_loss(out, labels, weights, batch["decoy"][slots], recipe.entropy_weight),
    }
    if "heatmaps" in out:
        terms["pose"] = recipe.pose_weight * pose_loss(out["heatmaps"], batch["pose_truth"])
    if recipe.shape.field:
        terms["energy"] = recipe.energy_weight * energy_loss(out["field_sanctions"], labels[:, 1], weights[:, 1])
    return terms
