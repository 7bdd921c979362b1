"""Video that breaks other tools must give the plain clip's incident."""

import math
import shutil

import av
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import foulsight
from foulsight.video.frame import Frame
from foulsight.video.reader import Video

QUICK = ["-preset", "ultrafast", "-crf", 18]
RECIPES = {
    "variable rate.mp4": ["-vf", "select='lt(t,2)+not(mod(n,3))'", "-fps_mode", "vfr", *QUICK],
    "interlaced.mp4": ["-vf", "fps=50,interlace", "-flags", "+ildct+ilme", *QUICK],
    "ten bits.mp4": ["-c:v", "libx265", "-pix_fmt", "yuv420p10le", "-x265-params", "log-level=none", *QUICK],
    "odd 444.mp4": ["-vf", "scale=853:481", "-pix_fmt", "yuv444p", *QUICK],
    "late.ts": ["-output_ts_offset", 3600, *QUICK],
    "no duration.mkv": ["-live", 1, *QUICK],
    "narrow pixels.mp4": ["-vf", "setsar=1,scale=trunc(iw*3/8)*2:ih", *QUICK],
    "29.97.mp4": ["-vf", "fps=30000/1001", *QUICK],
    "59.94.mp4": ["-vf", "fps=60000/1001", *QUICK],
    "Fußball 試合 100% #1.mp4": ["-c", "copy"],
    "no container.h264": ["-an", *QUICK],
}


@pytest.fixture(scope="module", params=["simulated", "real"])
def plain(request):
    real = request.param == "real"
    path = (
        request.getfixturevalue("shared") / "footage/fouls/slide_1.mp4"
        if real
        else request.getfixturevalue("foul_clip")
    )
    return path, foulsight.analyze(path).fouls[0]


def assert_same_foul(path, expected):
    analysis = foulsight.analyze(path)
    assert len(analysis.fouls) == 1
    assert analysis.fouls[0].time_s == pytest.approx(expected.time_s, abs=0.2)
    assert math.dist(analysis.fouls[0].position, expected.position) < 0.15
    return analysis


