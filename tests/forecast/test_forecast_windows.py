import json
import shutil
from dataclasses import replace

import numpy as np
import pytest

from foulsight.domain.errors import InputError
from foulsight.forecast.inputs import Layout
from foulsight.forecast.windows import Mark, Span, spans_of, unusable
from foulsight.formats.soccernet import read_labels
from foulsight.learn.forecaster import examples
from foulsight.learn.forecaster.examples import Clips, Stream, windows_of
from foulsight.learn.forecaster.splits import FOUL_SHARE, fouls_of, split, weights_of
from foulsight.pipeline.judging import Settings
from foulsight.pipeline.labelled_matches import load_halves, marks_in, pieces_of
from foulsight.video.writer import writing
from tests.labelled import analysed_match, review
from tests.staged_play import Staged, staged_matches

PITCH = Settings.of(None).pitch
PAPERS = {"Ball out of play", "Clearance", "Shots on target", "Shots off target", "Offside", "Goal"}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    cache = tmp_path_factory.mktemp("cache")
    return windows_of(pieces_of(staged_matches(4), 9), Stream(Layout()), cache, []), cache


def test_real_label_files_give_the_right_windows(shared):
    files, total = sorted((shared / "samples/spotting/labels").rglob("Labels-v2.json")), 0
    for file, half in ((file, half) for file in files for half in (1, 2)):
        raw = [a for a in json.loads(file.read_text())["annotations"] if a["gameTime"].startswith(str(half))]
        any_foul = np.array([int(a["position"]) / 1000 for a in raw if a["label"] == "Foul"])
        shown = {(int(a["position"]) / 1000, a["label"]): a["gameTime"] for a in raw if a["visibility"] == "visible"}
        spans = spans_of(marks_in(read_labels(file), half), 3200, 1, np.random.default_rng(0))
        fouls, events, play = ([s for s in spans if s.kind == kind] for kind in ("foul", "event", "play"))

        assert [span.end_s for span in fouls] == sorted(time_s for time_s, label in shown if label == "Foul")
        for span in fouls:  # the three seconds end on the label's whole second
            assert shown[span.end_s, "Foul"] == f"{half} - {span.second_s // 60:02}:{span.second_s % 60:02}"
            assert span.scan_s <= span.second_s - 3 and 0 <= span.end_s - span.second_s < 1
        assert len(events) == len(fouls)
        for span in events:
            assert any((span.end_s, label) in shown for label in PAPERS)
            assert not ((any_foul >= span.second_s - 3) & (any_foul <= span.second_s + 1)).any()
        grid_s = np.arange(0, 3200, 0.25)
        calm = np.concatenate([s.is_calm(grid_s[(grid_s >= s.start_s) & (grid_s < s.end_s)]) for s in play])
        assert np.abs(grid_s[calm, None] - any_foul).min() >= 1 and (~calm).sum() == 12 * len(any_foul)
        total += len(fouls)
    assert total == 67  # of 69: two were not shown


def test_a_mark_with_no_three_seconds_before_it_or_past_the_end_or_beside_a_foul_is_left_out():
    marks = [Mark("foul", 2), Mark("foul", 50), Mark("foul", 50), Mark("event", 52), Mark("duel", 30), Mark("foul", 99)]
    assert [(s.kind, s.end_s) for s in spans_of(marks, 60, 0, np.random.default_rng(0))] == [("duel", 30), ("foul", 50)]


def test_the_papers_rules_for_a_usable_clip():
    span = Span("foul", 5.9, 7.9)
    *past, last = scenes = [scene for scene, _ in Staged("video").scan(span.scan_s, span.end_s)]
    assert unusable(span, scenes) == ""
    assert unusable(span, [*past, replace(last, ball_memory=np.array([0, 0, 2.0]))]) == "no ball"
    assert unusable(span, [*past, replace(last, shot_s=6.0)]) == "a cut"
    assert unusable(span, [*past, replace(last, tracks=last.tracks[np.array([0])])]) == "fewer than two players"
    assert unusable(span, scenes[:5]) == unusable(span, scenes[-5:]) == unusable(span, []) == "missing frames"


def test_a_window_is_a_foul_only_in_the_second_before_one_and_clean_duels_are_sampled_densely(built):
    windows, fouls_s = built[0], np.array([15.9, 31.9])
    for window in windows:
        lead_s = fouls_s - window.time_s
        assert ((lead_s > 0) & (lead_s <= 1)).any() if window.foul else not ((lead_s > -1) & (lead_s <= 2)).any()
    play = [window for window in windows if window.kind == "play"]
    assert np.mean([-window.time_s % 8 < 2 for window in play]) > 0.5  # under a sixth of the time
    assert sum(window.stands_for_s for window in play) == pytest.approx(4 * 27, rel=0.35)
    assert weights_of(windows) @ fouls_of(windows) == pytest.approx(FOUL_SHARE * len(windows))


