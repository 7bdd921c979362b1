import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from foulsight.domain.analysis import Source, Team
from foulsight.domain.errors import InputError
from foulsight.domain.match_time import Period
from foulsight.domain.review import Review
from foulsight.store import results
from foulsight.store.reviews import REVIEWS, change_review, load_match, relink, set_periods, set_teams
from tests.made_up import TEAMS, analysis, counting_video, incident

BLANK = Review("r", 10, (0.5, 0.5))
MADE = analysis(incident(10))


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "résultats #1").mkdir()
    results.save(folder, MADE)
    return folder


def test_reading_creates_nothing(folder):
    assert not load_match(folder).calls[0].confirmed
    assert [path.name for path in folder.iterdir()] == [results.INCIDENTS]


def test_changes_to_different_fields_at_the_same_time_are_all_kept(folder):
    changes = [{"verdict": "red"}, {"note": "'); DROP TABLE records; --"}, {"on_field": "no_card"}, {"advantage": True}]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda change: change_review(folder, MADE.sources, BLANK, change), changes))
    assert load_match(folder).calls[0].review == replace(BLANK, **{k: v for c in changes for k, v in c.items()})


def test_a_review_that_says_nothing_is_dropped(folder):
    change_review(folder, MADE.sources, BLANK, {"verdict": "red"})
    change_review(folder, MADE.sources, BLANK, {"verdict": None})
    assert load_match(folder).calls[0].review is None


def test_a_crash_in_the_middle_of_a_write_loses_nothing_saved(folder):
    change_review(folder, MADE.sources, BLANK, {"verdict": "red"})
    crash = (
        "import os, sqlite3, sys; d = sqlite3.connect(sys.argv[1]); d.execute('PRAGMA cache_size = 1');"
        "d.execute('UPDATE records SET body = zeroblob(500000)'); os._exit(1)"
    )
    subprocess.run([sys.executable, "-c", crash, folder / REVIEWS], check=False)
    assert (folder / f"{REVIEWS}-journal").exists()
    assert load_match(folder).calls[0].verdict == "red"


def test_names_and_corrected_teams_follow_the_shirts_when_the_teams_change_places(folder):
    set_teams(folder, [replace(TEAMS[0], name="Rovers"), replace(TEAMS[1], name="United")])
    change_review(folder, MADE.sources, BLANK, {"offender_colour": TEAMS[1].colour})
    results.save(folder, replace(MADE, teams=(Team("Red", "#c03030"), Team("Navy", "#203090"))))
    match = load_match(folder)
    assert [team.name for team in match.teams] == ["United", "Rovers"]
    assert match.calls[0].offender_team == 0


def test_reviews_and_periods_follow_their_file_when_another_is_joined_in_front(folder):
    change_review(folder, MADE.sources, BLANK, {"verdict": "red", "end_s": 15})
    set_periods(folder, [Period(2, 5)], MADE.sources)
    sources = (Source("first.mp4", 100, 1280, 720, 25, "e" * 16), replace(MADE.sources[0], offset_s=100))
    results.save(folder, analysis(incident(110), sources=sources))
    match = load_match(folder)
    assert [(call.time_s, call.end_s, call.verdict) for call in match.calls] == [(110, 115, "red")]
    assert match.periods == (Period(2, 105),)


def test_a_moved_video_is_relinked_only_to_itself(folder, tmp_path):
    source = counting_video(tmp_path / "a.mp4", 1)
    other = counting_video(tmp_path / "other.mp4", 2)
    results.save(folder, analysis(sources=[source]))
    moved = (tmp_path / "a.mp4").rename(tmp_path / "b.mp4")
    with pytest.raises(InputError, match="has moved"):
        load_match(folder).path_of(source)
    with pytest.raises(InputError, match="not the video"):
        relink(folder, source, tmp_path / other.path)
    relink(folder, source, moved)
    assert load_match(folder).path_of(source.path).samefile(moved)


def test_a_newer_or_damaged_file_is_refused_and_left_alone(folder):
    with closing(sqlite3.connect(folder / REVIEWS)) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(InputError, match="newer"):
        set_teams(folder, TEAMS)
    (folder / REVIEWS).write_bytes(b"not a database" * 20)
    with pytest.raises(InputError, match="cannot be read"):
        load_match(folder)
    assert (folder / REVIEWS).read_bytes() == b"not a database" * 20
