from dataclasses import replace

import numpy as np

from foulsight.pipeline.judging import cast_of
from foulsight.referee.incident import incident_of
from tests.duels import arrives, duel, falls, pose
from tests.referee.test_verdicts import SOURCE, judge


def test_a_tackle_names_a_boot_and_a_leg_though_an_elbow_meets_a_head_too():
    reaching = pose(
        elbows=[(-0.07, 0.64), (0.33, 0.93)], knees=[(-0.04, 0.28), (0.15, 0.3)], ankles=[(-0.04, 0.04), (0.2, 0.14)]
    )
    made = duel(arrives(-0.33, reaching), falls())
    (verdict,) = judge(made)

    def sentence(action):
        actions = np.array([each.id == action for each in verdict.views[0].sport.action], float)
        return incident_of(replace(verdict, actions=actions), cast_of([SOURCE], [made])).sentence

    assert "boot met Red's shin" in sentence("standing_tackling")
    assert "met Red's head" in sentence("tackling")  # its rule names no limb, so the hardest touch is told
