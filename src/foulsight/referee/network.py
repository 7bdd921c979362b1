"""The trained network's exported graphs, as a correction to the prior's verdict."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

import numpy as np
from pydantic import BaseModel, Field

from foulsight.domain.arrays import IntArray
from foulsight.referee.calibration import Chances, Head, calibrated
from foulsight.referee.features import FRAMES_S, Arrays, batch_of, features, frames_at, kind_of
from foulsight.referee.grouping import MOST_VIEWS
from foulsight.referee.looks import crops_of, second_look
from foulsight.referee.nodes import BALL, BODY
from foulsight.referee.prior import Attention, Verdict, Weights, call, decide, weigh
from foulsight.rules.schema import MeasureName
from foulsight.video.reader import Video
from foulsight.vision.runtime import Network

GRAPH, ENCODER, POSE = "referee.xml", "encoder.xml", "pose.xml"
OUTPUTS = ("offence", "sanctions", "actions", "view_weights", "attended", "energy_weights", "discrepancy", "calibrated")


class Encoding(BaseModel):
    name: str
    crop_px: Annotated[int, Field(ge=16, le=1024, multiple_of=2)]
    grid: Annotated[int, Field(ge=1, le=256)]  # patches along a crop's side
    channels: Annotated[int, Field(ge=1, le=8192)]


class Wiring(BaseModel):
    """What running the graphs needs to know."""

    measures: tuple[MeasureName, ...]
    inputs: tuple[str, ...]
    heads: dict[str, Head]
    encoding: Encoding | None = None
    judges_pictures: bool = False  # only if it was trained on some


def padded(incident: Arrays) -> tuple[Arrays, IntArray]:
    """The graph's inputs, of fixed sizes, and which views fill their first rows: all, or the clearest MOST_VIEWS."""
    chosen = np.sort(np.argsort(-incident["clarity"], kind="stable")[:MOST_VIEWS])
    rows = np.resize(chosen, MOST_VIEWS)
    batch = batch_of([{name: a if name.startswith("prior_") else a[rows] for name, a in incident.items()}])
    batch["present"][:, len(chosen) :] = 0
    return batch, chosen


@dataclass(frozen=True)
class TrainedNetwork:
    id: str
    wiring: Wiring
    graph: Network
    encoder: Network | None
    pose: Network | None  # only if there was keypoint truth to train one on

    def correct(self, verdict: Verdict, videos: Sequence[Video | None] = ()) -> Verdict:
        if not self.wiring.judges_pictures and all(kind_of(view) == "picture" for view in verdict.views):
            return verdict
        own = [videos[view.source] if view.source < len(videos) else None for view in verdict.views]
        patches = self._patches(verdict, own)
        corrected = self._run(verdict, patches)
        if not (self.pose and any(own) and corrected.attention):
            return corrected
        views = [
            second_look(view, video, attended_s, self.pose) if video else view
            for view, video, attended_s in zip(verdict.views, own, corrected.attention.time_s.tolist(), strict=True)
        ]
        return self._run(decide(views), patches)

    def _patches(self, verdict: Verdict, videos: Sequence[Video | None]) -> Arrays:
        """A view with no pixels has zeros, as some do in training."""
        if not (self.encoder and (encoding := self.wiring.encoding)):
            return {}
        patches = np.zeros((len(videos), len(FRAMES_S), encoding.grid, encoding.grid, encoding.channels), np.float16)
        for row, view, video in zip(patches, verdict.views, videos, strict=True):
            if video:
                row[:] = self.encoder(crops_of(view, video, encoding.crop_px))[0]
        return {"patches": patches}

    def _run(self, verdict: Verdict, patches: Arrays) -> Verdict:
        views, sport = verdict.views, verdict.views[0].sport
        batch, chosen = padded(features(verdict, self.wiring.measures) | patches)
        results = self.graph(*(batch[name] for name in self.wiring.inputs))
        out = {name: result[0].astype(float) for name, result in zip(OUTPUTS, results, strict=True)}
        chances = calibrated(self.wiring.heads, out, Chances.of(weigh(verdict.findings, Weights.of(sport), sport)))

        on_joints, by_view = np.full((len(views), len(FRAMES_S), BALL), 1e-12), np.zeros((2, len(views)))
        on_joints[chosen] += out["attended"][: len(chosen), :, :BALL]
        by_view[:, chosen] = out["view_weights"][:, : len(chosen)]
        on_joints /= on_joints.sum(axis=(1, 2), keepdims=True)
        moments = FRAMES_S[on_joints.sum(axis=2).argmax(axis=1)]
        time_s = [view.challenge.motion.time_s[frames_at(view, s)[0]] for view, s in zip(views, moments, strict=True)]
        by_action, by_severity = by_view
        attention = Attention(
            action_views=by_action,
            severity_views=by_severity,
            joints=on_joints.sum(axis=1).reshape(-1, 2, BODY),
            time_s=np.array(time_s),
            energy_weights=out["energy_weights"],
            discrepancy=float(out["discrepancy"]),
            calibrated=bool(out["calibrated"]),
        )
        weights, probability = by_action + by_severity + 1e-9, float(chances.offence[1])
        return replace(
            verdict,
            weights=weights / weights.sum(),
            foul_probability=probability,
            sanctions=chances.sanctions,
            actions=chances.actions,
            verdict=call(views, probability, chances.sanctions),
            attention=attention,
        )
