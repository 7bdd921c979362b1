import errno
import json
import math
import shutil

import numpy as np
import pytest

import foulsight
from foulsight import InputError, Tag
from foulsight.pipeline import observer
from foulsight.pipeline.moments import examine
from foulsight.rules.schema import FOOTBALL
from foulsight.store import cache, results
from foulsight.video.reader import Video

FOUL_S, CLIP_S = 2.6, 5.0


@pytest.fixture(scope="module")
def done(foul_clip, tmp_path_factory):
    folder = tmp_path_factory.mktemp("done")
    return folder, foulsight.analyze(foul_clip, folder)


@pytest.fixture
def folder(done, tmp_path):
    return shutil.copytree(done[0], tmp_path / "out")


@pytest.fixture(scope="module")
def looped(foul_clip, ffmpeg, tmp_path_factory):
    path = ffmpeg("-stream_loop", 3, "-i", foul_clip, "-c", "copy", tmp_path_factory.mktemp("loop") / "loop.mp4")
    return path, foulsight.analyze(path)


def times(incidents):
    return sorted(incident.time_s for incident in incidents)


def stop_at(time_s):
    def progress(stage, done, total):
        if stage == "Watching" and done > time_s:
            raise KeyboardInterrupt

    return progress


def test_the_result_is_saved_whole_as_strict_json(done):
    folder, analysis = done
    assert foulsight.load(folder) == analysis
    saved = json.loads((folder / "incidents.json").read_text(encoding="utf-8"), parse_constant=pytest.fail)
    assert saved["format"] == 1 and saved["incidents"][0]["verdict"] == analysis.fouls[0].verdict


def test_a_rerun_gives_the_same_ids(done, foul_clip):
    assert foulsight.analyze(foul_clip) == done[1]


def test_each_loop_has_its_foul(looped):
    assert times(looped[1].fouls) == pytest.approx(FOUL_S + CLIP_S * np.arange(4), abs=0.2)


def test_a_run_stopped_three_times_gives_the_uninterrupted_result(looped, tmp_path):
    for time_s in (2, 7.7, 14):
        with pytest.raises(KeyboardInterrupt):
            foulsight.analyze(looped[0], tmp_path, report=False, progress=stop_at(time_s))
        assert not (tmp_path / "incidents.json").exists()
    watched = []
    resumed = foulsight.analyze(looped[0], tmp_path, report=False, progress=lambda _, done, __: watched.append(done))
    assert resumed == looped[1] and watched[0] > 13


def test_a_full_disk_leaves_a_resumable_run(looped, tmp_path, monkeypatch):
    def save_until_full(path, save=np.savez, **arrays):
        if len(list(path.parent.glob("part-*"))) == 2:
            path.write_bytes(b"half")
            raise OSError(errno.ENOSPC, "No space left on device")
        save(path, **arrays)

    monkeypatch.setattr(observer, "CHECKPOINT_S", 4)
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(np, "savez", save_until_full)
        foulsight.analyze(looped[0], tmp_path, report=False)
    assert not (tmp_path / "incidents.json").exists()
    assert foulsight.analyze(looped[0], tmp_path, report=False) == looped[1]


def test_a_damaged_checkpoint_is_made_again(done, folder, foul_clip):
    for part in folder.rglob("part-*.npz"):
        part.write_bytes(part.read_bytes()[:999])
    assert foulsight.analyze(foul_clip, folder, report=False) == done[1]


def test_new_rules_rejudge_without_decoding_and_leave_no_outdated_report(folder, foul_clip, tmp_path, monkeypatch):
    lenient = tmp_path / "lenient.toml"
    lenient.write_text(
        FOOTBALL.read_text("utf-8").partition("[prior]")[0] + "[prior]\nbias = -2\nweights = {}", "utf-8"
    )
    monkeypatch.setattr(Video, "frames", None)
    analysis = foulsight.analyze(foul_clip, folder, report=False, rules=lenient)
    assert analysis.incidents and not analysis.fouls and not (folder / "report.html").exists()


def test_tracks_can_be_read_back(done):
    scenes = list(cache.read_scenes(done[0]))
    assert scenes[0].time_s == 0 and scenes[-1].time_s > CLIP_S - 0.3 and min(len(s.tracks) for s in scenes) >= 3


def test_another_videos_results_are_never_replaced(done, folder, looped):
    with pytest.raises(InputError, match=r"another video, foul\.mp4"):
        foulsight.analyze(looped[0], folder)
    assert foulsight.load(folder) == done[1]


def test_two_runs_cannot_share_a_folder(done, folder, foul_clip):
    with (
        results.claim(folder, [done[1].sources[0].fingerprint]),
        pytest.raises(InputError, match="another foulsight run"),
    ):
        foulsight.analyze(foul_clip, folder)


def test_a_report_that_fails_changes_nothing(done, folder, foul_clip, monkeypatch):
    report = (folder / "report.html").read_bytes()
    monkeypatch.setattr("foulsight.report.page.render", None)
    with pytest.raises(TypeError):
        foulsight.analyze(foul_clip, folder, speed=0.5)
    assert foulsight.load(folder) == done[1] and (folder / "report.html").read_bytes() == report


@pytest.mark.parametrize(
    ("content", "complaint"), [('{"format": 2}', "newer"), ('{"format": 1}', "sources"), ("", "not a")]
)
def test_a_result_that_cannot_be_read_says_why(tmp_path, content, complaint):
    (tmp_path / "incidents.json").write_text(content)
    with pytest.raises(InputError, match=complaint):
        foulsight.load(tmp_path)


