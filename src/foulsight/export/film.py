"""Shots from any of a match's files, played one after another into one MP4, with their sound."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from foulsight.domain.analysis import Source
from foulsight.domain.arrays import Image
from foulsight.domain.errors import InputError
from foulsight.domain.match import Match
from foulsight.export.shots import Shot
from foulsight.export.sound import SoundWriter, has_sound, read_sound
from foulsight.formats.times import timestamp
from foulsight.report.clips import steady_frames
from foulsight.video.frame import Frame
from foulsight.video.reader import Video
from foulsight.video.writer import VideoWriter, writing

Size = tuple[int, int]
Painter = Callable[[Frame], Image]


class Footage:
    """A match's videos, each opened once."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self._videos: dict[Source, Video] = {}

    def video(self, source: Source) -> Video:
        if source not in self._videos:
            self._videos[source] = Video.open(self.match.path_of(source))
        return self._videos[source]


class Film:
    def __init__(self, footage: Footage, writer: VideoWriter, size: Size, fps: float, with_sound: bool) -> None:
        self._footage, self._writer, self._size, self._fps = footage, writer, size, fps
        self._sound = SoundWriter(writer.container) if with_sound else None
        self._frames = 0

    def play(self, shot: Shot, paint: Painter | None = None) -> None:
        """`paint` makes each picture from a frame. Sound is kept only at the file's own speed."""
        video, rate_hz = self._footage.video(shot.source), self._fps / shot.rate
        first = round(shot.start_s * rate_hz)
        indices = range(first, first + max(1, round((shot.end_s - shot.start_s) * rate_hz)))
        if self._sound and shot.rate == 1:
            self._sound.cue(read_sound(video, first / rate_hz, indices.stop / rate_hz))
        before, shown, picture = self._frames, None, np.empty(0, np.uint8)
        for frame in steady_frames(video, indices, rate_hz):
            if frame is not shown:
                shown, picture = frame, paint(frame) if paint else self._plain(frame)
            self._writer.add(self._frames / self._fps, picture)
            self._frames += 1
            if self._sound:
                self._sound.write_until(self._frames / self._fps)
        if self._sound:
            self._sound.cue(None)
        if self._frames == before:
            raise InputError(f"{video.path}: has no picture at {timestamp(max(0.0, shot.start_s))}. It may be cut off.")

    def close(self) -> None:
        if self._sound:
            self._sound.close()

    def _plain(self, frame: Frame) -> Image:
        if fitted(frame.size, self._size) == self._size:
            return frame.yuv(frame.whole, self._size)
        return letterboxed(frame.rgb(frame.whole, fitted(frame.size, self._size)), self._size)


@contextmanager
def filming(footage: Footage, path: Path, shots: Sequence[Shot], size: Size, fps: float, crf: int) -> Iterator[Film]:
    """A film for these shots. It has a sound track if any of them has sound."""
    with_sound = any(has_sound(footage.video(source)) for source in {shot.source for shot in shots if shot.rate == 1})
    with writing(path, size, fps, crf) as writer:
        film = Film(footage, writer, size, fps, with_sound)
        yield film
        film.close()


def cut(footage: Footage, path: Path, shots: Sequence[Shot], size: Size, fps: float, crf: int) -> None:
    with filming(footage, path, shots, size, fps, crf) as film:
        for shot in shots:
            film.play(shot)


def fitted(shape: tuple[float, float], size: Size) -> Size:
    """The largest even size of this shape that fits in `size`. Bars of a pixel or two are not worth having."""
    scale = min(size[0] / shape[0], size[1] / shape[1])
    width, height = (max(2, 2 * round(side * scale / 2)) for side in shape)
    return size if size[0] - width <= 4 and size[1] - height <= 4 else (width, height)


def letterboxed(picture: Image, size: Size) -> Image:
    rows, columns = size[1] - picture.shape[0], size[0] - picture.shape[1]
    if not rows and not columns:
        return picture
    return np.pad(picture, ((rows // 2, rows - rows // 2), (columns // 2, columns - columns // 2), (0, 0)))
