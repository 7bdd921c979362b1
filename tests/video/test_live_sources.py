import http.server
import itertools
import socket
import time
import traceback
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from threading import Event, Thread
from types import SimpleNamespace

import av
import pytest
from hypothesis import given
from hypothesis import strategies as st

from foulsight import InputError
from foulsight.store.files import fingerprint
from foulsight.video.frame import Frame
from foulsight.video.live import feed
from foulsight.video.live.address import Address, address_of
from foulsight.video.live.sources import FileSource, Notice, StreamSource
from foulsight.video.reader import Video
from tests.streams import LiveServer

PATTERN = "testsrc2=size=160x96:rate=25:duration=2"
pytestmark = pytest.mark.filterwarnings("ignore:The demuxer did not use")


def every(_):
    return 100


@pytest.fixture(scope="module")
def clip(ffmpeg, tmp_path_factory):
    path = tmp_path_factory.mktemp("live") / "clip.mp4"
    sources = "-f", "lavfi", "-i", PATTERN, "-f", "lavfi", "-i", "sine=duration=2"
    return ffmpeg(*sources, "-pix_fmt", "yuv420p", "-g", 10, "-movflags", "+faststart", path)


def read(source, record_to=None, most=1000):
    live = StreamSource(source if isinstance(source, Address) else address_of(source), record_to)
    with closing(live.items(every, Event())) as items:
        taken = list(itertools.islice(items, most))
    return [item for item in taken if isinstance(item, Frame)], [item for item in taken if isinstance(item, Notice)]


def assert_recorded(frames, path, tolerance=0):
    """The recording holds the same pictures at the same times. Its last may lack those that it refers to."""
    recorded = list(Video.open(path).frames())[: len(frames) - 3]
    assert [f.time_s for f in recorded] == pytest.approx([f.time_s for f in frames[:-3]], abs=1e-3)
    for ours, theirs in zip(frames, recorded, strict=False):
        assert abs(ours.grey((32, 32)).astype(int) - theirs.grey((32, 32))).mean() <= tolerance


@contextmanager
def serving_folder(folder, redirect=None):
    class Handler(http.server.SimpleHTTPRequestHandler):
        def do_GET(self):
            if not redirect:
                return super().do_GET()
            self.send_response(302)
            self.send_header("Location", redirect)
            self.end_headers()

        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize(("scheme", "container"), [("http", "mpegts"), ("http", "flv"), ("rtsp", "")])
def test_a_dropped_stream_is_rejoined_on_one_clock_and_copied_into_one_recording(clip, tmp_path, scheme, container):
    with LiveServer(clip, scheme, "bob:hunter2", each_s=1.9, pace=20, container=container) as server:
        frames, notices = read(server.url, tmp_path / "kept.ts", most=75)
    times = [frame.time_s for frame in frames]
    lost, back = (notice for notice in notices if notice.kind != "gap")
    assert (lost.kind, back.kind) == ("disconnected", "reconnected")
    assert times[0] == 0 and times == sorted(set(times)) and 1.6 < lost.end_s < back.end_s < times[-1]
    assert_recorded([frame for frame in frames if frame.time_s < 1.6], tmp_path / "kept.ts")
    rejoined = next(Video.open(tmp_path / "kept.ts").frames(back.end_s - 0.01))
    assert rejoined.time_s == pytest.approx(back.end_s, abs=1e-3)
    assert (rejoined.grey((32, 32)) == frames[0].grey((32, 32))).all()


def test_a_stream_may_come_back_in_another_codec_and_size(clip, ffmpeg, tmp_path):
    other = ffmpeg("-i", clip, "-an", "-s", "320x192", "-c:v", "mpeg2video", "-q:v", 2, tmp_path / "other.mp4")
    with LiveServer(clip, each_s=1.9, pace=20) as server:
        live = StreamSource(address_of(server.url), tmp_path / "kept.ts")
        with closing(live.items(every, Event())) as items:
            first, server.clip = next(items), other
            later = [item for item in itertools.islice(items, 70) if isinstance(item, Frame)][-1]
    recorded = next(Video.open(tmp_path / "kept.ts").frames(later.time_s - 0.01))
    assert later.size == first.size == (160, 96) and later.planes[0].shape == (192, 320)
    assert abs(recorded.grey((32, 32)).astype(int) - later.grey((32, 32))).mean() < 4


