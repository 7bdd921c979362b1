"""The empty ground: a mown pitch with its lines, and the boards and stand beyond the far touchline."""

from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from foulsight.domain.arrays import FloatArray, Image
from foulsight.simulate.camera import Camera

LEFT_M, RIGHT_M, BOARDS_M, ACROSS_PER_M = -36.0, 24.0, 17.0, 56  # where the stand is, and its texels
TOUCHLINE_M, HALFWAY_M, CIRCLE_Y_M, CIRCLE_RADIUS_M, LINE_M = 14.0, -5.0, -13.0, 9.15, 0.13
MOWN_M = 4.0
BOARD_M, STAND_M = 0.95, 6.0  # heights

GRASS, PAINT = (78, 132, 56), (226, 234, 222)


class Ground(NamedTuple):
    """The part of the grass that is painted. Texels should be about as large as the pixels that they become."""

    left_m: float
    right_m: float
    near_m: float
    across_per_m: int
    deep_per_m: int  # fewer, as a low camera foreshortens the grass


CLOSE, WIDE = Ground(LEFT_M, RIGHT_M, -16.0, ACROSS_PER_M, 20), Ground(-80.0, 70.0, -54.0, 20, 8)


def draw_stadium(camera: Camera, ground: Ground = CLOSE, endless: bool = False) -> Image:
    """RGB, from a camera on the near side. An `endless` stand is repeated sideways and upwards to fill any view."""
    texel_m = np.diag([1 / ground.across_per_m, -1 / ground.deep_per_m, 0])
    grass = camera.homography(np.array([ground.left_m, BOARDS_M, 0]), *texel_m[:2])
    picture = cv2.warpPerspective(_grass(ground), grass, camera.size, borderMode=cv2.BORDER_REPLICATE)
    across = np.array([1 / ACROSS_PER_M, 0, 0])
    wall = camera.homography(np.array([LEFT_M, BOARDS_M, STAND_M]), across, np.array([0, 0, -1 / ACROSS_PER_M]))
    if endless:
        # The foot of the boards is a line in the picture, and the stand is all that lies above it.
        a, b, c = np.cross(*(wall @ np.array([[0, 1000], [STAND_M * ACROSS_PER_M] * 2, [1, 1]])).T)
        above = np.arange(camera.size[1])[:, None] < -(a * np.arange(camera.size[0]) + c) / b
        if rows := int(above.any(axis=1).sum()):
            stand = cv2.warpPerspective(_wall(), wall, (camera.size[0], rows), borderMode=cv2.BORDER_WRAP)
            cv2.copyTo(stand, above[:rows].view(np.uint8), picture[:rows])
        return picture
    foot_px = camera.project(np.array([[LEFT_M, BOARDS_M, 0], [RIGHT_M, BOARDS_M, 0]]))[:, 1].max()
    if len(top := picture[: max(0, int(foot_px) + 1)]):
        cv2.warpPerspective(_wall(), wall, top.shape[1::-1], top, borderMode=cv2.BORDER_TRANSPARENT)
    return picture


def _mottle(rng: np.random.Generator, size: tuple[int, int], grain: int) -> FloatArray:
    coarse = rng.standard_normal((size[1] // grain + 2, size[0] // grain + 2), np.float32)
    return cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC)


@cache
def _grass(ground: Ground) -> Image:
    left_m, right_m, near_m, across_per_m, deep_per_m = ground
    rng = np.random.default_rng(0)
    size = round((right_m - left_m) * across_per_m), round((BOARDS_M - near_m) * deep_per_m)
    x_m = left_m + np.arange(size[0], dtype=np.float32) / across_per_m
    light = 1 + 0.065 * np.tanh(14 * np.sin(np.pi * (x_m - HALFWAY_M) / MOWN_M))
    for grain, strength in ((2, 0.028), (7, 0.016), (50, 0.014)):
        light = light + strength * _mottle(rng, size, grain)
    grass = cv2.merge([cv2.convertScaleAbs(light, alpha=level) for level in GRASS])

    def paint(outline_m: FloatArray) -> None:
        texels = (outline_m - [left_m, BOARDS_M]) * [across_per_m, -deep_per_m]
        cv2.fillPoly(grass, [np.int32(texels * 16)], PAINT, cv2.LINE_AA, 4)

    for x0, y0, x1, y1 in (
        (left_m, TOUCHLINE_M, right_m, TOUCHLINE_M + LINE_M),
        (HALFWAY_M, near_m, HALFWAY_M + LINE_M, TOUCHLINE_M),
    ):
        paint(np.array([(x0, y0), (x1, y0), (x1, y1), (x0, y1)]))
    around = np.linspace(0, 2 * np.pi, 200)
    circle = np.c_[np.cos(around), np.sin(around)]
    paint(
        np.r_[circle * CIRCLE_RADIUS_M, circle[::-1] * (CIRCLE_RADIUS_M - LINE_M)] + np.array([HALFWAY_M, CIRCLE_Y_M])
    )
    return grass


@cache
def _wall() -> Image:
    """Rows of empty seats above the boards, which say what this picture is."""
    width, height = round((RIGHT_M - LEFT_M) * ACROSS_PER_M), round(STAND_M * ACROSS_PER_M)
    wall = np.full((height, width, 3), (44, 48, 56), np.uint8)
    boards_top = height - round(BOARD_M * ACROSS_PER_M)
    rng = np.random.default_rng(1)
    for y in range(boards_top - 26, 0, -22):
        for seat, x in enumerate(range(0, width, 27)):
            if seat % 16 > 1:  # the rest is a gangway
                colour = np.array([74, 86, 104]) * rng.uniform(0.88, 1.12)
                cv2.rectangle(wall, (x, y), (x + 21, y + 14), colour.tolist(), cv2.FILLED)
    board_px = 6 * ACROSS_PER_M
    boards = (("FOULSIGHT", (20, 30, 48), (240, 240, 240)), ("SIMULATED", (228, 230, 232), (20, 30, 48)))
    for index, x in enumerate(range(0, width, board_px)):
        words, ground, ink = boards[index % 2]
        wall[boards_top:, x : x + board_px - 2] = ground
        (text_width, text_height), _ = cv2.getTextSize(words, cv2.FONT_HERSHEY_DUPLEX, 1.3, 3)
        corner = x + (board_px - text_width) // 2, (boards_top + height + text_height) // 2 - 2
        cv2.putText(wall, words, corner, cv2.FONT_HERSHEY_DUPLEX, 1.3, ink, 3, cv2.LINE_AA)
    return cv2.GaussianBlur(wall, (0, 0), 1.1)  # beyond the depth of field
