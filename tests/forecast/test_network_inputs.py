from dataclasses import replace

import numpy as np
import pytest

from foulsight.domain import boxes as geometry
from foulsight.forecast.inputs import PLAYERS, Gatherer, Layout, blank, chosen, followed
from foulsight.forecast.risk import kinematic_risk
from foulsight.learn.forecaster.presets import PRESETS
from foulsight.vision import tracker
from tests.staged_play import SIZE, TALL, Staged

PLAY, PAPER = Staged("video"), PRESETS["paper"].layout


def seen(start_s=4.6, end_s=7.6):
    return tuple(map(list, zip(*PLAY.scan(start_s, end_s), strict=True)))


def gathered(scenes, frames, layout=PAPER, poser=PLAY.skeletons, hindsight=()):
    return Gatherer(layout, poser)(kinematic_risk(scenes, SIZE), scenes, frames, hindsight)


def with_ball(scene, x, y):
    return replace(scene, ball_memory=np.array([x, y, 0]))


def test_the_paper_samples_frames_1_25_50_and_75_of_three_seconds():
    frames = list(PLAY.frames(0.04, 3.5))
    numbers = [round(frame.time_s * 25) for frame in PAPER.sampled(frames, PLAY.scene(3.0))]
    assert numbers == pytest.approx([1, 25, 50, 75], abs=1) and numbers[-1] == 75


def test_the_players_are_the_five_nearest_the_ball_and_by_default_the_riskiest_pair_comes_first():
    scene = with_ball(PLAY.scene(7.0), *SIZE)
    assert chosen(scene, np.zeros(2)).tolist() == [6, 3, 5, 1, 0]
    assert chosen(scene, np.zeros(2), first=(0, 1)).tolist() == [1, 0, 6, 3, 5]
    assert chosen(replace(scene, ball_memory=np.array([0, 0, 5.0])), np.zeros(2))[0] == 4


def test_hindsight_chooses_them_at_the_event():
    scenes, frames = seen()
    feet = gathered(scenes, frames, hindsight=[with_ball(PLAY.scene(7.8), *SIZE)])["feet"].reshape(4, PLAYERS, 2)
    assert feet[-1, 0] * SIZE == pytest.approx(geometry.feet(scenes[-1].tracks.boxes[6]))


def test_a_player_is_followed_back_past_the_start_of_their_track_but_not_onto_someone_far_away():
    scenes, _ = seen(6, 7)
    scenes[:2] = [replace(s, tracks=replace(s.tracks, ids=s.tracks.ids + 100)[np.array([3, 1, 0])]) for s in scenes[:2]]
    assert followed(scenes, np.array([0, 1, 2]))[[0, -1]].tolist() == [[2, 1, -1, -1, -1], [0, 1, 2, -1, -1]]


def test_a_joint_that_was_not_seen_is_zero():
    def hidden_ankles(frame, boxes):
        return PLAY.skeletons(frame, boxes) * np.c_[np.ones((17, 2)), np.arange(17) < 15]

    pose = gathered(*seen(), poser=hidden_ankles)["pose"].reshape(4, PLAYERS, 17, 2)
    assert pose[:, :, :15].all() and not pose[:, :, 15:].any()


@pytest.mark.parametrize("layout", [PAPER, Layout()])
def test_with_nobody_in_view_the_inputs_are_blank(layout):
    scenes, frames = seen()
    inputs = gathered([replace(scene, tracks=tracker.no_tracks()) for scene in scenes], frames, layout)
    assert {n: (a.shape, a.dtype) for n, a in inputs.items()} == {
        n: (a.shape, a.dtype) for n, a in blank(layout).items()
    }
    assert not any(inputs[name].any() for name in ("feet", "pose", "crops", "pairs"))


def test_nothing_from_before_a_cut_is_shown():
    scenes, frames = seen()
    scenes[-2:] = [replace(scene, shot_s=scenes[-2].time_s) for scene in scenes[-2:]]
    whole, shot = gathered(scenes, frames), gathered(scenes[-2:], frames[-2:])
    assert all(np.array_equal(whole[name], shot[name]) for name in whole)


def test_the_default_feet_do_not_change_with_a_pan_and_zoom():
    def filmed(scene):
        zoom = 1 + 0.1 * scene.time_s
        camera, tracks = np.array([[zoom, 0, 30 * scene.time_s], [0, zoom, 0], [0, 0, 1]]), scene.tracks
        boxes, ball = geometry.moved(tracks.boxes, camera), geometry.moved(scene.ball[:2], camera)
        tracks = replace(tracks, boxes=boxes, velocity=tracks.velocity * zoom, height_px=tracks.height_px * zoom)
        return replace(scene, camera=camera, tracks=tracks, ball=np.r_[ball, 3, 0.9], ball_memory=np.r_[ball, 0])

    scenes, frames = seen(4.6, 7.4)
    scenes = [with_ball(scene, SIZE[0] / 2 - 1, SIZE[1] / 2) for scene in scenes]
    moving = [with_ball(each, *each.ball[:2] - [1, 0]) for each in map(filmed, scenes)]
    assert gathered(moving, frames, Layout())["feet"] == pytest.approx(
        gathered(scenes, frames, Layout())["feet"], abs=1e-5
    )


def test_frames_between_scenes_get_boxes_between_theirs():
    scenes, _ = seen()
    layout, frames = replace(PAPER, frames=45), list(PLAY.frames(4.6, 7.6))
    x = gathered(scenes, frames, layout)["feet"].reshape(45, PLAYERS, 2)[:, :2, 0].min(axis=1) * SIZE[0]
    assert x == pytest.approx(
        [SIZE[0] / 2 - TALL * (8 - f.time_s) for f in layout.sampled(frames, scenes[-1])], abs=1e-3
    )


def test_a_player_is_posed_once_a_frame_and_only_on_sampled_frames():
    posed = []

    def poser(frame, boxes):
        posed.extend((frame.time_s, *box) for box in boxes)
        return PLAY.skeletons(frame, boxes)

    (scenes, frames), gather = seen(0.2, 7), Gatherer(Layout(), poser)
    for end in range(16, len(scenes)):
        gather(kinematic_risk(scenes[:end], SIZE), scenes[end - 16 : end], frames[end - 16 : end])
        assert end > 16 or len(posed) == 4 * PLAYERS
    assert len(posed) == len(set(posed))
