"""The training loop. It runs for a given time, so that the schedule ends well on a machine of any speed."""

import copy
import math
import time
from collections.abc import Callable

import torch
from torch import Tensor, nn

LEARNING_RATE, WEIGHT_DECAY, LARGEST_GRADIENT = 1.5e-3, 0.05, 5.0
WARM_UP_STEPS, AVERAGE_EVERY_STEPS = 300, 4
CHECKPOINTS = 10


def fit(
    network: nn.Module,
    next_loss: Callable[[nn.Module], Tensor],
    duration_s: float,
    checkpoint: Callable[[nn.Module, str], None],
    clock: Callable[[], float] = time.monotonic,
) -> nn.Module:
    """AdamW with a warm-up and a cosine decay. Returns the moving average of the weights.

    `checkpoint` is given that average and a line of progress after each tenth of the time.
    """
    groups = [
        {"params": [p for p in network.parameters() if p.ndim > 1], "weight_decay": WEIGHT_DECAY},
        {"params": [p for p in network.parameters() if p.ndim <= 1], "weight_decay": 0.0},
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True)
    average = copy.deepcopy(network).eval()
    pairs = list(zip(average.state_dict().values(), network.state_dict().values(), strict=True))
    start_s, step, saved, progress = clock(), 0, 0, 0.0
    while progress < 1:
        step += 1
        for group in optimiser.param_groups:
            group["lr"] = LEARNING_RATE * min(1, step / WARM_UP_STEPS) * (0.505 + 0.495 * math.cos(math.pi * progress))
        loss = next_loss(network)
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), LARGEST_GRADIENT)
        optimiser.step()
        optimiser.zero_grad()
        progress = min(1, (clock() - start_s) / duration_s)
        if step % AVERAGE_EVERY_STEPS == 0 or progress == 1:
            for slow, fast in pairs:
                if slow.is_floating_point():
                    slow.lerp_(fast, max(0.004, 40 / (step + 40)))  # early weights are soon forgotten
        if int(progress * CHECKPOINTS) > saved:
            saved = int(progress * CHECKPOINTS)
            checkpoint(average, f"{progress:.0%}, step {step}, loss {loss.item():.3f}")
    return average
