"""Reading the packs of training pictures.

A pack is an .npz of WebP files end to end (`blob`) and their lengths (`size`). Pose packs add each person's `box` and
`kp` ([x, y, labelled] for COCO's joints, the neck and the top of the head) as fractions of a square picture. Scenes
have rows of picture index, kind, x0, y0, x1, y1, either in `box` or in a file of model-made labels beside the pack.
"""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from foulsight.domain.arrays import FloatArray, Image
from foulsight.domain.errors import InputError

PERSON, BALL = 0, 1
DOUBTFUL = 2  # added to a kind: the network is neither taught to find it nor blamed for doing so


@dataclass(frozen=True)
class Scene:
    picture: Image
    halved: Image  # to shrink from without aliasing
    labels: FloatArray  # [object, (kind, x0, y0, x1, y1)]


def read_pictures(path: Path) -> list[Image]:
    """RGB."""
    with np.load(path) as pack:
        blobs = np.split(pack["blob"], np.cumsum(pack["size"])[:-1])
    return [cv2.imdecode(blob, cv2.IMREAD_COLOR_RGB) for blob in blobs]


def read_scenes(pack_path: Path, labels_path: Path | None) -> list[Scene]:
    """The pictures that hold a person."""
    rows = np.load(labels_path) if labels_path else np.load(pack_path)["box"]
    labelled = ((picture, rows[rows[:, 0] == index, 1:]) for index, picture in enumerate(read_pictures(pack_path)))
    scenes = [
        Scene(picture, cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), labels)
        for picture, labels in labelled
        if len(people_in(labels))
    ]
    if not scenes:
        raise InputError(f"{labels_path or pack_path}: no picture has a labelled person.")
    return scenes


def people_in(labels: FloatArray) -> FloatArray:
    """[person, (x0, y0, x1, y1)]."""
    return labels[labels[:, 0] == PERSON, 1:]


def share_covered(labels: FloatArray, box: FloatArray) -> FloatArray:
    """How much of each labelled object lies within `box`."""
    extent = (np.minimum(labels[:, 3:], box[2:]) - np.maximum(labels[:, 1:3], box[:2])).clip(0)
    return extent.prod(axis=1) / (labels[:, 3:] - labels[:, 1:3]).prod(axis=1)


def doubt(labels: FloatArray, which: np.ndarray) -> None:
    labels[which & (labels[:, 0] < DOUBTFUL), 0] += DOUBTFUL
