"""Drawing what a shot sees, from any side of the play."""

from pathlib import Path

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from foulsight.domain.arrays import Image
from foulsight.simulate.drawing import Scene, draw_frame
from foulsight.simulate.motion import FPS
from foulsight.simulate.stadium import draw_stadium
from foulsight.simulate.views import Shot
from foulsight.video.writer import writing


def picture_of(scene: Scene, shot: Shot, frame: int) -> Image:
    """RGB. The ground is painted for one side only, so it is turned to face wherever the camera stands."""
    camera = shot.camera(frame)
    x_m, y_m, _ = camera.position_m
    facing = Rotation.from_euler("z", -np.pi / 2 - np.arctan2(y_m, x_m)).as_matrix()
    return draw_frame(scene, frame, camera, draw_stadium(camera.turned(facing)))


def write_clip(path: Path, scene: Scene, shot: Shot) -> None:
    with writing(path, shot.size, FPS) as writer:
        for frame, time_s in enumerate(scene.time_s):
            writer.add(time_s, cv2.cvtColor(picture_of(scene, shot, frame), cv2.COLOR_RGB2YUV_I420))
