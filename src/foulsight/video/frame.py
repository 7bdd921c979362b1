"""One decoded picture, kept as YUV. Only the pixels that are asked for are ever converted."""

from dataclasses import dataclass

import av
import cv2
import numpy as np

from foulsight.domain.arrays import FloatArray, Image

Box = tuple[float, float, float, float] | FloatArray

# Y, U and V of grey 114, which the networks were trained to read as "off the frame".
OFF_FRAME = (114, 128, 128)


@dataclass(frozen=True)
class Frame:
    time_s: float
    size: tuple[int, int]  # width and height as displayed
    planes: tuple[Image, ...]  # Y, U and V as stored
    to_stored: FloatArray  # [2, 3], from displayed pixels to fractions of a stored plane

    @classmethod
    def from_decoded(
        cls, decoded: av.VideoFrame, time_s: float, size: tuple[int, int], to_stored: FloatArray
    ) -> "Frame":
        # One field of an interlaced picture has no combing.
        rows = 2 if decoded.interlaced_frame else 1
        if decoded.format.name != "yuv420p":
            decoded = decoded.reformat(format="yuv420p", dst_color_range="MPEG", threads=1)
        planes = tuple(
            np.frombuffer(memoryview(plane), np.uint8).reshape(plane.height, -1)[::rows, : plane.width]
            for plane in decoded.planes
        )
        return cls(time_s, size, planes, to_stored)

    @classmethod
    def from_rgb(cls, picture: Image, time_s: float = 0.0) -> "Frame":
        height, width = picture.shape[:2]
        decoded = av.VideoFrame.from_ndarray(picture, "rgb24")
        return cls.from_decoded(decoded, time_s, (width, height), np.eye(2, 3) / [[width], [height]])

    @property
    def whole(self) -> Box:
        return (0, 0, *self.size)

    @property
    def nbytes(self) -> int:
        return sum(plane.shape[0] * plane.strides[0] for plane in self.planes)

    def yuv(self, box: Box, size: tuple[int, int]) -> Image:
        """`box` (x0, y0, x1, y1 in displayed pixels) as an I420 picture of `size` (width and height, both even)."""
        width, height = size
        picture = np.empty(width * height * 3 // 2, np.uint8)
        area = width * height
        outputs = (picture[:area].reshape(height, width), *picture[area:].reshape(2, height // 2, width // 2))
        for plane, output, fill in zip(self.planes, outputs, OFF_FRAME, strict=True):
            self._sample(plane, box, output, fill)
        return picture.reshape(-1, width)

    def rgb(self, box: Box, size: tuple[int, int]) -> Image:
        return cv2.cvtColor(self.yuv(box, size), cv2.COLOR_YUV2RGB_I420)

    def grey(self, size: tuple[int, int]) -> Image:
        picture = np.empty(size[::-1], np.uint8)
        self._sample(self.planes[0], self.whole, picture, OFF_FRAME[0])
        return picture

    def _sample(self, plane: Image, box: Box, output: Image, fill: int) -> None:
        # Plain floats: this runs thousands of times a second, and NumPy is slow on six numbers.
        x0, y0, x1, y1 = map(float, box)
        (height, width), (rows, columns) = output.shape, plane.shape
        step_x, step_y = (x1 - x0) / width, (y1 - y0) / height
        (a, b, c), (d, e, f) = self.to_stored.tolist()
        c, f = (a * x0 + b * y0 + c) * columns, (d * x0 + e * y0 + f) * rows
        a, b, d, e = a * step_x * columns, b * step_y * columns, d * step_x * rows, e * step_y * rows
        # Bilinear sampling skips pixels when it shrinks by more than two, so halve the region first.
        while min(abs(a + b), abs(d + e)) > 2.2:
            left, right = sorted((c, c + a * width + b * height))
            top, bottom = sorted((f, f + d * width + e * height))
            column, row = max(0, int(left) - 2), max(0, int(top) - 2)
            part = plane[row : max(0, int(bottom) + 4), column : max(0, int(right) + 4)]
            rows, columns = part.shape[0] // 2, part.shape[1] // 2
            if not rows or not columns:
                break
            plane = cv2.resize(part[: rows * 2, : columns * 2], (columns, rows), interpolation=cv2.INTER_AREA)
            a, b, c, d, e, f = a / 2, b / 2, (c - column) / 2, d / 2, e / 2, (f - row) / 2
        matrix = np.array([[a, b, c + (a + b - 1) / 2], [d, e, f + (d + e - 1) / 2]])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        cv2.warpAffine(plane, matrix, (width, height), output, flags, cv2.BORDER_CONSTANT, (fill,))
