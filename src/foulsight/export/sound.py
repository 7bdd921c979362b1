"""Carrying a stretch of a video's sound over to a clip, in step with its pictures."""

from contextlib import suppress
from fractions import Fraction

import av
import numpy as np

from foulsight.domain.arrays import FloatArray
from foulsight.video.reader import Video, open_media
from foulsight.video.soundtrack import JUMP_S, decoded_sound

RATE_HZ, BITS_PER_S = 48000, 96000
RUN_UP_S = 1.0  # a seek can land late, and a decoder's first frames after one are not clean


def has_sound(video: Video) -> bool:
    with open_media(video.path) as container:
        return any(stream.cctx for stream in container.streams.audio)


def read_sound(video: Video, start_s: float, end_s: float) -> FloatArray:
    """Stereo [channel, sample], silent wherever the file has no sound or it is damaged."""
    sound = np.zeros((2, round((end_s - start_s) * RATE_HZ)), np.float32)
    resampler, form, at = None, None, 0
    for frame in decoded_sound(video, start_s - RUN_UP_S):
        if frame is None or frame.time is None:
            continue
        time_s = frame.time - video.first_pts_s
        if time_s > end_s + JUMP_S:
            break
        # Each frame follows the last unless the timestamps jump: placing each by its own would click.
        due, this = round((time_s - start_s) * RATE_HZ), (frame.format.name, frame.layout.name, frame.sample_rate)
        if resampler is None or this != form or abs(due - at) > JUMP_S * RATE_HZ:
            resampler, form, at = av.AudioResampler("fltp", "stereo", RATE_HZ), this, due
        with suppress(av.FFmpegError):  # a damaged header can declare channels that cannot be mixed
            for piece in resampler.resample(frame):
                first, last = max(at, 0), min(at + piece.samples, sound.shape[1])
                if first < last:
                    sound[:, first:last] = piece.to_ndarray()[:, first - at : last - at]
                at += piece.samples
    return np.nan_to_num(sound, copy=False).clip(-1, 1, out=sound)


class SoundWriter:
    """An AAC track, written a picture's worth at a time so that the file stays interleaved."""

    def __init__(self, container: av.container.OutputContainer) -> None:
        self._container = container
        self._stream = container.add_stream("aac", rate=RATE_HZ, layout="stereo", options={"aac_coder": "fast"})
        self._stream.cctx.bit_rate = BITS_PER_S
        self._written = 0
        self.cue(None)

    def cue(self, sound: FloatArray | None) -> None:
        """What to write next. Silence follows it."""
        self._cued = np.zeros((2, 0), np.float32) if sound is None else sound

    def write_until(self, time_s: float) -> None:
        count = round(time_s * RATE_HZ) - self._written
        piece, self._cued = self._cued[:, :count], self._cued[:, count:]
        frame = av.AudioFrame.from_ndarray(np.pad(piece, ((0, 0), (0, count - piece.shape[1]))), "fltp", "stereo")
        frame.sample_rate, frame.time_base, frame.pts = RATE_HZ, Fraction(1, RATE_HZ), self._written
        self._container.mux(self._stream.encode(frame))
        self._written += count

    def close(self) -> None:
        self._container.mux(self._stream.encode())
