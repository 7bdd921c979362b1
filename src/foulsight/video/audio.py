"""What the sound track says: whistles, sharp sounds, and how far apart two cameras started."""

import math
from collections.abc import Iterable

import numpy as np
from scipy import ndimage

from foulsight.domain.sounds import Impact, Sounds, Whistle
from foulsight.video.reader import Video
from foulsight.video.sound_match import sound_offset_s
from foulsight.video.soundtrack import STEP_S, Stretch, stretches
from foulsight.video.whistles import find_whistles

__all__ = ["listen", "sound_offset_s", "sounds_in"]

SAME_WHISTLE_S = 0.3  # blasts with less than this between them are one signal

# A blow is sudden, covers the spectrum and dies at once; a syllable or a cheer goes on.
IMPACT_BANDS = (250, 600, 8)  # lowest Hz, width in Hz, count
BEFORE_STEPS, AFTER_STEPS = range(-8, -2), range(6, 12)
RISE_DB, FALL_DB, FULL_STRENGTH_DB = 6, 4, 24


def listen(video: Video, start_s: float = 0.0, end_s: float = math.inf) -> Sounds:
    """The whistles and impacts that begin from `start_s` up to `end_s`. Missing or damaged sound holds none."""
    return sounds_in(stretches(video, start_s, end_s), start_s, end_s)


def sounds_in(heard: Iterable[Stretch], start_s: float, end_s: float) -> Sounds:
    whistles: list[Whistle] = []
    impacts: list[Impact] = []
    for stretch in heard:
        impacts += _find_impacts(stretch)
        for whistle in find_whistles(stretch):
            if whistles and whistle.start_s - whistles[-1].end_s < SAME_WHISTLE_S:
                last = whistles.pop()
                whistle = Whistle(last.start_s, max(last.end_s, whistle.end_s), max(last.strength, whistle.strength))
            whistles.append(whistle)
    return Sounds(
        tuple(whistle for whistle in whistles if start_s <= whistle.start_s < end_s),
        tuple(impact for impact in impacts if start_s <= impact.time_s < end_s),
    )


def _find_impacts(stretch: Stretch) -> list[Impact]:
    level_db = stretch.band_levels_db(*IMPACT_BANDS)
    rows = np.arange(len(level_db))[:, None]

    def above_db(steps: range) -> np.ndarray:
        """How much louder each row is than those steps away from it, in the middling band."""
        return np.median(level_db - level_db.take(rows + np.array(steps), axis=0, mode="clip").mean(axis=1), axis=1)

    rise_db = above_db(BEFORE_STEPS)
    highest = rise_db == ndimage.maximum_filter1d(rise_db, 2 * len(BEFORE_STEPS) + 1)
    found = highest & (rise_db >= RISE_DB) & (above_db(AFTER_STEPS) >= FALL_DB)
    return [
        Impact(
            round((stretch.first_step + row) * STEP_S, 2), round(min(1.0, float(rise_db[row]) / FULL_STRENGTH_DB), 2)
        )
        for row in (np.flatnonzero(found[stretch.own]) + stretch.own.start).tolist()
    ]
