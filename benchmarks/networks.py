"""Accuracy of the shipped networks on data they never saw: the model card's figures.

python benchmarks/networks.py SHARED [--float]
"""

import argparse
from pathlib import Path

import cv2
import numpy as np

from foulsight.domain import boxes as geometry
from foulsight.learn.vision.packs import read_pictures
from foulsight.video.frame import Frame
from foulsight.video.reader import Video
from foulsight.vision import runtime
from foulsight.vision.detector import detect
from foulsight.vision.pose import estimate

BALL_ID = 20  # in SNMOT-116


def pck(pack_path: Path, height_px: int | None) -> float:
    """The share of limb joints within 0.2 of the torso diagonal, with each person shrunk to `height_px`."""
    pack = dict(np.load(pack_path))
    hits = []
    for picture, box, truth in zip(read_pictures(pack_path), pack["box"], pack["kp"], strict=True):
        side = 2 * round((1.5 * height_px if height_px else len(picture)) / 2)
        frame = Frame.from_rgb(cv2.resize(picture, (side, side), interpolation=cv2.INTER_AREA))
        error = np.linalg.norm(estimate([frame], box[None] * side)[0][0, 5:, :2] / side - truth[5:17, :2], axis=1)
        hits.append(error < 0.2 * np.linalg.norm(truth[5, :2] - truth[12, :2]))
    return float(np.mean(hits))


def detection(tracking: Path, width_px: int) -> tuple[float, int, int]:
    """AP50 for people on every tenth frame, and how often the best ball is within 20 px, out of how many."""
    rows = np.loadtxt(tracking / "gt.txt", delimiter=",")
    rows[:, 4:6] += rows[:, 2:4]
    scored, people, balls = [], 0, []
    for frame in Video.open(tracking / "SNMOT-116.mp4").frames(most_hz=2.5):
        here = rows[rows[:, 0] == round(frame.time_s * 25) + 1]
        truth, ball = here[here[:, 1] != BALL_ID, 2:6], here[here[:, 1] == BALL_ID, 2:6]
        found = detect(frame, frame.whole, width_px / frame.size[0])
        overlap = geometry.iou(found.boxes[:, None], truth)
        for row, score in zip(overlap, found.scores, strict=True):
            scored.append((score, hit := row.max() >= 0.5))
            overlap[:, row.argmax()] *= not hit
        people += len(truth)
        if len(ball):
            balls.append(len(found.balls) and np.linalg.norm(found.balls[0, :2] - geometry.centre(ball[0])) <= 20)
    hits = np.array([hit for _, hit in sorted(scored, reverse=True)])
    precision = np.maximum.accumulate((hits.cumsum() / np.arange(1, len(hits) + 1))[::-1])[::-1]
    return float((precision * hits).sum() / people), int(sum(balls)), len(balls)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--float", action="store_true", help="measure the weights that ARM computers use")
    args = parser.parse_args()
    if args.float:
        runtime.PRECISION = "float"
    for height in (None, 40, 24, 16, 12):
        share = pck(args.shared / "packs/pose_lsp_test.npz", height)
        print(f"PCK@0.2, people {height or 'up to 117'} px tall: {share:.3f}")
    for width in (640, 960):
        print(
            "{} px wide: people AP50 {:.3f}, ball {} of {}".format(width, *detection(args.shared / "tracking", width))
        )
