"""The forecaster's sizes and training recipes. Nothing here needs PyTorch."""

import math
from dataclasses import dataclass

from foulsight.forecast.inputs import Layout
from foulsight.learn.schedule import Schedule

BRANCHES = ("video", "feet", "pose", "crops")


@dataclass(frozen=True)
class Shape:
    branches: tuple[str, ...] = BRANCHES
    recurrent: bool = True  # without the GRUs, each branch is the mean of its frames
    channels: tuple[int, int, int] = (8, 16, 16)
    grid: int = 2  # a CNN's last layer keeps this many maxima across and down
    hidden: int = 32
    layers: int = 1
    dropout: float = 0.2
    input_dropout: float = 0.3  # of the feet and the poses
    branch_dropout: float = 0.5  # of the whole of any branch but the feet: with few fouls they are learned by heart
    corrects: bool = True  # the output is added to the kinematic logit, and starts at zero


@dataclass(frozen=True)
class Steady(Schedule):
    def factor(self, step: int, steps: int) -> float:
        return 1.0


@dataclass(frozen=True)
class Recipe:
    schedule: Schedule
    layout: Layout
    shape: Shape = Shape()
    # The paper's data: one window for each event, players chosen at the event, and windows split at random.
    as_published: bool = False
    play_minutes: float = 4.0  # of each match
    pace: tuple[tuple[str, float], ...] = (("video", 0.1), ("crops", 0.1), ("terms", 5.0))  # of the learning rate


PRESETS = {
    "default": Recipe(Schedule(epochs=10, batch=64, learning_rate=4e-3, weight_decay=0.05), Layout()),
    # It gives no epochs, channels, strides, dropout rate or crop size.
    "paper": Recipe(
        Steady(epochs=30, batch=32, learning_rate=1e-3, weight_decay=0, largest_gradient=math.inf),
        Layout(frames=4, image_px=64, crop_px=64, spacing=1, relative=False),
        Shape(
            channels=(16, 32, 64),
            grid=4,
            hidden=256,
            layers=2,
            dropout=0.3,
            input_dropout=0,
            branch_dropout=0,
            corrects=False,
        ),
        as_published=True,
        pace=(),
    ),
}