def test_start_and_end_keep_the_videos_clock_and_list_the_rest(looped):
    analysis = foulsight.analyze(looped[0], start_s=5.5, end_s=15)
    assert times(analysis.fouls) == pytest.approx([FOUL_S + 5, FOUL_S + 10], abs=0.2)
    assert [(gap.start_s, gap.end_s) for gap in analysis.gaps] == [(0, 5.5), (15, 20)]


def test_joined_files_share_one_clock(foul_clip, tmp_path):
    files = [foul_clip, *(shutil.copy(foul_clip, tmp_path / f"{number}.mp4") for number in (2, 3))]
    analysis = foulsight.analyze(files, tmp_path / "out", report=False)
    fouls = sorted(analysis.fouls, key=lambda incident: incident.time_s)
    assert times(fouls) == pytest.approx(FOUL_S + CLIP_S * np.arange(3), abs=0.2)
    assert fouls[2].views[0].source.endswith("3.mp4") and fouls[2].views[0].time_s == pytest.approx(FOUL_S, abs=0.2)
    assert len({incident.id for incident in analysis.incidents}) == len(analysis.incidents)


def test_a_second_camera_is_another_view_not_another_foul(passage, foul_clip, ffmpeg, tmp_path):
    other = ffmpeg("-i", foul_clip, "-vf", "hflip", "-preset", "ultrafast", tmp_path / "far side.mp4")
    (foul,) = foulsight.analyze(passage[0], views=[(other, 4.4)]).fouls
    main, second = foul.views
    assert second.time_s == pytest.approx(main.time_s - 4.4, abs=0.2) and 0.2 < second.weight < 0.8


def test_tags_are_judged_and_kept_even_where_nothing_happens(passage):
    tags = [Tag("Foul", 5, 9), Tag("Corner", 0, 0.6)]
    foul, nothing = foulsight.analyze(passage[0], tags=tags).incidents
    assert foul.is_foul and foul.tag == tags[0] and foul.time_s == pytest.approx(7, abs=0.2)
    assert (nothing.verdict, nothing.tag) == ("cannot_tell", tags[1])


def test_a_marked_moment_is_examined(done):
    found = examine(done[1], FOUL_S + 0.8)
    assert found.is_foul and found.time_s == pytest.approx(FOUL_S, abs=0.2)
    assert found.offender.team == done[1].fouls[0].offender.team


def test_a_marked_pitch_leaves_out_what_happens_beyond_it(foul_clip):
    assert not foulsight.analyze(foul_clip, pitch=[(0, 0), (1, 0), (1, 0.35), (0, 0.35)]).fouls


@pytest.mark.parametrize(
    "picture",
    [
        "scale=398:224",
        "crop=270:480:230:0",
        "scale=640:360,pad=2560:720:900:200:0x4a8a3c",
        "crop=400:226:260:170,scale=1280:720",
    ],
    ids=["224p", "portrait", "panorama", "close-up"],
)
def test_the_scale_follows_the_players_size(foul_clip, ffmpeg, tmp_path, picture):
    analysis = foulsight.analyze(ffmpeg("-i", foul_clip, "-vf", picture, "-preset", "ultrafast", tmp_path / "a.mp4"))
    assert times(analysis.fouls) == pytest.approx([FOUL_S], abs=0.3)


def test_tiny_players_get_no_card_and_the_stretch_is_listed(foul_clip, ffmpeg, tmp_path):
    analysis = foulsight.analyze(ffmpeg("-i", foul_clip, "-vf", "scale=80:46", tmp_path / "tiny.mp4"))
    assert not analysis.fouls and "too small" in analysis.gaps[0].reason


def test_a_video_of_something_else_is_listed_as_not_analysed(ffmpeg, tmp_path):
    analysis = foulsight.analyze(ffmpeg("-f", "lavfi", "-i", "color=gray:d=3", tmp_path / "grey.mp4"), tmp_path / "out")
    assert not analysis.incidents and "no pitch" in analysis.gaps[0].reason


def test_judge_aligns_views_and_weighs_them_by_what_they_see(passage, foul_clip, ffmpeg, tmp_path):
    small = ffmpeg("-ss", 1, "-i", foul_clip, "-vf", "scale=320:180", tmp_path / "small.mp4")
    blank = ffmpeg("-f", "lavfi", "-i", "color=green:d=1", tmp_path / "blank.mp4")
    (incident,) = foulsight.judge([blank, foul_clip, small], tmp_path / "out").incidents
    large, little, blind = incident.views
    assert incident.is_foul and incident.offender.kit == passage[1][1].offender_kit
    assert [large.time_s, little.time_s] == pytest.approx([FOUL_S, FOUL_S - 1], abs=0.2)
    assert large.weight > little.weight > blind.weight == 0


def test_judge_takes_a_picture(passage, ffmpeg, tmp_path):
    picture = ffmpeg("-ss", 7, "-i", passage[0], "-frames", 1, tmp_path / "moment.jpg")
    (incident,) = foulsight.judge(picture, tmp_path / "out").incidents
    assert math.dist(incident.position, passage[1][1].position) < 0.1
    assert {rule.id: rule.state for rule in incident.rules}["goes_down"] == "not_measurable"


def test_judge_cannot_tell_when_nobody_meets(ffmpeg, tmp_path):
    blank = ffmpeg("-f", "lavfi", "-i", "color=green", "-frames", 1, tmp_path / "grass.png")
    assert [incident.verdict for incident in foulsight.judge(blank, tmp_path / "out").incidents] == ["cannot_tell"]
