"""A video's sound as a stream of short spectrograms on the video's clock, whatever state the track is in."""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

import av
import numpy as np
from av.stream import Discard
from numpy.lib.stride_tricks import sliding_window_view
from scipy import fft

from foulsight.domain.arrays import FloatArray
from foulsight.video.reader import Video, decode, open_media

RATE_HZ = 12000  # holds the highest whistle, with room above it to measure the background
WINDOW, HOP = 384, 120  # samples
STEP_S, BIN_HZ = HOP / RATE_HZ, RATE_HZ / WINDOW
TAPER = (np.hanning(WINDOW) * 4 / WINDOW).astype(np.float32)  # a full-scale tone has a power of 1
SILENCE = 1e-11  # a power just above the rounding noise of 16-bit sound

PIECE_S = 1  # sound leaves the resampler in pieces, and neighbouring stretches share one
STRETCH_PIECES = 16
MARGIN_S = 3  # heard beyond the span that was asked for: the length of a long whistle
SHORTEST_S = 0.5  # a shorter scrap of sound lies between damaged packets, or has a wild timestamp
JUMP_S = 0.1  # timestamps jitter by less than this

Piece = tuple[float, FloatArray]  # its time, and its samples


@dataclass(frozen=True)
class Stretch:
    """Unbroken sound. Rows outside `own` belong to its neighbours, and are there for filters to look at."""

    first_step: int  # row r is centred on (first_step + r) * STEP_S
    power: FloatArray  # [row, bin]
    own: slice

    def band_levels_db(self, low_hz: float, width_hz: float, count: int) -> FloatArray:
        """[row, band] for `count` bands side by side."""
        band = (np.arange(self.power.shape[1]) * BIN_HZ - low_hz) // width_hz
        return 10 * np.log10(np.einsum("rb,kb->rk", self.power, band == np.arange(count)[:, None]))


def stretches(video: Video, start_s: float = 0.0, end_s: float = math.inf) -> Iterator[Stretch]:
    """The sound from a little before `start_s` to a little after `end_s`, without the parts that are damaged."""
    return stretches_of(decoded_sound(video, start_s - MARGIN_S), video.first_pts_s, start_s, end_s)


def stretches_of(
    frames: Iterable[av.AudioFrame | None], zero_s: float, start_s: float, end_s: float
) -> Iterator[Stretch]:
    """The same, from `frames` as `decoded_sound` gives them. The video's clock starts at their `zero_s`."""
    held: list[Piece] = []
    reached_s, continued = -math.inf, False
    for piece in _pieces(frames, zero_s):
        if piece is not None and piece[0] < max(reached_s - JUMP_S, start_s - MARGIN_S):
            continue  # where the timestamps start again, the picture is left out too
        if held and (piece is None or len(held) == STRETCH_PIECES):
            if sum(len(samples) for _, samples in held) >= SHORTEST_S * RATE_HZ:
                yield _stretch(held, continued, continues=piece is not None)
            continued = piece is not None
            held = held[-1:] if continued else []
        if piece is not None:
            held.append(piece)
            if len(piece[1]) >= SHORTEST_S * RATE_HZ:
                reached_s = piece[0] + len(piece[1]) / RATE_HZ
            if reached_s > end_s + MARGIN_S:
                yield _stretch(held, continued, continues=False)
                return


def _stretch(pieces: list[Piece], continued: bool, continues: bool) -> Stretch:
    samples = np.nan_to_num(np.concatenate([samples for _, samples in pieces])).clip(-4, 4)
    # Rows lie on one grid for the whole video, so that what is heard does not depend on where listening began.
    first_step, late = divmod(round(pieces[0][0] * RATE_HZ) + WINDOW // 2 + HOP - 1, HOP)
    windows = sliding_window_view(samples[HOP - 1 - late :], WINDOW)[::HOP]
    power = np.square(np.abs(fft.rfft(windows * TAPER))) + np.float32(SILENCE)
    half = round(PIECE_S / 2 / STEP_S)
    stop = round(len(samples) / HOP) - half if continues else len(power)
    return Stretch(first_step, power, slice(half if continued else 0, stop))


def _pieces(frames: Iterable[av.AudioFrame | None], zero_s: float) -> Iterator[Piece | None]:
    """Mono sound at RATE_HZ, with None at every break in it and at its end."""
    resampler, form, due_s = None, None, 0.0
    for frame in frames:
        this = frame and (frame.format.name, frame.layout.name, frame.sample_rate)
        time_s = frame.time if frame else None
        if resampler and (this != form or time_s is None or abs(time_s - due_s) > JUMP_S):
            yield from _resampled(resampler, None, zero_s)
            yield None
            resampler = None
        if frame and time_s is not None:
            if resampler is None:
                resampler = av.AudioResampler("flt", "mono", RATE_HZ, frame_size=PIECE_S * RATE_HZ, threads=1)
            form, due_s = this, time_s + frame.samples / frame.sample_rate
            yield from _resampled(resampler, frame, zero_s)


def _resampled(resampler: av.AudioResampler, frame: av.AudioFrame | None, zero_s: float) -> list[Piece]:
    try:
        return [((out.time or 0.0) - zero_s, out.to_ndarray()[0]) for out in resampler.resample(frame)]
    except av.FFmpegError:  # a damaged header can declare channels that cannot be mixed
        return []


def decoded_sound(video: Video, start_s: float) -> Iterator[av.AudioFrame | None]:
    """Frames from about `start_s`, timed on the container's clock, with None for each ruined packet and at the end.

    Errors of the disk itself are raised.
    """
    with open_media(video.path) as container:
        stream = next((stream for stream in container.streams.audio if stream.cctx), None)
        if stream is None:
            return
        if start_s > 0:
            with suppress(av.FFmpegError):  # a file that cannot seek is read from its start
                container.seek(int((start_s + video.first_pts_s) * av.time_base))
        for other in container.streams:
            if other.index != stream.index:
                other.discard = Discard.all  # the picture's bytes are not even read
        yield from decode(container, stream)
    yield None
