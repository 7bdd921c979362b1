"""MOTChallenge CSV: `frame,id,left,top,width,height,confidence,-1,-1,-1`, with frames from 1."""

from collections.abc import Iterable, Iterator

import numpy as np

from foulsight.domain.analysis import Source
from foulsight.domain.arrays import FloatArray
from foulsight.domain.scene import Scene

BALL_ID = 1
LONGEST_BRIDGE_S = 0.5  # scenes further apart than this have unseen play between them

Boxes = dict[int, FloatArray]  # by id: left, top, width, height, confidence


def rows(scenes: Iterable[Scene], source: Source) -> Iterator[bytes]:
    """The scan looks a few times a second. Boxes on the frames between two looks are interpolated."""
    ids: dict[tuple[float, int], int] = {}
    last: tuple[Scene, int, Boxes] | None = None
    for scene in scenes:
        frame = round((scene.time_s - source.offset_s) * source.fps) + 1
        if last and frame <= last[1]:
            continue
        boxes = _boxes(scene, ids)
        if last and scene.shot_s == last[0].shot_s and scene.time_s - last[0].time_s <= LONGEST_BRIDGE_S:
            _, first, earlier = last
            for between in range(first + 1, frame):
                share = (between - first) / (frame - first)
                both = (key for key in boxes if key in earlier)
                yield _text(between, {key: earlier[key] + share * (boxes[key] - earlier[key]) for key in both})
        yield _text(frame, boxes)
        last = scene, frame, boxes


def _boxes(scene: Scene, ids: dict[tuple[float, int], int]) -> Boxes:
    """Whoever was seen. `ids` numbers each track on first sight, and never joins two across a cut."""
    boxes = {}
    if np.isfinite(scene.ball).all():
        x, y, size, score = scene.ball
        boxes[BALL_ID] = np.array([x - size / 2, y - size / 2, size, size, score])
    seen = scene.tracks[scene.tracks.confirmed & (scene.tracks.scores > 0)]
    for track, (x0, y0, x1, y1), score in zip(seen.ids.tolist(), seen.boxes, seen.scores, strict=True):
        key = ids.setdefault((scene.shot_s, track), BALL_ID + 1 + len(ids))
        boxes[key] = np.array([x0, y0, x1 - x0, y1 - y0, score])
    return boxes


def _text(frame: int, boxes: Boxes) -> bytes:
    row = "{},{},{:.1f},{:.1f},{:.1f},{:.1f},{:.2f},-1,-1,-1\n".format
    return "".join(row(frame, key, *boxes[key].tolist()) for key in sorted(boxes)).encode()
