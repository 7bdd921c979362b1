"""The demo's passage of play: Red wins the ball with a clean standing tackle, then Blue slides in late on Red."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from scipy.interpolate import PchipInterpolator

from foulsight.domain.analysis import Point
from foulsight.domain.arrays import FloatArray
from foulsight.simulate.ball import dribble, touch
from foulsight.simulate.body import Bone
from foulsight.simulate.camera import Camera
from foulsight.simulate.drawing import Scene, draw_frame
from foulsight.simulate.figure import Colour, Look
from foulsight.simulate.motion import FPS, KICK, SLIDING_TACKLE, STANDING_TACKLE, TRIP, Route, perform, roll_ball
from foulsight.video.writer import writing

SIZE, DURATION_S = (1280, 720), 10.4
TACKLE_S, PASS_S, FOUL_S = 2.4, 6.32, 7.0

CAMERA_M, FOCAL_PX = np.array([-5.0, -31.0, 10.0]), 2800.0
AIM: Route = ((0, -4.5, 3), (2.6, -0.3, 2.4), (3.6, -1.2, 1.8), (7.0, -13.6, 1.2), (8.6, -15.8, 1), (10.4, -16, 1))

# Skin, hair and boots.
PEOPLE: tuple[tuple[Colour, Colour, Colour], ...] = (
    ((226, 172, 138), (58, 40, 28), (24, 24, 26)),
    ((138, 92, 66), (22, 18, 16), (240, 150, 40)),
    ((232, 182, 150), (122, 86, 46), (26, 26, 30)),
    ((192, 138, 102), (28, 22, 20), (30, 30, 34)),
)
KITS: dict[str, tuple[Colour, Colour, Colour]] = {  # shirt, shorts and socks
    "Blue": ((36, 96, 226), (24, 44, 122), (36, 96, 226)),
    "Red": ((226, 38, 44), (244, 244, 244), (226, 38, 44)),
}

# The players who take no part in either duel.
OTHERS: tuple[tuple[str, Route], ...] = (
    ("Red", ((0, -12, 7), (2.6, -11, 7.5), (3.6, -12, 7.2), (7.0, -19.6, 3.8), (8.2, -21, 3), (10.4, -21.4, 2))),
    ("Blue", ((0, -2, 10.5), (2.8, 4, 10), (3.8, 4, 9.5), (7.5, -9, 9.5), (10.4, -13, 8))),
    ("Blue", ((0, -9, 5), (2.6, -4.5, 6), (3.6, -5, 7), (7.4, -17.5, 10.5), (10.4, -20.5, 10))),
    ("Red", ((0, 8, 5), (3, 6, 5.5), (7.5, -1, 5.5), (10.4, -6, 5.5))),
)


@dataclass(frozen=True)
class Event:
    """The truth about one challenge."""

    time_s: float
    position: Point  # where the boot lands, as fractions of the frame
    is_foul: bool
    action: str
    offender_kit: str  # the challenger's, foul or not


@dataclass(frozen=True)
class Passage:
    scene: Scene
    cameras: tuple[Camera, ...]  # one for each frame
    events: tuple[Event, ...]


def write_passage(path: Path) -> tuple[Event, ...]:
    """Draw the passage into an MP4, the same every time, and return the truth about its challenges."""
    passage = script_passage()
    with writing(path, SIZE, FPS, crf=20) as writer:
        for frame, camera in enumerate(passage.cameras):
            writer.add(frame / FPS, cv2.cvtColor(draw_frame(passage.scene, frame, camera), cv2.COLOR_RGB2YUV_I420))
    return passage.events


def script_passage() -> Passage:
    """The first four players are the dribbler, the tackler, the victim and the offender."""
    time_s = np.arange(round(DURATION_S * FPS)) / FPS
    tackle, foul = round(TACKLE_S * FPS), round(FOUL_S * FPS)

    dribbler = perform(
        time_s,
        ((0, -8.6, 0.9), (2.4, 0.3, 0.45), (3.1, 1.9, 0.9), (3.9, 2.6, 1.8), (4.8, 1.4, 2.2), (10.4, -8.5, -0.5)),
    )
    tackler = perform(
        time_s,
        ((0, 6.2, -1.4), (1.9, 2.4, -0.1), (2.4, 1.5, -0.15), (2.9, 0.9, -0.4), (4.5, -1.8, 0), (10.4, -10, 2)),
        [(TACKLE_S, STANDING_TACKLE)],
        planted_s=TACKLE_S - 0.1,
    )
    victim = perform(
        time_s,
        (
            (0, 0.5, -4.6),
            (2.4, -2.2, -4.2),
            (3.6, -3.8, -3.2),
            (7.0, -13.6, -2),
            (7.6, -15.7, -1.9),
            (8.1, -16.2, -1.9),
        ),
        [(PASS_S, KICK), (FOUL_S, TRIP)],
        planted_s=FOUL_S + 0.04,
    )
    offender = perform(
        time_s,
        (
            (0, -27, -9),
            (4.6, -23.2, -6.8),
            (6.5, -16.5, -3.65),
            (7.0, -14.4, -2.5),
            (7.4, -13.1, -1.8),
            (7.9, -12.6, -1.55),
        ),
        [(FOUL_S, SLIDING_TACKLE)],
        planted_s=FOUL_S - 0.45,
    )
    # The slide is moved as a whole, so that its boot arrives exactly at the standing ankle.
    ankle_m = victim.point_m(Bone.LEFT_FOOT)[foul]
    offender = offender.moved((ankle_m - offender.point_m(Bone.RIGHT_FOOT, (0.05, 0, -0.09))[foul]) * [1, 1, 0])
    others = [(perform(time_s, route, planted_s=0.3 * index), kit) for index, (kit, route) in enumerate(OTHERS)]

    touches = [
        touch(dribbler, 0),
        *dribble(dribbler, 0.3, TACKLE_S - 0.4),
        touch(tackler, TACKLE_S),
        *dribble(victim, 3.3, PASS_S - 0.4),
        touch(victim, PASS_S),
        *dribble(others[0][0], 7.5, DURATION_S),
    ]
    cast = [(dribbler, "Blue"), (tackler, "Red"), (victim, "Red"), (offender, "Blue"), *others]
    players = tuple(
        (body, Look(kit, *KITS[kit], *PEOPLE[index % len(PEOPLE)])) for index, (body, kit) in enumerate(cast)
    )
    scene = Scene(time_s, players, roll_ball(time_s, touches))

    aim = np.array(AIM)
    targets_m = np.c_[PchipInterpolator(aim[:, 0], aim[:, 1:])(time_s), np.zeros_like(time_s)]
    cameras = tuple(Camera.aimed(CAMERA_M, target_m, FOCAL_PX, SIZE) for target_m in targets_m)
    events = (
        Event(TACKLE_S, _fractions(cameras[tackle], scene.ball_m[tackle]), False, "standing_tackling", "Red"),
        Event(FOUL_S, _fractions(cameras[foul], ankle_m), True, "tackling", "Blue"),
    )
    return Passage(scene, cameras, events)


def _fractions(camera: Camera, point_m: FloatArray) -> Point:
    x, y = (camera.project(point_m) / camera.size).tolist()
    return x, y
