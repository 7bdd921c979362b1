"""Lining up two recordings of one match by their sound.

Each becomes a pattern of how the level rises and falls in narrow bands, which is much the same for any microphone and
gain. The shorter pattern is matched in parts, since two cameras' clocks drift apart by several frames in a match.
"""

import math

import numpy as np
from scipy import fft, ndimage

from foulsight.domain.arrays import FloatArray
from foulsight.domain.errors import InputError
from foulsight.video.reader import Video
from foulsight.video.soundtrack import STEP_S, stretches

BANDS = (250, 250, 16)  # lowest Hz, width in Hz, count
TREND_STEPS = 15  # slower changes of level are the microphone's own gain control as much as the match
LONGEST_S = 4 * 3600  # sound after this is not used
PART_S, MOST_PARTS = 60, 48
LEAST_OVERLAP_S = 1.0

CLEAR_SIGMAS = 8  # chance alone reaches about 5 among a match's half a million offsets
CLEAR_RATIO = 1.5  # over the best match elsewhere: music and loops match in many places
ECHO_S = 0.3  # matches nearer together than this are one match and its echo
DRIFT_S = 1.0  # parts may disagree by this much
AGREEING = 0.75  # the share of the parts that match clearly which must agree

ADVICE = "Give the offset yourself."


def sound_offset_s(reference: Video, other: Video) -> float:
    """Where `other`'s first frame lies on `reference`'s clock. If the clocks drift, it is right for the middle."""
    patterns = _pattern(reference), _pattern(other)
    if patterns[0].shape[1] >= patterns[1].shape[1]:
        offsets_s = _part_offsets_s(*patterns)
    else:
        offsets_s = -_part_offsets_s(*patterns[::-1])
    if not len(offsets_s):
        raise InputError(f"{other.path}: its sound has no clear match in {reference.path}. {ADVICE}")
    middle_s = float(np.median(offsets_s))
    if np.mean(np.abs(offsets_s - middle_s) <= DRIFT_S) < AGREEING:
        cause = f"its sound matches {reference.path} at several offsets, as if one of them was paused or edited"
        raise InputError(f"{other.path}: {cause}. {ADVICE}")
    return round(middle_s, 3)


def _pattern(video: Video) -> FloatArray:
    """[band, step] in -1..1 from the first frame on, and 0 where there is no sound."""
    parts = []
    for stretch in stretches(video, 0, LONGEST_S):
        level_db = stretch.band_levels_db(*BANDS)
        # Only the first decibel counts, or one bang in each recording would make a match.
        change = (level_db - ndimage.uniform_filter1d(level_db, TREND_STEPS, axis=0)).clip(-1, 1)
        steps = stretch.first_step + np.arange(len(change))[stretch.own]
        usable = (steps >= 0) & (steps < LONGEST_S / STEP_S)
        if np.abs(kept := change[stretch.own][usable]).max(initial=0) > 0.5:
            parts.append((steps[usable][0], kept.astype(np.float16)))
    if not parts:
        raise InputError(f"{video.path}: has no sound to line the cameras up by. {ADVICE}")
    pattern = np.zeros((BANDS[2], max(first + len(change) for first, change in parts)), np.float16)
    for first, change in parts:
        pattern[:, first : first + len(change)] = change.T
    return pattern


def _part_offsets_s(longer: FloatArray, shorter: FloatArray) -> FloatArray:
    """Where `shorter` starts in `longer`, according to each part of it that has a clear match."""
    steps = shorter.shape[1]
    part_steps = math.ceil(steps / min(MOST_PARTS, math.ceil(steps * STEP_S / PART_S)))
    size = fft.next_fast_len(longer.shape[1] + part_steps, real=True)
    spectra = [fft.rfft(band, size) for band in longer]
    heard = fft.rfft(longer.any(axis=0).astype(np.float32), size)
    offsets_s = []
    for first in range(0, steps, part_steps):
        # Convolving with the part reversed puts its last step at each step of the longer pattern in turn.
        part = shorter[:, first : first + part_steps][:, ::-1]
        match = fft.irfft(sum(fft.rfft(band, size) * whole for band, whole in zip(part, spectra, strict=True)), size)
        overlap = fft.irfft(fft.rfft(part.any(axis=0).astype(np.float32), size) * heard, size)
        if (end := _clear_peak(match, overlap)) is not None:
            offsets_s.append((end - (part.shape[1] - 1) - first) * STEP_S)
    return np.array(offsets_s)


def _clear_peak(match: FloatArray, overlap: FloatArray) -> int | None:
    """The step with by far the best match, if there is one. Chance matches grow as the root of the overlap."""
    steps = np.flatnonzero(overlap >= LEAST_OVERLAP_S / STEP_S)
    if not len(steps):
        return None
    score = match[steps] / np.sqrt(overlap[steps])
    best = score.argmax()
    elsewhere = score[np.abs(steps - steps[best]) > ECHO_S / STEP_S]
    if len(elsewhere) and score[best] > max(CLEAR_SIGMAS * elsewhere.std(), CLEAR_RATIO * elsewhere.max()):
        return int(steps[best])
    return None
