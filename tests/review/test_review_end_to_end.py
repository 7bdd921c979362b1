"""From choosing a video to a checked list, with the real networks on the simulated passage."""

from dataclasses import replace
from threading import Event

import pytest
from playwright.sync_api import expect

import foulsight
from foulsight.review.server import serving
from foulsight.simulate.passage import write_passage
from foulsight.store import results
from foulsight.store.reviews import load_match
from tests.browser import drawn_box, press, wait_for_pictures

ANALYSIS_MS = 240_000


def test_a_video_is_chosen_analysed_reviewed_and_a_missed_foul_added(open_page, tmp_path):
    foul = next(event for event in write_passage(tmp_path / "my match.mp4") if event.is_foul)
    folder = tmp_path / "new"
    with serving(folder, 0) as address:
        page = open_page(address)
        page.set_input_files("#file", tmp_path / "my match.mp4")
        expect(page.locator("#title")).to_have_text("my match.mp4", timeout=ANALYSIS_MS)
        assert drawn_box(page)
        press(page, "ArrowRight", "ArrowRight", "t", "3")
        page.reload()
        expect(page.locator("#verdicts [aria-pressed=true]")).to_contain_text("Red card")
        found = results.load(folder)
        (judged,) = (call for call in load_match(folder).calls if call.confirmed)
        assert judged.incident == found.incidents[0]
        assert judged.time_s == pytest.approx(judged.incident.time_s + 2 / 25, abs=0.02)

        page.click("#remove")
        expect(page.locator("#reviewed")).to_contain_text("0 of")
        results.save(folder, replace(found, incidents=()))
        expect(page.locator("#count")).to_have_text("0 incidents")
        ruler = page.locator(".ruler").bounding_box()
        page.mouse.click(ruler["x"] + ruler["width"] * (foul.time_s + 0.3) / found.duration_s, ruler["y"] + 10)
        wait_for_pictures(page)
        press(page, "m")
        expect(page.locator("#evidence")).to_contain_text("Rules", timeout=ANALYSIS_MS)
        (added,) = load_match(folder).calls
        assert (added.review.origin, added.time_s) == ("missed", pytest.approx(foul.time_s, abs=0.6))
        assert drawn_box(page)
        press(page, "z")
        expect(page.locator("#count")).to_have_text("0 incidents")


def test_an_analysis_shows_its_progress_and_can_be_stopped(open_page, tmp_path, counting, monkeypatch):
    def never_finishing(video, progress, **_):
        while not Event().wait(0.02):
            progress("Watching", 3, 12)

    monkeypatch.setattr(foulsight, "analyze", never_finishing)
    with serving(tmp_path / "new", 0) as address:
        page = open_page(address)
        page.fill("#path", str(tmp_path / "absent.mp4"))
        press(page, "Enter")
        expect(page.locator("#problem")).to_contain_text("absent.mp4: no such file")
        page.fill("#path", counting.path)
        press(page, "Enter")
        expect(page.locator("#stage")).to_have_text("Watching 25%")
        page.reload()
        page.click("#stop")
        expect(page.locator("#problem")).to_contain_text("Stopped")
        expect(page.locator("#path")).to_have_value(counting.path)
