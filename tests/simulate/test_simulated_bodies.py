import cv2
import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from foulsight.domain.skeleton import ANKLES, HIPS, KNEES, MIRROR
from foulsight.simulate.body import Posture, pose_body
from foulsight.simulate.camera import Camera
from foulsight.simulate.motion import perform

LIMBS = np.array([(5, 7), (6, 8), (7, 9), (8, 10), (11, 13), (12, 14), (13, 15), (14, 16), (5, 6), (11, 12)])


def joints_m(posture):
    return pose_body(np.array([posture], float), np.zeros((1, 2)), np.zeros(1)).joints_m[0]


def lengths_m(joints):
    return np.linalg.norm(joints[LIMBS[:, 0]] - joints[LIMBS[:, 1]], axis=-1)


@given(arrays(float, len(Posture._fields) - 2, elements=st.floats(-170, 170)), st.floats(0, 1))
def test_no_posture_stretches_a_bone_or_buries_a_limb(angles, down):
    joints = joints_m(Posture(*angles, down=down))
    np.testing.assert_allclose(lengths_m(joints), lengths_m(joints_m(Posture())), atol=1e-9)
    assert joints[5:, 2].min() > 0


def test_a_standing_player_is_upright_and_symmetric_with_the_left_on_the_left():
    joints = joints_m(Posture())
    np.testing.assert_allclose(joints[MIRROR] * [1, -1, 1], joints, atol=1e-9)
    assert (joints[1::2, 1] > 0).all()
    assert 1.6 < joints[0, 2] < 1.75
    assert joints[HIPS[0], 2] > joints[KNEES[0], 2] > joints[ANKLES[0], 2]


def test_a_runner_does_not_skate_on_the_standing_foot():
    time_s = np.arange(200) / 100
    ankle_m = perform(time_s, ((0, 0, 0), (2, 8, 0)), planted_s=1).joints_m[:, ANKLES[0]]
    assert ankle_m[100, 2] < 0.1
    assert abs(np.gradient(ankle_m[:, 0], time_s)[100]) < 2  # while the body does 4 m/s


@given(arrays(float, 3, elements=st.floats(-8, 8)), st.floats(0, 6.28))
def test_the_camera_projects_as_opencv_does(point_m, bearing):
    position_m = np.array([30 * np.cos(bearing), 30 * np.sin(bearing), 9])
    camera = Camera.aimed(position_m, np.zeros(3), 2000, (1280, 720))
    intrinsic = np.array([[2000.0, 0, 640], [0, 2000, 360], [0, 0, 1]])
    turn = cv2.Rodrigues(camera.axes)[0]
    wanted = cv2.projectPoints(point_m[None], turn, -camera.axes @ position_m, intrinsic, None)[0].ravel()
    np.testing.assert_allclose(camera.project(point_m), wanted, atol=0.05)
    assert camera.project(np.array([0, 0, 1.0]))[1] < 360
