"""Labelled incidents, from a data set or from a user's reviews."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from foulsight.domain.analysis import Point

Split = Literal["train", "valid", "test", "challenge"]


@dataclass(frozen=True)
class Clip:
    """One view of an incident, on its file's clock. None is "not known"."""

    path: Path
    contact_s: float | None = None
    position: Point | None = None
    speed: float | None = None  # as played: 1 is real time
    replay: bool = False
    analysis: Path | None = None  # the folder of an analysis that has already watched this file


@dataclass(frozen=True)
class Example:
    """Labels are ids from the sport's file. None is "not labelled", or borderline."""

    id: str
    match: str
    split: Split
    clips: tuple[Clip, ...]
    verdict: str | None = None  # `no_offence` or a sanction
    action: str | None = None

    @property
    def labelled(self) -> bool:
        return self.verdict is not None or self.action is not None

    @property
    def scored(self) -> bool:
        """MVFoul's protocol leaves out an action unless both its labels are clear."""
        return self.verdict is not None and self.action is not None
