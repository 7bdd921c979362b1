"""Module 2: each view's space-time encoder, and the two queries that weigh the views (Eq. 4-6)."""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn

from foulsight.learn.referee.layers import masking, mlp, silent
from foulsight.learn.referee.presets import Pooling
from foulsight.referee.features import FRAMES_S, VIEW_KINDS

ACTION, SEVERITY = 0, -1  # with one query, it is both


class SelfAttention(nn.Module):
    """Over the last axis but one."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.norm, self.project, self.width = nn.LayerNorm(width), nn.Linear(width, 3 * width, bias=False), width

    def forward(self, tokens: Tensor) -> Tensor:
        query, key, value = self.project(self.norm(tokens)).split(self.width, -1)
        return tokens + (query @ key.transpose(-1, -2) / self.width**0.5).softmax(-1) @ value


class FeedForward(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.block = nn.Sequential(nn.LayerNorm(width), mlp(width, 2 * width, width))

    def forward(self, tokens: Tensor) -> Tensor:
        return tokens + self.block(tokens)


class ViewEncoder(nn.Module):
    """Factorised attention over [view, frame, place, channel]: within each frame, then along each place."""

    def __init__(self, places: int, width: int, layers: int) -> None:
        super().__init__()
        self.when = nn.Parameter(0.3 * torch.randn(len(FRAMES_S), 1, width))
        self.where = nn.Parameter(0.3 * torch.randn(places, width))
        self.layers = nn.ModuleList(
            nn.ModuleList([SelfAttention(width), SelfAttention(width), FeedForward(width)]) for _ in range(layers)
        )
        self.norm = nn.LayerNorm(width)
        self.kinds = nn.Parameter(torch.zeros(len(VIEW_KINDS), width))  # a kind that training lacks adds nothing

    def forward(self, tokens: Tensor, kind: Tensor) -> Tensor:
        """[view, token, channel], with Eq. 4's embedding added."""
        tokens = tokens + self.when + self.where
        for in_space, in_time, feed in self.layers:
            tokens = feed(in_time(in_space(tokens).transpose(1, 2)).transpose(1, 2))
        return self.norm(tokens).flatten(1, 2) + self.kinds[kind][:, None]


class Views(NamedTuple):
    """Padded: the axes are [incident, view]."""

    tokens: Tensor  # [..., token, channel]
    facts: Tensor  # [..., fact]
    kind: Tensor
    present: Tensor
    prior: Tensor  # the log of the prior's weight, MASKED where absent


class Decoded(NamedTuple):
    queries: Tensor  # [incident, query, channel]
    facts: Tensor  # [incident, query, fact]: pooled as the last layer pooled its findings
    view_weights: Tensor  # [incident, layer, query, view]
    attention: Tensor  # [incident, view, token]: of both queries in the last layer


def view_weights(logits: Tensor, confidence: Tensor, prior: Tensor) -> Tensor:
    """Eq. 5, as [incident, view, query], from attention logits [incident, view, query, token].

    It multiplies the prior's weights, which are what is left when no view matches a query better than another.
    """
    match = logits.logsumexp(-1) - math.log(int(logits.shape[-1]))
    return (confidence[..., None] * match + prior[..., None]).softmax(1)


class DecoderLayer(nn.Module):
    def __init__(self, width: int, queries: int, pooling: Pooling) -> None:
        super().__init__()
        self.pooling, self.width = pooling, width
        # One matrix stands for both the query's and the key's, and values are projected after pooling:
        # the same function as the usual attention, without a projection of every token.
        self.norm, self.match = nn.LayerNorm(width), silent(nn.Linear(width, width))
        self.value, self.feed = nn.Linear(width, width), FeedForward(width)
        self.confer = SelfAttention(width) if queries > 1 else nn.Identity()
        self.confidence = nn.Parameter(torch.ones(len(VIEW_KINDS))) if pooling == "dynamic" else None

    def forward(self, queries: Tensor, views: Views) -> tuple[Tensor, Tensor, Tensor]:
        logits = self.match(self.norm(queries))[:, None] @ views.tokens.transpose(-1, -2) / self.width**0.5
        attention = logits.softmax(-1)
        if self.confidence is None:
            weights = (masking(views.present)[..., None] + 0 * logits[..., 0]).softmax(1)
        else:
            weights = view_weights(logits, self.confidence[views.kind], views.prior)
        fused = self.pool(attention @ views.tokens, weights, views.present)
        return self.feed(self.confer(queries + self.value(fused))), weights, attention.mean(2)

    def pool(self, found: Tensor, weights: Tensor, present: Tensor) -> Tensor:
        """[incident, view, query, channel] over its views."""
        if self.pooling == "max":
            return (found + masking(present)[..., None, None] + 0 * weights[..., None]).amax(1)
        return (weights[..., None] * found).sum(1)


class QueryDecoder(nn.Module):
    def __init__(self, width: int, layers: int, queries: int, pooling: Pooling) -> None:
        super().__init__()
        self.learnable = nn.Parameter(0.3 * torch.randn(queries, width))
        self.from_rules = nn.ModuleList(mlp(width, width, width) for _ in range(queries))
        self.layers = nn.ModuleList(DecoderLayer(width, queries, pooling) for _ in range(layers))
        self.norm = nn.LayerNorm(width)

    def start(self, rule_features: Tensor) -> Tensor:
        """Eq. 6, the first feedback path."""
        return self.learnable + torch.stack([project(rule_features) for project in self.from_rules], 1)

    def forward(self, queries: Tensor, views: Views, bias: Tensor | float = 0.0) -> Decoded:
        """`bias` is backward calibration's, and goes into every layer."""
        weights = []
        for layer in self.layers:
            queries, by_view, attention = layer(queries + bias, views)
            weights.append(by_view)
        facts = layer.pool(views.facts[:, :, None], by_view, views.present)
        return Decoded(self.norm(queries), facts, torch.stack(weights, 1).transpose(2, 3), attention)
