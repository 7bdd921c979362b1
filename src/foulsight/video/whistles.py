"""Finding a referee's whistle in a spectrogram.

It is a high tone of steady pitch, but so are a spectator's whistle and the upper harmonics of a voice. Two things set
it apart. Near the microphone it bursts out while nothing below it does, unlike a harmonic. Further off, the two or
three chambers of a pealess whistle hold a chord, where lips make one tone.
"""

import cv2
import numpy as np
from scipy import ndimage

from foulsight.domain.arrays import BoolArray
from foulsight.domain.sounds import Whistle
from foulsight.video.soundtrack import BIN_HZ, STEP_S, Stretch


def _bins(low_hz: float, high_hz: float) -> slice:
    return slice(round(low_hz / BIN_HZ), round(high_hz / BIN_HZ))


WHISTLE_BINS, VOICE_BINS = _bins(2500, 4700), _bins(400, 2300)  # below these is the rumble of wind and traffic
BACKGROUND_BINS = 33  # a tone is measured against the kilohertz round it
STEADY_STEPS = 13  # and averaged in one bin for as long as the shortest blast, which dims a tone that glides
TONE_DB, FAINT_DB, FULL_STRENGTH_DB = 10, 7, 25  # noise alone reaches about 6

ONSET_DB, ONSET_STEPS, BLAST_STEPS = 20, 20, 5
ALONE_DB = 10  # it rises this much more than anything lower down

CHAMBERS_APART_BINS = _bins(125, 800)
CLEARER_DB, CHORD_STEPS = 3, 25  # a voice or an instrument has clearer tones lower down

WAVER_BINS, MASKED_STEPS = 4, 15  # a blast may stray this far, and be drowned by a syllable for this long


def find_whistles(stretch: Stretch) -> list[Whistle]:
    """Blasts that touch the stretch's own rows, in time order. They may overlap."""
    level_db = cv2.blur(10 * np.log10(cv2.blur(stretch.power, (3, 3))), (1, STEADY_STEPS))
    tone_db = level_db - cv2.blur(level_db, (BACKGROUND_BINS, 1))
    peak = tone_db[:, WHISTLE_BINS].argmax(axis=1) + WHISTLE_BINS.start
    rows = np.arange(len(peak))
    peak_db = tone_db[rows, peak]

    rise_db = level_db - level_db[(rows - ONSET_STEPS).clip(0)]
    sudden = rise_db[rows, peak] >= ONSET_DB
    alone = rise_db[rows, peak] - rise_db[:, VOICE_BINS].max(axis=1) >= ALONE_DB
    apart = np.r_[CHAMBERS_APART_BINS]
    chord = tone_db[rows[:, None], peak[:, None] + np.r_[-apart, apart]].max(axis=1) >= FAINT_DB
    clearest = peak_db - tone_db[:, VOICE_BINS].max(axis=1) >= CLEARER_DB
    tonal = peak_db >= TONE_DB

    whistles = []
    for start, stop in _runs(tonal & sudden & alone, BLAST_STEPS) + _runs(tonal & chord & clearest, CHORD_STEPS):
        # That was its clearest part. It lasts for as long as its tone can be made out.
        best = start + int(peak_db[start:stop].argmax())
        audible = tone_db[:, peak[best] - WAVER_BINS : peak[best] + WAVER_BINS + 1].max(axis=1) >= FAINT_DB
        audible |= ndimage.binary_closing(audible, np.ones(MASKED_STEPS, bool))
        start, stop = next(run for run in _runs(audible, 1) if run[1] > best)
        if stop > stretch.own.start and start < stretch.own.stop:
            start_s, end_s = (round((stretch.first_step + row) * STEP_S, 2) for row in (start, stop))
            whistles.append(Whistle(start_s, end_s, round(min(1.0, float(peak_db[best]) / FULL_STRENGTH_DB), 2)))
    return sorted(whistles, key=lambda whistle: whistle.start_s)


def _runs(flags: BoolArray, shortest: int) -> list[tuple[int, int]]:
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2).tolist()
    return [(start, stop) for start, stop in edges if stop - start >= shortest]
