"""Which stretches of which files show a call."""

from dataclasses import dataclass

from foulsight.domain.analysis import Source, View
from foulsight.domain.match import Match
from foulsight.domain.review import SAME_MOMENT_S, Call


@dataclass(frozen=True)
class Shot:
    """Times are on the source's clock. Where they pass the file's ends, its first or last picture is held."""

    source: Source
    start_s: float
    end_s: float
    rate: float = 1.0  # seconds of the source for each second of film


def main_shots(match: Match, start_s: float, end_s: float) -> list[Shot]:
    """A span of the analysis's clock on the main camera: two shots where it crosses from one file to the next."""
    shots = []
    for source in sorted(match.analysis.sources, key=lambda source: source.offset_s):
        shot = within(source, start_s - source.offset_s, end_s - source.offset_s)
        is_picture = start_s == end_s and shot.start_s == shot.end_s
        if source.role == "main" and (shot.end_s > shot.start_s or is_picture):
            shots.append(shot)
    return shots


def within(source: Source, start_s: float, end_s: float) -> Shot:
    return Shot(source, max(0.0, start_s), min(source.duration_s, end_s))


def source_of(match: Match, view: View) -> Source:
    return next(source for source in match.analysis.sources if source.path == view.source)


def view_time_s(call: Call, view: View, time_s: float) -> float:
    """Where a moment of the analysis's clock lies in one of the call's views."""
    assert call.incident
    return view.time_s + (time_s - call.incident.time_s) / view.speed


def main_view(match: Match, call: Call) -> View | None:
    """The main camera's own sight of the moment."""
    if incident := call.incident:
        for view in incident.views:
            source = source_of(match, view)
            if source.role == "main" and abs(source.offset_s + view.time_s - incident.time_s) < SAME_MOMENT_S:
                return view
    return None


def other_views(match: Match, call: Call) -> list[View]:
    """The replays and other cameras, weightiest first."""
    views, main = call.incident.views if call.incident else (), main_view(match, call)
    return sorted((view for view in views if view is not main), key=lambda view: -view.weight)
