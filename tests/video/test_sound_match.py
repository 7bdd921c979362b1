import numpy as np
import pytest
from scipy.signal import lfilter, resample

from foulsight.domain.errors import InputError
from foulsight.video.audio import sound_offset_s
from foulsight.video.reader import Video
from tests.sound_files import RATE_HZ, add_kick, crowd, sound_of, video_with

FRAME_S = 1 / 50


def part(samples, start_s, end_s):
    return samples[round(start_s * RATE_HZ) : round(end_s * RATE_HZ)]


def through_another_microphone(samples):
    """Quieter and duller, with an echo and its own noise."""
    heard = lfilter([0.4], [1, -0.5], samples + 0.4 * np.roll(samples, RATE_HZ // 12))
    return 0.2 * (heard + 0.5 * heard.std() / 0.02 * crowd(len(samples) / RATE_HZ, seed=7))


@pytest.mark.parametrize(("start_s", "end_s"), [(0, 20), (11.237, 17), (203.51, 300)])
def test_the_offset_is_found_either_way_round(tmp_path, start_s, end_s):
    sound = crowd(300)
    reference = video_with(tmp_path / "a.mkv", part(sound, 5, 230), "pcm_s16le")
    other = video_with(tmp_path / "b.ts", through_another_microphone(part(sound, start_s, end_s)), "mp2", 3600)
    assert sound_offset_s(reference, other) == pytest.approx(start_s - 5, abs=FRAME_S)
    assert sound_offset_s(other, reference) == pytest.approx(5 - start_s, abs=FRAME_S)


def test_drifting_clocks_are_right_in_the_middle(tmp_path):
    sound = crowd(320)
    slow = resample(part(sound, 10, 310), round(299.9 * RATE_HZ))
    videos = video_with(tmp_path / "a.mkv", sound, "pcm_s16le"), video_with(tmp_path / "b.mkv", slow, "pcm_s16le")
    assert sound_offset_s(*videos) == pytest.approx(10.05, abs=FRAME_S)


@pytest.mark.parametrize(
    ("sound", "codec", "message"),
    [
        (lambda: add_kick(crowd(10, seed=1), 6), "flac", "no clear match"),
        (lambda: np.tile(part(crowd(130), 3, 6), 4), "flac", "no clear match"),
        (lambda: np.delete(crowd(130), np.s_[60 * RATE_HZ : 70 * RATE_HZ]), "flac", "paused or edited"),
        (lambda: 0 * crowd(5), "flac", "no sound"),
        (lambda: crowd(5), None, "no sound"),
    ],
    ids=["unrelated but for a bang", "a loop", "paused", "silent", "no track"],
)
def test_doubt_is_refused_with_advice(tmp_path, sound, codec, message):
    reference = video_with(tmp_path / "a.mkv", add_kick(crowd(130), 20), "pcm_s16le")
    with pytest.raises(InputError, match=rf"b\.mkv: .*{message}.*Give the offset"):
        sound_offset_s(reference, video_with(tmp_path / "b.mkv", sound(), codec))


def test_real_sound_matches_its_copy_and_not_another_match(shared, tmp_path):
    league, other = (Video.open(shared / f"footage/open-play/{name}_720p.mp4") for name in ("league", "high_camera"))
    copy = video_with(tmp_path / "a.mp4", through_another_microphone(part(sound_of(league.path), 7.313, 19)))
    assert sound_offset_s(league, copy) == pytest.approx(7.313 - league.first_pts_s, abs=FRAME_S)
    with pytest.raises(InputError, match="no clear match"):
        sound_offset_s(other, copy)
