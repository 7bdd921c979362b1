"""The network's sizes and the training recipes. Nothing here needs PyTorch."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from foulsight.learn.schedule import Schedule

DINOV2 = "facebook/dinov2-small"
Pooling = Literal["dynamic", "mean", "max"]


@dataclass(frozen=True)
class Shape:
    width: int = 32
    graph_width: int = 16
    graph_layers: int = 2
    encoder_layers: int = 1
    decoder_layers: int = 2
    dropout: float = 0.15
    view_dropout: float = 0.2
    rehearsal: float = 0.15  # the share of training incidents on which backward calibration is forced
    rule_bias: bool = True
    pooling: Pooling = "dynamic"
    queries: int = 2
    field: bool = True
    calibration: bool = True


@dataclass(frozen=True)
class Recipe:
    schedule: Schedule
    shape: Shape = Shape()
    encoder: str | None = DINOV2
    crop_px: int = 84  # six of DINOv2's patches
    unfreeze: bool = False
    freeze_pose: bool = False  # even where there is keypoint truth
    pretrained_rate: float = 3e-5  # the learning rate of the frame encoder and the pose network, when they train
    balance: bool = True
    min_examples: int = 5  # a class with fewer is left to the prior
    pose_weight: float = 0.5  # Eq. 12's two lambdas
    energy_weight: float = 0.8
    entropy_weight: float = 0.01
    decoys: float = 0.25  # the share of training incidents that are given a blinded view

    def ablated(self, name: str) -> "Recipe":
        return replace(self, shape=replace(self.shape, **ABLATIONS[name]))


PRESETS = {
    "default": Recipe(Schedule(epochs=8, batch=32, learning_rate=5e-3, weight_decay=0.05)),
    "paper": Recipe(Schedule(epochs=30, batch=8, learning_rate=3e-5, weight_decay=1e-4)),
}

ABLATIONS: dict[str, dict[str, Any]] = {
    "no rule bias": {"rule_bias": False},
    "mean view pooling": {"pooling": "mean"},
    "max view pooling": {"pooling": "max"},
    "one query": {"queries": 1},
    "no field": {"field": False},
    "no calibration": {"calibration": False},
}
