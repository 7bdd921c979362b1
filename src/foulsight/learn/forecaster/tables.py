"""The paper's three tables: a network for each row, all on the same windows, and none told the kinematic forecast."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import cv2
import numpy as np

from foulsight.forecast.inputs import Inputs, Layout
from foulsight.learn.forecaster.examples import LARGE, Clips, Window, evenly
from foulsight.learn.forecaster.presets import BRANCHES, Recipe

FRAMES, SIZES_PX = (4, 8, 15, 25, 35, 45), (64, 128, 256)
ROWS: dict[str, dict[str, Any]] = {
    "FutureFoul": {"branches": BRANCHES},
    "CNN+GRU, video+feet+pose": {"branches": BRANCHES[:3]},
    "CNN+GRU, video+feet": {"branches": BRANCHES[:2]},
    "CNN+GRU, video": {"branches": BRANCHES[:1]},
    "CNN, video": {"branches": BRANCHES[:1], "recurrent": False},
}


def tables_of(recipe: Recipe) -> dict[str, dict[str, Recipe]]:
    """Each table's rows. The first of each is the same network."""
    layout = replace(recipe.layout, frames=FRAMES[0], image_px=SIZES_PX[0], spacing=1)
    full = replace(recipe, layout=layout, shape=replace(recipe.shape, corrects=False, branch_dropout=0), pace=())
    return {
        "Branches": {name: replace(full, shape=replace(full.shape, **row)) for name, row in ROWS.items()},
        "Number of frames": {f"{n} frames": replace(full, layout=replace(layout, frames=n)) for n in FRAMES},
        "Image size": {f"{px} x {px}": replace(full, layout=replace(layout, image_px=px)) for px in SIZES_PX},
    }


def clips_for(recipe: Recipe) -> Clips:
    """The most frames and the largest pictures are stored once, and every row takes what it needs from them."""
    most = replace(recipe.layout, frames=FRAMES[-1], image_px=SIZES_PX[0], spacing=1)
    return Clips(most, recipe.as_published, replace(most, frames=FRAMES[0], image_px=SIZES_PX[-1]))


def read_as(layout: Layout, window: Window, names: Sequence[str]) -> Inputs:
    large = layout.image_px > SIZES_PX[0]
    inputs = window.read([LARGE if large and name == "video" else name for name in names])
    rows = evenly(FRAMES[-1], layout.frames)
    inputs = {name: values[rows] if name in BRANCHES else values for name, values in inputs.items()}
    if large:
        shrink = partial(cv2.resize, dsize=(layout.image_px,) * 2, interpolation=cv2.INTER_AREA)
        inputs["video"] = np.stack([shrink(picture) for picture in inputs.pop(LARGE)])
    return inputs
