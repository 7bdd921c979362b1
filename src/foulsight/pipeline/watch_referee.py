"""Judging each duel as soon as it is followed, and revising the verdict when later evidence comes."""

from collections import deque
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from pydantic import TypeAdapter

from foulsight.domain.analysis import Incident, Source
from foulsight.domain.arrays import FloatArray
from foulsight.domain.duel import Duel
from foulsight.domain.sounds import Sounds
from foulsight.domain.stretch import Stretch, Timeline
from foulsight.pipeline.judging import Settings, cast_of, verdicts
from foulsight.pipeline.watch_folder import WatchFolder
from foulsight.referee.aftermath import Aftermath
from foulsight.referee.grouping import REPLAYED_WITHIN_S, SAME_TANGLE_S, one_for_each_tangle, with_replays
from foulsight.referee.prior import Verdict
from foulsight.video.live.sources import FileSource, StreamSource
from foulsight.video.reader import Video

AFTERMATH_S = 7.0  # by then the whistle has sounded and play has stopped, if they are going to
TANGLE_SETTLED_S = AFTERMATH_S + 2 * SAME_TANGLE_S
FINAL_S = REPLAYED_WITHIN_S + TANGLE_SETTLED_S  # nothing revises an incident that is older
DUELS_THAT_SHOW_TEAMS = 100
WORTH_TELLING = 0.01  # a change in the probability of a foul

_INCIDENT = TypeAdapter(Incident)


@dataclass(frozen=True)
class _Told:
    met_s: float
    prior: float
    incident: Incident
    revision: int


class LiveReferee:
    """Takes stretches in order, on one thread. It holds only the last minutes, however long the run."""

    def __init__(
        self, source: Source, live: FileSource | StreamSource, settings: Settings, folder: WatchFolder | None
    ) -> None:
        self.source, self.live, self.settings, self.folder = source, live, settings, folder
        self.cast = cast_of([source], ())
        self._rows: deque[FloatArray] = deque()
        self._duels: deque[Duel] = deque(maxlen=DUELS_THAT_SHOW_TEAMS)
        self._fresh: list[Verdict] = []  # their aftermath is still to come
        self._tangled: list[Verdict] = []  # judged with it, and they may yet beat or lose to a fresh one
        self._settled: list[Verdict] = []  # one for each tangle, and a replay may yet join them
        self._settled_s, self._told = -np.inf, dict[int, _Told]()

    def take(self, stretch: Stretch) -> list[dict[str, Any]]:
        """The `incident` and `withdrawn` events that follow from `stretch`."""
        now_s = stretch.reached_s
        self._rows.extend(Timeline.rows(stretch.scenes))
        while self._rows and self._rows[0][0] < now_s - 2 * FINAL_S:
            self._rows.popleft()
        self._note_teams(stretch.duels, now_s)
        due = [_duel(v) for v in self._fresh if stretch.finished or _duel(v).met_s < now_s - AFTERMATH_S]
        events = []
        if due or stretch.duels:
            timeline = Timeline(*np.reshape(self._rows, (-1, 5)).T)
            first_s = min(duel.met_s for duel in (*due, *stretch.duels))
            aftermath = Aftermath(timeline, self.live.listen(max(first_s - 2, 0), now_s))
            self._tangled += verdicts(0, due, aftermath, self.cast, self.settings)
            self._fresh = [*self._fresh[len(due) :], *verdicts(0, stretch.duels, aftermath, self.cast, self.settings)]
            events = self._changes(self._grouped(now_s, Aftermath(timeline, Sounds())), now_s)
        if self.folder and self.folder.add(stretch):
            self.folder.save(self.cast)
        return events

    def _note_teams(self, duels: list[Duel], now_s: float) -> None:
        """Each team keeps its place in the list, which earlier incidents refer to."""
        source = self.source
        if isinstance(self.live, StreamSource):
            source = replace(source, duration_s=round(now_s + 1 / source.fps, 3))
        self._duels += duels
        cast, known = cast_of([source], self._duels) if duels else self.cast, self.cast.team_kits
        swapped = len(known) and np.trace(known @ cast.team_kits.T) < np.trace(known[::-1] @ cast.team_kits.T)
        self.cast = replace(cast, sources=[source], team_kits=cast.team_kits[:: -1 if swapped else 1])

    def _grouped(self, now_s: float, aftermath: Aftermath) -> list[Verdict]:
        """As `analyze` groups them. What is forgotten is twice as old as anything that it could still change."""
        winners = [v for v in one_for_each_tangle(self._tangled + self._fresh) if _duel(v).met_s > self._settled_s]
        self._settled_s = now_s - TANGLE_SETTLED_S
        self._settled += [v for v in winners if _duel(v).met_s <= self._settled_s and self.settings.worth_listing(v)]
        self._settled = [v for v in self._settled if _duel(v).met_s > now_s - 2 * FINAL_S]
        self._tangled = [v for v in self._tangled if _duel(v).met_s > self._settled_s - 2 * SAME_TANGLE_S]
        unsettled = [v for v in winners if _duel(v).met_s > self._settled_s]
        return [v for v in with_replays(self._settled + unsettled, aftermath) if self.settings.worth_listing(v)]

    def _changes(self, found: list[Verdict], now_s: float) -> list[dict[str, Any]]:
        before = {key: told for key, told in self._told.items() if told.met_s > now_s - FINAL_S}
        self._told, events = {}, []
        for verdict in found:
            duel = _duel(verdict)
            told = before.pop(key := hash((duel.met_s, *duel.track_ids.tolist())), None)
            same = told and len(told.incident.views) == len(verdict.views)
            if told and same and abs(told.prior - verdict.foul_probability) < WORTH_TELLING:
                self._told[key] = told
            elif duel.met_s > now_s - FINAL_S:
                incident = self.settings.incident(verdict, self.cast, [self._video()], searched=True)
                incident = replace(incident, id=told.incident.id) if told else incident
                self._told[key] = told = _Told(
                    duel.met_s, verdict.foul_probability, incident, told.revision + 1 if told else 0
                )
                fields = _INCIDENT.dump_python(incident, mode="json")
                events.append({"event": "incident", "revision": told.revision, **fields})
                if self.folder:
                    self.folder.put(incident)
        gone = [told.incident for told in before.values()]
        for incident in gone:
            if self.folder:
                self.folder.withdraw(incident)
        return [{"event": "withdrawn", "id": incident.id, "time_s": incident.time_s} for incident in gone] + events

    def _video(self) -> Video | None:
        """The pictures, for a trained referee that looks at them again."""
        if isinstance(self.live, FileSource):
            return self.live.video
        return Video.open(self.source.path) if self.folder and self.settings.model else None


def _duel(verdict: Verdict) -> Duel:
    return verdict.views[0].duel
