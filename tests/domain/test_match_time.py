import pytest

from foulsight.domain.errors import InputError
from foulsight.domain.match_time import Period, checked, match_time

HALVES = (Period(1, 100, 100 + 48 * 60), Period(2, 4000), Period(3, 8000))


@pytest.mark.parametrize(
    ("time_s", "shown"),
    [
        (99, None),
        (100, "1"),
        (100 + 45 * 60 - 1, "45"),
        (100 + 45 * 60, "45+1"),
        (100 + 46 * 60 + 30, "45+2"),
        (3500, None),
        (4000, "46"),
        (4000 + 49 * 60, "90+5"),
        (8000 + 15 * 60, "105+1"),
    ],
)
def test_match_time_is_the_minute_in_play(time_s, shown):
    assert match_time(HALVES, time_s) == shown


def test_a_short_second_half_follows_an_equally_short_first_half():
    assert match_time([Period(2, 0, minutes=35)], 35 * 60) == "70+1"


@pytest.mark.parametrize(
    "periods",
    [[Period(1, 5, 5)], [Period(1, 0), Period(1, 9)], [Period(1, 0, 20), Period(2, 10)], [Period(1, float("nan"))]],
)
def test_impossible_periods_are_refused(periods):
    with pytest.raises(InputError, match="Period"):
        checked(periods)
