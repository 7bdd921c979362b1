import json
from itertools import product

import numpy as np
import pytest
from SoccerNet.Evaluation.MV_FoulRecognition import evaluate as soccernet
from typer.testing import CliRunner

from foulsight.cli import build
from foulsight.domain.errors import InputError
from foulsight.evaluate.mvfoul import intervals, score_files
from foulsight.formats.mvfoul import ACTION_CLASSES
from tests.labelled import label, write_json

CLASSES = list(ACTION_CLASSES.values())
OFFENCES = ("Offence", "No offence", "No Offence", "Between", "")
SEVERITIES = ("", "1.0", "2.0", "3.0", "4.0", "5.0")
EVERY_LABEL = [label(*words) for words in product([*CLASSES, "Dont know", ""], OFFENCES, SEVERITIES)]
# The package leaves the files that it reads open.
pytestmark = pytest.mark.filterwarnings("ignore::ResourceWarning", "ignore:invalid value:RuntimeWarning")


@pytest.mark.parametrize("name", ["predictions_1.json", "predictions_2.json"])
def test_real_predictions_score_as_in_the_soccernet_package(shared, name):
    truth, predictions = shared / "samples/mvfoul/truth.json", shared / "samples/mvfoul" / name
    printed = CliRunner().invoke(build(), ["evaluate", "mvfoul", str(truth), str(predictions), "--json"])
    expected, ours = soccernet(truth, predictions), json.loads(printed.stdout)
    assert {name: ours[name] for name in expected} == pytest.approx(expected, abs=1e-9)
    assert "no prediction, counted as wrong: 19" in printed.stderr


@pytest.mark.parametrize("seed", range(3))
def test_every_combination_of_words_scores_as_in_the_soccernet_package(tmp_path, seed):
    random, labels = np.random.default_rng(seed), EVERY_LABEL * 4
    others = [label(random.choice(CLASSES), random.choice(OFFENCES), random.choice(SEVERITIES)) for _ in labels]
    calls = [{k: (a if random.random() < 0.6 else b)[k] for k in a} for a, b in zip(labels, others, strict=True)]
    files = write_json(tmp_path / "truth.json", labels), write_json(tmp_path / "calls.json", calls[:-90])
    assert score_files(*files).scores == pytest.approx(soccernet(*files), abs=1e-9)


def test_a_right_verdict_in_words_that_the_package_rejects_is_reported(tmp_path):
    truth = [label(offence="No Offence", severity=""), label("Dive", "Between", ""), label(), label()]
    calls = [label(offence="No offence", severity=""), label("Dive"), label(), label(severity="3.0")]
    result = score_files(write_json(tmp_path / "a.json", truth), write_json(tmp_path / "b.json", calls))
    assert result.lost_to_spelling == ["0", "1"]
    assert [each["accuracy_offence_severity"] for each in (result.scores, result.scores_by_meaning)] == [25, 75]


def test_an_absent_class_is_left_out_and_named(tmp_path):
    truth = write_json(tmp_path / "Test/annotations.json", [label(), label(), label("Holding", severity="3.0")])
    calls = write_json(tmp_path / "calls.json", [label(), label("Dive"), label("Holding")])
    assert np.isnan(soccernet(truth, calls)["leaderboard_value"])
    assert score_files(tmp_path, calls).scores["leaderboard_value"] == (50 + 75) / 2
    printed = CliRunner().invoke(build(), ["evaluate", "mvfoul", str(truth), str(calls)])
    assert "62.50" in printed.stdout
    assert "no_offence, red, standing_tackling" in printed.stderr


def test_an_interval_is_the_binomial_one_and_a_rare_class_widens_it():
    truth, called = np.r_[np.zeros(396, int), np.ones(4, int)], np.arange(400) % 2
    found = intervals(truth, called, truth, called)
    assert found["accuracy_action"] == pytest.approx((50 - 4.9, 50 + 4.9), abs=0.5)
    assert np.ptp(found["balanced_accuracy_action"]) > 40


def test_files_that_cannot_be_scored_are_refused(tmp_path):
    unlabelled, calls = write_json(tmp_path / "a.json", [{"Clips": []}]), write_json(tmp_path / "b.json", [label()])
    with pytest.raises(InputError, match="no labelled action"):
        score_files(unlabelled, calls)
    with pytest.raises(InputError, match='action 0: has no "Action class"'):
        score_files(calls, unlabelled)
    with pytest.raises(InputError, match="predicts none"):
        score_files(calls, write_json(tmp_path / "c.json", []))
