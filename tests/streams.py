"""A live server on the loopback interface. It sends a clip over HTTP or RTSP, at its own pace, again and again."""

import base64
import itertools
import re
import socket
import socketserver
import struct
import time
from contextlib import suppress
from threading import Event, Thread

import av
from av.bitstream import BitStreamFilterContext

RTP_PAYLOAD_BYTES = 1400


class LiveServer:
    """`clip` is H.264. `sent` has a dict for each connection: when each frame left, by its time in that connection.

    A connection ends after `each_s` of video. `pace` over 1 is faster than life.
    """

    def __init__(self, clip, scheme="http", login="", each_s=float("inf"), pace=1.0, container="mpegts"):
        self.clip, self.scheme, self.login, self.each_s, self.pace = clip, scheme, login, each_s, pace
        self.container, self.port, self.sent = container, 0, []

    @property
    def url(self):
        return f"{self.scheme}://{self.login}{'@' * bool(self.login)}127.0.0.1:{self.port}/live"

    def start(self):
        """On the same port as before."""
        self._stopped = Event()
        self._server = _Server(("127.0.0.1", self.port), lambda connection, *_: self._serve(connection))
        self.port = self._server.server_address[1]
        Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def stop(self, *_):
        self._stopped.set()
        self._server.shutdown()
        self._server.server_close()

    __enter__, __exit__ = start, stop

    def _serve(self, connection):
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with suppress(OSError, av.FFmpegError), connection.makefile("rb") as requests:
            while request := b"".join(itertools.takewhile(bytes.strip, requests)).decode():
                number = re.search(r"CSeq: \d+\r\n", request)
                version, head = ("RTSP/1.0", number[0]) if number else ("HTTP/1.0", "")
                if self.login and base64.b64encode(self.login.encode()).decode() not in request:
                    asks = 'WWW-Authenticate: Basic realm="camera"\r\nContent-Length: 0\r\n'
                    connection.sendall(f"{version} 401 Unauthorized\r\n{head}{asks}\r\n".encode())
                    if number:
                        continue
                    return
                connection.sendall(f"{version} 200 OK\r\n{head}{self._answer(request.split()[0])}".encode())
                if request.startswith(("GET", "PLAY")):
                    return (self._send_rtp if number else self._send_container)(connection)

    def _answer(self, method):
        if method == "DESCRIBE":
            with av.open(self.clip) as clip:
                stream = clip.streams.video[0]
                units = _units(BitStreamFilterContext("h264_mp4toannexb", stream), next(clip.demux(stream)))
            sets = ",".join(base64.b64encode(unit).decode() for unit in units if unit[0] & 31 in (7, 8))
            lines = ("v=0", "s=live", "c=IN IP4 127.0.0.1", "m=video 0 RTP/AVP 96", "a=rtpmap:96 H264/90000",
                     f"a=fmtp:96 packetization-mode=1;sprop-parameter-sets={sets}", "a=control:track", "")  # fmt: skip
            body = "\r\n".join(lines)
            return f"Content-Type: application/sdp\r\nContent-Length: {len(body)}\r\n\r\n{body}"
        return "Session: 1\r\nTransport: RTP/AVP/TCP;unicast;interleaved=0-1\r\n\r\n" if method == "SETUP" else "\r\n"

    def _packets(self, clip, streams):
        sent, began_s, stopped = {}, time.monotonic(), self._stopped
        self.sent.append(sent)
        video = clip.streams.video[0]
        for offset_s in itertools.count(0, float(video.duration * video.time_base)):
            clip.seek(0)
            for packet in clip.demux(*streams):
                if packet.dts is None or packet.pts < 0:
                    continue
                ticks = round(offset_s / float(packet.time_base))
                packet.pts, packet.dts = packet.pts + ticks, packet.dts + ticks
                if packet.stream_index == video.index:
                    time_s = float(packet.dts * packet.time_base)
                    if time_s >= self.each_s or stopped.wait(began_s + time_s / self.pace - time.monotonic()):
                        return
                    sent[round(float(packet.pts * packet.time_base), 2)] = time.monotonic()
                yield packet

    def _send_container(self, connection):
        options = {"flush_packets": "1", "max_interleave_delta": "1"}
        options |= {"pes_payload_size": "0"} if self.container == "mpegts" else {}
        with (
            av.open(self.clip) as clip,
            connection.makefile("wb", buffering=0) as file,
            av.open(file, "w", self.container, container_options=options) as output,
        ):
            copies = [output.add_stream_from_template(stream) for stream in clip.streams]
            for packet in self._packets(clip, clip.streams):
                packet.stream = copies[packet.stream_index]
                with suppress(av.ArgumentError):  # a loop's last sound can overlap the next one's first
                    output.mux(packet)

    def _send_rtp(self, connection):
        """As many cameras do, it sends the parameter sets only in the description."""
        numbers = itertools.count()
        with av.open(self.clip) as clip:
            annex_b = BitStreamFilterContext("h264_mp4toannexb", clip.streams.video[0])
            for packet in self._packets(clip, clip.streams.video):
                stamp = round(float(packet.pts * packet.time_base) * 90000) + 1000
                parts = [p for unit in _units(annex_b, packet) if unit[0] & 31 not in (7, 8) for p in _fragments(unit)]
                for part in parts:
                    head = (
                        0x24,
                        0,
                        12 + len(part),
                        0x80,
                        96 | 128 * (part is parts[-1]),
                        next(numbers) % 65536,
                        stamp,
                        1,
                    )
                    connection.sendall(struct.pack("!BBHBBHII", *head) + part)


class _Server(socketserver.ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True


def _units(annex_b, packet):
    return re.split(b"\0?\0\0\1", b"".join(map(bytes, annex_b.filter(packet))))[1:]


def _fragments(unit):
    """RFC 6184's FU-A."""
    if len(unit) <= RTP_PAYLOAD_BYTES:
        return [unit]
    starts = range(1, len(unit), RTP_PAYLOAD_BYTES)
    flags = [128 * (at == starts[0]) | 64 * (at == starts[-1]) for at in starts]
    return [
        bytes([unit[0] & 0xE0 | 28, unit[0] & 31 | flag]) + unit[at : at + RTP_PAYLOAD_BYTES]
        for at, flag in zip(starts, flags, strict=True)
    ]
