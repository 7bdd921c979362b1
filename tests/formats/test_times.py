import pytest
from hypothesis import given
from hypothesis import strategies as st

from foulsight.formats.times import LONGEST_S, parse_time, timestamp


@pytest.mark.parametrize(
    "text", ["754.5", "754,5", " 12:34.5 ", "12:34,500", "0:12:34.50", "00:12:34.5", "12m34.5s", "12 MIN 34.5 sec"]
)
def test_every_spelling_gives_the_same_moment(text):
    assert parse_time(text) == 754.5


def test_minutes_can_pass_sixty_when_there_are_no_hours():
    assert parse_time("93:20") == parse_time("1:33:20") == parse_time("1h33m20s") == parse_time("93'20\"") == 5600


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a time"),
        ("-3", "not a time"),
        ("nan", "not a time"),
        ("1e3", "not a time"),
        ("00:12:34:12", "not a time"),
        ("12:75", "under 60"),
        ("1:75:00", "under 60"),
        ("45+2", "match time"),
        ("1,234", "1234 or 1.234"),
        ("754320", "over 100 hours"),
    ],
)
def test_what_is_not_clearly_a_time_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_time(text)


@given(st.floats(0, LONGEST_S))
def test_a_timestamp_reads_back(time_s):
    assert parse_time(timestamp(time_s)) == pytest.approx(time_s, abs=5.1e-4)


@given(st.text("0123456789:.,+'hms ", max_size=12))
def test_any_text_is_a_time_in_range_or_an_explained_refusal(text):
    try:
        assert 0 <= parse_time(text) <= LONGEST_S
    except ValueError as error:
        assert "Write" in str(error) or "under 60" in str(error)
