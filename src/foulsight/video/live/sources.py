"""Files, cameras and network streams as one kind of thing: frames on one clock, with notices between them."""

import math
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import Literal, TypeVar

import av
import numpy as np
from av.container import InputContainer
from av.stream import Discard

from foulsight.domain.arrays import FloatArray
from foulsight.domain.errors import InputError
from foulsight.domain.sounds import Sounds
from foulsight.video.audio import listen, sounds_in
from foulsight.video.frame import Frame
from foulsight.video.live.address import Address
from foulsight.video.live.recording import Recording
from foulsight.video.reader import DAMAGED, Video, display_geometry, picture_stream, playing_rate_hz, slot_at
from foulsight.video.soundtrack import MARGIN_S, stretches_of

RETRY_S = (0.25, 0.5, 1.0, 2.0)  # the last goes on for ever
JUMP_S = 2.0  # timestamps that run this much further than the wall clock have been reset
AFTER_JUMP_S = 0.5  # room for the reordered frames that came before
PICTURE_WITHIN_S = 30.0
HEARD_S = 15.0
UNEXPLAINED = ("Input/output error", "Invalid data")  # all that FFmpeg says when it does not trust a server
CERTIFICATE = " Its certificate may not be trusted: see Sources in docs/watch.md."
HD_PIXELS = 1920 * 1088

T = TypeVar("T")
MostHz = Callable[[tuple[int, int]], float]  # the rate to thin frames of this size to


@dataclass(frozen=True)
class Notice:
    kind: Literal["disconnected", "reconnected", "dropped", "gap"]
    start_s: float
    end_s: float
    reason: str
    frames: int = 0


class FileSource:
    ends, stamped, waited_s = True, True, 0.0

    def __init__(self, path: Path) -> None:
        self.video = Video.open(path)
        if not self.video.duration_s:
            raise InputError(f"{path}: is a single picture. Use `foulsight judge` for it.")
        self.name, self.fps, self.skip_to_s = str(path), self.video.fps, 0.0

    def items(self, most_hz: MostHz, stop: Event) -> Generator[Frame | Notice, None, None]:
        gaps: list[Notice] = []
        while self.skip_to_s < self.video.duration_s:
            for frame in self.video.frames(
                self.skip_to_s, math.inf, most_hz(self.video.size), lambda *gap: gaps.append(Notice("gap", *gap))
            ):
                while gaps:
                    yield gaps.pop(0)
                yield frame
                if self.skip_to_s > frame.time_s:
                    break
            else:
                break
        yield from gaps

    def listen(self, start_s: float, end_s: float) -> Sounds:
        return listen(self.video, start_s, end_s)


