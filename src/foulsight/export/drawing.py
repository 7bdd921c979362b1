"""The reel's captions and marks, drawn on RGB pictures in the report's colours."""

from bisect import bisect_left
from collections.abc import Sequence

import cv2
import numpy as np

from foulsight.domain.analysis import Overlay, Point, View
from foulsight.domain.arrays import FloatArray, Image
from foulsight.domain.skeleton import BONES
from foulsight.formats.entries import plain
from foulsight.formats.lines import Line
from foulsight.video.frame import Box, Frame

CAPTION_PX, MARGIN_PX = 80, 24
LONGEST_BRIDGE_S = 0.25  # samples further apart than this are not joined up
CONTACT_SHOWN_S = 0.35  # the camera moves, so the point is true only near the moment

Colour = tuple[int, ...]
OFFENDER, VICTIM, CONTACT = (255, 159, 67), (77, 216, 255), (255, 77, 109)
PANEL, WHITE, MUTED = (18, 22, 28), (255, 255, 255), (176, 184, 194)
FONT = cv2.FONT_HERSHEY_SIMPLEX


def caption(line: Line, count: int, width: int) -> Image:
    bar = np.full((CAPTION_PX, width, 3), PANEL, np.uint8)
    cv2.rectangle(
        bar, (MARGIN_PX, 16), (MARGIN_PX + 32, CAPTION_PX - 17), tuple(bytes.fromhex(line.verdict.colour[1:])), -1
    )
    incident = line.call.incident
    unchecked = f"Model, unchecked ({incident.foul_probability:.0%} foul)" if incident else "Not judged"
    left, right = MARGIN_PX + 50, width - MARGIN_PX
    rows = (
        (36, line.headline, 0.85, WHITE, f"{line.number} of {count}"),
        (65, line.note or line.reason, 0.6, MUTED, "Reviewer's verdict" if line.call.confirmed else unchecked),
    )
    for baseline, text, scale, colour, aside in rows:
        aside_left = right - _width_px(aside, 0.55)
        _write(bar, aside, (aside_left, baseline), 0.55, MUTED)
        _write(bar, _shortened(plain(text), scale, aside_left - left - MARGIN_PX), (left, baseline), scale, colour)
    return bar


def draw_badge(picture: Image, text: str) -> None:
    cv2.rectangle(picture, (12, 12), (36 + _width_px(text, 0.6), 44), PANEL, -1)
    _write(picture, text, (24, 34), 0.6, WHITE)


def draw_players(picture: Image, view: View, frame: Frame, box: Box, swapped: bool) -> None:
    """`picture` shows `box` of `frame`."""
    overlay = view.overlay
    offender, victim = (overlay.victim, overlay.offender) if swapped else (overlay.offender, overlay.victim)
    for skeletons, colour in ((victim, VICTIM), (offender, OFFENDER)):
        if len(joints := _at(overlay, skeletons, frame.time_s)):
            bones = _placed(joints, picture, frame, box)[np.array(BONES)]
            seen = list(bones[np.isfinite(bones).all(axis=(1, 2))].round().astype(np.int32))
            for shade, thickness in ((PANEL, 5), (colour, 3)):  # a dark edge keeps a line readable on any ground
                cv2.polylines(picture, seen, False, shade, thickness, cv2.LINE_AA)


def draw_contact(picture: Image, view: View, frame: Frame, box: Box) -> None:
    """An open ring, so that it never hides the contact itself."""
    distance = abs(frame.time_s - view.time_s) * view.speed / CONTACT_SHOWN_S
    if distance < 1:
        x, y = _placed(np.array(view.position), picture, frame, box)
        cv2.circle(picture, (round(x), round(y)), round(26 + 24 * distance), CONTACT, 2, cv2.LINE_AA)


def _at(overlay: Overlay, skeletons: Sequence[Sequence[Point | None]], time_s: float) -> FloatArray:
    """[joint, xy] at `time_s`, with NaN for a joint that was not seen. Empty where the overlay has nothing."""

    def sample(index: int) -> FloatArray:
        return np.array([joint or (np.nan, np.nan) for joint in skeletons[index]], float)

    after = bisect_left(overlay.time_s, time_s - 2e-3)
    if after < len(skeletons):
        if overlay.time_s[after] - time_s <= 2e-3:
            return sample(after)
        step_s = overlay.time_s[after] - overlay.time_s[after - 1]
        if after and step_s <= LONGEST_BRIDGE_S and len(skeletons[after]) == len(skeletons[after - 1]):
            return sample(after) + (sample(after - 1) - sample(after)) * (overlay.time_s[after] - time_s) / step_s
    return np.empty((0, 2))


def _placed(points: FloatArray, picture: Image, frame: Frame, box: Box) -> FloatArray:
    left, top, right, bottom = box
    return (points * frame.size - (left, top)) / (right - left, bottom - top) * picture.shape[1::-1]


def _write(picture: Image, text: str, at: tuple[int, int], scale: float, colour: Colour) -> None:
    cv2.putText(picture, text, at, FONT, scale, colour, 1, cv2.LINE_AA)


def _width_px(text: str, scale: float) -> int:
    return int(cv2.getTextSize(text, FONT, scale, 1)[0][0])


def _shortened(text: str, scale: float, width_px: int) -> str:
    text = text[:width_px]
    if _width_px(text, scale) <= width_px:
        return text
    too_long = bisect_left(range(len(text)), width_px, key=lambda length: _width_px(f"{text[:length]}...", scale))
    return f"{text[: too_long - 1].rstrip()}..."