def turned(source, target, degrees, ffmpeg):
    """Stored `degrees` clockwise, with a display matrix that turns it back."""
    stored = ffmpeg(
        "-i", source, "-an", "-vf", ",".join(["transpose=1"] * (degrees // 90)), *QUICK, target.with_suffix(".mov")
    )
    with av.open(stored) as inside, av.open(target, "w") as outside:
        stream = outside.add_stream_from_template(inside.streams.video[0])
        stream.set_display_rotation(degrees)
        for packet in inside.demux():
            if packet.size:
                packet.stream = stream
                outside.mux(packet)
    return target


@pytest.mark.parametrize("name", RECIPES)
def test_the_same_foul_is_found(plain, name, ffmpeg, tmp_path):
    analysis = assert_same_foul(ffmpeg("-i", plain[0], *RECIPES[name], tmp_path / name), plain[1])
    width, height = Video.open(plain[0]).size
    assert analysis.sources[0].width / analysis.sources[0].height == pytest.approx(width / height, rel=0.01)
    assert analysis.duration_s == pytest.approx(Video.open(plain[0]).duration_s, abs=0.2)


def test_a_phone_video_stored_on_its_side(plain, ffmpeg, tmp_path):
    assert_same_foul(turned(plain[0], tmp_path / "phone.mp4", 90, ffmpeg), plain[1])


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_every_turn_is_shown_as_ffmpeg_shows_it(foul_clip, ffmpeg, tmp_path, degrees):
    path = turned(ffmpeg("-i", foul_clip, "-t", 0.2, tmp_path / "short.mp4"), tmp_path / "phone.mp4", degrees, ffmpeg)
    ours, theirs = (next(Video.open(each).frames()) for each in (path, ffmpeg("-i", path, tmp_path / "upright.mp4")))
    assert ours.size == theirs.size == (854, 480)
    assert np.abs(ours.grey((427, 240)) - theirs.grey((427, 240)).astype(int)).mean() < 2


def test_damaged_frames_are_reported_and_the_rest_analysed(plain, ffmpeg, tmp_path):
    whole = ffmpeg(
        "-i", plain[0], "-an", "-vf", "tpad=stop_mode=clone:stop_duration=4", "-g", 25, *QUICK, tmp_path / "a.mp4"
    )
    noise = r"noise=amount=if(between(pts*tb\,6\,7)\,30\,0)"
    analysis = assert_same_foul(ffmpeg("-i", whole, "-c", "copy", "-bsf:v", noise, tmp_path / "damaged.mp4"), plain[1])
    (gap,) = (gap for gap in analysis.gaps if gap.reason == "damaged frames")
    assert 5.5 < gap.start_s < 6.3 and 6.7 < gap.end_s < 7.7


@pytest.mark.parametrize("name", ["cut.mp4", "cut.mkv"])
def test_a_cut_off_file_is_analysed_as_far_as_it_goes(plain, ffmpeg, tmp_path, name):
    padded = ["-an", "-vf", "tpad=stop_mode=clone:stop_duration=6", "-movflags", "+faststart", *QUICK]
    with av.open(path := ffmpeg("-i", plain[0], *padded, tmp_path / name)) as container:
        cut_at = next(packet.pos for packet in container.demux() if packet.pts * packet.time_base > 6)
    path.write_bytes(path.read_bytes()[: cut_at + 9])
    gap = assert_same_foul(path, plain[1]).gaps[-1]
    assert "cut off" in gap.reason and gap.start_s == pytest.approx(6, abs=0.3) and gap.end_s > 9


def test_a_file_cut_off_before_its_index_says_so(foul_clip, tmp_path):
    (path := tmp_path / "cut.mp4").write_bytes(foul_clip.read_bytes()[:20000])
    with pytest.raises(foulsight.InputError, match="no index"):
        Video.open(path)


@pytest.mark.parametrize("rate", [30000, 60000])
def test_times_do_not_drift_over_an_hour(ffmpeg, tmp_path, rate):
    second = ffmpeg("-f", "lavfi", "-i", f"color=s=32x32:r={rate}/1001", "-frames", 600, *QUICK, tmp_path / "a.mp4")
    loops = rate * 6 // 1000
    video = Video.open(ffmpeg("-stream_loop", loops - 1, "-i", second, "-c", "copy", tmp_path / "hour.mp4"))
    assert list(video.frames(3600))[-1].time_s == pytest.approx((600 * loops - 1) * 1001 / rate, abs=1e-3)


@pytest.mark.parametrize("name", ["late.ts", "no duration.mkv", "variable rate.mp4", "no container.h264"])
def test_seeking_gives_the_frames_that_reading_through_does(foul_clip, ffmpeg, tmp_path, name):
    video = Video.open(ffmpeg("-i", foul_clip, "-g", 30, *RECIPES[name], tmp_path / name))
    through = [frame for frame in video.frames(most_hz=16) if frame.time_s >= 3.3]
    sought = list(video.frames(3.3, most_hz=16))
    assert [frame.time_s for frame in sought] == [frame.time_s for frame in through] != []
    assert np.array_equal(sought[0].planes[0], through[0].planes[0])


def test_timestamps_that_start_again_are_reported(foul_clip, ffmpeg, tmp_path):
    once = ffmpeg("-i", foul_clip, *QUICK, tmp_path / "once.ts").read_bytes()
    (path := tmp_path / "twice.ts").write_bytes(once * 2)
    assert any("--join" in gap.reason for gap in foulsight.analyze(path).gaps)


def test_a_file_that_vanishes_is_not_a_short_match(foul_clip, tmp_path):
    frames = Video.open(path := shutil.copy(foul_clip, tmp_path / "card.mp4")).frames()
    next(frames)
    try:
        path.unlink()
    except PermissionError:
        pytest.skip("this system does not let an open file vanish")
    with pytest.raises(FileNotFoundError):
        list(frames)


def test_a_file_that_shrinks_is_not_a_short_match(foul_clip, tmp_path):
    frames = Video.open(path := shutil.copy(foul_clip, tmp_path / "card.mp4")).frames()
    next(frames)
    with path.open("r+b") as file:
        file.truncate(path.stat().st_size // 2)
    with pytest.raises(OSError, match="became shorter"):
        list(frames)


@given(st.floats(-30, 150), st.floats(-30, 100), st.floats(90, 330))
def test_a_crop_puts_a_point_where_its_box_says(x0, y0, side):
    picture = np.zeros((240, 320, 3), np.uint8)
    y, x = 2 * round((y0 + side * 0.4) / 2), 2 * round((x0 + side * 0.35) / 2)
    y, x = min(max(y, 12), 228), min(max(x, 12), 308)
    picture[y - 4 : y + 4, x - 4 : x + 4] = 255
    bright = (Frame.from_rgb(picture).rgb((x0, y0, x0 + side, y0 + side), (64, 64))[..., 1] - 125.0).clip(0)
    found = [(bright.sum(axis) * (np.arange(64) + 0.5)).sum() / bright.sum() for axis in (0, 1)]
    assert found == pytest.approx([(x - x0) * 64 / side, (y - y0) * 64 / side], abs=0.6)
