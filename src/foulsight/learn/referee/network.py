"""The three modules and their three feedback paths, as a correction that starts at zero to the prior's logits."""

from collections.abc import Mapping

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from foulsight.learn.referee.field import FieldHead, cumulative_link
from foulsight.learn.referee.fusion import ACTION, SEVERITY, Decoded, QueryDecoder, ViewEncoder, Views
from foulsight.learn.referee.graph import RuleGraph
from foulsight.learn.referee.layers import masking, mlp, silent
from foulsight.learn.referee.presets import Shape
from foulsight.referee.features import CROP_H, FRAMES_S
from foulsight.referee.nodes import NODES, PARTS
from foulsight.rules.schema import Sport

Tensors = Mapping[str, Tensor]
DISCREPANCY = 0.6
PICTURE_PLACES = 2  # tokens along each side of a crop
PICTURE_DROPOUT = 0.2


class Facts(nn.Module):
    """The rules' measures and margins, each on the scale that it had in training."""

    def __init__(self, sample: np.ndarray) -> None:
        super().__init__()
        values, known = torch.from_numpy(sample).float().unbind(1)
        count = known.sum(0).clamp(min=1)
        usual = values.sum(0) / count
        spread = (((values - usual) * known).square().sum(0) / count).sqrt()
        # What never varied in training, such as a whistle in silent clips, has untrained weights and must stay out.
        self.register_buffer("usual", usual)
        self.register_buffer("scale", (spread > 1e-4) / (2 * spread.clamp(min=1e-4)))
        self.register_buffer("often", known.mean(0))
        self.register_buffer("varies", (known.amax(0) > known.amin(0)).float())
        self.width = 2 * len(usual)

    def forward(self, facts: Tensor) -> Tensor:
        values, known = facts[:, 0], facts[:, 1]
        scaled = 2 * ((values - self.usual) * self.scale).tanh() * known
        return torch.cat([scaled, (known - self.often) * self.varies], 1)


class Pictures(nn.Module):
    """The frame encoder's patches, as a feature under each node and as a few tokens a frame."""

    def __init__(self, channels: int, graph_width: int, width: int) -> None:
        super().__init__()
        self.project, self.widen = nn.Linear(channels, graph_width), nn.Linear(graph_width, width)

    def forward(self, patches: Tensor, places_h: Tensor) -> tuple[Tensor, Tensor]:
        if self.training:
            patches = patches * (torch.rand_like(patches[:, :1, :1, :1, :1]) > PICTURE_DROPOUT)
        maps = self.project(patches).flatten(0, 1).permute(0, 3, 1, 2)
        grid = places_h.reshape(-1, NODES, 1, 2) / (CROP_H / 2)
        under = functional.grid_sample(maps, grid, align_corners=False)
        tokens = functional.adaptive_avg_pool2d(maps, PICTURE_PLACES)
        under, tokens = (each.flatten(2).transpose(1, 2).unflatten(0, (-1, len(FRAMES_S))) for each in (under, tokens))
        return under, self.widen(tokens)


