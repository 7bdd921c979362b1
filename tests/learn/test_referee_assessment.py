import numpy as np
import pytest

from foulsight.domain.examples import Example
from foulsight.learn.referee import assessment
from foulsight.referee.calibration import Chances, Head
from foulsight.referee.prior import sigmoid


def test_a_missing_label_masks_only_its_own_decisions(sport):
    def labels(verdict, action):
        return assessment.labels_of(Example("", "", "train", (), verdict, action), sport).tolist()

    assert labels("red", None) == [1, 2, -1]
    assert labels("no_offence", "high_leg") == [0, -1, 2]
    assert labels(None, "tackling") == [-1, -1, 0]


def test_balanced_classes_weigh_the_same_and_rare_ones_nothing():
    labels = np.array([0] * 90 + [1] * 10 + [2, -1])
    learned = assessment.learnable(assessment.counts_of(labels, 4), 5)
    weights = assessment.class_weights(labels, learned, balance=True)[labels]
    assert learned == (True, True, False, False)
    assert [weights[:90].sum(), weights[90:100].sum(), weights[100:].sum()] == pytest.approx([50, 50, 0])
    assert assessment.learnable(np.array([100, 1]), 5) == (False, False)


def test_the_temperature_undoes_overconfidence():
    generator = np.random.default_rng(0)
    truth = generator.normal(0, 1.5, 4000)
    labels, ones = (generator.random(4000) < sigmoid(truth)).astype(int), np.ones(4000)
    logits, prior, before = np.c_[0 * truth, 3 * truth], np.full((4000, 2), 0.5), Head(learned=(True, True))
    after = assessment.tempered(before, logits, prior, labels, ones)
    errors = [assessment.calibration_error(head.chances(logits, prior), labels, ones) for head in (before, after)]
    assert after.temperature == pytest.approx(3, rel=0.1)
    assert errors[0] > 0.1 and errors[1] < 0.03


def test_a_gain_that_one_match_supplies_is_not_called_certain():
    labels = np.c_[np.full((200, 2), -1), np.arange(200) % 2]

    def calling(right):
        return Chances(np.ones((200, 2)), np.ones((200, 3)), np.eye(2)[np.where(right, labels[:, 2], 1 - labels[:, 2])])

    ours, theirs = calling(np.ones(200, bool)), calling(np.arange(200) >= 20)
    points, low, _ = assessment.gain(labels, ours, theirs, [str(row // 20) for row in range(200)])
    assert points == pytest.approx(10) and low == 0
    assert assessment.gain(labels, ours, theirs, [str(row % 20) for row in range(200)])[1] > 0
