from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from foulsight.domain.skeleton import MIRROR
from foulsight.physics.field import JOINT_MASS_SHARE, field_of, summary
from foulsight.physics.kinematics import length, repair_flips, smooth, to_segment
from foulsight.physics.motion import motion_of
from tests.duels import HIGH_KICK, LYING, UPRIGHT, arrives, duel, falls, filmed, late_slide, pose, still, track


def field(made):
    return field_of(motion_of(made, speed=1.0))


@given(st.floats(-300, 300), st.floats(-0.1, 0.2))
def test_a_camera_pan_or_zoom_adds_no_energy(pan, zoom):
    assert field(filmed(duel(still(-1), still(0)), pan, zoom)).kinetic.max() < 1e-3


@given(st.floats(40, 200))
def test_energy_does_not_depend_on_how_large_players_look(height_px):
    usual, other = field(late_slide()), field(late_slide(height_px=height_px))
    assert other.contact.sum() == pytest.approx(usual.contact.sum(), rel=1e-3)
    assert other.kinetic.sum() == pytest.approx(usual.kinetic.sum(), rel=1e-3)


def test_kinetic_potential_is_half_m_v_squared():
    running = field(duel(track((-1.2, -5, UPRIGHT), (0.8, -1, UPRIGHT)), still(2)))
    assert JOINT_MASS_SHARE.sum() == pytest.approx(1, abs=0.01)
    assert running.kinetic[25, 0].sum() == pytest.approx(0.5 * 0.9 * 2**2, rel=0.06)


def test_contact_is_greater_the_faster_the_two_close():
    slow, fast = (field(duel(arrives(-0.15, speed_hps=speed), still(0))).contact.sum((1, 2, 3)) for speed in (0.5, 4))
    assert fast.max() > 1.1 * slow.max() > 0
    assert fast[:10].max() == 0


def test_a_high_kick_is_dangerous_only_near_someone():
    near, alone = (field(duel(arrives(x, HIGH_KICK), still(0))).pose.max() for x in (-0.6, -3))
    assert near > 0.3 and alone < 1e-3


def test_the_summary_does_not_grow_with_the_clip():
    pulse = np.r_[np.zeros(30), 1, 3, 1, np.zeros(30)]
    assert summary(pulse, 31, 0.04).tolist() == pytest.approx([3, 50, 0.2])
    assert summary(np.r_[pulse, np.ones(500)], 31, 0.04).tolist() == pytest.approx([3, 50, 0.2])


@pytest.mark.parametrize(("slowed", "low", "high"), [(1, 1, 1), (5, 0.2, 0.45)])
def test_slow_motion_is_estimated_from_strides(slowed, low, high):
    left, right = (pose(ankles=[(0.22 * s, 0.08), (-0.22 * s, 0.08)]) for s in (1, -1))
    strides = [(0.3 * k * slowed, 0.6 * k, (left, right)[k % 2]) for k in range(-4, 9)]
    assert low <= motion_of(duel(track(*strides), track(*((t, x + 1, p) for t, x, p in strides)))).speed <= high


def test_a_known_playback_speed_scales_every_velocity():
    made = duel(arrives(-0.2, speed_hps=0.5), still(0))
    assert motion_of(made, 0.25).body_velocity_hps[15, 0, 0] == pytest.approx(2, rel=0.1)


def test_two_skeletons_on_one_body_are_not_a_collision():
    made = duel(still(-0.5), still(0))
    assert field(replace(made, joints=made.joints[:, [1, 1]])).contact.max() == 0


@given(st.sets(st.integers(0, 29), max_size=14))
def test_left_and_right_flips_are_undone(flipped):
    truth = np.concatenate(
        [track((0, 0, UPRIGHT), (1, 1, HIGH_KICK))(np.linspace(0, 1, 30)).reshape(30, 17, 2)] * 2, -1
    )
    seen = truth.copy()
    seen[list(flipped), 5:] = truth[list(flipped)][:, MIRROR[5:]]
    assert np.array_equal(repair_flips(seen), truth)


@given(arrays(float, 20, elements=st.floats(0.02, 0.1)), st.floats(-5, 5))
def test_smoothing_keeps_steady_motion_at_any_frame_times(steps_s, speed):
    time_s = steps_s.cumsum()
    value, rate, _ = smooth(time_s, speed * time_s[:, None], np.ones(20), time_s, 0.05)
    assert np.allclose(value[:, 0], speed * time_s) and np.allclose(rate, speed)


@given(arrays(float, (3, 2), elements=st.floats(-2, 2)))
def test_no_place_on_a_segment_is_nearer_than_the_one_found(points):
    point, start, end = points
    nearest = length(np.linspace(start, end, 400) - point).min()
    assert nearest - 0.01 <= length(to_segment(point, start, end)) <= nearest + 1e-6


def test_a_box_that_is_low_for_an_instant_is_no_fall():
    blink = track((0.2, 0, UPRIGHT), (0.25, 0, LYING), (0.5, 0, LYING), (0.55, 0, UPRIGHT))
    assert motion_of(duel(still(-1), blink)).down[:, 1].max() < 0.3
    assert motion_of(duel(still(-1), falls(), end_s=0.7)).down[:, 1].max() > 0.8
