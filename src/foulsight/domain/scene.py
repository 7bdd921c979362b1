"""What the scan knows at one moment. A scene is also the scan's whole state, so a run can resume from any of them."""

from dataclasses import dataclass, fields

import numpy as np

from foulsight.domain.arrays import BoolArray, FloatArray, IntArray

CONFIRMED_HITS = 2


@dataclass(frozen=True)
class Tracks:
    """People in the frame's pixels, a row each. One who is hidden coasts on with a score of zero."""

    ids: IntArray
    boxes: FloatArray  # [track, 4]: x0, y0, x1, y1
    scores: FloatArray
    velocity: FloatArray  # [track, 2] pixels a second, with camera motion removed
    height_px: FloatArray  # how tall they would be standing
    kits: FloatArray  # [track, colour]: see vision.kits
    unseen_s: FloatArray
    hits: IntArray

    def __len__(self) -> int:
        return len(self.ids)

    def __getitem__(self, rows: BoolArray | IntArray) -> "Tracks":
        return Tracks(*(getattr(self, field.name)[rows] for field in fields(self)))

    def __add__(self, other: "Tracks") -> "Tracks":
        return Tracks(*(np.concatenate([getattr(self, f.name), getattr(other, f.name)]) for f in fields(self)))

    @property
    def confirmed(self) -> BoolArray:
        return self.hits >= CONFIRMED_HITS


@dataclass(frozen=True)
class Scene:
    time_s: float
    shot_s: float  # when this shot began, which also names it
    camera: FloatArray  # [3, 3] pan and zoom, from the shot's first frame to this one
    tracks: Tracks
    ball: FloatArray  # [4]: x, y, diameter in pixels, and score; NaN when it was not found
    ball_memory: FloatArray  # [3]: where the ball last was, and how many seconds ago
    surface: FloatArray  # [4]: the playing surface's mean red, green and blue, and its share of the frame
    palettes: FloatArray  # [scene, bin]: the colours of the shot's last half second, newest last
    detector_width: int  # the scale for the next scene
    probed_s: float  # when other scales were last tried
    next_id: int
