import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foulsight import InputError
from foulsight.rules.schema import FOOTBALL, load_sport

TEXT = FOOTBALL.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('"body_gap"', '"bodygap"', "rule.1.when.1.measure.*did you mean 'body_gap'"),
        (", at_most = 0.15 }", " }", "needs at_least, at_most or both"),
        ("at_most = 0.15", "at_least = 1, at_most = 0.15", "cannot be at least"),
        ("at_most = 0.15", "at_most = nan", "finite"),
        ("at_most = 0.15", "atmost = 0.15", "atmost"),
        ('action = "high_leg"', 'action = "high_legs"', "in rule high_foot"),
        ('id = "charge"', 'id = "contact"', "'contact' is used twice"),
        ("from_severity = 4.2", "from_severity = 0.1", "rising order"),
        ("{victim}", "{victim.__class__}", "no placeholder"),
        ("{victim}", "{victim:>999999}", "no placeholder"),
        ('colour = "#4c9be8"', 'colour = "red;x"', "sanction.1.colour"),
        ("[[rule]]", "[[rule]", r"not TOML.*line \d+"),
        ("{victim}", "{vic:tim}", "no placeholder 'vic:tim'"),
        ('"Yellow card"', '" "', "label: is blank .in the sanction 'yellow'"),
        ("share = 43", "share = " + "9" * 5000, "not TOML"),
        ("name = ", "name =\N{NO-BREAK SPACE}", "line 4.*no-break space"),
        ('"football"', "\N{LEFT DOUBLE QUOTATION MARK}football", "left double quotation mark"),
        ("at_most = 0.15", "at_most = 0,15", "not TOML.*at_most = 0,15"),
        ("# Football", "```toml\n# Football", "line 1.*```toml"),
        ("[48, 170]", "[48]", "surface_hue_degrees.2: Field required$"),
        (TEXT, "", "is empty"),
        ("name =", "deep = " + "[" * 5000 + "\nname =", "nested too deeply"),
        ("name =", "#" * 2**20 + "\nname =", "at most 1 MB"),
    ],
    ids=range(23),
)
def test_a_broken_file_gets_one_line_that_names_the_mistake(tmp_path, old, new, complaint):
    (path := tmp_path / "mine.toml").write_text(TEXT.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(InputError, match=complaint) as caught:
        load_sport(path)
    assert str(caught.value).startswith(str(path)) and "\n" not in str(caught.value)


def test_a_file_saved_by_notepad_is_the_same_file(tmp_path):
    (path := tmp_path / "mine.toml").write_text(TEXT, encoding="utf-8-sig", newline="\r\n")
    assert load_sport(path) == load_sport()


def test_a_file_in_another_encoding_is_told_so(tmp_path):
    (path := tmp_path / "mine.toml").write_text(TEXT, encoding="utf-16")
    with pytest.raises(InputError, match="not UTF-8 text"):
        load_sport(path)


def test_ids_follow_what_changed(tmp_path):
    (path := tmp_path / "mine.toml").write_text(TEXT.replace("at_most = 0.15", "at_most = 0.2", 1), encoding="utf-8")
    mine, ours = load_sport(path).ids, load_sport().ids
    assert mine["rules"] != ours["rules"] and mine["prior"] == ours["prior"]


@given(st.integers(0, len(TEXT)), st.integers(0, 40), st.text('[]{}="\n.,0-a', max_size=4))
def test_any_slip_of_the_keyboard_loads_or_is_refused(tmp_path_factory, at, length, typed):
    path = tmp_path_factory.getbasetemp() / "slipped.toml"
    path.write_text(TEXT[:at] + typed + TEXT[at + length :], encoding="utf-8")
    with contextlib.suppress(InputError):
        assert load_sport(path).vocabulary.verdicts[0].id == "no_offence"
