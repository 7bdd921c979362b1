"""Writing video that every browser plays: H.264, yuv420p, even size, index first."""

from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path

import av

from foulsight.domain.arrays import Image
from foulsight.store.files import replacing

TICK = Fraction(1, 90000)


class VideoWriter:
    def __init__(self, container: av.container.OutputContainer, size: tuple[int, int], fps: float, crf: int) -> None:
        self.container = container
        self.stream = container.add_stream("libx264", rate=Fraction(fps).limit_denominator(1001))
        codec = self.stream.cctx
        codec.width, codec.height = size
        codec.pix_fmt, codec.time_base = "yuv420p", TICK
        codec.gop_size = max(1, round(fps))  # a key frame a second keeps stepping and scrubbing quick
        codec.options = {"preset": "superfast", "crf": str(crf), "bf": "0"}

    def add(self, time_s: float, picture: Image) -> None:
        """`picture` is RGB [row, column, 3], or I420 as `Frame.yuv` gives it."""
        frame = av.VideoFrame.from_ndarray(picture, "rgb24" if picture.ndim == 3 else "yuv420p")
        frame.pts, frame.time_base = round(time_s / TICK), TICK
        self.container.mux(self.stream.encode(frame))


@contextmanager
def writing(path: Path, size: tuple[int, int], fps: float, crf: int = 24) -> Iterator[VideoWriter]:
    """A writer for an MP4 of `size` (width and height, both even). The file appears only once it is whole."""
    with (
        replacing(path) as scratch,
        av.open(f"file:{scratch.resolve()}", "w", format="mp4", options={"movflags": "+faststart"}) as container,
    ):
        writer = VideoWriter(container, size, fps, crf)
        yield writer
        container.mux(writer.stream.encode())
