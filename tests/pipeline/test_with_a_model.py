"""A trained referee in `analyze`, `judge` and `review`. The vision stages are replaced by made-up duels."""

import json
import time
from dataclasses import replace

import httpx
import numpy as np
import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

import foulsight
from foulsight.cli import build
from foulsight.domain.skeleton import JOINTS
from foulsight.domain.stretch import Stretch
from foulsight.pipeline import judging, observer
from foulsight.pipeline.moments import examine
from foulsight.referee.prior import Attention
from foulsight.review.server import serving
from foulsight.store.reviews import load_match
from tests import duels
from tests.browser import chromium, open_page, wait_for_pictures  # noqa: F401
from tests.labelled import analysed_match, at, refitted_model
from tests.made_up import counting_video

PINK_PIXELS = """() => {
  const canvas = document.querySelector(".screen canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return data.filter((red, i) => i % 4 === 0 && red > 200 && data[i + 1] < 140 && data[i + 2] > 230).length;
}"""


@pytest.fixture
def clip(tmp_path, monkeypatch):
    def stream(*_):
        yield Stretch([], [at(duels.late_slide(), 2.0)], [], np.inf, 5.0, True)

    monkeypatch.setattr(observer, "stream", stream)
    monkeypatch.setattr("foulsight.pipeline.clip._search", lambda *_: next(stream()))
    return counting_video(tmp_path / "clip.mp4", seconds=5).path


@pytest.fixture
def harsh(tmp_path):
    return refitted_model(tmp_path / "harsh", cuts=[-9, -8])


@pytest.mark.parametrize("command", ["analyze", "judge"])
def test_a_model_judges_again_from_the_cache_and_is_recorded(command, clip, harsh, tmp_path, monkeypatch):
    def run(*more):
        arguments = [command, clip, "-o", str(tmp_path / "out"), "--no-report", "--json", *more]
        return json.loads(CliRunner().invoke(build(), arguments, catch_exceptions=False).stdout)

    before = run()
    monkeypatch.setattr(observer, "stream", None)
    monkeypatch.setattr("foulsight.pipeline.clip._search", None)
    after = run("--model", str(harsh))
    (was,), (now,) = before["incidents"], after["incidents"]
    assert was["verdict"] != now["verdict"] == "red"
    assert (now["id"], now["correction"]["prior_verdict"], was["correction"]) == (was["id"], was["verdict"], None)
    assert after["made_with"]["model"] == now["correction"]["model"]
    assert run() == before


def test_refitted_weights_can_call_a_duel_that_the_prior_would_not_list(tmp_path, monkeypatch):
    monkeypatch.setattr("tests.labelled.varied_duel", lambda _: duels.duel(duels.still(-1.5), duels.still(0)))
    assert len(analysed_match(tmp_path / "match", 8, 0, monkeypatch).incidents) == 5
    model = refitted_model(tmp_path / "model", gate=[9, 0, 0, 0, 0, 0, 0])
    assert len(foulsight.analyze(tmp_path / "match.mp4", tmp_path / "match", report=False, model=model).fouls) == 8


def test_a_model_of_chosen_incidents_raises_no_duel_in_a_search(clip, tmp_path):
    def chance(job, bias):
        model = refitted_model(tmp_path / "model", search_shift=None, gate=[bias, 0, 0, 0, 0, 0, 0])
        return job(clip, model=model).incidents[0].foul_probability

    assert chance(foulsight.analyze, 20) == foulsight.analyze(clip).incidents[0].foul_probability < 1
    assert (chance(foulsight.judge, 20), chance(foulsight.analyze, -20)) == (1, 0)


def test_a_model_outlives_a_change_to_the_built_in_rules(clip, harsh, monkeypatch):
    before, sport = foulsight.judge(clip, model=harsh), judging.load_sport()
    monkeypatch.setattr(judging, "load_sport", lambda *_: sport.model_copy(update={"rule": sport.rule[1:]}))
    assert foulsight.judge(clip, model=harsh) == before


def test_a_missed_moment_is_judged_by_the_analysiss_own_model(clip, harsh):
    analysis = foulsight.analyze(clip, model=harsh)
    assert examine(analysis, 2.0).verdict == "red"
    moved = harsh.rename(harsh.with_name("moved"))
    with pytest.raises(foulsight.InputError, match="review --model"):
        examine(analysis, 2.0)
    assert examine(analysis, 2.0, model=moved).verdict == "red"


def test_review_gives_its_model_to_new_analyses_and_missed_incidents(clip, harsh, tmp_path):
    def eventually(found):
        for _ in range(600):
            if result := found():
                return result
            time.sleep(0.1)

    folder = tmp_path / "out"
    with pytest.raises(foulsight.InputError, match="no such folder"), serving(folder, 0, model=tmp_path / "none"):
        pass
    with serving(folder, 0, model=harsh) as address, httpx.Client(base_url=address, trust_env=False) as client:
        client.post("/api/path", json={"path": clip}).raise_for_status()
        eventually((folder / "report.html").exists)
    assert foulsight.load(folder).incidents[0].verdict == "red"

    foulsight.analyze(clip, folder, report=False)
    with serving(folder, 0, model=harsh) as address, httpx.Client(base_url=address, trust_env=False) as client:
        missed = {"id": "m", "time_s": 3.2, "position": None, "origin": "missed", "fields": {}}
        client.post("/api/review", json=missed).raise_for_status()
        client.get("/api/state").raise_for_status()
        examined = eventually(lambda: [c.review.examined for c in load_match(folder).calls if c.review][0])  # noqa: RUF015
    assert examined.verdict == "red"


class Attentive:
    """Stands in for a network: it looks at the challenger's right ankle, and calls what it is told to."""

    id = "attentive"

    def __init__(self, action):
        self.action = action

    def correct(self, verdict, videos):
        assert all(videos[view.source].path.exists() for view in verdict.views)
        joints = np.full((2, 2, len(JOINTS)), 0.4 / 33)
        joints[:, 0, JOINTS.index("right_ankle")] = 0.6
        by_query = np.array([0.77, 0.23]), np.array([0.11, 0.89])
        attention = Attention(
            *by_query, joints, np.array([view.time_s + 0.2 for view in verdict.views]), np.array([1, 2, 0]), 0.64, True
        )
        actions = np.array([action.id == self.action for action in verdict.views[0].sport.action], float)
        return replace(verdict, weights=np.mean(by_query, axis=0), actions=actions, attention=attention)


@pytest.mark.parametrize(("action", "role"), [("tackling", "offender"), ("dive", "opponent")])
def test_the_report_shows_what_a_network_attended_to(open_page, clip, tmp_path, monkeypatch, action, role):  # noqa: F811
    monkeypatch.setattr(judging, "load_model", lambda *_: Attentive(action))
    other = counting_video(tmp_path / "other.mp4", seconds=4).path
    (incident,) = foulsight.judge([clip, other], tmp_path / "out", model=refitted_model(tmp_path / "any")).incidents
    assert max(incident.energy.pose) == 0 < max(incident.energy.contact)

    page = open_page((tmp_path / "out/report.html").as_uri())
    evidence = page.locator("#evidence")
    for text in (
        "Calibration ran",
        "differed by 64%",
        f"0.2 s after the contact: {role}'s right ankle 60%",
        "The rules alone said",
    ):
        expect(evidence).to_contain_text(text)
    expect(evidence.locator("section", has_text="For the sanction").locator(".share > :last-child")).to_have_text(
        ["11%", "89%", "77%", "23%"]
    )
    wait_for_pictures(page)
    assert page.evaluate(PINK_PIXELS) > 10
