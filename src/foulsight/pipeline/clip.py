"""Finding the one duel that a short clip, or a known moment of a video, is about."""

import math

import numpy as np

from foulsight.domain.sounds import Sounds
from foulsight.domain.stretch import Observed, Timeline
from foulsight.pipeline.observer import Observer
from foulsight.referee.aftermath import WHISTLE_WITHIN_S, Aftermath
from foulsight.vision.still import duel_in

CONTACT_KNOWN_TO_S = 0.6


def observe_clip(camera: Observer, contact_s: float | None = None) -> tuple[Observed, Aftermath]:
    """The duels of a clip or picture that is known to hold one; with `contact_s`, only those near that time."""
    if not camera.video.duration_s:
        duel = duel_in(next(camera.video.frames()), camera.pitch)
        observed = Observed([duel] if duel else [], Timeline(*np.zeros((5, 0))), [])
        return observed, Aftermath(observed.timeline, Sounds())
    if contact_s is not None:
        start_s, end_s = contact_s - CONTACT_KNOWN_TO_S, contact_s + CONTACT_KNOWN_TO_S
        observed = camera.look(start_s, end_s)
        return observed, Aftermath(observed.timeline, camera.listen(max(start_s, 0), end_s + WHISTLE_WITHIN_S))
    observed = camera.scan(0, math.inf)
    observed = observed if observed.duels else camera.scan(0, math.inf, eager=True)
    return observed, Aftermath(observed.timeline, camera.listen())
