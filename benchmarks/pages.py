"""How quickly the report and the review page open and move, in Chromium, with 500 incidents.

    python benchmarks/pages.py [CLIP]

CLIP (by default the simulated passage; otherwise H.264 in MP4) is analysed, then looped without re-encoding to make a
90-minute match with its likeliest incident in 500 places. Each time runs until the picture at the contact is drawn.
It needs about 3 GB of scratch space.
"""

import argparse
import math
import random
import shutil
import statistics
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import av
from playwright.sync_api import Browser, Page, sync_playwright

import foulsight
from foulsight.domain.analysis import Analysis, Incident
from foulsight.report.clips import CLIPS, plan_all, write_clips
from foulsight.report.page import render_report
from foulsight.review.server import serving
from foulsight.simulate.passage import write_passage
from foulsight.store import results
from foulsight.store.files import fingerprint

MATCH_S, OPENINGS, MOVES, CLIPS_CUT, LOOK_MS = 5400, 5, 20, 20, 1000

# Resolves with the page's own clock once a screen other than `old` has its picture, and a frame has been painted.
PICTURE_UP = """(old) => new Promise((done) => (function look() {
  const screen = document.querySelector(".screen[data-ready=true]");
  if (screen && screen !== old) setTimeout(() => done(performance.now()));
  else requestAnimationFrame(look);
})())"""
MOVE = f"""async (row) => {{
  const old = document.querySelector(".screen"), began = performance.now();
  if (row === null) document.body.dispatchEvent(new KeyboardEvent("keydown", {{ key: "n", bubbles: true }}));
  else document.querySelectorAll(".call")[row].click();
  return (await ({PICTURE_UP})(old)) - began;
}}"""


def looped(clip: Path, path: Path, loops: int, length_s: float) -> None:
    with av.open(path, "w") as output:
        for loop in range(loops):
            with av.open(clip) as source:
                picture = source.streams.video[0]
                stream = output.streams.video[0] if loop else output.add_stream_from_template(picture)
                shift = round(loop * length_s / picture.time_base)
                for packet in source.demux(picture):
                    if packet.dts is not None:
                        packet.pts, packet.dts, packet.stream = packet.pts + shift, packet.dts + shift, stream
                        output.mux(packet)


def moved(incident: Incident, by_s: float, path: Path) -> Incident:
    def later(record):
        return replace(record, **{name: getattr(record, name) + by_s for name in ("time_s", "start_s", "end_s")})

    def all_later(record):
        return replace(record, time_s=tuple(round(time_s + by_s, 3) for time_s in record.time_s))

    views = tuple(replace(later(view), source=str(path), overlay=all_later(view.overlay)) for view in incident.views)
    changes = {"id": f"{by_s:.2f}", "foul_probability": random.random(), "whistle_s": None}
    return replace(later(incident), views=views, energy=all_later(incident.energy), **changes)


def whole_match(clip: Path, found: Analysis, path: Path, count: int) -> Analysis:
    length_s = found.duration_s
    loops = max(count, math.ceil(MATCH_S / length_s))
    looped(clip, path, loops, length_s)
    source = replace(found.sources[0], path=str(path), duration_s=loops * length_s, fingerprint=fingerprint(path))
    incidents = [moved(found.incidents[0], loop * length_s, path) for loop in random.sample(range(loops), count)]
    return replace(found, sources=(source,), incidents=tuple(sorted(incidents, key=lambda i: -i.foul_probability)))


def spread(times_ms: list[float]) -> str:
    return f"median {statistics.median(times_ms):.0f} ms, worst {max(times_ms):.0f} ms of {len(times_ms)}"


def move_ms(page: Page, row: int | None) -> float:
    page.wait_for_timeout(LOOK_MS)
    return page.evaluate(MOVE, row)


def measure(browser: Browser, name: str, address: str, count: int) -> None:
    opened_ms = []
    for opening in range(OPENINGS):
        page = browser.new_page(viewport={"width": 1366, "height": 768})  # a new context: nothing is cached
        page.goto(address, wait_until="commit")
        opened_ms.append(page.evaluate(PICTURE_UP))
        if opening < OPENINGS - 1:
            page.close()
    print(f"{name}\n  usable: {spread(opened_ms)}")
    print(f"  next, after a second's look: {spread([move_ms(page, None) for _ in range(MOVES)])}")
    print(f"  click on any other: {spread([move_ms(page, row) for row in random.sample(range(MOVES + 2, count), 10)])}")
    page.close()


def write_report(match: Analysis, folder: Path) -> None:
    """Only some clips are cut and timed. The incidents all show the same play, so the others are copies."""
    began = time.perf_counter()
    write_clips(replace(match, incidents=match.incidents[:CLIPS_CUT]), folder, lambda source: Path(source.path))
    cut_s, cut = time.perf_counter() - began, list((folder / CLIPS).iterdir())
    for clip in plan_all(match):
        if not (folder / CLIPS / clip.name).exists():
            shutil.copy(cut[0], folder / CLIPS / clip.name)
    began = time.perf_counter()
    page = render_report(match, folder)
    print(f"a clip: {cut_s / len(cut):.2f} s, {statistics.mean(c.stat().st_size for c in cut) / 1e3:.0f} kB")
    print(f"report.html: {time.perf_counter() - began:.1f} s, {len(page.encode()) / 1e6:.1f} MB")
    results.save(folder, match, page)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("clip", nargs="?", type=Path)
    parser.add_argument("--incidents", type=int, default=500)
    arguments = parser.parse_args()
    random.seed(0)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder, clip, count = Path(scratch), arguments.clip, arguments.incidents
        if clip is None:
            write_passage(clip := folder / "passage.mp4")
        found = foulsight.analyze(clip)
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for suffix, how in ((".mp4", "played directly"), (".mkv", "converted as it is watched")):
            match = whole_match(clip, found, folder / f"match{suffix}", count)
            if suffix == ".mp4":
                write_report(match, folder)
                measure(browser, "report.html", (folder / results.REPORT).as_uri(), count)
            results.save(folder, match)
            began = time.perf_counter()
            with serving(folder, 0) as address:
                measure(browser, f"review, {how} (server up in {time.perf_counter() - began:.1f} s)", address, count)
            (folder / f"match{suffix}").unlink()


if __name__ == "__main__":
    main()
