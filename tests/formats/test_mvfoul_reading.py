import pytest
from hypothesis import given
from hypothesis import strategies as st

from foulsight.domain.errors import InputError
from foulsight.formats.mvfoul_folder import one_split, read_split, split_folders
from foulsight.formats.mvfoul_labels import read_labels
from tests.labelled import label, write_json, write_split


@pytest.mark.parametrize(
    ("entry", "verdict", "action"),
    [
        (label("High leg", severity="5.0"), "red", "high_leg"),
        (label(" standing  Tackling", "OFFENCE", 3), "yellow", "standing_tackling"),
        (label(offence="No Offence", severity=""), "no_offence", "tackling"),
        (label(offence="No offence", severity="2.0"), "no_offence", "tackling"),
        (label(offence="Between"), None, "tackling"),
        (label(offence=""), None, "tackling"),
        (label(severity="4.0"), None, "tackling"),
        (label(severity=None), None, "tackling"),
        (label("Dive", "", ""), "no_card", "dive"),
        (label("Dive", "Between", "3.0"), "yellow", "dive"),
        (label("Dont know"), "no_card", None),
        (label("Don't know", Handball="Handball"), "no_card", "handball"),
        ({"Clips": [{}]}, None, None),
    ],
)
def test_each_spelling_gives_its_labels(tmp_path, entry, verdict, action):
    write_json(tmp_path / "annotations.json", [entry])
    example = read_split(tmp_path).examples["0"]
    assert (example.verdict, example.action) == (verdict, action)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (label(severity="7.0"), "Severity is '7.0'"),
        (label("Headbutt"), "Action class is 'Headbutt'"),
        (label(offence=["Offence"]), "Offence is"),
        ({"Offence": "Offence", "Action class": "Dive"}, 'has no "Severity"'),
        (label(Clips="two"), "Clips should be a list"),
        ("Tackling", "should be an object"),
    ],
)
def test_a_malformed_action_is_named(tmp_path, entry, cause):
    with pytest.raises(InputError, match=f"a.json: action 1: {cause}"):
        read_labels(write_json(tmp_path / "a.json", [label(), entry]))


VALUES = st.recursive(st.none() | st.text(max_size=8) | st.floats(), lambda inner: st.lists(inner, max_size=2))


@given(st.dictionaries(st.sampled_from([*label(), "Clips", "UrlLocal", "Handball"]), VALUES))
def test_any_entry_is_read_or_refused_in_one_line(tmp_path_factory, entry):
    try:
        assert list(read_labels(write_json(tmp_path_factory.getbasetemp() / "any.json", [entry]))[1]) == ["0"]
    except InputError as error:
        assert "action 0" in str(error)
        assert len(str(error).splitlines()) == 1


def test_splits_are_found_in_any_letter_case_and_at_either_depth(tmp_path):
    for name in ("TRAIN", "valid", "Test/Test", "challenge"):
        write_split(tmp_path / name, [label()])
    assert {read_split(folder).split for folder in split_folders(tmp_path)} == {"train", "valid", "test", "challenge"}
    assert one_split(tmp_path) == tmp_path / "Test/Test"
    assert one_split(tmp_path, "Chall") == tmp_path / "challenge"
    assert one_split(tmp_path / "valid/annotations.json") == tmp_path / "valid"
    with pytest.raises(InputError, match="has no test split"):
        one_split(tmp_path / "valid", "test")


def test_a_missing_clip_is_reported_and_the_others_keep_their_kind(tmp_path):
    write_split(tmp_path, [label(Clips=[{}] * 3, UrlLocal="league\\season\\match")], [[None] * 3])
    (tmp_path / "action_0/clip_0.npz").unlink()
    part = read_split(tmp_path)
    (example,) = part.examples.values()
    assert [(clip.path.stem, clip.replay, clip.contact_s) for clip in example.clips] == [
        ("clip_1", True, 3.0),
        ("clip_2", True, 3.0),
    ]
    assert example.match == "league/season/match"
    assert "action_0/clip_0" in part.notes[0]


def test_a_split_with_no_annotations_is_its_folders_in_order(tmp_path):
    write_split(tmp_path, [label()] * 11, [[None]] * 11).joinpath("annotations.json").unlink()
    part = read_split(tmp_path)
    assert (part.split, list(part.examples)) == ("challenge", [str(number) for number in range(11)])
