"""The analysis that `watch` keeps on disk. It is whole at every moment, so a killed run loses only its last seconds."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from uuid import uuid4

import numpy as np

from foulsight.domain.analysis import Incident, Source
from foulsight.domain.errors import InputError
from foulsight.domain.stretch import Stretch
from foulsight.pipeline.judging import Progress, Settings, conclude
from foulsight.pipeline.observer import source_of, vision_id
from foulsight.referee.gaps import gaps_of
from foulsight.referee.incident import Cast
from foulsight.store import cache, results
from foulsight.store.files import fingerprint
from foulsight.video.live.sources import FileSource, StreamSource

RECORDING = "recording.ts"
SAVE_EVERY_S = 10.0  # of video, and also whenever the incidents change
NOT_REACHED = "not watched"


@contextmanager
def claim_unused(folder: Path) -> Iterator[None]:
    """A watch cannot be resumed, and must not replace the results or the recording of an earlier run."""
    if (folder / results.INCIDENTS).exists() or (folder / RECORDING).exists():
        raise InputError(f"{folder}: holds the results of an earlier run. Use another folder.")
    with results.claim(folder, ()):
        yield


def live_source(live: FileSource | StreamSource, size: tuple[int, int]) -> Source:
    if isinstance(live, FileSource):
        return source_of(live.video)
    if live.record_to:
        return Source(str(live.record_to.resolve()), 0.0, *size, round(live.fps, 3), fingerprint(live.record_to))
    return Source(live.name, 0.0, *size, round(live.fps, 3), uuid4().hex[:16])


class WatchFolder:
    def __init__(self, folder: Path, source: Source, settings: Settings) -> None:
        self.folder, self.settings = folder, settings
        self.incidents: dict[str, Incident] = {}
        self._scenes = cache.PassCache(folder / cache.CACHE / vision_id() / f"{source.fingerprint}-watch")
        self._unsaved: list[Stretch] = []
        self._reached_s, self._saved_s = 0.0, -np.inf

    def add(self, stretch: Stretch, changed: bool) -> bool:
        """Whether it is time to save. Duels are not kept: they have been judged, and would fill the memory."""
        self._unsaved.append(replace(stretch, duels=[]))
        self._reached_s = stretch.reached_s
        return changed or stretch.reached_s - self._saved_s >= SAVE_EVERY_S

    def save(self, cast: Cast, report: bool, progress: Progress) -> None:
        if self._unsaved:
            self._scenes.append(self._unsaved)
            self._unsaved, self._saved_s = [], self._reached_s
            if self._scenes.finished:
                cache.note_scans(self.folder, [(self._scenes.folder, 0.0)], keep=self._scenes.folder.parent)
        if self._scenes.parts:
            source, seen = cast.sources[0], self._scenes.observed()
            rest = [(self._reached_s, source.duration_s, NOT_REACHED)] * (source.duration_s - self._reached_s > 1)
            gaps = gaps_of(source, seen, bool(self.settings.pitch.outline), rest)
            conclude(self.incidents.values(), gaps, cast, self.settings, self.folder, report, progress)
