"""The frame on show is read from its pixels, for sources that a browser plays and for those it cannot."""

import io
from fractions import Fraction

import av
import numpy as np
import pytest
from playwright.sync_api import expect

from foulsight.domain.analysis import Source
from foulsight.review.media import SOUND_HZ, Media
from foulsight.review.server import serving
from foulsight.store import results
from foulsight.store.files import fingerprint
from tests.browser import frame_on_show, press
from tests.made_up import analysis, counting_video, incident

BEEP_S = 3.5


def old_camcorder(path, seconds=6):
    """Counting frames as MPEG-2 in a transport stream that starts at an hour, with one beep."""
    with av.open(path, "w") as container:
        picture = container.add_stream("mpeg2video", rate=25, width=320, height=180)
        sound = container.add_stream("mp2", rate=44100, layout="mono")
        for index in range(seconds * 25):
            frame = av.VideoFrame.from_ndarray(np.full((180, 320, 3), 20 + 8 * (index % 25), np.uint8))
            frame.pts, frame.time_base = 3600 * 25 + index, Fraction(1, 25)
            container.mux(picture.encode(frame))
            time_s = (index + np.arange(1764) / 1764) / 25
            beep = 20000 * np.sin(6000 * time_s) * (np.abs(time_s - BEEP_S - 0.1) < 0.1)
            samples = av.AudioFrame.from_ndarray(beep.astype(np.int16)[None], "s16", "mono")
            samples.sample_rate, samples.pts, samples.time_base = 44100, frame.pts * 1764, Fraction(1, 44100)
            container.mux(sound.encode(samples))
        container.mux([*picture.encode(), *sound.encode()])
    return Source(str(path), seconds, 320, 180, 25, fingerprint(path))


@pytest.mark.parametrize(("make", "name"), [(counting_video, "a.mp4"), (old_camcorder, "a.ts")])
def test_stepping_and_playing_show_the_right_frames(open_page, tmp_path, make, name):
    source = make(tmp_path / name, 6)
    made = [incident(time_s, source=source.path, probability=1 - time_s / 10) for time_s in (1.96, 5.4)]
    results.save(tmp_path, analysis(*made, sources=[source]))
    with serving(tmp_path, 0) as address:
        page = open_page(address)
        assert frame_on_show(page) == 24
        assert page.evaluate("document.querySelector('video').src").startswith("blob:") == (name == "a.ts")
        for key, frame, time in (
            ("ArrowRight", 0, "00:02.00"),
            ("Shift+ArrowLeft", 0, "00:01.00"),
            ("ArrowLeft", 24, "00:00.96"),
            ("Space", 24, "00:02.96"),
            ("n", 10, "00:05.40"),
            ("Shift+ArrowRight", 24, "00:05.96"),
        ):
            press(page, key)
            expect(page.locator("#clock")).to_have_text(time)
            if key == "Space":
                expect(page.locator("#play")).to_have_attribute("data-playing", "false")
            assert frame_on_show(page) == frame, key


def test_converted_sound_keeps_its_place(tmp_path):
    source = old_camcorder(tmp_path / "a.ts")
    with av.open(io.BytesIO(Media(source, tmp_path / "a.ts").segment(3))) as segment:
        samples = np.concatenate([frame.to_ndarray()[0] for frame in segment.decode(audio=0)])
    assert 3 + np.argmax(np.abs(samples) > 0.2) / SOUND_HZ == pytest.approx(BEEP_S, abs=0.02)


def test_watching_runs_on_from_one_joined_file_into_the_next(open_page, tmp_path):
    first, second = counting_video(tmp_path / "a.mp4", 1), counting_video(tmp_path / "b.mp4", 1.4)
    results.save(tmp_path, analysis(sources=[first, Source(**vars(second) | {"offset_s": 1.0})]))
    with serving(tmp_path, 0) as address:
        page = open_page(address)
        assert frame_on_show(page) == 0
        press(page, "Space")
        expect(page.locator("#clock")).to_have_text("00:02.36")
        assert frame_on_show(page) == 9
