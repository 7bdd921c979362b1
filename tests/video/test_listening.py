import json
import tracemalloc

import av
import numpy as np
import pytest

from foulsight.domain.sounds import Sounds
from foulsight.video.audio import listen
from foulsight.video.reader import Video
from tests.sound_files import RATE_HZ, add_kick, add_tones, crowd, video_with

PEALESS_HZ = (3650, 3950, 4200)


def passage(duration_s=8):
    return add_kick(add_tones(crowd(duration_s), 5.0, 0.6, PEALESS_HZ), 4.2)


def assert_heard(sounds, later_s=0.0):
    (whistle,) = sounds.whistles
    assert (whistle.start_s, whistle.end_s) == pytest.approx((5.0 + later_s, 5.6 + later_s), abs=0.1)
    assert [impact.time_s for impact in sounds.impacts] == pytest.approx([4.2 + later_s], abs=0.03)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("plain.mp4", {}),
        ("quiet é.mkv", {"codec": "flac"}),
        ("starts_late.ts", {"first_pts_s": 3600}),
        ("sound_starts_late.mkv", {"sound_delay_s": 0.7}),
        ("sound_drops_out.ts", {"missing_s": (1, 2)}),
    ],
)
def test_sounds_are_timed_on_the_pictures_clock(tmp_path, name, options):
    video = video_with(tmp_path / name, passage() * (0.03 if "quiet" in name else 1), **options)
    assert_heard(listen(video), options.get("sound_delay_s", 0))
    assert_heard(listen(video, 4.0, 7.0), options.get("sound_delay_s", 0))


def test_a_short_blast_of_a_pea_whistle_nearby_is_heard(tmp_path):
    time_s = np.arange(round(0.18 * RATE_HZ)) / RATE_HZ
    samples = crowd(3)
    samples[RATE_HZ:][: len(time_s)] += 0.4 * np.sin(2 * np.pi * 2900 * time_s + 2 * np.sin(2 * np.pi * 45 * time_s))
    whistles = listen(video_with(tmp_path / "a.mp4", samples)).whistles
    assert [whistle.start_s for whistle in whistles] == pytest.approx([1.0], abs=0.1)


@pytest.mark.parametrize(
    "sound",
    [
        {"tones_hz": range(310, 5000, 310), "level": 0.04},
        {"tones_hz": [3000], "level": 0.015, "glide": 0.1},
        {"tones_hz": [1000], "level": 0.5},
    ],
    ids=["a horn", "a spectator's whistle", "a test tone"],
)
def test_other_tones_are_no_whistle_and_no_impact(tmp_path, sound):
    assert listen(video_with(tmp_path / "a.mkv", add_tones(crowd(4), 1, 1.5, **sound), "flac")) == Sounds()


def test_listening_in_parts_hears_what_listening_to_the_whole_does(tmp_path):
    samples = crowd(50)
    for start_s in (3, 14.2, 19.8, 29.9, 45.4):
        add_tones(samples, start_s, 1.6, PEALESS_HZ)
    for time_s in (1, 16.2, 19.5, 26.0, 32.5, 45.0):
        add_kick(samples, time_s)
    video = video_with(tmp_path / "a.mkv", samples, "flac")
    whole, parts = listen(video), [listen(video, start_s, start_s + 10) for start_s in range(0, 50, 10)]
    assert (len(whole.whistles), len(whole.impacts)) == (5, 6)
    for kind, times in (("whistles", ("start_s", "end_s")), ("impacts", ("time_s",))):
        for time in times:
            heard = [getattr(sound, time) for part in parts for sound in getattr(part, kind)]
            assert heard == pytest.approx([getattr(sound, time) for sound in getattr(whole, kind)], abs=0.021)
    assert listen(video, 500) == Sounds()


def test_a_silent_or_missing_track_holds_nothing(tmp_path):
    assert listen(video_with(tmp_path / "silent.mp4", 0 * crowd(3))) == Sounds()
    assert listen(video_with(tmp_path / "none.mp4", crowd(3), codec=None)) == Sounds()


@pytest.mark.parametrize("until_s", [3, 99])
def test_damage_loses_only_the_sound_that_it_covers(tmp_path, until_s):
    rng = np.random.default_rng(0)

    def spoil(packet):
        if packet.pts * packet.time_base > until_s:
            return packet
        junk = av.Packet(rng.bytes(packet.size))
        junk.pts, junk.dts, junk.time_base, junk.stream = packet.pts, packet.dts, packet.time_base, packet.stream
        return junk

    sounds = listen(video_with(tmp_path / "a.mkv", passage(), spoil=spoil))
    if until_s == 3:
        assert_heard(sounds)
    else:
        assert sounds == Sounds()


def test_a_cut_off_file_is_heard_as_far_as_it_goes(tmp_path):
    path = video_with(tmp_path / "a.ts", passage(16)).path
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 6 // 10])
    assert_heard(listen(Video.open(path)))


def test_ten_times_the_sound_takes_no_more_memory(tmp_path):
    peaks = []
    for duration_s in (40, 400):
        video = video_with(tmp_path / f"{duration_s}.mkv", passage(duration_s), "pcm_s16le")
        tracemalloc.start()
        assert_heard(listen(video))
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.2 * peaks[0]


def test_real_whistles_are_found_and_open_play_has_few(shared):
    clips = json.loads((shared / "footage/labels.json").read_text(encoding="utf-8"))
    heard = {clip["file"]: listen(Video.open(shared / "footage" / clip["file"])).whistles for clip in clips}
    labelled = [clip for clip in clips if "whistle_s" in clip]
    assert labelled
    for clip in labelled:
        assert [whistle.start_s for whistle in heard[clip["file"]]] == pytest.approx([clip["whistle_s"]], abs=0.5)
    assert sum(len(heard[clip["file"]]) for clip in clips if clip["kind"] == "open_play") <= 1
