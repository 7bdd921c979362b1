"""How long and how fast a network trains."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Schedule:
    epochs: int
    batch: int  # over all processes together
    learning_rate: float
    weight_decay: float
    warm_up: float = 0.1  # the share of the steps
    largest_gradient: float = 1.0
    seed: int = 0

    def factor(self, step: int, steps: int) -> float:
        """Of the learning rate: a linear warm-up, then cosine annealing."""
        rising = math.ceil(self.warm_up * steps)
        return (
            (step + 1) / rising if step < rising else (1 + math.cos(math.pi * (step - rising) / (steps - rising))) / 2
        )
