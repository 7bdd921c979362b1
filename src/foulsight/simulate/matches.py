"""Simulated matches: spells of play with a cut between each two, as records or in SoccerNet's layout."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import av
import numpy as np
from scipy.signal import lfilter

from foulsight.domain import boxes as geometry
from foulsight.domain.analysis import Point
from foulsight.domain.arrays import FloatArray
from foulsight.domain.errors import InputError
from foulsight.domain.scene import Scene
from foulsight.export.targets import filling
from foulsight.formats import soccernet
from foulsight.pipeline.judging import Progress, quietly
from foulsight.simulate import noise
from foulsight.simulate.body import Bone
from foulsight.simulate.filming import film, picture_of
from foulsight.simulate.motion import FPS
from foulsight.simulate.play import CLEAN_DUEL, ENDINGS, KICKS, Play, stage_play
from foulsight.simulate.players import team_kits
from foulsight.simulate.scanning import scan
from foulsight.simulate.views import HD, SMALL, Shot, sight_of, wide_shot
from foulsight.video.frame import Frame
from foulsight.video.writer import VideoWriter

MOST_MATCHES, FEWEST_MINUTES, MOST_MINUTES = 1000, 0.25, 120
# The wait for a spell's ending has no memory, so the time since the last cut says nothing of it.
LEAST_BEFORE_S, MEAN_WAIT_S, MOST_BEFORE_S, AFTER_S = 4.0, 5.0, 30.0, 3.0
OPERATOR_LAG_S = 0.35  # twice over. The camera knows nothing of the future.
CLOSEST, STRAYS_M = 0.11, 10.0
SAME_PLAYER_IOU = 0.2
TEAMS = ("home", "away")


@dataclass(frozen=True)
class Spell:
    """One shot of a half, on the half's clock, and the event that ends it."""

    start_s: float
    label: str  # SoccerNet's, or CLEAN_DUEL, which it has none for
    time_s: float  # of the label
    position: Point  # of the contact or the kick, as fractions of the frame
    play: Play
    shot: Shot
    seed: int

    @property
    def end_s(self) -> float:
        return self.start_s + len(self.play.scene.time_s) / FPS

    @property
    def visible(self) -> bool:
        return all(0 <= share <= 1 for share in self.position)

    def scenes(self) -> list[Scene]:
        """As the scan would make them, and the same every time."""
        return scan(self.play.scene, self.shot, self.start_s, np.random.default_rng(self.seed))

    def frame(self, time_s: float) -> Frame:
        return Frame.from_rgb(picture_of(self.play.scene, self.shot, self._index(time_s)), time_s)

    def skeletons(self, time_s: float, boxes: FloatArray) -> FloatArray:
        """[box, joint, 3], as `pose.estimate` would give. Errors are independent from one frame to the next."""
        index, scene = self._index(time_s), self.play.scene
        sight, rng = (
            sight_of(scene, self.shot, np.array([index]), len(scene.players)),
            np.random.default_rng([self.seed, index]),
        )
        joints = noise.skeletons(sight, np.ones((1, len(scene.players)), bool), rng, 1 / FPS)[0]
        overlap = geometry.iou(boxes[:, None], sight.boxes[0])
        nobody = overlap.max(axis=1) < SAME_PLAYER_IOU
        return np.where(
            nobody[:, None, None], noise.guesses(boxes[None], rng, 1 / FPS)[0], joints[overlap.argmax(axis=1)]
        )

    def _index(self, time_s: float) -> int:
        if not 0 <= (index := round((time_s - self.start_s) * FPS)) < len(self.play.scene.time_s):
            raise ValueError(f"{time_s} s is outside this spell, which runs from {self.start_s} to {self.end_s} s")
        return index


def simulated_half(seed: int, match: int, half: int, minutes: float, size: tuple[int, int] = SMALL) -> Iterator[Spell]:
    """Spells end to end, until `minutes` have passed; the last is played out. Each is made when asked for."""
    kits, first = team_kits(np.random.default_rng([seed, match])), 0
    rng = np.random.default_rng([seed, match, half, 1])
    while first < minutes * 60 * FPS:
        ending = str(rng.choice(list(ENDINGS), p=list(ENDINGS.values())))
        moment = round(FPS * min(LEAST_BEFORE_S + rng.exponential(MEAN_WAIT_S), MOST_BEFORE_S))
        play = stage_play(rng, ending, kits, moment, moment + round(FPS * AFTER_S))
        shot = wide_shot(_trailing(play), rng, size, CLOSEST)
        x, y = (shot.camera(moment).project(play.place_m) / size).tolist()
        time_s = (first + moment) / FPS + (KICKS[ending][2] if ending in KICKS else 0)
        yield Spell(first / FPS, ending, time_s, (x, y), play, shot, int(rng.integers(1 << 62)))
        first += len(play.scene.time_s)


def _trailing(play: Play) -> FloatArray:
    """[frame, xyz]: where the camera points. It follows the ball, but not right away from the players."""
    middle_m = np.mean([body.point_m(Bone.PELVIS) for body, _ in play.scene.players], axis=0)
    path_m = play.scene.ball_m.clip(middle_m - STRAYS_M, middle_m + STRAYS_M) * [1, 1, 0]
    kept = np.exp(-1 / (FPS * OPERATOR_LAG_S))
    return path_m[0] + lfilter([(1 - kept) ** 2], [1, -2 * kept, kept**2], path_m - path_m[0], axis=0)


def write_matches(
    out: Path, matches: int, minutes: float, seed: int = 0, hd: bool = False, progress: Progress = quietly
) -> int:
    """Each match lasts about `minutes`, in two halves. Returns the number of fouls."""
    if not 1 <= matches <= MOST_MATCHES:
        raise InputError(f"--matches {matches}: must be from 1 to {MOST_MATCHES}.")
    if not FEWEST_MINUTES <= minutes <= MOST_MINUTES:
        raise InputError(f"--minutes {minutes:g}: must be from {FEWEST_MINUTES} to {MOST_MINUTES}.")
    size, fouls = HD if hd else SMALL, 0
    with filling(out) as scratch:
        for match in range(matches):
            name, labels = f"simulated/seed-{seed}/match-{match}", []
            (scratch / name).mkdir(parents=True)
            for half in (1, 2):
                with av.open(f"file:{(scratch / name / f'{half}_{size[1]}p.mkv').resolve()}", "w") as container:
                    writer = VideoWriter(container, size, FPS, crf=24)
                    for spell in simulated_half(seed, match, half, minutes / 2, size):
                        progress(
                            "Drawing matches",
                            (2 * match + half - 1) * minutes * 30 + spell.start_s,
                            matches * minutes * 60,
                        )
                        film(writer, spell.play.scene, spell.shot, spell.start_s)
                        labels += [_annotation(spell, half)] if spell.label != CLEAN_DUEL else []
                    container.mux(writer.stream.encode())
            document = {"UrlLocal": f"{name}/", "UrlYoutube": "", "annotations": labels}
            (scratch / name / soccernet.LABELS).write_text(json.dumps(document, indent=1), encoding="utf-8")
            fouls += sum(label["label"] == soccernet.FOUL for label in labels)
    return fouls


def _annotation(spell: Spell, half: int) -> dict[str, str]:
    position = round(spell.time_s * 1000)
    return {
        "gameTime": f"{half} - {position // 60000:02}:{position // 1000 % 60:02}",
        "label": spell.label,
        "position": str(position),
        "team": TEAMS[spell.play.team],
        "visibility": "visible" if spell.visible else "not shown",
    }
