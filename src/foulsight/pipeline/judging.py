"""What every job shares: from observed duels to verdicts, and from incidents to a saved result."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import numpy as np

from foulsight.domain.analysis import FORMAT, Analysis, Gap, Incident, Point, Source
from foulsight.domain.duel import Duel
from foulsight.domain.errors import InputError
from foulsight.pipeline.observer import vision_id
from foulsight.referee.aftermath import Aftermath
from foulsight.referee.evidence import Evidence
from foulsight.referee.incident import Cast
from foulsight.referee.prior import Verdict, decide
from foulsight.rules.challenge import Context
from foulsight.rules.schema import Sport, load_sport
from foulsight.store import results
from foulsight.vision.kits import NAMES, two_teams
from foulsight.vision.surface import Pitch

Progress = Callable[[str, float, float | None], None]  # the stage, how much of it is done, and of how much
SLOWEST, FASTEST = 0.05, 4.0
MOST_CORNERS = 100
KITS_THAT_SHOW_TEAMS = 60


def quietly(stage: str, done: float, total: float | None) -> None:
    """The progress of a run that nobody watches."""


@dataclass(frozen=True)
class Settings:
    sport: Sport
    pitch: Pitch
    speed: float | None
    rules_file: str

    @classmethod
    def of(cls, rules: str | Path | None, pitch: Sequence[Point] = (), speed: float | None = None) -> "Settings":
        if speed is not None and not SLOWEST <= speed <= FASTEST:
            raise InputError(
                f"--speed {speed}: must be from {SLOWEST} to {FASTEST}; 0.25 is four times slower than life."
            )
        if pitch and not (3 <= len(pitch) <= MOST_CORNERS and all(0 <= value <= 1 for xy in pitch for value in xy)):
            raise InputError(f"--pitch: needs 3 to {MOST_CORNERS} corners x,y as fractions of the frame, from 0 to 1.")
        sport, outline = load_sport(rules), tuple((float(x), float(y)) for x, y in pitch)
        return cls(sport, Pitch(sport.surface_hue_degrees, outline), speed, str(Path(rules).resolve()) if rules else "")


def cast_of(sources: Sequence[Source], duels: Iterable[Duel]) -> Cast:
    kits = np.concatenate([np.zeros((0, len(NAMES))), *(duel.kits for duel in duels)])
    kits = kits[np.isfinite(kits[:, 0])]
    return Cast(sources, two_teams(kits) if len(kits) else kits, sure=len(kits) >= KITS_THAT_SHOW_TEAMS)


def verdicts(
    source: int, duels: Iterable[Duel], aftermath: Aftermath, cast: Cast, settings: Settings
) -> Iterator[Verdict]:
    """A verdict on each duel by itself, in time order."""
    for duel in sorted(duels, key=lambda duel: duel.met_s):
        view = Evidence.of(source, duel, settings.sport, settings.speed)
        first, second = cast.team_likeness(duel).tolist()
        heard = aftermath.whistle_after_s(view.time_s), aftermath.impact_within_s(view.time_s)
        alike = float(duel.kits[0] @ duel.kits[1])
        context = Context(*heard, aftermath.pace_after(view.time_s), same_kit=alike, team_kit=(first, second))
        yield decide([view.with_context(context)])


def likeliest(
    found: Iterable[Verdict], start_s: float = -math.inf, end_s: float = math.inf, near: Point | None = None
) -> Verdict | None:
    """The likeliest foul between two times, preferring those `near` a place."""

    def merit(verdict: Verdict) -> float:
        return verdict.standing - (3 * math.dist(verdict.views[0].position, near) if near else 0)

    return max((v for v in found if start_s <= v.views[0].time_s <= end_s), key=merit, default=None)


def conclude(
    incidents: Iterable[Incident],
    gaps: Iterable[Gap],
    cast: Cast,
    settings: Settings,
    out: Path | None,
    report: bool,
    progress: Progress,
) -> Analysis:
    """Rank the incidents, and save them with their report if there is a folder for that."""
    ranked = tuple(sorted(incidents, key=lambda incident: (-incident.foul_probability, incident.time_s)))
    made_with = {"foulsight": version("foulsight"), "vision": vision_id(), **settings.sport.ids}
    made_with |= {"rules_file": settings.rules_file} if settings.rules_file else {}
    analysis = Analysis(
        FORMAT, tuple(cast.sources), ranked, tuple(gaps), cast.teams, settings.sport.vocabulary, made_with
    )
    if out and report:
        from foulsight.report.clips import prune_clips
        from foulsight.report.page import render_report

        results.save(out, analysis, render_report(analysis, out, progress))
        prune_clips(analysis, out)
    elif out:
        results.save(out, analysis)
    return analysis
