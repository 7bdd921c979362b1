import subprocess
import sys

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from foulsight.domain import boxes as geometry
from foulsight.video import cuts
from foulsight.vision import ball, surface, tracker
from foulsight.vision.camera import camera_motion
from foulsight.vision.kits import colour_name, read_kits, team_likeness
from foulsight.vision.people import People, distinct
from tests.duels import kit

SIZE, GRASS = (1280, 720), np.array([70, 130, 60])
TEXTURE = cv2.normalize(cv2.GaussianBlur(np.random.default_rng(0).random((144, 256)), (0, 0), 2), None, 0, 255, 32, 0)


def person(x, y=400, width=24, height=60):
    return [x - width / 2, y - height, x + width / 2, y]


def follow(frames, pan_px=0.0):
    """Each frame is a list of (box, colour)."""
    tracks, motion = tracker.no_tracks(), np.array([[1, 0, pan_px], [0, 1, 0], [0, 0, 1]])
    for people in frames:
        boxes, kits = np.array([box for box, _ in people]), np.array([kit(colour) for _, colour in people])
        tracks = tracker.predict(tracks, motion, 0.2)
        tracks = tracker.update(
            tracks, People(boxes, np.full(len(boxes), 0.8), kits), SIZE, tracks.ids.max(initial=-1) + 1
        )
        tracks = tracks[tracker.alive(tracks)]
    return tracks


def test_identities_survive_two_players_merging_into_one_box():
    frames = [[(person(500 + 20 * step), "Red"), (person(660 - 20 * step), "Blue")] for step in range(9)]
    frames[4] = [(person(580, width=34), "Red")]
    tracks = follow(frames)
    assert tracks.ids.tolist() == [0, 1] and geometry.centre(tracks.boxes)[:, 0].tolist() == [660, 500]


def test_a_fast_pan_breaks_no_track_and_gives_nobody_speed():
    tracks = follow([[(person(x + 150 * step), "Red") for x in (100, 250)] for step in range(5)], pan_px=150)
    assert tracks.ids.tolist() == [0, 1] and np.abs(tracks.velocity).max() < 1


def test_a_fallen_player_keeps_their_track_and_standing_height():
    tracks = follow([[(person(500), "Red")]] * 4 + [[(person(515, width=45, height=22), "Red")]] * 4)
    assert tracks.ids.tolist() == [0] and tracks.height_px[0] > 55


def test_a_box_round_two_players_or_half_of_one_is_nobody():
    boxes = np.array([person(500), person(530), person(515, width=56), person(500, 375, height=35)])
    kits = np.array([kit("Red"), kit("Blue"), (kit("Red") + kit("Blue")) / 2**0.5, kit("Red")])
    assert distinct(boxes, np.array([0.7, 0.6, 0.65, 0.4]), kits).tolist() == [True, True, False, False]


@given(st.floats(-15, 15), st.floats(-8, 8), st.floats(0.95, 1.05))
def test_the_cameras_pan_and_zoom_are_recovered_despite_a_score_box(x, y, zoom):
    after = cv2.warpAffine(TEXTURE, np.array([[zoom, 0, x], [0, zoom, y]]), (256, 144), borderMode=cv2.BORDER_REFLECT)
    after[:25, :80] = TEXTURE[:25, :80]
    motion, likeness = camera_motion(TEXTURE, after, np.zeros((0, 4)), 1280)
    middle = np.array([640.0, 360])
    assert geometry.moved(middle, motion) == pytest.approx(zoom * middle + [5 * x, 5 * y], abs=2)
    assert motion[0, 0] == pytest.approx(zoom, abs=0.01) and likeness > 0.5


def test_a_wipe_is_a_new_shot_and_a_passing_cloud_is_not():
    pitch = (GRASS + (TEXTURE[..., None] - 128.0) / 4).astype(np.uint8)
    wiped = [np.hstack([np.full((144, x, 3), (30, 30, 160), np.uint8), pitch[:, x:]]) for x in range(0, 256, 50)]
    dimmed = [(pitch * share).astype(np.uint8) for share in np.linspace(1, 0.85, 6)]
    for pictures, new in ((wiped, True), (dimmed, False)):
        palettes = np.array([cuts.palette(picture) for picture in pictures])
        assert cuts.is_new_shot(palettes[:-1], palettes[-1], likeness=0.8, same_people=False) == new


@pytest.mark.parametrize(
    ("rgb", "name"), [((210, 30, 40), "Red"), ((235, 235, 230), "White"), ((20, 180, 110), "Green")]
)
def test_a_shirt_is_named_whatever_grass_is_in_its_box(rgb, name):
    picture = np.full((100, 100, 3), GRASS, np.uint8)
    picture[25:55, 44:56] = rgb
    assert colour_name(read_kits(picture, np.array([[35.0, 10, 65, 90]]), GRASS)[0][0]) == name


def test_the_referee_is_in_neither_team():
    kits = np.array([kit(name) for name in ["Yellow"] + ["Red", "Blue"] * 5])
    assert (team_likeness(kits, kits) > 0.75).tolist() == [False] + [True] * 10


def test_spectators_and_the_next_pitch_are_left_out():
    picture = np.full((72, 128, 3), GRASS, np.uint8)
    picture[:20] = (120, 90, 90)
    player, in_stand, further, near_stand = person(600, 500), person(600, 120), person(600, 280), person(600, 720)
    boxes = np.array([player, in_stand, further, near_stand])
    for outline, playing in (((), [1, 0, 1, 0]), (((0, 0.5), (1, 0.5), (1, 1), (0, 1)), [1, 0, 0, 0])):
        assert surface.stand_on(surface.Pitch((48, 170), outline).mask(picture), boxes, SIZE).tolist() == playing


def test_the_match_ball_is_preferred_to_a_spare_one():
    balls = np.array([[100, 700, 8, 0.9], [520, 398, 8, 0.5]])
    assert ball.pick(balls, follow([[(person(500), "Red")]]), np.array([0, 0, np.inf]))[0] == 520


def test_the_balls_path_ignores_a_boot_that_looks_like_it_once():
    candidates = [np.array([[10.0 * step, 0, 8, 0.4]]) for step in range(8)]
    candidates[3] = np.vstack([[400, 90, 8, 0.7], candidates[3]])
    path = ball.best_path(candidates, np.arange(8) * 0.08, np.tile(np.eye(3), (8, 1, 1)), np.full(8, 60.0))
    assert path[:, 0].tolist() == list(range(0, 80, 10))


def test_running_a_network_loads_neither_telemetry_nor_torch():
    code = "from foulsight.vision.runtime import network; network('pose'); import sys; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "openvino" in modules and not [name for name in modules if "telemetry" in name or name == "torch"]
