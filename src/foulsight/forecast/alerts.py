"""From a risk that flickers to alerts that a person can follow."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from foulsight.domain.analysis import Point
from foulsight.forecast.risk import Risk

ALERT_AT = 0.5
LOWER_ODDS = 3.0  # an alert lasts until the odds are this many times lower than those that start one
CALM_S = 0.3  # and have been so for this long


@dataclass(frozen=True)
class Alert:
    start_s: float
    probability: float  # this and `position` are as they were at the start
    position: Point
    end_s: float | None = None  # None while it lasts


class Alerter:
    """One alert at a time. A cut ends it, and so does a risk high enough for an alert between two other players."""

    def __init__(self, threshold: float = ALERT_AT) -> None:
        self.on_at, self.off_at = threshold, threshold / (threshold + LOWER_ODDS * (1 - threshold))
        self.alert: Alert | None = None
        self._ids: set[int] = set()
        self._shot_s = self._high_s = 0.0

    def push(self, risk: Risk) -> list[Alert]:
        """The alert that ends now, and the one that starts, if any."""
        changes, probability = [], risk.probability
        if self.alert:
            same = not (self._ids and risk.ids) or not self._ids.isdisjoint(risk.ids)
            if risk.shot_s != self._shot_s or (not same and probability >= self.on_at):
                changes += self.finish(risk.time_s)
            elif same and probability >= self.off_at:
                self._high_s = risk.time_s
                self._ids.update(risk.ids)
            elif risk.time_s - self._high_s >= CALM_S:
                changes += self.finish(risk.time_s)
        if not self.alert and probability >= self.on_at:
            self.alert = Alert(risk.time_s, probability, risk.position)
            self._ids, self._shot_s, self._high_s = set(risk.ids), risk.shot_s, risk.time_s
            changes.append(self.alert)
        return changes

    def finish(self, time_s: float) -> list[Alert]:
        alert, self.alert = self.alert, None
        return [replace(alert, end_s=time_s)] if alert else []


def alerts_of(risks: Iterable[Risk], threshold: float = ALERT_AT) -> list[Alert]:
    """Every alert of a finished stretch of video, each with its end."""
    alerter, changes, time_s = Alerter(threshold), [], 0.0
    for risk in risks:
        changes += alerter.push(risk)
        time_s = risk.time_s
    return [alert for alert in changes + alerter.finish(time_s) if alert.end_s is not None]
