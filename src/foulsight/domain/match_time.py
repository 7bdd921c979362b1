"""The periods of a match, and match time as football writes it: 12, 45+2."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from foulsight.domain.errors import InputError

HALF_MIN, EXTRA_HALF_MIN = 45, 15
MOST_PERIODS = 12


@dataclass(frozen=True)
class Period:
    """Times are on the analysis's clock. `start_s` is negative when the recording began after the kick-off."""

    number: int  # from 1
    start_s: float
    end_s: float | None = None  # None: until the next kick-off
    minutes: int | None = None  # its length without added time; None: 45, or 15 from the third period on


def checked(periods: Sequence[Period]) -> tuple[Period, ...]:
    """The periods in order. They must not repeat or overlap."""
    ordered = sorted(periods, key=lambda period: period.number)
    for period in ordered:
        if not 1 <= period.number <= MOST_PERIODS:
            raise InputError(f"Period {period.number}: periods are numbered 1 to {MOST_PERIODS}.")
        if not math.isfinite(period.start_s + (period.end_s or 0)):
            raise InputError(f"Period {period.number}: its kick-off and end must be times.")
        if period.end_s is not None and period.end_s <= period.start_s:
            raise InputError(f"Period {period.number}: ends before its kick-off.")
        if period.minutes is not None and period.minutes < 1:
            raise InputError(f"Period {period.number}: must last a minute or more.")
    for earlier, later in pairwise(ordered):
        if earlier.number == later.number:
            raise InputError(f"Period {later.number}: is given twice.")
        if later.start_s <= earlier.start_s or (earlier.end_s is not None and later.start_s < earlier.end_s):
            raise InputError(f"Period {later.number}: kicks off before period {earlier.number} has ended.")
    return tuple(ordered)


def period_at(periods: Sequence[Period], time_s: float) -> Period | None:
    """The period in play at `time_s`. None before the first kick-off, in an interval and after the end."""
    latest = max((period for period in periods if period.start_s <= time_s), key=lambda p: p.start_s, default=None)
    return latest if latest and (latest.end_s is None or time_s <= latest.end_s) else None


def match_time(periods: Sequence[Period], time_s: float) -> str | None:
    """The minute in play. The first minute is "1"; the second minute added to a first half is "45+2"."""
    period = period_at(periods, time_s)
    if period is None:
        return None
    before = sum(_minutes(periods, number) for number in range(1, period.number))
    minute, length = int((time_s - period.start_s) // 60) + 1, _minutes(periods, period.number)
    return str(before + minute) if minute <= length else f"{before + length}+{minute - length}"


def _minutes(periods: Sequence[Period], number: int) -> int:
    """Two halves are equally long, so one whose length is not given takes the other's."""
    given = {period.number: period.minutes for period in periods}
    other_half = number + 1 if number % 2 else number - 1
    return given.get(number) or given.get(other_half) or (HALF_MIN if number <= 2 else EXTRA_HALF_MIN)
