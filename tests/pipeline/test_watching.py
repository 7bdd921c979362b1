import json
import signal
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

import foulsight
from foulsight import InputError
from foulsight.pipeline import watch as watching
from foulsight.pipeline.watch_referee import LiveReferee
from foulsight.report.risk import RiskCurves
from foulsight.review.desk import Desk
from foulsight.store import cache
from tests.labelled import refitted_model
from tests.streams import LiveServer

FOUL_S = 2.6
pytestmark = pytest.mark.filterwarnings("ignore:The demuxer did not use")


def of_kind(events, *kinds):
    return [event for event in events if event["event"] in kinds]


@pytest.fixture(scope="module")
def watched(foul_clip, tmp_path_factory):
    folder = tmp_path_factory.mktemp("watched")
    return folder, list(foulsight.watch(foul_clip, folder, fast=True))


def test_watching_finds_the_foul_that_analyze_finds(watched, foul_clip):
    folder, events = watched
    (foul,) = foulsight.analyze(foul_clip).fouls
    live = foulsight.load(folder)
    (same,) = live.fouls
    assert replace(same, offender=foul.offender, victim=foul.victim) == foul  # the teams may be listed the other way
    assert live.teams[same.offender.team].name == same.offender.kit == foul.offender.kit
    last = [event for event in of_kind(events, "incident") if event["id"] == foul.id][-1]
    assert last["verdict"] == foul.verdict and last["rules"] and last["time_s"] == pytest.approx(FOUL_S, abs=0.2)
    assert len(of_kind(events, "risk")) == len(list(cache.read_scenes(folder))) >= 4 * 5
    assert len(of_kind(events, "alert")) == len(of_kind(events, "alert_ended"))
    assert (events[0]["event"], events[-1]["event"], events[-1]["dropped_frames"]) == ("started", "finished", 0)


@pytest.mark.parametrize("later", ["trim=end=2.25", "hflip=enable='gte(t,2.25)'"], ids=["removed", "changed"])
def test_nothing_after_a_time_changes_any_risk_up_to_it(watched, foul_clip, ffmpeg, tmp_path, later):
    other = ffmpeg("-i", foul_clip, "-an", "-vf", later, "-qp", 0, "-preset", "ultrafast", tmp_path / "other.mp4")
    ours, theirs = (of_kind(events, "risk", "alert") for events in (watched[1], foulsight.watch(other, fast=True)))
    early = [event for event in ours if event["time_s"] < 2.25]
    assert max(event["probability"] for event in early) > 0.1
    assert early == [event for event in theirs if event["time_s"] < 2.25] and ours != theirs


def test_the_curve_before_an_incident_is_the_risk_that_was_given_live(watched):
    folder, events = watched
    analysis = foulsight.load(folder)
    foul = analysis.fouls[0]
    live = [
        (e["time_s"] - foul.time_s, e["probability"]) for e in of_kind(events, "risk") if e["time_s"] <= foul.time_s
    ]
    assert len(live) > 8
    assert sum(RiskCurves(folder, analysis).before(foul), ()) == pytest.approx(sum(live, ()), abs=2e-3)


def test_an_earlier_run_is_not_replaced(watched, foul_clip):
    before = (watched[0] / "incidents.json").read_bytes()
    with pytest.raises(InputError, match="earlier run"):
        next(foulsight.watch(foul_clip, watched[0]))
    assert (watched[0] / "incidents.json").read_bytes() == before


def test_duels_that_there_is_no_time_for_are_told_of_and_saved_as_gaps(foul_clip, tmp_path, monkeypatch):
    monkeypatch.setattr(watching, "MOST_LOOKS", 0)
    with LiveServer(foul_clip, pace=5) as server, closing(foulsight.watch(server.url, tmp_path)) as events:
        left_out = next(event for event in events if event["event"] == "dropped" and not event["frames"])
    analysis = foulsight.load(tmp_path)
    assert not analysis.incidents and left_out["reason"] in [gap.reason for gap in analysis.gaps]


def test_a_trained_referee_has_the_last_word_on_a_stream(foul_clip, tmp_path):
    model = refitted_model(tmp_path / "model")
    with (
        LiveServer(foul_clip, pace=2) as server,
        closing(foulsight.watch(server.url, tmp_path / "out", model=model)) as events,
    ):
        incident = next(event for event in events if event["event"] == "incident")
    assert incident["correction"]["model"] == foulsight.load(tmp_path / "out").made_with["model"]


def test_a_long_run_finds_each_foul_and_forgets_the_old_ones(watched, foul_clip, tmp_path, monkeypatch):
    """One clip's stretches are handed to the referee again and again, as later shots. The second is a replay."""
    taken, take = [], LiveReferee.take
    monkeypatch.setattr(LiveReferee, "take", lambda referee, stretch: taken.append((referee, stretch)) or [])
    list(foulsight.watch(foul_clip, fast=True))
    referee, told = taken[0][0], {}
    for by_s in (0, 20, *range(100, 600, 100)):
        for _, stretch in taken:
            scenes = [replace(s, time_s=s.time_s + by_s, shot_s=s.shot_s + by_s) for s in stretch.scenes]
            duels = [
                replace(d, met_s=d.met_s + by_s, shot_s=d.shot_s + by_s, time_s=d.time_s + by_s) for d in stretch.duels
            ]
            moved = replace(stretch, scenes=scenes, duels=duels, reached_s=stretch.reached_s + by_s)
            told |= {event["id"]: event for event in take(referee, moved)}
    fouls = sorted(event["time_s"] for event in told.values() if event.get("foul_probability", 0) >= 0.5)
    assert fouls == pytest.approx([FOUL_S + by_s for by_s in range(0, 600, 100)], abs=0.2)
    assert max(len(event.get("views", ())) for event in told.values() if event["time_s"] < 10) == 2
    assert len(referee._settled) <= 2 * len(foulsight.load(watched[0]).incidents)


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_however_a_stream_s_watch_ends_the_review_opens_it_and_no_password_is_kept(foul_clip, tmp_path, ending):
    with LiveServer(foul_clip, login="bob:hunter2", pace=1.5) as server:
        command = [sys.executable, "-m", "foulsight", "watch", f"{server.url}?token=hunter2", "-o", tmp_path]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
            lines = []
            for line in process.stdout:
                lines.append(line)
                if json.loads(line)["event"] == "incident":
                    process.send_signal(getattr(signal, ending))
                    break
            rest = process.stdout.read()
    if ending == "SIGINT":
        assert process.returncode == 0 and '"finished"' in rest and (tmp_path / "report.html").exists()
    assert "hunter2" not in "".join(lines) + rest
    assert not any(b"hunter2" in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    with closing(Desk(tmp_path)) as desk:
        state = desk.state()
        assert state["calls"] and state["sources"][0]["stream"]["segments"] > FOUL_S
        assert len(desk.media(state["sources"][0]["fingerprint"]).segment(int(FOUL_S))) > 5000
