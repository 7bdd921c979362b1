"""The kinematic forecast over the seconds before an incident, from the scenes that the analysis cached."""

from pathlib import Path

from pydantic import TypeAdapter
from pydantic_core import to_json

from foulsight.domain.analysis import Analysis, Incident
from foulsight.forecast.alerts import ALERT_AT
from foulsight.forecast.features import MEMORY_S
from foulsight.forecast.risk import kinematic_risk
from foulsight.store.cache import KeptScenes

BEFORE_S = 3.0

_INCIDENT = TypeAdapter(Incident)


class RiskCurves:
    def __init__(self, folder: Path, analysis: Analysis) -> None:
        self.folder, self.vision = folder, analysis.made_with.get("vision", "")
        self.sources = {source.path: source for source in analysis.sources}
        self._kept: dict[str, KeptScenes] = {}

    def before(self, incident: Incident) -> list[tuple[float, float]]:
        """Seconds from the contact, and the risk. Empty where the cache is gone."""
        view = incident.views[0] if incident.views else None
        if not view or not (source := self.sources.get(view.source)):
            return []
        if source.path not in self._kept:
            self._kept[source.path] = KeptScenes(self.folder, self.vision, source.fingerprint)
        scenes = self._kept[source.path].between(view.time_s - BEFORE_S - MEMORY_S, view.time_s)
        shown = (count for count, scene in enumerate(scenes, 1) if scene.time_s >= view.time_s - BEFORE_S)
        risks = (kinematic_risk(scenes[:count], (source.width, source.height)) for count in shown)
        return [(round(risk.time_s - view.time_s, 3), round(risk.probability, 3)) for risk in risks]

    def with_risk(self, incident: Incident) -> bytes:
        """The incident's JSON as the pages take it, with one more field."""
        points = self.before(incident)
        risk = {"points": points, "before_s": BEFORE_S, "alert_at": ALERT_AT} if len(points) > 1 else None
        return _INCIDENT.dump_json(incident)[:-1] + b',"risk":' + to_json(risk) + b"}"
