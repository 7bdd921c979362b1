"""What one clip of a labelled example shows, observed once and kept whatever becomes of the rules."""

import hashlib
import json
import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

import av
import numpy as np

from foulsight.domain.duel import Duel
from foulsight.domain.errors import InputError, one_line
from foulsight.domain.examples import Clip
from foulsight.domain.sounds import Sounds
from foulsight.domain.stretch import Timeline
from foulsight.pipeline.clip import CONTACT_KNOWN_TO_S, observe_clip
from foulsight.pipeline.judging import cast_of
from foulsight.pipeline.observer import Observer, source_of, vision_id
from foulsight.referee.aftermath import WHISTLE_WITHIN_S, Aftermath
from foulsight.store import results
from foulsight.store.cache import CACHE, INDEX, UNREADABLE, PassCache
from foulsight.store.columns import from_columns, to_columns
from foulsight.store.duel_files import DUEL_SUFFIX, read_duel
from foulsight.store.files import fingerprint, replacing
from foulsight.video.reader import Video
from foulsight.vision.surface import Pitch

OBSERVING = ("pipeline/clip.py", "pipeline/sightings.py")  # beside all that `vision_id` covers
# In an analysis, a duel's contact is up to this far from where the scan first saw the two meet.
MET_WITHIN_S = 2.0
PACE_WITHIN_S = 10.0


@dataclass(frozen=True)
class Sighting:
    duels: list[Duel]
    aftermath: Aftermath
    problem: str = ""  # why the clip could not be read


@cache
def code_id(*patterns: str) -> str:
    """A hash of the networks, the vision code and the files that match `patterns`."""
    digest = hashlib.sha256(vision_id().encode())
    for path in sorted(path for pattern in patterns for path in Path(__file__).parents[1].glob(pattern)):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def clip_key(clip: Clip, pitch: Pitch) -> str:
    """The same wherever the file is moved to, and another if it is changed."""
    try:
        content = fingerprint(clip.path)
    except OSError:
        content = str(clip.path)  # reading it will say why
    return hashlib.sha256(repr((content, clip.contact_s, bool(clip.analysis), pitch)).encode()).hexdigest()[:20]


def sight(clip: Clip, pitch: Pitch, folder: Path | None) -> Sighting:
    """The duels near the clip's contact, from the cache `folder` if they are there."""
    path = folder / f"duels-{code_id(*OBSERVING)}" / f"{clip_key(clip, pitch)}.npz" if folder else None
    if path and (kept := read_arrays(path)):
        aftermath = Aftermath(from_columns(Timeline, kept, "timeline")[0], Sounds())
        aftermath.whistles_s, aftermath.impacts_s = kept["whistles_s"], kept["impacts_s"]
        return Sighting(from_columns(Duel, kept, "duel"), aftermath)
    try:
        if clip.path.suffix.lower() == DUEL_SUFFIX:
            return Sighting([duel] if (duel := read_duel(clip.path)) else [], _nothing_after())
        seen = _observe(clip, pitch)
    except (InputError, OSError) as error:
        return Sighting([], _nothing_after(), one_line(error))
    except av.FFmpegError as error:
        return Sighting([], _nothing_after(), f"{clip.path}: cannot be decoded ({error.strerror}).")
    if path:
        after = seen.aftermath
        heard = {"whistles_s": after.whistles_s, "impacts_s": after.impacts_s}
        write_arrays(path, to_columns(seen.duels, "duel") | to_columns([after.timeline], "timeline") | heard)
    return seen


def read_arrays(path: Path) -> dict[str, np.ndarray] | None:
    """None if the file is missing or damaged, so that it is made again."""
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file) as arrays:
            return dict(arrays)
    except (FileNotFoundError, *UNREADABLE):
        return None


def write_arrays(path: Path, arrays: Mapping[str, np.ndarray]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as scratch:
        np.savez(scratch, allow_pickle=False, **arrays)


def _nothing_after() -> Aftermath:
    return Aftermath(Timeline(*np.zeros((5, 0))), Sounds())


def _observe(clip: Clip, pitch: Pitch) -> Sighting:
    video = Video.open(clip.path)
    camera, time_s = Observer(video, source_of(video), pitch, None), clip.contact_s
    if clip.analysis and time_s is not None:
        # The reviewer judged the analysis's own duels, which a second look would only come close to.
        scanned = _scan(clip.analysis, camera.source.fingerprint)
        if scanned and (duels := [duel for duel in scanned[0] if abs(duel.met_s - time_s) <= MET_WITHIN_S]):
            near = scanned[1].between(time_s - PACE_WITHIN_S, time_s + PACE_WITHIN_S)
            timeline = Timeline(*(column[near] for column in vars(scanned[1]).values()))
            sounds = camera.listen(max(time_s - MET_WITHIN_S, 0), time_s + CONTACT_KNOWN_TO_S + WHISTLE_WITHIN_S)
            return Sighting(duels, Aftermath(timeline, sounds))
    # A short clip may end before the data set's usual moment of contact.
    observed, aftermath = observe_clip(camera, time_s if (time_s or 0) <= video.duration_s else None)
    return Sighting(observed.duels, aftermath)


def _scan(folder: Path, source: str) -> tuple[list[Duel], Timeline] | None:
    index = folder / CACHE / INDEX
    return _read_scan(index, source, index.stat().st_mtime_ns) if index.is_file() else None


@lru_cache(maxsize=1)
def _read_scan(index: Path, source: str, written_ns: int) -> tuple[list[Duel], Timeline] | None:
    """An analysis's pass over one of its main files, if these networks made it."""
    sources = results.load(index.parents[1]).sources
    offset_s = next((s.offset_s for s in sources if s.fingerprint == source and s.role == "main"), math.nan)
    for name, at_s in json.loads(index.read_text()):
        if at_s == offset_s and name.startswith(vision_id()) and (kept := PassCache(index.parent / name)).finished:
            observed = kept.observed()
            cast = cast_of(sources, observed.duels)
            return [replace(duel, team_likeness=cast.team_likeness(duel)) for duel in observed.duels], observed.timeline
    return None
