import csv
import json
import shutil
import zipfile
from dataclasses import replace

import av
import cv2
import numpy as np
import pytest

from foulsight.domain.analysis import Source
from foulsight.domain.errors import InputError
from foulsight.domain.review import blank_review
from foulsight.export import drawing, export, reel
from foulsight.store import results, reviews
from foulsight.store.files import fingerprint
from tests.made_up import FPS, analysis, incident


def pictures(path):
    with av.open(str(path)) as container:
        yield from (frame.to_ndarray(format="rgb24") for frame in container.decode(video=0))


def shown_s(picture):
    """The time that a picture of the test videos shows."""
    row, width = picture[len(picture) // 4, :, 1], picture.shape[1]
    return round((float(row[width // 4]) - 10) / 8) + round((float(row[3 * width // 4]) - 20) / 8) / FPS


def beeps_s(path):
    """When each beep begins. None if there is no sound track."""
    with av.open(str(path)) as container:
        if not container.streams.audio:
            return None
        frames = list(container.decode(audio=0))
    sound = np.concatenate([frame.to_ndarray()[0] for frame in frames])
    loud_s = frames[0].time + np.flatnonzero(np.abs(sound) > 0.15) / frames[0].sample_rate
    return loud_s[np.diff(loud_s, prepend=-1) > 0.1].tolist()


def test_a_clip_runs_across_a_join_with_its_sound_in_step(match, tmp_path):
    (folder,) = export(match, "clips", tmp_path / "clips", lead_s=1, lag_s=1).paths
    stem = "002_45+1min_Málaga-B_Foul_Tackling"
    assert sorted(path.stem for path in folder.iterdir()) == [
        "001_45+1min_Málaga-B-4_Red-card_Tackling",
        stem,
        f"{stem}_view2",
        f"{stem}_view3",
        "003_46min_Home_Yellow-card_Dissent",
    ]
    for suffix, first_s in (("", 8.8), ("_view2", 23.8), ("_view3", 15.0)):
        times_s = [shown_s(picture) for picture in pictures(folder / f"{stem}{suffix}.mp4")]
        assert times_s == pytest.approx(first_s + np.arange(2 * FPS) / FPS)
    assert beeps_s(folder / f"{stem}.mp4") == pytest.approx([9.5 - 8.8, 10.4 - 8.8], abs=0.01)
    assert beeps_s(folder / f"{stem}_view2.mp4") is None


def test_a_pack_holds_the_report_verdicts_and_clips_that_a_browser_plays(match, tmp_path):
    from playwright.sync_api import sync_playwright

    export(match, "pack", tmp_path / "pack.zip", confirmed=True, lead_s=1, lag_s=1)
    with zipfile.ZipFile(tmp_path / "pack.zip") as pack:
        pack.extractall(tmp_path / "pack")
    with (tmp_path / "pack" / "verdicts.csv").open(encoding="utf-8-sig", newline="") as file:
        clips = [tmp_path / "pack" / row["clip"] for row in csv.DictReader(file)]
    assert len(clips) == 2
    assert clips == sorted((tmp_path / "pack" / "clips").iterdir())
    content = clips[0].read_bytes()
    assert content.index(b"moov") < content.index(b"mdat")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto((tmp_path / "pack" / "report.html").as_uri())
        assert "=1+1 <b>late</b>" in page.inner_text("body")
        page.click("#offences a")
        page.wait_for_url(clips[0].as_uri())
        page.evaluate("() => { const v = document.querySelector('video'); v.muted = true; v.play(); }")
        played = "v => v.currentTime > 0.2 && v.videoWidth == 160 && v.webkitAudioDecodedByteCount > 0"
        page.wait_for_function(f"({played})(document.querySelector('video'))")


def test_mvfoul_clips_run_at_the_speed_of_life_with_the_contact_on_frame_75(match, tmp_path):
    (folder,) = export(match, "mvfoul", tmp_path / "set").paths
    assert folder == tmp_path / "set" / "Train"
    actions = json.loads((folder / "annotations.json").read_bytes())["Actions"]
    assert [(a["Offence"], a["Severity"], a["Action class"], a["Labelled by"]) for a in actions.values()] == [
        ("Offence", "5.0", "Tackling", "reviewer"),
        ("No offence", "", "Tackling", "reviewer"),
        ("Offence", "1.0", "Tackling", "model"),
    ]
    assert [clip["Replay speed"] for clip in actions["2"]["Clips"]] == [1, 1, 2]
    for clip, contact_s, second_before_s in ((0, 9.8, 8.8), (1, 24.8, 23.8), (2, 16.0, 14.0)):
        times_s = [shown_s(picture) for picture in pictures(folder / "action_2" / f"clip_{clip}.mp4")]
        assert len(times_s) == 126
        assert (times_s[75], times_s[50]) == pytest.approx((contact_s, second_before_s))


def test_mvfoul_follows_a_moved_moment_and_has_the_real_samples_fields(tmp_path, sources, shared):
    early = incident(1.0, source=sources[0].path)
    results.save(tmp_path, analysis(early, sources=sources[:1]))
    reviews.change_review(tmp_path, sources[:1], blank_review(early), {"moment_s": 1.4})
    (folder,) = export(tmp_path, "mvfoul", tmp_path / "set", split="valid").paths
    times_s = [shown_s(picture) for picture in pictures(folder / "action_0" / "clip_0.mp4")]
    assert (times_s[0], times_s[40], times_s[75]) == pytest.approx((0, 0, 1.4))
    files = (folder, shared / "footage" / "mvfoul" / "Test")
    ours, real = (json.loads((path / "annotations.json").read_bytes())["Actions"]["0"] for path in files)
    assert set(ours) == {*real, "Labelled by"}
    assert set(ours["Clips"][0]) == set(real["Clips"][0])


def test_the_reel_plays_each_call_then_shows_it_slowly_with_the_offender_marked(tmp_path, sources):
    foul = incident(9.2, source=sources[0].path)
    results.save(tmp_path, analysis(foul, sources=sources[:1]))
    reviews.change_review(
        tmp_path, sources[:1], blank_review(foul), {"verdict": "red", "offender_at": foul.victim.position}
    )
    (path,) = export(tmp_path, "reel", tmp_path / "reel.mp4", lead_s=0.2, lag_s=0.6).paths
    frames = [picture for index, picture in enumerate(pictures(path)) if index in (5, 20 + 25, 20 + 75)]
    live, *slow = (frame[: reel.PICTURE[1]] for frame in frames)
    assert shown_s(live) == pytest.approx(9.2)
    assert shown_s(slow[1]) - shown_s(slow[0]) == pytest.approx(2 * reel.SLOW, abs=1 / FPS)
    assert beeps_s(path) == pytest.approx([0.5], abs=0.01)
    assert frames[0][-40, 40].tolist() == pytest.approx([0xF8, 0x51, 0x49], abs=8)  # the red card's colour

    def middle(colour):
        return np.nonzero(np.abs(slow[0].astype(int) - colour).max(axis=2) < 30)[1].mean()

    assert middle(drawing.VICTIM) < 640 < middle(drawing.OFFENDER)  # the reviewer blamed the player on the right


@pytest.mark.parametrize("to", ["clips", "pack", "reel", "mvfoul"])
def test_a_lost_video_is_named_and_leaves_no_half_export(tmp_path, sources, to):
    lost = replace(sources[1], path=str(tmp_path / "lost.mp4"))
    calls = (incident(2.0, source=sources[0].path), incident(15.0, source=lost.path))
    (tmp_path / "made").mkdir()
    results.save(tmp_path, analysis(*calls, sources=(sources[0], lost)))
    with pytest.raises(InputError, match=r"lost\.mp4: has moved"):
        export(tmp_path, to, tmp_path / "made", lead_s=0.2, lag_s=0.2)
    assert not list((tmp_path / "made").iterdir())


def test_a_judged_picture_is_held_on_screen(tmp_path):
    path = tmp_path / "still.png"
    cv2.imwrite(str(path), np.full((90, 160, 3), 200, np.uint8))
    still = Source(str(path), 0.0, 160, 90, FPS, fingerprint(path))
    results.save(tmp_path, analysis(incident(0.0, source=still.path), sources=[still]))
    (clip,) = export(tmp_path, "clips", tmp_path / "clips").paths[0].iterdir()
    assert [picture.mean() for picture in pictures(clip)] == pytest.approx([200], abs=3)
    with av.open(str(export(tmp_path, "reel", tmp_path / "reel.mp4").paths[0])) as container:
        assert container.duration / av.time_base > 4


def test_no_confirmed_call_makes_no_empty_film(tmp_path):
    results.save(tmp_path, analysis(incident(3.0)))
    with pytest.raises(InputError, match="no confirmed offence"):
        export(tmp_path, "reel", tmp_path / "reel.mp4", confirmed=True)
