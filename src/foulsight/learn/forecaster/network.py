"""FutureFoul (its Figure 6): a CNN and a GRU for each kind of picture, a GRU for each kind of number, then an MLP."""

import torch
from torch import Tensor, nn

from foulsight.forecast.inputs import PLAYERS, Layout, blank
from foulsight.forecast.risk import LEAST_LOGIT
from foulsight.learn.forecaster.presets import Shape


class Pictures(nn.Module):
    """[window, frame, ..., row, column, RGB] bytes to [window, frame, feature]."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        layers: list[nn.Module] = []
        for before, after in zip((3, *shape.channels), shape.channels, strict=False):
            layers += [nn.Conv2d(before, after, 3, 2, 1, bias=False), nn.BatchNorm2d(after), nn.ReLU()]
        self.cnn = nn.Sequential(*layers, nn.AdaptiveMaxPool2d(shape.grid), nn.Dropout(shape.dropout))

    def forward(self, pictures: Tensor) -> Tensor:
        features = self.cnn(pictures.flatten(0, -4).permute(0, 3, 1, 2).float() / 255 - 0.5)
        return features.reshape(pictures.shape[0], pictures.shape[1], -1)


class Branch(nn.Module):
    def __init__(self, front: nn.Module, width: int, shape: Shape, dropped: float) -> None:
        super().__init__()
        self.front, self.width, self.dropped = front, shape.hidden if shape.recurrent else width, dropped
        between = shape.dropout * (shape.layers > 1)
        self.gru = (
            nn.GRU(width, shape.hidden, shape.layers, batch_first=True, dropout=between) if shape.recurrent else None
        )

    def forward(self, frames: Tensor) -> Tensor:
        features = self.front(frames)
        last = self.gru(features)[0][:, -1] if self.gru else features.mean(dim=1)
        return last * nn.functional.dropout(torch.ones_like(last[:, :1]), self.dropped, self.training)


class FutureFoul(nn.Module):
    """Takes a batch of each of `forecast.model.INPUTS`, and gives the logit of a foul in the next second."""

    def __init__(self, layout: Layout, shape: Shape) -> None:
        super().__init__()
        self.shape, sizes = shape, {name: values.shape[-1] for name, values in blank(layout).items()}
        pictured = shape.channels[-1] * shape.grid**2
        widths = sizes | {"video": pictured, "crops": PLAYERS * pictured}
        for name in shape.branches:
            front = Pictures(shape) if name in ("video", "crops") else nn.Dropout(shape.input_dropout)
            self.add_module(name, Branch(front, widths[name], shape, shape.branch_dropout * (name != "feet")))
        told = (sizes["pairs"] + 1) * shape.corrects
        width, last = sum(self.get_submodule(name).width for name in shape.branches), nn.Linear(shape.hidden, 1)
        self.mlp = nn.Sequential(
            nn.Linear(width + told, 2 * shape.hidden), nn.ReLU(), nn.Dropout(shape.dropout),
            nn.Linear(2 * shape.hidden, shape.hidden), nn.ReLU(), last,
        )  # fmt: skip
        if shape.corrects:
            self.terms = nn.Linear(told, 1)
            for parameter in (*last.parameters(), *self.terms.parameters()):
                nn.init.zeros_(parameter)

    def forward(self, video: Tensor, feet: Tensor, pose: Tensor, crops: Tensor, pairs: Tensor, logit: Tensor) -> Tensor:
        inputs = {"video": video, "feet": feet, "pose": pose, "crops": crops}
        features = [self.get_submodule(name)(inputs[name]) for name in self.shape.branches]
        if not self.shape.corrects:
            return self.mlp(torch.cat(features, dim=1))[:, 0]
        told = torch.cat([pairs[:, 0], (logit - LEAST_LOGIT / 2) / 2], dim=1)
        return (logit + self.terms(told) + self.mlp(torch.cat([*features, told], dim=1)))[:, 0]
