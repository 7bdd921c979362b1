"""Module 1: the rule-guided spatiotemporal graph network (Eq. 2-3). Nodes are [view, frame, node, channel]."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from foulsight.learn.referee.layers import masking
from foulsight.referee.features import FRAMES_S, NODE_CHANNELS
from foulsight.referee.nodes import NODE_KIND, NODES, SKELETON_EDGES, rule_edges
from foulsight.rules.schema import Sport

KEY_WIDTH = 8


class Edges(NamedTuple):
    """Each node's neighbours are the nodes of its frame, then itself a frame earlier and a frame later."""

    bias: Tensor  # [view, frame, node, node + 2]: the rule term of Eq. 3 on an edge, and MASKED off it
    joined: Tensor  # [view, frame, node, 1]: 0 for a node with no neighbour


def earlier_and_later(values: Tensor) -> tuple[Tensor, Tensor]:
    padded = functional.pad(values, (0, 0, 0, 0, 1, 1))
    return padded[:, :-2], padded[:, 2:]


class RuleBias(nn.Module):
    """Eq. 3's gamma times the sum over rules of lambda times the trigger, on the edges that each rule names."""

    def __init__(self, sport: Sport) -> None:
        super().__init__()
        self.gamma, self.lambdas = nn.Parameter(torch.tensor(1.0)), nn.Parameter(torch.ones(len(sport.rule)))
        self.register_buffer("named", torch.from_numpy(rule_edges(sport)).float().flatten(1), persistent=False)

    def forward(self, triggers: Tensor) -> Tensor:
        return ((self.gamma * self.lambdas * triggers) @ self.named).reshape(-1, len(FRAMES_S), NODES, NODES)


class GraphLayer(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.own, self.message = nn.Linear(width, width), nn.Linear(width, width, bias=False)  # W0 and W1
        self.query, self.key = nn.Linear(width, KEY_WIDTH), nn.Linear(width, KEY_WIDTH, bias=False)

    def attention(self, nodes: Tensor, edges: Edges) -> Tensor:
        """Eq. 3."""
        query, key = self.query(nodes) / KEY_WIDTH**0.5, self.key(nodes)
        in_time = [(query * other).sum(-1, keepdim=True) for other in earlier_and_later(key)]
        return (torch.cat([query @ key.transpose(-1, -2), *in_time], -1) + edges.bias).softmax(-1)

    def forward(self, nodes: Tensor, edges: Edges) -> Tensor:
        """Eq. 2."""
        in_frame, to_earlier, to_later = self.attention(nodes, edges).split([NODES, 1, 1], -1)
        messages = self.message(nodes)
        earlier, later = earlier_and_later(messages)
        heard = in_frame @ messages + to_earlier * earlier + to_later * later
        return functional.relu(self.own(nodes) + heard * edges.joined)


class RuleGraph(nn.Module):
    def __init__(self, sport: Sport, width: int, layers: int, rule_bias: bool) -> None:
        super().__init__()
        self.embed = nn.Linear(NODE_CHANNELS, width)
        self.identity = nn.Parameter(0.3 * torch.randn(int(NODE_KIND.max()) + 1, width))
        self.layers = nn.ModuleList(GraphLayer(width) for _ in range(layers))
        self.rules = RuleBias(sport) if rule_bias else None
        self.register_buffer("kinds", torch.from_numpy(NODE_KIND), persistent=False)
        self.register_buffer("skeleton", torch.from_numpy(SKELETON_EDGES).float(), persistent=False)

    def edges(self, seen: Tensor, near: Tensor, triggers: Tensor) -> Edges:
        """Skeleton, interaction and temporal edges, between nodes that were seen."""
        allowed = torch.cat([self.skeleton * seen[:, :, None] + near, *earlier_and_later(seen[..., None])], -1)
        bias = masking(allowed)
        if self.rules:
            bias = bias + functional.pad(self.rules(triggers), (0, 2))
        return Edges(bias, allowed.amax(-1, keepdim=True))

    def forward(self, nodes: Tensor, edges: Edges, visual: Tensor | None) -> Tensor:
        # Adding two projections is the same as projecting the paper's concatenation.
        nodes = self.embed(nodes) + self.identity[self.kinds] + (0 if visual is None else visual)
        for layer in self.layers:
            nodes = nodes + layer(nodes, edges)
        return nodes
