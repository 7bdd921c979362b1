"""Simulated matches as `Footage`, with no video file and no vision networks: only frames that are read get drawn."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from foulsight.domain.arrays import FloatArray, Image
from foulsight.domain.scene import Scene
from foulsight.forecast.windows import NEGATIVE_EVENTS, Mark
from foulsight.formats.soccernet import FOUL
from foulsight.pipeline.labelled_matches import Half
from foulsight.simulate.matches import Spell, simulated_half
from foulsight.simulate.motion import FPS
from foulsight.video.frame import Box, Frame


class Undrawn:
    """As much of a `Frame` as a forecast reads."""

    def __init__(self, spell: Spell, time_s: float) -> None:
        self.spell, self.time_s, self.size, self.whole = spell, time_s, spell.shot.size, (0, 0, *spell.shot.size)

    @cached_property
    def drawn(self) -> Frame:
        return self.spell.frame(self.time_s)

    def rgb(self, box: Box, size: tuple[int, int]) -> Image:
        return self.drawn.rgb(box, size)


@lru_cache(1)
def _played(*key: float) -> list[Spell]:
    return list(simulated_half(*key))


@lru_cache(8)
def _scanned(key: tuple, index: int) -> list[tuple[Scene, Undrawn]]:
    spell = _played(*key)[index]
    return [(scene, Undrawn(spell, scene.time_s)) for scene in spell.scenes()]


@dataclass(frozen=True)
class Simulated:
    key: tuple[int, int, int, float]  # seed, match, half and minutes
    duration_s: float

    @property
    def id(self) -> str:
        return "-".join(map(str, self.key))

    def scan(self, start_s: float, end_s: float) -> Iterator[tuple[Scene, Undrawn]]:
        for index, spell in enumerate(_played(*self.key)):
            if spell.start_s <= end_s and spell.end_s > start_s:
                yield from (pair for pair in _scanned(self.key, index) if start_s <= pair[0].time_s <= end_s)

    def frames(self, start_s: float, end_s: float) -> Iterator[Undrawn]:
        for spell in _played(*self.key):
            times_s = (spell.start_s + np.arange(len(spell.play.scene.time_s)) / FPS).tolist()
            yield from (Undrawn(spell, time_s) for time_s in times_s if start_s <= time_s <= end_s)

    def skeletons(self, frame: Undrawn, boxes: FloatArray) -> FloatArray:
        return frame.spell.skeletons(frame.time_s, boxes)


def simulated(seed: int, match: int, minutes: float) -> Half:
    """A match of one half, labelled as SoccerNet would: its clean duels are not marked."""
    spells, marks = _played(*(key := (seed, match, 1, minutes))), []
    for spell in spells:
        if spell.label == FOUL:
            marks.append(Mark("foul" if spell.visible else "doubt", spell.time_s))
        elif spell.label in NEGATIVE_EVENTS and spell.visible:
            marks.append(Mark("event", spell.time_s))
    return Half(f"match-{match}", Simulated(key, spells[-1].end_s), tuple(marks))
