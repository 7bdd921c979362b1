"""The figures in docs/sound.md.

python -m benchmarks.sound SHARED
"""

import itertools
import json
import sys
import tempfile
import time
from pathlib import Path

import av
import numpy as np

from foulsight.domain.errors import InputError
from foulsight.video.audio import listen, sound_offset_s
from foulsight.video.reader import Video
from tests.sound_files import RATE_HZ, crowd, sound_of, video_with


def offset_s(reference: Video, other: Video) -> float:
    try:
        return sound_offset_s(reference, other)
    except InputError:
        return np.nan


def clips_with_sound(footage: Path) -> list[tuple[dict, Video, np.ndarray]]:
    clips = []
    for label in json.loads((footage / "labels.json").read_text(encoding="utf-8")):
        with av.open(path := footage / label["file"]) as container:
            if container.streams.audio and (samples := sound_of(path)).any():
                clips.append((label, Video.open(path), samples))
    return clips


def whistles(clips: list) -> None:
    for label, video, _ in clips:
        if (heard := listen(video).whistles) or "whistle_s" in label:
            print(f"{label['file']}: labelled {label.get('whistle_s')}, heard {[w.start_s for w in heard]}")
    for name, wanted in (("open play", True), ("other clips", False)):
        group = [(listen(video), len(s)) for label, video, s in clips if (label["kind"] == "open_play") == wanted]
        counts = [sum(len(getattr(sounds, kind)) for sounds, _ in group) for kind in ("whistles", "impacts")]
        print(f"{name}: {len(group)} with {sum(n for _, n in group) / RATE_HZ:.0f} s; whistles, impacts {counts}")


def cost(clips: list) -> None:
    open_play = [(video, len(samples) / RATE_HZ) for label, video, samples in clips if label["kind"] == "open_play"]
    start = time.process_time()
    for video, _ in open_play * 5:
        listen(video)
    print(f"listen: {200 * (time.process_time() - start) / sum(s for _, s in open_play):.1f} ms of CPU a second")


def copies(clips: list, folder: Path) -> None:
    rng = np.random.default_rng(0)
    for noise_db in (-np.inf, -10, 0):
        errors_s = []
        for _, video, samples in clips:
            if len(samples) >= 3 * RATE_HZ:
                cut = int(rng.uniform(0.1, 0.4) * len(samples))
                noise = rng.standard_normal(len(samples) - cut) * samples.std() * 10 ** (noise_db / 20)
                copy = video_with(folder / "copy.mp4", 0.25 * (samples[cut:] + noise))
                with av.open(video.path) as container:
                    sound_starts_s = next(container.decode(audio=0)).time - video.first_pts_s
                errors_s.append(abs(offset_s(video, copy) - sound_starts_s - cut / RATE_HZ))
        aligned = f"{np.isfinite(errors_s).sum()} of {len(errors_s)} aligned"
        print(f"copies with noise at {noise_db} dB: {aligned}, worst error {1000 * np.nanmax(errors_s):.0f} ms")
    pairs = list(itertools.combinations(clips, 2))
    accepted = [(a[0]["file"], b[0]["file"]) for a, b in pairs if np.isfinite(offset_s(a[1], b[1]))]
    print(f"of {len(pairs)} pairs of different clips, aligned: {accepted}")


def whole_match(folder: Path) -> None:
    """Simulated: two 90-minute recordings of noise, the second begun 1,234.567 s later, with noise of its own."""
    sound, cut = crowd(5400 + 1234.567), round(1234.567 * RATE_HZ)
    reference = video_with(folder / "a.mkv", sound[:-cut], "pcm_s16le")
    other = video_with(folder / "b.mkv", sound[cut:] + crowd(5400, seed=1), "pcm_s16le")
    start = time.process_time()
    print(f"whole match: {offset_s(reference, other)} s, in {time.process_time() - start:.0f} s of CPU")


if __name__ == "__main__":
    found = clips_with_sound(Path(sys.argv[1]) / "footage")
    whistles(found)
    cost(found)
    with tempfile.TemporaryDirectory() as scratch:
        copies(found, Path(scratch))
        whole_match(Path(scratch))
