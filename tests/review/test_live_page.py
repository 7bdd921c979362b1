from contextlib import closing
from threading import Event

from playwright.sync_api import expect

import foulsight
from foulsight.review.live import Live
from foulsight.review.server import serving
from tests.browser import wait_for_pictures


def test_the_risk_is_drawn_on_the_players_and_an_incident_leads_to_its_review(foul_clip, tmp_path, open_page):
    live = Live(0.2, Event())
    events = foulsight.watch(foul_clip, tmp_path, fast=True, alert_at=0.2, stop=live.stop, on_frame=live.see)
    with serving(tmp_path, 0, live=live) as address, closing(events):

        def play_until(wanted):
            for event in events:
                live.hear(event)
                if wanted(event):
                    return event

        alert = play_until(lambda event: event["event"] == "alert")
        risk = play_until(lambda event: event["event"] == "risk")
        play_until(lambda event: event["event"] == "risk")  # by now the page has been shown that one's frame
        page = open_page(f"{address}live")
        expect(page.locator("#alert")).to_be_visible()
        expect(page.locator("#risk")).to_have_text(f"{risk['probability']:.0%}")
        marked = page.locator(".player.at-risk")
        expect(marked).to_have_count(2)
        middles = [float(box.get_attribute("x")) + float(box.get_attribute("width")) / 2 for box in marked.all()]
        assert min(middles) < alert["position"][0] * 854 < max(middles)

        foul = play_until(lambda event: event.get("foul_probability", 0) >= 0.5)
        page.click("#stop")
        assert live.stop.wait(30) and play_until(lambda event: event["event"] == "finished")
        expect(page.locator("#state")).to_have_text("Ended")
        page.locator(f".incident[href*='{foul['id']}']").click()
        expect(page.locator("#headline")).to_contain_text(foul["sentence"])
        wait_for_pictures(page)
        expect(page.locator("#evidence .risk-chart")).to_be_visible()

    report = open_page((tmp_path / "report.html").as_uri())
    assert report.locator("#evidence .risk-chart .risk").get_attribute("d").count("L") > 8