class RefereeNet(nn.Module):
    """Takes `referee.features.batch_of` as tensors. `facts` is a sample of that array, to take its scales from."""

    def __init__(self, sport: Sport, shape: Shape, facts: np.ndarray, patch_channels: int = 0) -> None:
        super().__init__()
        self.shape, width, narrow = shape, shape.width, shape.graph_width
        sanctions, actions, queries = len(sport.sanction), len(sport.action), shape.queries
        self.facts = Facts(facts)
        self.embed = mlp(self.facts.width, 2 * width, width)
        self.pictures = Pictures(patch_channels, narrow, width) if patch_channels else None
        self.rule_graph = RuleGraph(sport, narrow, shape.graph_layers, shape.rule_bias)
        self.node_head, self.widen = nn.Linear(narrow, 1), nn.Linear(narrow, width)
        self.summarise = nn.Linear(len(FRAMES_S) * narrow, width)
        self.encoder = ViewEncoder(len(PARTS) + bool(patch_channels) * PICTURE_PLACES**2, width, shape.encoder_layers)
        self.decoder = QueryDecoder(width, shape.decoder_layers, queries, shape.pooling)
        self.dropout = nn.Dropout(shape.dropout)
        # Each head also sees the prior's logits, to learn how far to trust them, and the facts of the views that its
        # query chose: with a few thousand labels, what must pass through every layer is learned too slowly.
        seen = width + self.facts.width
        self.offence = silent(nn.Linear(seen + 1, 1))
        self.sanctions = silent(nn.Linear(seen + 1, sanctions))
        self.actions = silent(nn.Linear(seen + actions, actions))
        opinion = queries * width + sanctions + actions
        self.field = FieldHead(opinion, width, sport.cut_points) if shape.field else None
        self.feedback = (
            silent(mlp(3 + sanctions, width, queries * width)) if shape.field and shape.calibration else None
        )
        parts = torch.tensor([[float(node in part) for node in range(NODES)] for part in PARTS])
        self.register_buffer("parts", parts, persistent=False)
        self.register_buffer("cuts", torch.tensor(sport.cut_points), persistent=False)

    def forward(self, batch: Tensors, discrepancy: float = DISCREPANCY) -> dict[str, Tensor]:
        """`offence`, `sanctions` and `actions` are logits [incident, class]. Calibration runs above `discrepancy`."""
        facts = self.facts(batch["facts"])
        tokens, rule_features, node_logits, shares = self.each_view(batch, facts)
        slots, present = batch["slots"], self._some_of(batch) if self.training else batch["present"]
        prior = (batch["clarity"][slots] + 1e-6).log() + masking(present)
        views = Views(tokens[slots], facts[slots], batch["kind"][slots], present, prior)
        start = self.decoder.start((prior.softmax(1)[..., None] * rule_features[slots]).sum(1))
        terms = torch.cat([batch["kinetic"], batch["contact"], batch["pose"]], -1)[slots]
        out = self._conclude(self.decoder(start, views), terms, batch)

        apart = (out["query_sanctions"].exp() - out["field_sanctions"].exp()).abs().sum(1) / 2
        again = torch.zeros_like(apart)
        if self.feedback:
            # The third feedback path. Real disagreement is too rare to train it, so training adds some at random.
            again = (apart > discrepancy).float()
            if self.training:
                again = again.maximum((torch.rand_like(apart) < self.shape.rehearsal).float())
            bias = self.feedback(torch.cat([out["figures"], out["field_sanctions"].exp()], 1))
            second = self._conclude(
                self.decoder(start, views, bias.unflatten(1, (self.shape.queries, -1))), terms, batch
            )
            out = {
                name: torch.where(again.reshape(-1, *[1] * (first.ndim - 1)) > 0, second[name], first)
                for name, first in out.items()
            }

        on_parts = out["attention"].unflatten(2, (len(FRAMES_S), -1))[..., : len(PARTS), None]
        return out | {
            "attended": (on_parts * shares[slots]).sum(3),
            "node_logits": node_logits,
            "discrepancy": apart,
            "calibrated": again,
        }

    def each_view(self, batch: Tensors, facts: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Tokens, rule features, each node's logit of being part of an offence, and its share of its part's token."""
        seen, facts = batch["seen"], self.embed(self.dropout(facts))
        under, pictured = self.pictures(batch["patches"], batch["nodes"][..., :2]) if self.pictures else (None, None)
        nodes = self.rule_graph(batch["nodes"], self.rule_graph.edges(seen, batch["near"], batch["triggers"]), under)
        by_frame = (seen[:, :, None] @ nodes)[:, :, 0] / seen.sum(2, keepdim=True).clamp(min=1)

        node_logits, members = self.node_head(nodes)[..., 0], self.parts * seen[:, :, None]
        shares = (node_logits[:, :, None] + masking(members)).softmax(-1) * members
        tokens = self.widen(shares @ nodes)
        tokens = tokens if pictured is None else torch.cat([tokens, pictured], 2)
        tokens = self.encoder(tokens + facts[:, None, None], batch["kind"])
        return tokens, self.summarise(by_frame.flatten(1)) + facts, node_logits, shares

    def _some_of(self, batch: Tensors) -> Tensor:
        """View dropout, which always leaves one real view."""
        decoy = batch["decoy"][batch["slots"]] * batch["present"]
        luck = (1 - torch.rand_like(decoy)) * (batch["present"] - decoy)
        return ((luck > self.shape.view_dropout) | (luck == luck.amax(1, keepdim=True))) + decoy

    def _conclude(self, decoded: Decoded, terms: Tensor, batch: Tensors) -> dict[str, Tensor]:
        queries, weights = decoded.queries, decoded.view_weights[:, -1]
        seen = self.dropout(torch.cat([queries, decoded.facts], -1))
        gate, severity, by_rules = batch["prior_offence"][:, None], batch["prior_severity"], batch["prior_actions"]
        offence = gate + self.offence(torch.cat([seen[:, SEVERITY], gate], 1))
        actions = by_rules + self.actions(torch.cat([seen[:, ACTION], by_rules], 1))
        sanctions = self.sanctions(torch.cat([seen[:, SEVERITY], severity[:, None]], 1))
        by_query = by_field = (cumulative_link(severity, self.cuts) + sanctions).log_softmax(1)
        figures = alphas = torch.ones_like(gate).repeat(1, 3)
        if self.field:
            opinion = torch.cat([queries.flatten(1), by_query.exp(), actions.softmax(1)], 1)
            by_field, figures, alphas = self.field(terms, opinion, weights[:, SEVERITY], severity)
        return {
            "offence": torch.cat([0 * offence, offence], 1),
            "sanctions": (by_query + by_field) / 2,
            "actions": actions,
            "query_sanctions": by_query,
            "field_sanctions": by_field,
            "figures": figures,
            "energy_weights": alphas,
            "view_weights": torch.stack([weights[:, ACTION], weights[:, SEVERITY]], 1),
            "layer_view_weights": decoded.view_weights,
            "attention": decoded.attention,
        }
