"""A short match in two files and a second camera, reviewed. Each picture shows its time, and beeps mark the sound."""

from dataclasses import replace
from fractions import Fraction

import av
import numpy as np
import pytest

from foulsight.domain.analysis import Source, Team, View
from foulsight.domain.match_time import Period
from foulsight.domain.review import Review, blank_review
from foulsight.store import results, reviews
from foulsight.store.files import fingerprint
from tests.made_up import FPS, TEAMS, analysis, incident

SECONDS = 10


def clock_video(path, first_s, size=(160, 90), beep_s=None, late_s=0):
    """The left half's brightness is the whole second, counted from `first_s`. The right half's is the frame in it."""
    with av.open(str(path), "w") as container:
        picture = container.add_stream("libx264", rate=FPS, options={"preset": "ultrafast", "crf": "10", "g": "25"})
        picture.cctx.width, picture.cctx.height = size
        sound = container.add_stream("aac", rate=44100, layout="mono") if beep_s else None
        for index in range(SECONDS * FPS):
            pixels = np.full((size[1], size[0], 3), 20 + 8 * (index % FPS), np.uint8)
            pixels[:, : size[0] // 2] = 10 + 8 * (first_s + index // FPS)
            frame = av.VideoFrame.from_ndarray(pixels)
            frame.pts, frame.time_base = index + late_s * FPS, Fraction(1, FPS)
            container.mux(picture.encode(frame))
            if sound:
                samples = np.arange(1764) + 1764 * index
                tone = 0.5 * np.sin(samples / 7) * (samples >= beep_s * 44100) * (samples < (beep_s + 0.2) * 44100)
                piece = av.AudioFrame.from_ndarray(tone[None].astype(np.float32), "fltp", "mono")
                piece.sample_rate, piece.time_base, piece.pts = (
                    44100,
                    Fraction(1, 44100),
                    int(samples[0]) + late_s * 44100,
                )
                container.mux(sound.encode(piece))
        for stream in filter(None, (picture, sound)):
            container.mux(stream.encode())
    return Source(str(path), SECONDS, *size, FPS, fingerprint(path))


@pytest.fixture(scope="session")
def sources(tmp_path_factory):
    folder = tmp_path_factory.mktemp("vidéos")
    return (
        clock_video(folder / "first.mp4", 0, beep_s=9.5),
        replace(clock_video(folder / "second.ts", 10, beep_s=0.4, late_s=3600), offset_s=10.0),
        replace(clock_video(folder / "side.mp4", 20, size=(90, 160)), offset_s=5.0, role="view"),
    )


@pytest.fixture
def match(tmp_path, sources):
    """At 3 s a yellow card that the reviewer made red, at 6 s one dismissed, at 9.8 s an unchecked foul with three
    views, at 13 s a clean duel, and at 16 s dissent. The second period kicks off at 12 s."""
    first, second, side = (source.path for source in sources)
    upgraded, dismissed = incident(3.0, source=first), incident(6.0, source=first)
    across = incident(9.8, verdict="no_card", source=first, probability=0.6)
    others = (
        View(side, 4.8, 0.6, 3.8, 5.8, (0.5, 0.5)),
        View(second, 6.0, 0.3, 5.0, 7.0, (0.5, 0.5), kind="replay", speed=0.5),
    )
    clean = incident(13.0, verdict="no_offence", source=second, probability=0.1)
    clean = replace(clean, views=(replace(clean.views[0], time_s=3.0),))
    folder = tmp_path / "out"
    folder.mkdir()
    results.save(
        folder, analysis(upgraded, dismissed, replace(across, views=across.views + others), clean, sources=sources)
    )
    said = {
        "verdict": "red",
        "note": "=1+1 <b>late</b>\n\nstuds --> up\x07",
        "offender_number": "4",
        "on_field": "yellow",
    }
    reviews.change_review(folder, sources, blank_review(upgraded), said)
    reviews.change_review(folder, sources, blank_review(dismissed), {"verdict": "no_offence"})
    dissent = {"verdict": "yellow", "action": "dissent", "offender_colour": TEAMS[1].colour}
    reviews.change_review(folder, sources, Review("added", 16.0, origin="no_contact"), dissent)
    reviews.set_teams(folder, [Team("Málaga/B", TEAMS[0].colour), Team("@Home", TEAMS[1].colour)])
    reviews.set_periods(folder, [Period(1, -2700.0, 11.0), Period(2, 12.0)], sources)
    return folder
