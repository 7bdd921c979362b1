from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from foulsight.domain import boxes as geometry
from foulsight.domain.skeleton import MIRROR
from foulsight.formats.mvfoul import ACTION_CLASSES, SEVERITIES
from foulsight.simulate import noise
from foulsight.simulate.ball import fly
from foulsight.simulate.body import Bone, Posture, pose_body
from foulsight.simulate.camera import level_axes
from foulsight.simulate.drawing import Scene
from foulsight.simulate.duels import stage_duel
from foulsight.simulate.filming import picture_of
from foulsight.simulate.motion import BALL_RADIUS_M
from foulsight.simulate.players import team_kits
from foulsight.simulate.reaching import HAND, reach
from foulsight.simulate.sensing import blinded, keypoints_of, observe
from foulsight.simulate.views import SMALL, Shot, shots_of, sight_of

CONTACT = 75
metres = st.floats(-0.3, 0.3)


@cache
def staged(action):
    rng = np.random.default_rng(0)
    return [stage_duel(rng, action, bystanders=0) for _ in range(30)]


def everything():
    return [duel for action in ACTION_CLASSES for duel in staged(action)]


def standing(x_m=0.0, y_m=0.0, **angles):
    return pose_body(np.array([Posture(**angles)], float), np.array([[x_m, y_m]]), np.zeros(1))


@given(metres, metres, metres)
def test_a_hand_arrives_where_it_reaches_on_an_arm_of_the_same_length(x, y, z):
    body = standing(right_elbow=40).built(1.05, 0.9)
    target = body.point_m(Bone.RIGHT_ARM) + 0.5 * np.array([x, y, z]) + [0.35, 0, 0]
    reach(body, Bone.RIGHT_ARM, target, np.ones(1))
    assert body.point_m(Bone.RIGHT_FOREARM, HAND) == pytest.approx(target, abs=1e-3)
    assert np.linalg.norm(body.point_m(Bone.RIGHT_FOREARM) - body.point_m(Bone.RIGHT_ARM)) == pytest.approx(0.315)


@given(st.floats(0, 90), st.floats(-40, 40))
def test_a_reflection_exchanges_left_and_right(hip, twist):
    body = standing(right_hip=hip, twist=twist)
    assert body.turned(np.diag([1.0, -1, 1])).joints_m == pytest.approx(body.joints_m[:, MIRROR] * [1, -1, 1])


@given(st.floats(0.11, 3), st.floats(-10, 10))
def test_a_ball_never_sinks_jumps_or_gains_energy(height_m, up_mps):
    ball_m = fly(np.arange(-200, 400) / 100, np.array([0, 0, height_m]), np.array([5, 0, up_mps]))
    assert BALL_RADIUS_M <= ball_m[:, 2].min() <= ball_m[:, 2].max() <= height_m + up_mps**2 / 19.6 + 1e-6
    assert np.abs(np.diff(ball_m, axis=0)).max() < 0.13


def test_every_verdict_occurs_and_harder_blows_earn_more():
    forces = [[d.impact.force for d in everything() if d.verdict == v and d.impact.part] for v in SEVERITIES]
    assert all(forces)
    assert np.all(np.diff([np.median(each) for each in forces]) > 0)


def test_a_fall_does_not_give_the_verdict_away():
    assert len({(duel.falls, duel.verdict == "no_offence") for duel in everything()}) == 4


def test_those_who_fall_end_on_the_grass_and_nobody_else_does():
    for duel in everything():
        assert (duel.scene.players[1][0].point_m(Bone.PELVIS)[-1, 2] < 0.5) == duel.falls


def test_a_diver_falls_untouched():
    assert all(duel.falls and duel.impact.part is None and duel.impact.gap_m > 0.05 for duel in staged("dive"))


def test_a_clean_tackle_has_a_boot_at_the_ball():
    clean = [duel for duel in staged("tackling") + staged("standing_tackling") if duel.impact.ball_first]
    assert len(clean) > 5
    for duel in clean:
        feet_m = duel.scene.players[0][0].origins_m[CONTACT, Bone.LEFT_FOOT :]
        assert np.linalg.norm(feet_m - duel.scene.ball_m[CONTACT], axis=1).min() < 0.3


