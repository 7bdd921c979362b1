"""What the scan would make of a shot: noisy detections, put through the real tracker."""

import numpy as np
from numpy.random import Generator

from foulsight.domain import boxes as geometry
from foulsight.domain.scene import Scene
from foulsight.simulate import drawing, noise
from foulsight.simulate.motion import FPS
from foulsight.simulate.sensing import noisy_motion
from foulsight.simulate.stadium import GRASS
from foulsight.simulate.views import Shot, sight_of
from foulsight.vision import ball, tracker
from foulsight.vision.kits import unit
from foulsight.vision.people import People

EVERY = 6  # frames, as in a real wide shot at 25 a second
DETECTOR_WIDTH = 640
KIT_FLICKER = 0.04
STRAIN, BALL_CLEAR = 0.5, 0.7  # beside the close look, the scan loses more players, and the ball less often


def scan(scene: drawing.Scene, shot: Shot, start_s: float, rng: Generator) -> list[Scene]:
    """On a clock that reads `start_s` at the first frame. There are no pixels, so each scene's palettes are empty."""
    frames, step_s = np.arange(0, len(scene.time_s), EVERY), EVERY / FPS
    sight = sight_of(scene, shot, frames, len(scene.players))
    boxes, scores = noise.detections(sight, rng, step_s, STRAIN)
    balls = noise.ball_sights(sight, np.ones(len(frames), bool), rng, step_s, BALL_CLEAR)
    cameras = noisy_motion(shot, frames, rng)
    kits = noise.kits_seen([look for _, look in scene.players], rng.uniform(0, 0.05), rng)
    surface, palettes = np.array([*GRASS, 0.9], np.float32), np.zeros((0, 0), np.float32)

    scenes: list[Scene] = []
    tracks, memory, next_id = tracker.no_tracks(), np.array([0, 0, np.inf]), 0
    for index, frame in enumerate(frames):
        motion = cameras[index] @ np.linalg.inv(cameras[max(index - 1, 0)])
        found = rng.permutation(np.flatnonzero(scores[index]))
        seen_kits = unit(np.abs(kits[found] + rng.normal(0, KIT_FLICKER, kits[found].shape)))
        people = People(boxes[index, found], scores[index, found], seen_kits)
        tracks = tracker.update(tracker.predict(tracks, motion, step_s), people, shot.size, next_id)
        next_id, tracks = max(next_id, int(tracks.ids.max(initial=-1)) + 1), tracks[tracker.alive(tracks)]
        memory = np.append(geometry.moved(memory[:2], motion), memory[2] + step_s)
        chosen = ball.pick(balls[index, None][np.isfinite(balls[index, None, 0])], tracks, memory)
        memory = memory if np.isnan(chosen[0]) else np.append(chosen[:2], 0)
        seen = cameras[index], tracks, chosen, memory, surface, palettes
        scenes.append(Scene(start_s + int(frame) / FPS, start_s, *seen, DETECTOR_WIDTH, start_s, next_id))
    return scenes