def test_a_damaged_stream_is_watched_and_recorded_as_far_as_it_can_be(clip, ffmpeg, tmp_path):
    damaged = bytearray(ffmpeg("-stream_loop", 1, "-i", clip, "-c", "copy", tmp_path / "damaged.ts").read_bytes())
    for at in range(len(damaged) // 4, len(damaged) // 2, 97):
        damaged[at] ^= 0x55
    (tmp_path / "damaged.ts").write_bytes(damaged)
    with serving_folder(tmp_path) as root:
        frames, notices = read(f"{root}/damaged.ts", tmp_path / "kept.ts")
    assert frames[-1].time_s > 3.5 and {notice.reason for notice in notices} == {"damaged frames"}
    assert list(Video.open(tmp_path / "kept.ts").frames())[-1].time_s == pytest.approx(frames[-1].time_s, abs=0.1)


def test_raw_frames_as_a_camera_gives_them_are_encoded(clip, ffmpeg, tmp_path):
    raw = ffmpeg("-i", clip, "-an", "-c:v", "rawvideo", "-pix_fmt", "yuyv422", tmp_path / "raw.nut")
    frames, _ = read(Address("camera", str(raw), "nut"), tmp_path / "kept.ts", most=30)
    assert_recorded(frames, tmp_path / "kept.ts", tolerance=4)


def test_a_recording_keeps_its_fingerprint_as_it_grows_and_has_its_sound(clip, tmp_path):
    with LiveServer(clip, pace=20) as server:
        read(server.url, tmp_path / "a.ts", most=60), read(server.url, tmp_path / "b.ts", most=60)
    (tmp_path / "early.ts").write_bytes((tmp_path / "a.ts").read_bytes()[:5000])
    assert fingerprint(tmp_path / "early.ts") == fingerprint(tmp_path / "a.ts") != fingerprint(tmp_path / "b.ts")
    with av.open(tmp_path / "a.ts") as recorded:
        assert sum(frame.samples / frame.sample_rate for frame in recorded.decode(audio=0)) > 2


@pytest.mark.parametrize("name", ["clip.mp4", "list.m3u8", "turned.mp4"])
def test_a_file_on_a_server_is_read_once(clip, ffmpeg, tmp_path, name):
    options = {"list.m3u8": ("-hls_time", 0.5, "-hls_list_size", 0), "turned.mp4": ("-metadata:s:v", "rotate=90")}
    ffmpeg("-i", clip, "-c", "copy", *options.get(name, ()), "-movflags", "+faststart", tmp_path / name)
    with serving_folder(tmp_path) as root:
        frames, notices = read(f"{root}/{name}", tmp_path / "kept.ts")
    assert len(frames) == 50 and not notices
    assert_recorded(frames, tmp_path / "kept.ts", tolerance=4 * (name == "turned.mp4"))


@pytest.mark.parametrize("way", ["list.m3u8", "list.ffconcat", "redirect"])
def test_a_stream_cannot_lead_to_a_local_file(clip, ffmpeg, tmp_path, way):
    local = ffmpeg("-i", clip, "-c", "copy", tmp_path / "local.ts").as_uri()
    (tmp_path / "list.m3u8").write_text(f"#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\n{local}\n#EXT-X-ENDLIST\n")
    (tmp_path / "list.ffconcat").write_text("ffconcat version 1.0\nfile local.ts\n")
    with serving_folder(tmp_path, local if way == "redirect" else None) as root, pytest.raises(InputError):
        read(f"{root}/{way}")


@pytest.mark.parametrize("scheme", ["http", "rtsp"])
def test_a_refusal_names_the_host_and_the_cause_but_no_secret(clip, capfd, scheme):
    secret = "hunter" + "3"
    with LiveServer(clip, scheme, "bob:other") as server, socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for port, cause in ((server.port, "401"), (closed.getsockname()[1], "")):
            with pytest.raises(InputError, match=f"^{scheme}://127.0.0.1:{port}: .*{cause}") as raised:
                read(f"{scheme}://bob:{secret}@127.0.0.1:{port}/{secret}?token={secret}")
            assert secret not in "".join(traceback.format_exception(raised.value)) + str(capfd.readouterr())


@given(
    st.text("a1:/?#@ %[", max_size=4),
    st.text("a1:/?#@ %[", max_size=4),
    st.sampled_from(
        ["rtsp://bob:{}@cam/a", "http://cam/a?key={}", "ftp://bob:{}@cam", "rtsp:/bob:{}@cam", "bob:{}@cam"]
    ),
)
def test_no_way_of_writing_a_password_shows_it(before, after, form):
    try:
        said = repr(address_of(form.format(f"{before}XYZ{after}")))
    except InputError as error:
        said = str(error)
    assert "XYZ" not in said and "bob" not in said


def test_each_system_has_its_own_name_for_a_camera(monkeypatch):
    devices = [SimpleNamespace(name=name, media_types=[kind]) for name, kind in (("Mic", "audio"), ("Cam", "video"))]
    monkeypatch.setattr(av, "enumerate_input_devices", lambda _: devices)
    found = [address_of("camera", system) for system in ("linux", "darwin", "win32")]
    assert [(a.format, a.target) for a in found] == [
        ("v4l2", "/dev/video0"), ("avfoundation", "0:none"), ("dshow", "video=Cam")
    ]  # fmt: skip
    assert address_of("C:\\match.mp4", "win32") == Path("C:\\match.mp4")
    with pytest.raises(InputError, match="no such camera"):
        address_of("camera:1", "win32")


@pytest.mark.parametrize("skip_after_s", [9, 0.1])
def test_a_slow_reader_loses_frames_and_is_told_of_each(clip, monkeypatch, skip_after_s):
    monkeypatch.setattr(feed, "DROP_AFTER_S", 0.2)
    monkeypatch.setattr(feed, "SETTLING_S", 0)
    monkeypatch.setattr(feed, "SKIP_AFTER_S", skip_after_s)
    taken = []
    for item in feed.Feed(FileSource(clip), every, fast=False, stop=Event()).items():
        taken.append(item)
        time.sleep(1.2 * (isinstance(item, Frame) and item.time_s == 0))
    dropped = sum(item.frames for item in taken if isinstance(item, Notice))
    assert dropped > 5 and dropped + sum(isinstance(item, Frame) for item in taken) == 50