def test_a_second_build_scans_only_what_is_missing_or_damaged(built, monkeypatch):
    (windows, cache), scans, scan = built, [], Staged.scan
    monkeypatch.setattr(Staged, "scan", lambda *arguments: scans.append(1) or scan(*arguments))
    windows[0].path.unlink()
    windows[-1].path.write_bytes(b"cut off")
    assert windows_of(pieces_of(staged_matches(4), 9), Stream(Layout()), cache, []) == windows and len(scans) == 2


def test_a_full_disk_is_refused_before_any_work(tmp_path, monkeypatch):
    monkeypatch.setattr(examples.shutil, "disk_usage", lambda _: shutil._ntuple_diskusage(1, 1, 1000))
    with pytest.raises(InputError, match="larger disk"):
        windows_of(pieces_of(staged_matches(1), 9), Stream(Layout()), tmp_path, [])


def test_the_papers_data_is_balanced_with_one_window_for_each_event(tmp_path):
    halves = staged_matches(2)
    halves[0] = replace(halves[0], marks=halves[0].marks[1:])
    windows = windows_of(pieces_of(halves, 9), Clips(Layout(), hindsight=True), tmp_path, [])
    assert sorted(window.kind for window in windows) == ["event"] * 3 + ["foul"] * 3
    assert {window.time_s for window in windows} <= {7, 15, 23, 31}


def test_splits_keep_matches_apart_unless_there_are_too_few(built):
    windows, notes = built[0], []
    matches = [{window.match for window in part} for part in split(windows, True, 0, notes).values()]
    assert [len(each) for each in matches] == [2, 1, 1] and len(set.union(*matches)) == 4 and not notes
    assert len({window.match for window in split(windows, False, 0, notes)["train"]}) == 4

    parts = split([window for window in windows if window.match < "match 2"], True, 0, notes).values()
    assert "split is by time" in notes[0] and all(0 < fouls_of(part).mean() < 1 for part in parts)
    assert sum(len({window.path for window in part if window.foul}) for part in parts) == 4
    with pytest.raises(InputError, match="has 2 usable fouls"):
        split([window for window in windows if window.match == "match 0"], True, 0, [])


def test_a_soccernet_folder_gives_its_largest_videos_and_says_what_it_lacks(tmp_path):
    folder, notes = tmp_path / "league/2015/Málaga 1 - 0 Köln", []
    folder.mkdir(parents=True)
    with pytest.raises(InputError, match="holds neither"):
        load_halves([tmp_path], PITCH, notes)
    labels = [{"gameTime": when, "label": "Foul"} for when in ("1 - 00:05", "1 - 09:00", "2 - 00:05")]
    (folder / "Labels-v2.json").write_text(json.dumps({"annotations": labels}))
    with pytest.raises(InputError, match=r"has no 1_224p\.mkv"):
        load_halves([tmp_path], PITCH, notes)
    for name, height in (("1_224p.mp4", 36), ("1_720p.mp4", 48)):
        with writing(folder / name, (64, height), 1) as writer:
            for second in range(8):
                writer.add(second, np.zeros((height, 64, 3), np.uint8))
    (folder / "2_224p.mkv").write_text("not a video")
    (half,) = load_halves([tmp_path, folder], PITCH, notes)
    assert half.footage.video.path.name == "1_720p.mp4" and half.marks[0] == Mark("foul", 5)
    assert "ends before 1 of its labels" in notes[0] and "2_224p.mkv: is not a video" in notes[1]


def test_in_an_analysis_only_a_reviewers_verdict_is_a_label(tmp_path, monkeypatch):
    analysis = analysed_match(tmp_path / "match", 6, 0, monkeypatch)
    with pytest.raises(InputError, match="has not been reviewed"):
        load_halves([tmp_path], PITCH, [])
    foul, clean, *others = sorted(analysis.incidents, key=lambda incident: incident.time_s)
    review(tmp_path / "match", analysis, foul, verdict="yellow")
    review(tmp_path / "match", analysis, clean, verdict="no_offence")
    doubts = [Mark("doubt", incident.time_s) for incident in others if incident.is_foul]
    (half,) = load_halves([tmp_path], PITCH, [])
    assert doubts and half.marks == (Mark("foul", foul.time_s), Mark("duel", clean.time_s), *doubts)
