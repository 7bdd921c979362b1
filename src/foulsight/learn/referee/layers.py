"""Small pieces that the three modules share."""

from torch import Tensor, nn

MASKED = -1e4  # added to a logit that must not count


def mlp(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), nn.Linear(hidden, outputs))


def silent(module: nn.Module) -> nn.Module:
    """A linear layer or an MLP that starts by saying nothing, so that the untrained network is the prior."""
    for parameter in (module[-1] if isinstance(module, nn.Sequential) else module).parameters():
        nn.init.zeros_(parameter)
    return module


def masking(allowed: Tensor) -> Tensor:
    """What to add to logits, given 1 where they count and 0 where they do not."""
    return (1 - allowed) * MASKED
