"""What the live page shows: the latest picture, the risk on each player, and the last verdicts."""

import base64
from collections import deque
from threading import Condition, Event
from typing import Any

import cv2
import numpy as np

from foulsight.domain.scene import Scene
from foulsight.forecast.risk import Risk
from foulsight.report.clips import even_size
from foulsight.video.frame import Frame

MOST_PIXELS, JPEG_QUALITY = 960 * 540, 75
CURVE_S, MOST_INCIDENTS = 30.0, 50
ANSWER_WITHIN_S = 1.0
SHOWN = ("id", "time_s", "verdict", "foul_probability", "sentence")


class Live:
    """The watch tells it everything, cheaply. A picture is converted only when a page asks for one."""

    def __init__(self, alert_at: float, stop: Event) -> None:
        self.alert_at, self.stop = alert_at, stop
        self._changed, self._version = Condition(), 0
        self._frame: Frame | None = None
        self._scenes: deque[Scene] = deque(maxlen=2)
        self._risk: Risk | None = None
        self._curve: deque[tuple[float, float]] = deque()
        self._incidents: dict[str, dict[str, Any]] = {}
        self._status: dict[str, Any] = {"state": "connecting", "source": "", "alert": False, "dropped": 0}

    def see(self, frame: Frame, scene: Scene | None, risk: Risk | None) -> None:
        with self._changed:
            self._frame = frame
            if scene and risk:
                self._scenes.append(scene)
                self._risk = risk
                self._curve.append((round(risk.time_s, 3), round(risk.probability, 3)))
                while self._curve[0][0] < risk.time_s - CURVE_S:
                    self._curve.popleft()
            self._publish()

    def hear(self, event: dict[str, Any]) -> None:
        with self._changed:
            match event["event"]:
                case "started":
                    self._status |= {"state": "live", "source": event["source"]}
                case "reconnected":
                    self._status["state"] = "live"
                case "disconnected" | "finished" as state:
                    self._status["state"] = state
                case "alert" | "alert_ended" as kind:
                    self._status["alert"] = kind == "alert"
                case "dropped":
                    self._status |= {"dropped": self._status["dropped"] + event["frames"], "behind_s": event["time_s"]}
                case "incident":
                    self._incidents[event["id"]] = {name: event[name] for name in SHOWN}
                    if len(self._incidents) > MOST_INCIDENTS:
                        del self._incidents[next(iter(self._incidents))]
                case "withdrawn":
                    self._incidents.pop(event["id"], None)
                case _:
                    return
            self._publish()

    def state(self, after: int) -> dict[str, Any]:
        """It waits a moment for a version later than `after`."""
        with self._changed:
            self._changed.wait_for(lambda: self._version != after, ANSWER_WITHIN_S)
            frame, scenes, risk = self._frame, list(self._scenes), self._risk
            state = self._status | {"version": self._version, "alert_at": self.alert_at, "curve_s": CURVE_S}
            state |= {"curve": list(self._curve), "incidents": list(self._incidents.values())}
        if not (frame and risk) or state["version"] == after:
            return state
        picture = cv2.cvtColor(frame.yuv(frame.whole, even_size(*frame.size, MOST_PIXELS)), cv2.COLOR_YUV2BGR_I420)
        jpeg = base64.b64encode(cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1]).decode()
        return state | {
            "time_s": frame.time_s,
            "size": frame.size,
            "jpeg": jpeg,
            "players": _players(frame, scenes, risk),
        }

    def _publish(self) -> None:
        self._version += 1
        self._changed.notify_all()


def _players(frame: Frame, scenes: list[Scene], risk: Risk) -> list[dict[str, Any]]:
    """Pictures come more often than scenes, so each box is carried on across the picture as it was last moving."""
    before, now = scenes[0], scenes[-1]
    tracks, risks = now.tracks[now.tracks.confirmed & (now.tracks.scores > 0)], risk.players
    same = tracks.ids[:, None] == before.tracks.ids
    moved = np.where(same.any(axis=1, keepdims=True), tracks.boxes - same @ before.tracks.boxes, 0)
    ahead = min((frame.time_s - now.time_s) / max(now.time_s - before.time_s, 1e-3), 1)
    boxes = tracks.boxes + ahead * np.tile((moved[:, :2] + moved[:, 2:]) / 2, 2)
    rows = zip(tracks.ids.tolist(), boxes.round(1).tolist(), strict=True)
    return [{"box": box, "risk": round(risks.get(id_, 0.0), 3)} for id_, box in rows]