class StreamSource:
    """Its clock starts at the first frame, follows the timestamps, and follows the wall clock across a break."""

    def __init__(self, address: Address, record_to: Path | None = None) -> None:
        self.address, self.record_to, self.name = address, record_to, address.name
        self.ends = False  # whether it is only a file on a server
        self.stamped = True  # or else frames are timed by their arrival, and so must never be kept waiting
        self.fps, self.waited_s, self.skip_to_s = 25.0, 0.0, -math.inf
        self._size: tuple[int, int] | None = None
        self._recording: Recording | None = None
        self._heard: deque[av.AudioFrame] = deque()
        self._shift_s: float | None = None  # from this connection's timestamps to our clock
        self._packet_s, self._packet_wall_s, self._frame_s = -math.inf, 0.0, -math.inf

    def items(self, most_hz: MostHz, stop: Event) -> Generator[Frame | Notice, None, None]:
        """A source that never gave a frame is an `InputError`. One that did is tried again until `stop`."""
        failures, lost_s, slot = 0, 0.0, None
        try:
            while not stop.is_set():
                cause = "the stream ended"
                try:
                    for item in self._connection(stop):
                        if isinstance(item, Notice):
                            yield item
                            continue
                        if failures:
                            yield Notice("reconnected", lost_s, item.time_s, "the stream was interrupted")
                        failures, before = 0, slot
                        slot = slot_at(item.time_s, playing_rate_hz(self.fps, most_hz(item.size)))
                        if slot != before:
                            yield item
                except _Lost as lost:
                    cause = str(lost)
                except InputError as error:  # it may come back as it was
                    cause = str(error).removeprefix(f"{self.name}: ").removesuffix(".")
                if stop.is_set():
                    return
                if self._size is None:
                    secure = self.name.startswith(("https:", "rtsps:")) and cause.startswith(UNEXPLAINED)
                    raise InputError(f"{self.name}: cannot be watched ({cause}).{CERTIFICATE * secure}")
                if self.ends:
                    if cause != "the stream ended":
                        yield Notice("gap", self._frame_s, self._frame_s, f"the picture ends early: {cause}")
                    return
                if not failures:
                    lost_s = self._frame_s
                    yield Notice("disconnected", lost_s, lost_s, cause)
                stop.wait(RETRY_S[min(failures, len(RETRY_S) - 1)])
                failures += 1
        finally:
            if self._recording:
                self._recording.close()

    def listen(self, start_s: float, end_s: float) -> Sounds:
        """Within the last HEARD_S. Any thread may call it."""
        frames = [frame for frame in self._heard.copy() if (frame.time or 0) >= start_s - MARGIN_S]
        return sounds_in(stretches_of([*frames, None], 0.0, start_s, end_s), start_s, end_s)

    def _connection(self, stop: Event) -> Iterator[Frame | Notice]:
        with self._from_source(self.address.open) as container:
            pictures, sound = self._choose(container)
            to_stored: FloatArray | None = None
            unrecorded: list[av.Packet] = []
            skipping, pictured_s, self._shift_s = False, self.waited_s, None
            for packet in self._packets(container, stop):
                if self.waited_s - pictured_s > PICTURE_WITHIN_S:
                    raise _Lost("no picture comes")
                if sound and packet.stream_index == sound.index:
                    self._hear(packet)
                if packet.stream_index != pictures.index or not self._place(packet):
                    continue
                skipping = self._packet_s < self.skip_to_s or (skipping and not packet.is_keyframe)
                decoded = [] if skipping else _decoded(packet)
                pictured_s = self.waited_s if decoded else pictured_s
                if decoded and to_stored is None:
                    to_stored = self._begin(decoded[0], pictures, bool(sound))
                # How to record is known only with the first frame, which may come some packets late.
                unrecorded += [packet] if packet.size else []
                while to_stored is not None and unrecorded:
                    earliest = unrecorded.pop(0)
                    if self._recording:
                        self._recording.add_packet(earliest)
                if to_stored is not None:
                    yield from self._frames(decoded, to_stored, float(pictures.time_base))

    def _from_source(self, call: Callable[[], T]) -> T:
        """Every read goes through here: FFmpeg's errors hold the whole address, and only their cause may get out."""
        began_s = time.monotonic()
        try:
            return call()
        except av.FFmpegError as error:
            cause = "no answer" if isinstance(error, av.ExitError) else error.strerror
        except ValueError:  # PyAV's, for a device that this build of FFmpeg lacks
            cause = "this kind of source is not supported here"
        finally:
            self.waited_s += time.monotonic() - began_s
        raise _Lost(cause)

    def _packets(self, container: InputContainer, stop: Event) -> Iterator[av.Packet]:
        packets = container.demux()
        while not stop.is_set() and (packet := self._from_source(lambda: next(packets, None))) is not None:
            yield packet

    def _choose(self, container: InputContainer) -> tuple[av.VideoStream, av.AudioStream | None]:
        pictures = picture_stream(self.name, container)
        sound = next((stream for stream in container.streams.audio if stream.cctx), None)
        for other in container.streams:
            if other.index not in (pictures.index, sound and sound.index):
                other.discard = Discard.all  # a playlist's other qualities are then not fetched
        # Each frame thread delays the picture by a frame, so they are used only where one core would not keep up.
        large = pictures.cctx.width * pictures.cctx.height > HD_PIXELS
        pictures.cctx.thread_type, pictures.cctx.thread_count = "AUTO" if large else "SLICE", 4
        if self._size is None:
            listed = container.format.name in ("hls", "rtsp")
            self.ends = bool(container.duration) if listed else bool(container.size) and not self.address.format
            rates = (float(rate or 0) for rate in (pictures.average_rate, pictures.guessed_rate))
            self.fps = next((rate for rate in rates if 1 <= rate <= 240), self.fps)
        self.stamped = self.ends or container.format.name != "mpjpeg"  # FFmpeg invents timestamps for that
        return pictures, sound

    def _place(self, packet: av.Packet) -> bool:
        """Put a picture's packet on our clock. False until a connection's first key frame."""
        if self._shift_s is None and not packet.is_keyframe:
            return False
        if not packet.size:
            return True  # it drains the decoder
        wall_s, tick_s = time.monotonic(), float(packet.time_base)
        if packet.pts is None:  # as RTSP's first is
            packet.pts = 0 if self._shift_s is None else round((self._packet_s + 1 / self.fps - self._shift_s) / tick_s)
        if packet.dts is not None and not 0 <= (packet.pts - packet.dts) * tick_s < JUMP_S:
            packet.dts = None  # damaged
        stamp_s, passed_s = packet.pts * tick_s, wall_s - self._packet_wall_s
        if self._packet_s == -math.inf:
            self._shift_s = -stamp_s
        elif self._shift_s is None or not -JUMP_S < stamp_s + self._shift_s - self._packet_s < passed_s + JUMP_S:
            self._shift_s = max(self._packet_s, self._frame_s) + max(passed_s, AFTER_JUMP_S) - stamp_s
        elif not self.stamped:
            self._shift_s = self._packet_s + max(passed_s, 0.001) - stamp_s
        self._packet_s, self._packet_wall_s = stamp_s + self._shift_s, wall_s
        _shift(packet, self._shift_s)
        return True

    def _begin(self, first: av.VideoFrame, pictures: av.VideoStream, sound: bool) -> FloatArray:
        """The first connection's size is kept. A later picture of another size is stretched to it."""
        size, to_stored = display_geometry(self.name, first, pictures)
        upright = bool(to_stored[0, 0] > 0 and to_stored[1, 1] > 0)
        self._size = self._size or size
        if self.record_to and not self._recording:
            codec = pictures.cctx.name if upright else ""
            self._recording = Recording(self.record_to, self._size, self.fps, codec, sound)
        if self._recording:
            self._recording.connect(pictures, upright)
        return to_stored * np.r_[np.divide(size, self._size), 1]

    def _frames(self, decoded: list | None, to_stored: FloatArray, tick_s: float) -> Iterator[Frame | Notice]:
        assert self._size
        if decoded is None or any(each.is_corrupt for each in decoded):
            yield Notice("gap", self._packet_s, self._packet_s + 1 / self.fps, DAMAGED)
        for each in decoded or ():
            if each.pts is not None and (time_s := round(each.pts * tick_s, 6)) > max(self._frame_s, -1e-3):
                self._frame_s = time_s
                frame = Frame.from_decoded(each, time_s, self._size, to_stored)
                if self._recording:
                    self._recording.add_frame(frame)
                yield frame

    def _hear(self, packet: av.Packet) -> None:
        if self._shift_s is None or packet.pts is None:
            return
        _shift(packet, self._shift_s)
        for frame in _decoded(packet) or ():
            if frame.time is not None and abs(frame.time - self._packet_s) < HEARD_S / 2:
                if self._recording:
                    self._recording.add_sound(frame)
                self._heard.append(frame)
        while self._heard and (self._heard[0].time or 0) < self._packet_s - HEARD_S:
            self._heard.popleft()


class _Lost(Exception):
    """A connection failed. The text is safe to show."""


def _shift(packet: av.Packet, by_s: float) -> None:
    ticks = round(by_s / float(packet.time_base))
    packet.pts, packet.dts = (None if stamp is None else stamp + ticks for stamp in (packet.pts, packet.dts))


def _decoded(packet: av.Packet) -> list | None:
    """None if the packet is beyond repair."""
    with suppress(av.FFmpegError):
        return packet.decode()
    return None
