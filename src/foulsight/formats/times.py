"""Times as people type them, and as we write them."""

import math
import re

LONGEST_S = 100 * 3600.0  # no recording is this long, so the number is in some other unit

_NUMBER = r"\d{1,12}(?:[.,]\d*)?|[.,]\d+"
_CLOCK = re.compile(rf"(?:(?:(\d{{1,3}}):)?(\d{{1,4}}):)?({_NUMBER})")
_UNITS = re.compile(
    rf"(?:({_NUMBER}) ?(?:h|hrs?|hours?) ?)?"
    rf"(?:({_NUMBER}) ?(?:m|mins?|minutes?|['\u2019\u2032]) ?)?"
    rf"(?:({_NUMBER}) ?(?:s|secs?|seconds?|''|[\"\u201d\u2033]))?"
)
_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")
_HOW = "Write seconds (754.5), minutes:seconds (12:34.5) or hours:minutes:seconds (1:02:34)"


def parse_time(text: str) -> float:
    """Seconds, from "754.5", "12:34.5", "1:02:34" or "12m34s". Two fields are minutes and seconds.

    A comma is a decimal mark. Raises ValueError, with a message for the user, on anything else.
    """
    typed = " ".join(text.lower().split())
    if _THOUSANDS.fullmatch(typed):
        whole, decimal = typed.replace(",", ""), typed.replace(",", ".")
        raise ValueError(f"{typed!r} could be {whole} or {decimal} seconds. Write one of those")
    if re.fullmatch(r"\d+ ?\+ ?[\d:.']+", typed):
        raise ValueError(f"{typed!r} is match time, not a time in the video. {_HOW}")
    clock = _CLOCK.fullmatch(typed)
    found = clock or (_UNITS.fullmatch(typed) if typed else None)
    if not found:
        raise ValueError(f"{text.strip()[:40]!r} is not a time. {_HOW}")
    hours, minutes, seconds = (float((part or "0").replace(",", ".")) for part in found.groups())
    if clock and ((clock[2] and seconds >= 60) or (clock[1] and minutes >= 60)):
        raise ValueError(f"{typed!r} is not a time: a field after a colon must be under 60")
    time_s = 3600 * hours + 60 * minutes + seconds
    if time_s > LONGEST_S:
        raise ValueError(f"{typed!r} is over {LONGEST_S / 3600:.0f} hours. {_HOW}")
    return time_s


def timestamp(time_s: float) -> str:
    """HH:MM:SS.mmm, which `parse_time` reads back."""
    seconds, milliseconds = divmod(math.floor(time_s * 1000 + 0.5), 1000)
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}.{milliseconds:03}"
