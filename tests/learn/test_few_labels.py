import json
import sys

import cv2
import numpy as np
import pytest
from scipy.optimize import approx_fprime

import foulsight
from foulsight.domain.examples import Example
from foulsight.learn import pictures
from foulsight.learn.datasets import load_data
from foulsight.learn.few_labels import train_few_labels
from foulsight.learn.refit import called_indices, log_loss, refit_prior
from foulsight.pipeline import observer
from foulsight.referee.prior import TERMS, Findings, Weights, weigh
from foulsight.rules.schema import load_sport
from tests.labelled import analysed_match, review

SPORT = load_sport()
VERDICTS = [term.id for term in SPORT.vocabulary.verdicts]


def random_findings(count, random):
    rules = random.random((count, len(SPORT.rule))) ** 6
    return Findings(random.random((count, len(TERMS))), rules, random.uniform(-1, 1, count), random.random(count) < 0.1)


def stricter(incident):
    return VERDICTS[min(VERDICTS.index(incident.verdict) + 1, len(VERDICTS) - 1)]


@pytest.mark.parametrize("reviewer", [stricter, lambda incident: incident.verdict], ids=["stricter", "agreeing"])
def test_fifty_stored_reviews_bring_another_matchs_verdicts_to_the_reviewers(tmp_path, monkeypatch, reviewer):
    reviewed = 0
    for seed in range(3):
        analysis = analysed_match(folder := tmp_path / f"reviewed-{seed}", 24, seed, monkeypatch)
        for incident in analysis.incidents[: 50 - reviewed]:
            review(folder, analysis, incident, verdict=reviewer(incident))
            reviewed += 1
    assert reviewed == 50
    monkeypatch.setattr(observer, "stream", None)  # training and judging again both read the analyses' caches
    monkeypatch.setitem(sys.modules, "matplotlib.figure", None)
    lines = train_few_labels(load_data([tmp_path], SPORT, hold_back=False), SPORT, model := tmp_path / "model")

    before = analysed_match(folder := tmp_path / "unseen", 24, 9, monkeypatch)
    after = foulsight.analyze(folder.with_suffix(".mp4"), folder, report=False, model=model)
    verdicts = {incident.id: incident.verdict for incident in after.incidents}
    assert len({incident.verdict for incident in before.incidents}) > 1
    assert np.mean([verdicts[incident.id] == reviewer(incident) for incident in before.incidents]) >= 0.7
    scores = json.loads((model / "scores.json").read_text())
    assert scores["held_back"] == "3-fold cross-validation by match"
    assert scores["verdict"]["model"]["agreed"] >= 35
    assert ("and beats the prior's" in "".join(line for line in lines if "Verdict:" in line)) == (reviewer is stricter)
    assert all(a.action == b.action for a in before.incidents for b in after.incidents if a.id == b.id)
    assert "install matplotlib" in lines[-1]


def test_the_gradient_is_that_of_the_loss():
    random, rulebook = np.random.default_rng(0), Weights.of(SPORT)
    findings, ends = random_findings(30, random), np.cumsum([len(part) for part in rulebook])[:-1]
    verdict, action = random.integers(-1, 4, 30), random.integers(-1, len(SPORT.action), 30)
    counts = random.random(30) * (verdict >= 0), random.random(30) * (action >= 0)

    def loss(flat):
        return log_loss(findings, Weights(*np.split(flat, ends)), SPORT, verdict, action, *counts)

    flat = np.concatenate(rulebook)
    assert np.concatenate(loss(flat)[1]) == pytest.approx(approx_fprime(flat, lambda x: loss(x)[0]), abs=1e-4)


def test_no_labels_leave_the_rulebook_and_balance_calls_the_rare_class_more():
    findings = random_findings(200, np.random.default_rng(1))
    unlabelled = [Example("", "", "train", ())] * 200
    assert np.concatenate(refit_prior(findings, unlabelled, SPORT)) == pytest.approx(np.concatenate(Weights.of(SPORT)))
    examples = [Example("", "", "train", (), "no_card" if number % 10 else "no_offence") for number in range(200)]
    plain, balanced = (refit_prior(findings, examples, SPORT, balanced) for balanced in (False, True))
    fair = [np.mean(called_indices(weigh(findings, weights, SPORT))[0] == 0) for weights in (plain, balanced)]
    assert fair[0] < 0.1 < 0.3 < fair[1]
    assert (np.diff(plain.cuts) > 0).all()


def test_the_pictures_show_their_figures(tmp_path):
    pytest.importorskip("matplotlib")
    counts = pictures.confusion_counts(np.array([0, 0, 1, -1]), np.array([0, 0, 0, 1]), 2)
    assert counts.tolist() == [[2, 0], [1, 0]]
    assert pictures.confusion(tmp_path / "a.png", {"Verdict": (counts, ["$\\fair$", "foul"])})
    grey = cv2.imread(str(tmp_path / "a.png"), cv2.IMREAD_GRAYSCALE)
    left, right = np.array_split(grey, [int(0.62 * grey.shape[1])], axis=1)
    assert (left < 80).mean() > 0.2 > (right < 80).mean()  # everything was called the first class
    assert pictures.curves(tmp_path / "b.png", {"Loss": {"train": [2, 1], "valid": []}, "None": {}}, best=2)
    assert cv2.imread(str(tmp_path / "b.png")).std() > 10
