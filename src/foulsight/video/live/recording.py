"""Keeping a live source as a transport stream, which plays up to its last byte however the run ended."""

import math
from contextlib import ExitStack, suppress
from fractions import Fraction
from pathlib import Path
from uuid import uuid4

import av
from av.bitstream import BitStreamFilterContext

from foulsight.store.files import RECORDING_MARK, TS_PACKET_BYTES
from foulsight.video.frame import Frame
from foulsight.video.writer import TICK

ENCODERS = {"h264": "libx264", "hevc": "libx265"}  # these two are copied as they come
FIRST_S = 10  # no timestamp may be negative, though sound and reordered frames come before the first picture
REORDERED_S = 0.5  # a frame is decoded at most this long before it is shown
SOUND_HZ, AAC_FRAME, SOUND_JUMP_S = 48000, 1024, 0.1


class Recording:
    """One file across reconnections. Packets and frames carry the watch's own clock."""

    def __init__(self, path: Path, size: tuple[int, int], fps: float, codec: str, sound: bool) -> None:
        self.codec, self.fps = codec if codec in ENCODERS else "h264", Fraction(fps).limit_denominator(1001)
        self.size = size[0] // 2 * 2, size[1] // 2 * 2
        self._closing = ExitStack()
        self._file = self._closing.enter_context(path.open("xb"))
        self._file.write((RECORDING_MARK + uuid4().bytes).ljust(TS_PACKET_BYTES, b"\xff"))
        self._file.flush()
        options = {"flush_packets": "1", "max_interleave_delta": "500000"}
        self._output = self._closing.enter_context(av.open(self._file, "w", "mpegts", container_options=options))
        self._pictures = self._output.add_mux_stream(self.codec, self.fps, width=self.size[0], height=self.size[1])
        self._sound = self._output.add_stream("aac", SOUND_HZ, layout="mono") if sound else None
        self._filter: BitStreamFilterContext | None = None
        self._encoder: av.VideoCodecContext | None = None
        self._resampler: av.AudioResampler | None = None
        self._sound_form: tuple[object, ...] = ()
        self._sound_due_s, self._last_sample, self._last_dts = -math.inf, -1, -1

    def connect(self, stream: av.VideoStream, upright: bool) -> None:
        """Copy this connection's packets if that is possible, and otherwise encode its frames."""
        self._filter = self._encoder = None
        if upright and stream.cctx.name == self.codec:
            # RTSP sends the parameter sets once, outside the stream.
            repeat = ",dump_extra" if stream.container.format.name == "rtsp" else ""
            self._filter = BitStreamFilterContext(f"{self.codec}_mp4toannexb{repeat}", stream)
            return
        encoder = av.CodecContext.create(ENCODERS[self.codec], "w")
        assert isinstance(encoder, av.VideoCodecContext)
        encoder.width, encoder.height = self.size
        encoder.pix_fmt, encoder.time_base, encoder.framerate = "yuv420p", TICK, self.fps
        encoder.gop_size, encoder.thread_count = math.ceil(self.fps), 1
        encoder.options = {"preset": "ultrafast", "tune": "zerolatency", "crf": "24"}
        encoder.options |= {"x265-params": "log-level=none"} if self.codec == "hevc" else {}
        self._encoder = encoder

    def add_packet(self, packet: av.Packet) -> None:
        """It empties `packet`, so decode that first."""
        if self._filter:
            time_base = packet.time_base
            try:
                filtered = self._filter.filter(packet)
            except av.FFmpegError:  # damaged beyond reading
                return
            for each in filtered:
                self._write(each, float(time_base))

    def add_frame(self, frame: Frame) -> None:
        if self._encoder:
            picture = av.VideoFrame.from_ndarray(frame.yuv(frame.whole, self.size), "yuv420p")
            picture.pts, picture.time_base = round(frame.time_s / TICK), TICK
            for packet in self._encoder.encode(picture):
                self._write(packet, float(TICK))

    def add_sound(self, frame: av.AudioFrame) -> None:
        """Sound is always encoded: cameras send codecs that a transport stream cannot hold, and it costs little."""
        if not self._sound or frame.time is None:
            return
        form = frame.format.name, frame.layout.name, frame.sample_rate
        if not self._resampler or form != self._sound_form or abs(frame.time - self._sound_due_s) > SOUND_JUMP_S:
            self._resampler = av.AudioResampler("fltp", "mono", SOUND_HZ, AAC_FRAME)
        self._sound_form, self._sound_due_s = form, frame.time + frame.samples / frame.sample_rate
        try:
            pieces = self._resampler.resample(frame)
        except av.FFmpegError:  # a damaged header can declare channels that cannot be mixed
            return
        for piece in pieces:
            if (sample := round(((piece.time or 0) + FIRST_S) * SOUND_HZ)) > self._last_sample:
                copy = av.AudioFrame.from_ndarray(piece.to_ndarray(), "fltp", "mono")  # `piece` may be `frame` itself
                copy.sample_rate, copy.pts, copy.time_base = SOUND_HZ, sample, Fraction(1, SOUND_HZ)
                self._output.mux(self._sound.encode(copy))
                self._last_sample = sample

    def close(self) -> None:
        self._closing.close()

    def _write(self, packet: av.Packet, tick_s: float) -> None:
        assert packet.pts is not None
        pts_s = packet.pts * tick_s
        dts_s = pts_s - REORDERED_S if packet.dts is None else packet.dts * tick_s
        pts, dts = (round((stamp_s + FIRST_S) / TICK) for stamp_s in (pts_s, dts_s))
        self._last_dts = max(dts, self._last_dts + 1)
        packet.stream, packet.time_base, packet.duration = self._pictures, TICK, 0
        packet.pts, packet.dts = max(pts, self._last_dts), self._last_dts
        with suppress(av.InvalidDataError):  # a damaged packet
            self._output.mux(packet)
        self._file.flush()
