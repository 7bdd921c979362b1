"""What the engine yields for a part of one video, and the light summary of it that judging needs."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from foulsight.domain.arrays import FloatArray
from foulsight.domain.duel import Duel
from foulsight.domain.scene import Scene

Span = tuple[float, float, str]  # start, end and reason
ENOUGH_FOR_PACE = 5


@dataclass
class Stretch:
    """With the scenes before it, this is all that is needed to carry on."""

    scenes: list[Scene]
    duels: list[Duel]
    gaps: list[Span]
    decided_s: float  # every meeting up to here has been followed
    reached_s: float  # the last frame that was read
    finished: bool


@dataclass(frozen=True)
class Timeline:
    """A few numbers for each scene."""

    time_s: FloatArray
    shot_s: FloatArray
    pace_hps: FloatArray  # everyone's mean speed; NaN with too few players to say
    height_px: FloatArray  # the median player's; NaN with nobody in view
    surface_share: FloatArray

    @staticmethod
    def rows(scenes: Sequence[Scene]) -> FloatArray:
        """[scene, field], so that `Timeline(*rows.T)` is their timeline."""
        rows = np.full((len(scenes), 5), np.nan)
        for row, scene in zip(rows, scenes, strict=True):
            tracks = scene.tracks
            seen = tracks.scores > 0
            steady, heights = seen & (tracks.hits > 2), np.sort(tracks.height_px[seen])
            row[[0, 1, 4]] = scene.time_s, scene.shot_s, scene.surface[3]
            if steady.sum() >= ENOUGH_FOR_PACE:
                row[2] = (np.hypot(*tracks.velocity[steady].T) / tracks.height_px[steady]).mean()
            if len(heights):
                row[3] = heights[len(heights) // 2]
        return rows

    def between(self, start_s: float, end_s: float) -> slice:
        return slice(*np.searchsorted(self.time_s, [start_s, end_s]).tolist())


@dataclass(frozen=True)
class Observed:
    """One finished pass over a video or a part of it."""

    duels: list[Duel]
    timeline: Timeline
    gaps: list[Span]
