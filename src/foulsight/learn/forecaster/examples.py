"""The data set: three seconds in, and whether a foul follows in the next. Inputs stay on disk until needed."""

import shutil
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from foulsight.domain.errors import InputError
from foulsight.domain.scene import Scene
from foulsight.forecast.features import HORIZON_S
from foulsight.forecast.inputs import Gatherer, Inputs, Layout, blank
from foulsight.forecast.risk import WINDOW_S, Forecaster, Risk, kinematic_risk
from foulsight.forecast.windows import Kind, Span, unusable
from foulsight.pipeline.extract import Arrays
from foulsight.pipeline.judging import Progress, quietly
from foulsight.pipeline.labelled_matches import Piece, folder_for, path_of, seeded, worked
from foulsight.referee.prior import sigmoid
from foulsight.video.frame import Frame

# Windows a second. In play they are taken rarely while nobody converges, and at nearly every scene of a clean duel.
MARKED_HZ, CALM_HZ, DUEL_HZ, DUEL_LOGIT = {"foul": 4.5, "duel": 2.0, "event": 1.0}, 0.1, 3.0, -1.0
USUAL_PLAY_HZ = 0.5  # for the estimate of disk space
LONGEST_STEP_S = 0.3
PAPERS_WINDOWS = 2500  # of each class
MOST_CLIPS = 3500  # of each class, to find that many usable ones among
LARGE = "large_video"


@dataclass(frozen=True)
class Window:
    match: str
    video: str
    kind: Kind
    time_s: float  # of its last frame
    stands_for_s: float  # of its kind's time, given how it was sampled
    path: Path
    index: int

    @property
    def foul(self) -> bool:
        return self.kind == "foul"

    def read(self, names: Sequence[str]) -> Inputs:
        with np.load(self.path) as arrays:
            return {name: arrays[f"{self.index}.{name}"] for name in names}


@dataclass(frozen=True)
class Stream:
    """Windows as they arise live: the builder stands where the network will, and keeps some of what it is shown."""

    layout: Layout

    def __call__(self, piece: Piece) -> Arrays:
        span, gather = piece.span, Gatherer(self.layout, piece.footage.skeletons)
        kept: list[tuple[float, float, Inputs]] = []
        credit = seeded(piece.footage.id, span).random()  # systematic sampling: a window whenever this passes one

        def keep(risk: Risk, scenes: Sequence[Scene], frames: Sequence[Frame]) -> float:
            nonlocal credit
            step_s = min(risk.time_s - scenes[-2].time_s, LONGEST_STEP_S) if len(scenes) > 1 else 0
            chance = min(step_s * _rate_hz(span, risk), 1) if len(scenes[-1].tracks) else 0
            if (credit := credit + chance) >= 1:
                credit -= 1
                kept.append((risk.time_s, step_s / chance, gather(risk, scenes, frames)))
            return 0.0

        forecaster = None
        for scene, frame in piece.footage.scan(span.scan_s, span.end_s):
            forecaster = forecaster or Forecaster(frame.size, keep)
            forecaster.push(scene, frame)
        return _packed(kept, "" if kept or span.kind != "foul" else "nobody in view")

    def size_bytes(self, span: Span) -> float:
        count = (span.end_s - span.start_s) * USUAL_PLAY_HZ if span.kind == "play" else MARKED_HZ[span.kind]
        return count * _bytes(self.layout)


def _rate_hz(span: Span, risk: Risk) -> float:
    if span.kind != "play":
        return MARKED_HZ[span.kind] * (0 < span.end_s - risk.time_s <= HORIZON_S)
    inside = span.start_s <= risk.time_s < span.end_s and span.is_calm(risk.time_s)
    return CALM_HZ + DUEL_HZ * float(sigmoid(risk.logit - DUEL_LOGIT)) if inside else 0.0


