import numpy as np
import pytest

from foulsight.domain.skeleton import ANKLES, HIPS
from foulsight.simulate.body import TOE, Bone
from foulsight.simulate.drawing import draw_frame
from foulsight.simulate.passage import DURATION_S, FPS, SIZE, script_passage, write_passage
from foulsight.video.reader import Video


@pytest.fixture(scope="module")
def passage():
    return script_passage()


def distance_m(a, b):
    return np.linalg.norm(a - b, axis=-1)


def test_the_clean_tackle_plays_the_ball_and_nobody_falls(passage):
    (dribbler, _), (tackler, look) = passage.scene.players[:2]
    event = passage.events[0]
    frame = round(event.time_s * FPS)
    assert (event.is_foul, event.offender_kit) == (False, look.kit)
    assert distance_m(tackler.point_m(Bone.RIGHT_FOOT, TOE), passage.scene.ball_m)[frame] < 0.15
    assert distance_m(dribbler.joints_m[:frame, :, None], tackler.joints_m[:frame, None]).min() > 0.3
    assert min(body.joints_m[:, HIPS, 2].min() for body in (dribbler, tackler)) > 0.7


def test_the_foul_meets_the_ankle_at_speed_after_the_ball_has_gone(passage):
    (victim, _), (offender, look) = passage.scene.players[2:4]
    event = passage.events[1]
    frame = round(event.time_s * FPS)
    boot_m = offender.joints_m[:, ANKLES[1]]
    assert (event.is_foul, event.offender_kit) == (True, look.kit)
    assert distance_m(boot_m, victim.joints_m[:, ANKLES[0]])[frame] < 0.15
    assert distance_m(boot_m[frame], boot_m[frame - 1]) * FPS > 3
    assert distance_m(boot_m, passage.scene.ball_m).min() > 2
    assert (victim.joints_m[:, HIPS, 2].max(axis=1) < 0.35).sum() / FPS > 2


def test_nobody_jumps_between_frames(passage):
    for body, _ in passage.scene.players:
        assert distance_m(body.joints_m[1:], body.joints_m[:-1]).max() * FPS < 14


def test_the_file_shows_each_shirt_where_the_truth_puts_it(passage, tmp_path):
    assert write_passage(tmp_path / "demo.mp4") == passage.events
    video = Video.open(tmp_path / "demo.mp4")
    assert (video.size, video.fps, video.duration_s) == (SIZE, FPS, pytest.approx(DURATION_S, abs=0.05))
    for event, pair in zip(passage.events, (passage.scene.players[:2], passage.scene.players[2:4]), strict=True):
        frame = round(event.time_s * FPS)
        decoded = next(video.frames(event.time_s))
        picture = decoded.rgb(decoded.whole, SIZE)
        for body, look in pair:
            x, y = passage.cameras[frame].project(body.point_m(Bone.CHEST, (0, 0, 0.2))[frame]).astype(int)
            red, _, blue = np.median(picture[y - 8 : y + 8, x - 8 : x + 8], axis=(0, 1))
            assert (red - blue if look.kit == "Red" else blue - red) > 60


def test_drawing_is_repeatable(passage):
    again = script_passage()
    assert np.array_equal(*(draw_frame(p.scene, 175, p.cameras[175]) for p in (passage, again)))
