import pytest

import foulsight
from foulsight.video.reader import Video


def played_in_turn(ffmpeg, clips, target):
    inputs = [word for clip in clips for word in ("-i", clip)]
    return ffmpeg(*inputs, "-filter_complex", f"concat={len(clips)}:v=1:a=1", "-preset", "veryfast", "-crf", 16, target)


def test_an_actions_clips_become_one_incident_and_two_actions_stay_two(shared, ffmpeg, tmp_path):
    clips = sorted((shared / "footage/mvfoul/Test").glob("action_[12]/*.mp4"))
    analysis = foulsight.analyze(played_in_turn(ffmpeg, clips, tmp_path / "broadcast.mp4"))
    first, second = sorted(analysis.fouls, key=lambda incident: incident.time_s)
    assert [first.time_s, second.time_s] == pytest.approx([3.0, 3 * 5.07 + 2.85], abs=0.7)
    assert len(first.views) > 1 and len(second.views) > 1
    assert [view.kind for view in second.views[:2]] == ["live", "replay"]


def test_the_whistle_after_a_live_foul_is_part_of_its_evidence(shared):
    foul = foulsight.analyze(shared / "footage/fouls/amateur_1.mp4").fouls[0]
    assert foul.whistle_s == pytest.approx(4.0, abs=0.3)
    assert "whistle" in [rule.id for rule in foul.rules if rule.state == "fired"]


def test_a_second_camera_is_synchronised_by_its_sound(shared, ffmpeg, tmp_path):
    clip = shared / "footage/fouls/amateur_1.mp4"
    other = ffmpeg("-ss", 0.6, "-i", clip, "-preset", "ultrafast", "-crf", 18, tmp_path / "other.mp4")
    analysis = foulsight.analyze(clip, views=[other])
    assert analysis.sources[1].offset_s == pytest.approx(
        0.6 + Video.open(other).first_pts_s - Video.open(clip).first_pts_s, abs=1 / 30
    )
    assert [len(foul.views) for foul in analysis.fouls] == [2]
