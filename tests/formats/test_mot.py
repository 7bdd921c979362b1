from dataclasses import replace

import numpy as np

from foulsight.domain.scene import Scene, Tracks
from foulsight.formats import mot
from tests.made_up import MATCH


def scene(time_s, people, shot_s=0.0, ball=(np.nan,) * 4):
    """`people` is (id, left, score, hits)."""
    ids, left, scores, hits = np.array(people, float).T
    boxes, zeros = np.c_[left, 0 * left + 10, left + 20, 0 * left + 60], np.zeros((len(ids), 2))
    tracks = Tracks(ids.astype(int), boxes, scores, zeros, zeros[:, 0], zeros, zeros[:, 0], hits.astype(int))
    return Scene(time_s, shot_s, np.eye(3), tracks, np.array(ball), np.zeros(3), np.zeros(4), zeros, 640, 0.0, 9)


def rows(scenes, source=MATCH):
    return b"".join(mot.rows(scenes, source)).decode().splitlines()


def test_frames_count_from_one_and_those_between_two_looks_are_filled_in():
    looks = [scene(60.0, [(7, 100, 0.9, 2)], ball=(50, 50, 10, 0.5)), scene(60.08, [(7, 110, 0.7, 3)])]
    assert rows(looks, replace(MATCH, offset_s=60.0)) == [
        "1,1,45.0,45.0,10.0,10.0,0.50,-1,-1,-1",
        "1,2,100.0,10.0,20.0,50.0,0.90,-1,-1,-1",
        "2,2,105.0,10.0,20.0,50.0,0.80,-1,-1,-1",
        "3,2,110.0,10.0,20.0,50.0,0.70,-1,-1,-1",
    ]


def test_nothing_is_made_up_for_the_hidden_across_a_gap_or_across_a_cut():
    looks = [
        scene(0.0, [(7, 100, 0.9, 2), (8, 0, 0.0, 5), (9, 0, 0.9, 1)]),
        scene(2.0, [(7, 100, 0.9, 3)]),
        scene(2.2, [(7, 100, 0.9, 2)], shot_s=2.1),
    ]
    assert [row.split(",")[:2] for row in rows(looks)] == [["1", "2"], ["51", "2"], ["56", "3"]]