def test_the_classes_differ_as_their_names_say():
    def challengers_m(action, bones):
        return [duel.scene.players[0][0].origins_m[CONTACT, bones, 2].max() for duel in staged(action)]

    assert max(challengers_m("tackling", [Bone.PELVIS])) < min(challengers_m("high_leg", [Bone.PELVIS]))
    feet, elbows = [Bone.LEFT_FOOT, Bone.RIGHT_FOOT], [Bone.LEFT_FOREARM, Bone.RIGHT_FOREARM]
    assert np.median(challengers_m("high_leg", feet)) > 1 > max(challengers_m("standing_tackling", feet))
    assert np.median(challengers_m("elbowing", elbows)) > 1.45 > np.median(challengers_m("pushing", elbows))


def test_nobody_teleports():
    for duel in everything():
        for body, _ in duel.scene.players:
            assert np.linalg.norm(np.diff(body.point_m(Bone.PELVIS), axis=0), axis=1).max() < 0.55


def test_only_the_further_player_is_hidden():
    kit = team_kits(np.random.default_rng(0))[0]
    scene = Scene(np.zeros(1), ((standing(), kit), (standing(-2), kit), (standing(0, 2), kit)), np.array([[2.0, 0, 1]]))
    shot = Shot(np.array([[-30.0, 0, 1]]), level_axes(np.array([[1.0, 0, 0]])), np.array([2000.0]), SMALL, True, (0, 1))
    sight = sight_of(scene, shot, np.arange(1), 3)
    assert sight.hidden[0, 0].mean() > 0.8
    assert not sight.hidden[0, 1:].any()
    assert sight.ball_hidden[0]


def test_true_keypoints_lie_on_the_drawn_players():
    rng, duel = np.random.default_rng(1), staged("pushing")[0]
    shot = shots_of(duel, rng, SMALL)[1]
    joints = keypoints_of(duel, shot).joints[CONTACT].reshape(-1, 3)
    x, y = joints[joints[:, 2] > 0, :2].astype(int).T
    red, green, blue = picture_of(duel.scene, shot, CONTACT)[y, x].astype(int).T
    assert len(x) > 15
    assert np.mean((green > red + 25) & (green > blue + 25)) < 0.1


def test_the_camera_matrix_carries_a_fixed_point_along():
    shot = shots_of(staged("holding")[0], np.random.default_rng(2))[0]
    spot_px = shot.project(np.zeros((126, 3)), np.arange(126))[:, :2]
    assert np.ptp(spot_px[:, 0]) > 50
    assert geometry.moved(spot_px[0], shot.motion()[-1]) == pytest.approx(spot_px[-1], abs=0.1 * np.ptp(spot_px[:, 0]))


def test_skeletons_err_as_the_pose_network_does():
    truth = np.random.default_rng(0).uniform(0.3, 0.7, (1, 3000, 17, 2))[:, :, np.minimum(range(17), MIRROR)]
    boxes = np.tile([0.0, 0, 1, 1], (1, 3000, 1))
    read = noise.misread(truth, boxes, np.zeros((1, 3000, 17)), np.random.default_rng(1), 1)[0, :, 5:]
    error = np.linalg.norm(read[..., :2] - truth[0, :, 5:], axis=-1)
    assert np.median(error.reshape(-1, 6, 2), axis=(0, 2)) == pytest.approx(noise.ERROR[1], rel=0.1)
    assert np.median(error[read[..., 2] < 0.5]) > 2 * np.median(error[read[..., 2] > 0.8])


def test_a_view_follows_the_truth_and_a_blinded_one_holds_none_of_it():
    rng, duel = np.random.default_rng(3), staged("tackling")[0]
    shot = shots_of(duel, rng)[0]
    seen = observe(duel, shot, rng)
    truth = keypoints_of(duel, shot).joints[np.round(seen.time_s * 25).astype(int), None, :, :, :2]
    error = np.linalg.norm(seen.joints[:, :, None, :, :2] - truth, axis=-1) / seen.height_px[..., None, None]
    assert 0.01 < np.nanmedian(np.median(error, axis=3).min(axis=2)) < 0.12

    other = replace(seen, joints=seen.joints + 50, boxes=seen.boxes[::-1])
    first, second = (blinded(each, np.random.default_rng(0)) for each in (seen, other))
    assert np.array_equal(first.joints, second.joints)
    assert np.array_equal(first.boxes, second.boxes)
    assert first.joints[..., 5:, 2].mean() < 0.25
    assert np.isnan(first.ball).all()
