"""Made-up sound, and small videos that carry it."""

from fractions import Fraction

import av
import numpy as np

from foulsight.video.reader import Video

RATE_HZ = 16000


def crowd(duration_s, seed=0):
    return np.random.default_rng(seed).standard_normal(round(duration_s * RATE_HZ), np.float32) * np.float32(0.02)


def add_tones(samples, start_s, duration_s, tones_hz, level=0.03, glide=0.0):
    time_s = np.arange(round(duration_s * RATE_HZ)) / RATE_HZ
    wave = sum(np.sin(2 * np.pi * hz * time_s * (1 + glide * time_s / 2)) for hz in tones_hz)
    samples[round(start_s * RATE_HZ) :][: len(wave)] += level * wave
    return samples


def add_kick(samples, time_s):
    burst = 25 * crowd(0.05, seed=99) * np.exp(-np.arange(800) / 150)
    samples[round(time_s * RATE_HZ) :][: len(burst)] += burst
    return samples


def sound_of(path):
    resampler = av.AudioResampler("flt", "mono", RATE_HZ)
    with av.open(path) as container:
        frames = [*container.decode(audio=0), None]
    return np.concatenate([out.to_ndarray()[0] for frame in frames for out in resampler.resample(frame)])


def video_with(path, samples, codec="aac", first_pts_s=0, sound_delay_s=0.0, missing_s=(), spoil=None):
    """A blank video of one frame a second. `spoil(packet)` may replace each packet of sound."""
    with av.open(path, "w") as container:
        picture = container.add_stream("libx264", rate=1, options={"bf": "0", "g": "2"})
        picture.cctx.width = picture.cctx.height = 64
        sound = container.add_stream(codec, rate=RATE_HZ, layout="mono") if codec else None

        def mux_sound(frame):
            for packet in sound.encode(frame):
                if packet.pts * packet.time_base // 1 - first_pts_s not in missing_s:
                    container.mux(spoil(packet) if spoil else packet)

        for second, first in enumerate(range(0, len(samples), RATE_HZ), start=first_pts_s):
            frame = av.VideoFrame.from_ndarray(np.zeros((96, 64), np.uint8), "yuv420p")
            frame.pts, frame.time_base = second, Fraction(1)
            container.mux(picture.encode(frame))
            if sound:
                frame = av.AudioFrame.from_ndarray(np.float32(samples[None, first : first + RATE_HZ]), "flt", "mono")
                frame.sample_rate, frame.time_base = RATE_HZ, Fraction(1, RATE_HZ)
                frame.pts = round((second + sound_delay_s) * RATE_HZ)
                mux_sound(frame)
        container.mux(picture.encode())
        if sound:
            mux_sound(None)
    return Video.open(path)
