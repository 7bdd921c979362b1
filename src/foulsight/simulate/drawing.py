"""Painting one frame of a scene: the ground, then shadows, then players and ball from far to near."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from foulsight.domain.arrays import FloatArray, Image
from foulsight.simulate.body import Body, Bone
from foulsight.simulate.camera import Camera
from foulsight.simulate.figure import LIMBS, RING_POINTS, SOLIDS, Look, surface_m
from foulsight.simulate.motion import BALL_RADIUS_M
from foulsight.simulate.stadium import draw_stadium

FINE = 2  # figures are painted this many times too large, then shrunk: quicker than smoothing every edge
TO_SUN = np.array([-0.42, -0.36, 0.83])
NEAREST_M = 3.0  # a long run can pass under the gantry, where a body or its shadow has no projection
SHADOW = 0.42  # the share of the light that it takes away
# From a limb's dark edge to its highlight: how much of its girth is painted, and how bright.
TONES = ((1.0, 135), (0.74, 208), (0.4, 255))

_GOLDEN = (1 + 5**0.5) / 2
# A ball's dark patches lie at the corners of an icosahedron.
PATCHES = np.array([np.roll((0, a, b * _GOLDEN), k) for a in (-1, 1) for b in (-1, 1) for k in range(3)])
PATCHES /= np.hypot(1, _GOLDEN)


@dataclass(frozen=True)
class Scene:
    """All that happens, whichever camera sees it."""

    time_s: FloatArray
    players: tuple[tuple[Body, Look], ...]
    ball_m: FloatArray  # [frame, xyz]


def draw_frame(scene: Scene, frame: int, camera: Camera, backdrop: Image | None = None) -> Image:
    """RGB [row, column, 3], painted onto `backdrop` if there is one."""
    picture = draw_stadium(camera) if backdrop is None else backdrop
    ball_m = scene.ball_m[frame]
    around = np.linspace(0, 2 * np.pi, 12)
    _cast_shadow(picture, camera, ball_m + BALL_RADIUS_M * np.c_[np.cos(around), np.sin(around), 0 * around][None])
    painters: list[tuple[float, Callable[[], None]]] = [
        (float(camera.depth_m(ball_m)), partial(_paint_ball, picture, camera, ball_m))
    ]
    for body, look in scene.players:
        solids_m = surface_m(body, frame)
        if camera.depth_m(solids_m).min() < NEAREST_M:
            continue
        _cast_shadow(picture, camera, solids_m)
        under_m = body.origins_m[frame, Bone.PELVIS] * [1, 1, 0]
        painters.append((float(camera.depth_m(under_m)), partial(_paint_player, picture, camera, solids_m, look)))
    for _, paint in sorted(painters, key=lambda painter: -painter[0]):
        paint()
    return picture


def _window(picture: Image, points_px: FloatArray) -> tuple[Image, FloatArray]:
    """The part of the picture round the points, which is empty if they are out of sight, and its corner."""
    left, top, width, height = cv2.boundingRect(points_px.reshape(-1, 2).astype(np.float32))
    x0, y0, x1, y1 = (max(0, edge) for edge in (left - 4, top - 4, left + width + 4, top + height + 4))
    return picture[y0:y1, x0:x1], np.array([x0, y0], float)


def _fill(canvas: Image, points: np.ndarray, colour: tuple[int, ...]) -> None:
    cv2.fillConvexPoly(canvas, cv2.convexHull(points), colour)


def _cast_shadow(picture: Image, camera: Camera, solids_m: FloatArray) -> None:
    points_px = camera.project(solids_m - solids_m[..., 2:] * TO_SUN / TO_SUN[2])
    window, corner = _window(picture, points_px)
    if window.size:
        light = np.full(window.shape[:2], 255, np.uint8)
        for points in (points_px - corner).astype(np.int32):
            _fill(light, points, (round(255 * (1 - SHADOW)),))
        window[:] = cv2.multiply(window, cv2.merge([cv2.blur(light, (5, 3))] * 3), scale=1 / 255)


def _paint_player(picture: Image, camera: Camera, solids_m: FloatArray, look: Look) -> None:
    points_px = camera.project(solids_m)
    window, corner = _window(picture, points_px)
    if not window.size:
        return
    rings = ((points_px - corner) * FINE).reshape(len(SOLIDS), -1, RING_POINTS, 2)
    # Opposite points of a ring straddle its centre.
    centres = (rings[:, :, :1] + rings[:, :, RING_POINTS // 2, None]) / 2
    girth = np.abs(rings - centres).max(axis=(2, 3), keepdims=True)
    lit = centres + 0.9 * girth * (camera.axes[:2] @ TO_SUN)
    outlines = [(lit + (rings - lit) * share).reshape(len(SOLIDS), -1, 2).astype(np.int32) for share, _ in TONES]

    shape = window.shape[0] * FINE, window.shape[1] * FINE
    colours, light = np.zeros((*shape, 4), np.uint8), np.full(shape, TONES[0][1], np.uint8)
    # Depth is taken along the ground, or a high camera would find the shoulders nearer than everything below them.
    away_m = solids_m[:, :: RING_POINTS // 2, :2].mean(axis=1) @ camera.axes[2, :2]
    for limb in sorted(LIMBS, key=lambda limb: -away_m[limb].mean() - 0.1 * ("leg" in SOLIDS[limb[0]].limb)):
        for index in limb:
            _fill(colours, outlines[0][index], (*getattr(look, SOLIDS[index].paint), 255))
        # Tone by tone along the whole limb, so that no seam shows at a joint.
        for outline, (_, tone) in zip(outlines, TONES, strict=True):
            for index in limb:
                _fill(light, outline[index], (tone,))
    size = window.shape[1::-1]
    light = cv2.GaussianBlur(cv2.resize(light, size, interpolation=cv2.INTER_AREA), (5, 5), 1.1)
    colours = cv2.GaussianBlur(cv2.resize(colours, size, interpolation=cv2.INTER_AREA), (3, 3), 0.5)
    shaded = cv2.multiply(cv2.cvtColor(colours, cv2.COLOR_RGBA2RGB), cv2.merge([light] * 3), scale=1 / 255)
    window[:] = cv2.add(cv2.multiply(window, cv2.merge([~colours[..., 3]] * 3), scale=1 / 255), shaded)


def _paint_ball(picture: Image, camera: Camera, ball_m: FloatArray) -> None:
    centre_px, radius_px = camera.project(ball_m), camera.focal_px * BALL_RADIUS_M / camera.depth_m(ball_m)
    window, corner = _window(picture, np.array([centre_px - radius_px, centre_px + radius_px]))
    if not window.size:
        return
    down, right = np.indices(window.shape[:2]) + 0.5 + (corner - centre_px)[::-1, None, None]
    off_centre = np.hypot(right, down) / radius_px
    normals = np.dstack([right / radius_px, down / radius_px, -np.sqrt((1 - off_centre**2).clip(0))]) @ camera.axes
    rolled = Rotation.from_rotvec(np.array([-ball_m[1], ball_m[0], 0]) / BALL_RADIUS_M)
    patch = (((normals @ rolled.apply(PATCHES).T).max(axis=-1) - 0.945) * 30).clip(0, 1)
    grey = 255 * (1 - 0.62 * patch) * (0.8 + 0.26 * normals @ TO_SUN).clip(0, 1)
    cover = ((1 - off_centre) * radius_px + 0.5).clip(0, 1)
    window[:] = window + (grey[..., None] - window) * cover[..., None]
