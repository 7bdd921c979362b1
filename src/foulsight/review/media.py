"""Video for the page: the file itself where a browser plays it on our clock, or else converted as it is watched."""

import io
import itertools
import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from threading import Lock

import av
import numpy as np

from foulsight.domain.analysis import Source
from foulsight.domain.arrays import FloatArray
from foulsight.report.clips import even_size, steady_frames
from foulsight.video.frame import Frame
from foulsight.video.reader import Video, open_media, playing_rate_hz
from foulsight.video.soundtrack import decoded_sound
from foulsight.video.writer import VideoWriter

SEGMENT_S = 1.0
LAST_HELD_S = 1.0  # a browser shows a frame only when it has some that follow
MOST_PIXELS, MOST_HZ, CRF = 1920 * 1080, 30.0, 24
SOUND_HZ, AAC_FRAME = 48000, 1024
KEPT_SEGMENTS, KEPT_DECODERS = 64, 4


@dataclass(frozen=True)
class Stream:
    """How the page should play a source."""

    direct: bool
    sound: bool
    rate_hz: float  # of the converted segments
    segment_frames: int
    segments: int


class Media:
    """One source, at the path where it is now."""

    def __init__(self, source: Source, path: Path) -> None:
        self._source, self._path, self._lock = source, path, Lock()
        self._describe()

    @property
    def stream(self) -> Stream:
        with suppress(FileNotFoundError):
            if self._path.stat().st_size > self._size_bytes:  # `watch` is still recording it
                self._describe()
        return self._stream

    def _describe(self) -> None:
        path, self._size_bytes = self._path, self._path.stat().st_size
        self.video = video = Video.open(path)
        with open_media(path) as container:
            sounds = [stream.cctx.name for stream in container.streams.audio if stream.cctx]
            pictures = container.streams.video
            plain = len(pictures) == 1 and (pictures[0].cctx.name, pictures[0].cctx.pix_fmt) == ("h264", "yuv420p")
            direct = plain and "mp4" in container.format.name and set(sounds) <= {"aac", "mp3", "mp3float"}
            # Browsers neither comb out interlacing nor mirror, and disagree on a file that does not start at zero.
            direct = direct and pictures[0].cctx.field_order <= 1 and np.linalg.det(video.to_stored[:, :2]) > 0
            direct = bool(direct and abs(video.first_pts_s) < 0.25 / video.fps)
        rate_hz = playing_rate_hz(video.fps, MOST_HZ)
        frames = max(1, round(SEGMENT_S * rate_hz))
        segments = math.floor(max(self._source.duration_s, video.duration_s) * rate_hz / frames) + 1
        self._stream = Stream(direct, bool(sounds), rate_hz, frames, segments)
        self.segment = lru_cache(KEPT_SEGMENTS)(self._convert)
        # Playing on from the last segment must not decode again from a key frame that may be ten seconds back.
        self._decoders: dict[int, Iterator[Frame]] = {}

    def _convert(self, index: int) -> bytes:
        """Segment `index` as a fragmented MP4 that starts at time zero."""
        stream, size = self._stream, even_size(*self.video.size, MOST_PIXELS)
        first = index * stream.segment_frames
        count = stream.segment_frames + (round(LAST_HELD_S * stream.rate_hz) if index == stream.segments - 1 else 0)
        with self._lock:
            frames = self._decoders.pop(index, None) or steady_frames(
                self.video, itertools.count(first), stream.rate_hz
            )
        output = io.BytesIO()
        options = {"movflags": "frag_keyframe+empty_moov+default_base_moof"}
        with av.open(output, "w", format="mp4", options=options) as container:
            writer = VideoWriter(container, size, stream.rate_hz, CRF)
            writer.stream.cctx.options["preset"] = "ultrafast"  # someone is waiting, and loopback makes size free
            if stream.sound:
                self._add_sound(container, first / stream.rate_hz, count / stream.rate_hz)
            for step in range(count):
                frame = next(frames, None)
                picture = frame.yuv(frame.whole, size) if frame else np.zeros((size[1], size[0], 3), np.uint8)
                writer.add(step / stream.rate_hz, picture)
            container.mux(writer.stream.encode())
        with self._lock:
            self._decoders[index + 1] = frames
            if len(self._decoders) > KEPT_DECODERS:
                del self._decoders[next(iter(self._decoders))]
        return output.getvalue()

    def _add_sound(self, container: av.container.OutputContainer, start_s: float, length_s: float) -> None:
        # AAC fades in and out over a frame, so more is encoded than is kept: segments then join without a click.
        kept = math.ceil(length_s * SOUND_HZ)
        samples = _samples(self.video, start_s - AAC_FRAME / SOUND_HZ, kept + 3 * AAC_FRAME)
        sound = container.add_stream("aac", rate=SOUND_HZ, layout="mono")
        frame = av.AudioFrame.from_ndarray(samples[None], "fltp", "mono")
        frame.sample_rate, frame.pts, frame.time_base = SOUND_HZ, -AAC_FRAME, Fraction(1, SOUND_HZ)
        container.mux([p for p in (*sound.encode(frame), *sound.encode()) if 0 <= (p.pts or 0) < kept])


def _samples(video: Video, start_s: float, count: int) -> FloatArray:
    """`count` mono samples from `start_s`, silent wherever the track has none."""
    samples = np.zeros(count, np.float32)
    resampler, form = None, None
    for frame in decoded_sound(video, start_s - 0.5):
        if frame is None or frame.time is None:
            continue
        if resampler is None or form != (frame.format.name, frame.layout.name, frame.sample_rate):
            form = (frame.format.name, frame.layout.name, frame.sample_rate)
            resampler = av.AudioResampler("flt", "mono", SOUND_HZ)
        for piece in resampler.resample(frame):
            at = round(((piece.time or 0.0) - video.first_pts_s - start_s) * SOUND_HZ)
            if at >= count:
                return samples
            heard = piece.to_ndarray()[0][max(0, -at) : count - at]
            samples[max(0, at) : max(0, at) + len(heard)] = np.nan_to_num(heard).clip(-1, 1)
    return samples
