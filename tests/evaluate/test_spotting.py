import json
import subprocess
import sys

import numpy as np
import pytest
from typer.testing import CliRunner

from foulsight.cli import build
from foulsight.domain.errors import InputError
from foulsight.evaluate.spotting import score_files


def write_match(root, name, truth, calls):
    """`truth` is (half, seconds, visibility) and `calls` is (half, seconds, confidence), or None for no file."""
    annotations = [
        {"gameTime": f"{half} - {int(s) // 60:02}:{int(s) % 60:02}", "position": str(round(s * 1000))}
        | {"label": "Foul", "visibility": visibility}
        for half, s, visibility in truth
    ]
    files = {root / "labels" / name / "Labels-v2.json": {"annotations": annotations}}
    if calls is not None:
        spots = [
            {"label": "Foul", "half": str(h), "position": str(round(s * 1000)), "confidence": c} for h, s, c in calls
        ]
        files[root / "predictions" / name / "results_spotting.json"] = {"predictions": spots}
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(content), encoding="utf-8")
    return root / "labels", root / "predictions"


def assert_equal_to_soccernet(labels, predictions, names):
    with np.errstate(all="ignore"):  # importing the scorer turns these warnings off for good
        from SoccerNet.Evaluation.ActionSpotting import evaluate

        classes = {name: index for index, name in enumerate(names)}
        tight, loose = (
            evaluate(str(labels), str(predictions), dataset=None, metric=metric, EVENT_DICTIONARY=classes)
            for metric in ("tight", "loose")
        )
    for name, index in classes.items():
        ours = score_files(labels, predictions, name)
        theirs = [
            scores[key][index] for key in ("a_mAP_per_class", "a_mAP_per_class_visible") for scores in (tight, loose)
        ]
        assert all(0 < value < 1 for value in theirs)
        assert [ours.tight_ap, ours.loose_ap, ours.tight_ap_shown, ours.loose_ap_shown] == pytest.approx(
            theirs, abs=1e-12
        )


def test_scores_equal_soccernets_on_real_matches(shared):
    folder = shared / "samples" / "spotting"
    assert_equal_to_soccernet(folder / "labels", folder / "predictions", ["Foul", "Yellow card", "Clearance"])


@pytest.mark.parametrize("seed", range(3))
def test_scores_equal_soccernets_on_crowded_matches_with_ties(tmp_path, seed):
    random = np.random.default_rng(seed)
    for name in ("one", "two"):
        truth = [
            (random.integers(1, 3), s, random.choice(["visible", "not shown"])) for s in random.uniform(0, 200, 30)
        ]
        calls = [(random.integers(1, 3), s, random.integers(0, 11) / 10) for s in random.uniform(0, 200, 120)]
        folders = write_match(tmp_path, name, truth, calls)
    assert_equal_to_soccernet(*folders, ["Foul"])


def test_the_oracle_is_imported_without_its_analytics_or_the_network():
    script = (
        "import sys; used = []\n"
        "sys.addaudithook(lambda event, _: event.startswith(('socket.', 'urllib.')) and used.append(event))\n"
        "import SoccerNet.Evaluation.ActionSpotting\n"
        "print(used, 'SoccerNet.Downloader' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[] False\n"


def test_recall_is_the_best_within_each_budget_of_false_calls_per_match(tmp_path):
    truth = [(1, 100, "visible"), (1, 200, "visible"), (2, 100, "visible"), (2, 900, "not shown")]
    # Right, the same foul again, wrong half, right, too far off, right.
    write_match(
        tmp_path,
        "one",
        truth,
        [(1, 100, 0.9), (1, 101, 0.8), (2, 200, 0.7), (1, 202.5, 0.6), (2, 103, 0.5), (2, 900, 0.4)],
    )
    scores = score_files(*write_match(tmp_path, "two", [], []))
    points = [(p.budget_per_match, p.false_calls_per_match, p.recall, p.threshold) for p in scores.operating_points]
    assert points[:4] == [(0, 0, 0.25, 0.9), (1, 1, 0.5, 0.6), (2, 1.5, 0.75, 0.4), (5, 1.5, 0.75, 0.4)]
    assert (scores.matches, scores.events, scores.events_shown) == (2, 4, 3)


def test_the_command_prints_a_table_or_json_and_owns_up_to_missing_matches(tmp_path):
    write_match(tmp_path, "unpredicted", [(1, 5, "visible")], None)
    labels, predictions = write_match(tmp_path, "one", [(1, 100, "visible")], [(1, 100, 0.9)])
    command = ["evaluate", "spotting", str(labels), str(predictions)]
    table, machine = CliRunner().invoke(build(), command), CliRunner().invoke(build(), [*command, "--json"])
    assert "tight (1-5 s)       100.0%" in table.stdout
    assert "unpredicted" in table.stderr
    scores = json.loads(machine.stdout)
    assert (scores["loose_ap"], scores["matches_without_predictions"]) == (1, ["unpredicted"])


def test_two_files_are_one_match_wherever_they_lie(tmp_path):
    labels, predictions = write_match(tmp_path, "one", [(1, 100, "visible")], [(1, 100, 0.9)])
    moved = (predictions / "one" / "results_spotting.json").rename(tmp_path / "mine.json")
    assert score_files(labels / "one" / "Labels-v2.json", moved).tight_ap == 1


def test_no_predictions_score_zero(tmp_path):
    scores = score_files(*write_match(tmp_path, "one", [(1, 100, "visible")], []))
    assert (scores.loose_ap, scores.operating_points[-1].recall, scores.operating_points[-1].threshold) == (0, 0, None)


def test_files_that_cannot_be_scored_are_refused(tmp_path):
    labels, predictions = write_match(tmp_path, "one", [(1, 100, "visible")], [(1, 100, 0.9)])
    with pytest.raises(InputError, match=r"nothing is labelled 'Goal'\. The labels are: Foul"):
        score_files(labels, predictions, "Goal")
    with pytest.raises(InputError, match="holds no Labels-v2"):
        score_files(predictions, labels)
    write_match(tmp_path, "one", [(1, 100, "visible")], [(1, 100, 90)])
    with pytest.raises(InputError, match=r"predictions\.1\.confidence"):
        score_files(labels, predictions)
    (predictions / "one").rename(predictions / "other")
    with pytest.raises(InputError, match="in a folder named 'other'"):
        score_files(labels, predictions)