@dataclass(frozen=True)
class Clips:
    """The paper's one window for each event. With `large`, it has every frame to draw on, and larger pictures too."""

    layout: Layout
    hindsight: bool
    large: Layout | None = None

    def __call__(self, piece: Piece) -> Arrays:
        span, footage = piece.span, piece.footage
        seen = list(footage.scan(span.scan_s, span.end_s))
        past = [pair for pair in seen if pair[0].time_s <= span.second_s]
        if reason := unusable(span, [scene for scene, _ in seen]):
            return _packed([], reason)
        now_s, later = past[-1][0].time_s, [scene for scene, _ in seen[len(past) :]]
        scenes, frames = zip(*(pair for pair in past if pair[0].time_s >= now_s - WINDOW_S), strict=True)
        frames = tuple(footage.frames(scenes[0].time_s, now_s)) if self.large else frames
        risk = kinematic_risk(scenes, frames[0].size)
        inputs = Gatherer(self.layout, footage.skeletons)(risk, scenes, frames, later if self.hindsight else ())
        if large := self.large:
            sampled = self.layout.sampled(frames, scenes[-1])
            few = [sampled[index] for index in evenly(len(sampled), large.frames)]
            inputs[LARGE] = np.stack([frame.rgb(frame.whole, (large.image_px,) * 2) for frame in few])
        return _packed([(now_s, 1.0, inputs)], "")

    def size_bytes(self, span: Span) -> float:
        return _bytes(self.layout) + (blank(self.large)["video"].nbytes if self.large else 0)


def evenly(stored: int, wanted: int) -> np.ndarray:
    return np.linspace(0, stored - 1, wanted).round().astype(int)


def _bytes(layout: Layout) -> int:
    return sum(values.nbytes for values in blank(layout).values())


def _packed(windows: Sequence[tuple[float, float, Inputs]], reason: str) -> Arrays:
    arrays = {f"{n}.{name}": values for n, (*_, inputs) in enumerate(windows) for name, values in inputs.items()}
    return arrays | {"windows": np.array([each[:2] for each in windows]), "reason": np.array(reason)}


def windows_of(
    pieces: Sequence[Piece], make: Stream | Clips, cache: Path, notes: list[str], progress: Progress = quietly
) -> list[Window]:
    """From `Clips`, as many windows with a foul as without, as in the paper."""
    if isinstance(make, Clips):
        pieces = _at_most(MOST_CLIPS, [piece for piece in pieces if piece.span.kind != "play"])
    folder, left_out = folder_for(cache, "windows", "learn/forecaster/examples.py", make), Counter[str]()
    _check_room(folder, sum(make.size_bytes(each.span) for each in pieces if not path_of(each, folder).exists()))
    windows = []
    for piece, path in worked(pieces, make, folder, notes, progress):
        with np.load(path) as arrays:
            left_out[str(arrays["reason"])] += 1
            window = partial(Window, piece.match, piece.footage.id, piece.span.kind, path=path)
            windows += [window(*row, index=index) for index, row in enumerate(arrays["windows"].tolist())]
    if reasons := ", ".join(f"{count} for {reason}" for reason, count in left_out.most_common() if reason):
        notes.append(f"Of {len(pieces)} clips, these are left out: {reasons}.")
    if isinstance(make, Stream):
        return windows
    fouls = sum(window.foul for window in windows)
    count = min(fouls, len(windows) - fouls, PAPERS_WINDOWS)
    notes.append(f"Usable clips: {fouls} fouls and {len(windows) - fouls} other events, so {count} of each are used.")
    return _at_most(count, windows)


def _at_most(count: int, items: list) -> list:
    """A sample of `count` with a foul and `count` without, in their order."""
    foul = np.array([(item if isinstance(item, Window) else item.span).kind == "foul" for item in items], bool)
    order = np.random.default_rng(0).permutation(len(items))
    return [items[index] for index in sorted([*order[foul[order]][:count], *order[~foul[order]][:count]])]


def _check_room(folder: Path, needed: float) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if needed > (free := shutil.disk_usage(folder).free):
        advice = "Give --cache a folder on a larger disk."
        raise InputError(f"{folder.parent}: has {free / 1e9:.1f} GB free, and needs {needed / 1e9:.1f} more. {advice}")
