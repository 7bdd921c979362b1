"""What was heard on a sound track. Times are on the video's clock; strengths rise from 0 (barely heard) to 1."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Whistle:
    start_s: float
    end_s: float
    strength: float


@dataclass(frozen=True)
class Impact:
    """A sharp sound: a kick or a collision, but also a clap, a drum or a commentator's consonant."""

    time_s: float
    strength: float


@dataclass(frozen=True)
class Sounds:
    whistles: tuple[Whistle, ...] = ()  # both in time order
    impacts: tuple[Impact, ...] = ()
