"""Drawing what a shot sees, from any side of the play."""

from dataclasses import replace

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from foulsight.domain.arrays import Image
from foulsight.simulate.body import Bone
from foulsight.simulate.drawing import Scene, draw_frame
from foulsight.simulate.stadium import CLOSE, TOUCHLINE_M, WIDE, draw_stadium
from foulsight.simulate.views import Shot
from foulsight.video.writer import VideoWriter


def picture_of(scene: Scene, shot: Shot, frame: int) -> Image:
    """RGB. The ground is painted for one side only, so it is turned to the camera and slid under all the players."""
    camera = shot.camera(frame)
    x_m, y_m, _ = camera.position_m
    facing = Rotation.from_euler("z", -np.pi / 2 - np.arctan2(y_m, x_m)).as_matrix()
    furthest_m = max((body.origins_m[:, Bone.PELVIS] @ facing[1]).max() for body, _ in scene.players)
    ground = camera.turned(facing)
    ground = replace(ground, position_m=ground.position_m - [0, max(furthest_m + 1 - TOUCHLINE_M, 0), 0])
    return draw_frame(scene, frame, camera, draw_stadium(ground, WIDE if shot.live else CLOSE, endless=True))


def film(writer: VideoWriter, scene: Scene, shot: Shot, start_s: float = 0.0) -> None:
    for frame, time_s in enumerate(scene.time_s):
        writer.add(start_s + time_s, cv2.cvtColor(picture_of(scene, shot, frame), cv2.COLOR_RGB2YUV_I420))
