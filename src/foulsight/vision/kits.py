"""What each person wears, and which of two teams that makes them.

A kit is a unit vector over named colours: the square roots of their shares. Two kits' dot product is their likeness.
"""

from functools import cache

import cv2
import numpy as np

from foulsight.domain import boxes as geometry
from foulsight.domain.arrays import FloatArray, Image, IntArray

# As they look on a player in match video, not on a colour chart.
COLOURS = {
    "Black": "#1c1c1e", "Navy": "#232c55", "Grey": "#77797c", "White": "#dcdee0", "Red": "#cc2630",
    "Claret": "#6b1f2c", "Orange": "#f07c22", "Yellow": "#dcc832", "Green": "#22a05a", "Sky blue": "#7fb2e0",
    "Blue": "#2857b4", "Purple": "#64389a", "Pink": "#ec6fa4", "Skin": "#a87c62",
}  # fmt: skip
NAMES = tuple(COLOURS)
COMMON = {"Skin": 0.3, "Grey": 0.45}  # these count for less: everyone has skin, and any blurred edge is grey
LAB_WEIGHTS = np.array([0.7, 1, 1], np.float32)  # sun and shade change lightness more than hue
COLOUR_SPREAD, SURFACE_SPREAD = 17.0, 15.0
SAME_KIT, TEAM_KIT = 0.85, 0.75  # the likeness of two sights of one player, and of a player to their team

_ACROSS, _DOWN = (grid.ravel() for grid in np.meshgrid(np.linspace(0.15, 0.85, 8), np.linspace(0.12, 0.8, 10)))
_MIDDLE = np.exp(-np.square((_ACROSS - 0.5) / 0.3))
_SHIRT = _MIDDLE * np.exp(-np.square((_DOWN - 0.32) / 0.2))


def _lab(rgb: np.ndarray) -> FloatArray:
    return cv2.cvtColor(np.float32(rgb).reshape(1, -1, 3) / 255, cv2.COLOR_RGB2Lab)[0] * LAB_WEIGHTS


@cache
def _tables() -> tuple[FloatArray, FloatArray]:
    """For each colour of five bits a channel: its Lab value, and its share in each named colour."""
    lab = _lab(np.mgrid[4:256:8, 4:256:8, 4:256:8].reshape(3, -1).T)
    named = _lab(np.array([list(bytes.fromhex(code[1:])) for code in COLOURS.values()]))
    squared = np.square(named).sum(axis=1) - 2 * lab @ named.T
    shares = np.exp((squared.min(axis=1, keepdims=True) - squared) / COLOUR_SPREAD**2)
    shares /= shares.sum(axis=1, keepdims=True)
    return lab, shares * np.array([COMMON.get(name, 1) for name in NAMES], np.float32)


def read_kits(picture: Image, boxes: FloatArray, surface_rgb: FloatArray) -> FloatArray:
    """[box, colour] for `boxes` in `picture`'s pixels. The surface's own colour is left out, so green kits still work."""
    lab, shares = _tables()
    size = geometry.extent(boxes)
    x = np.clip((boxes[:, :1] + _ACROSS * size[:, :1]).astype(int), 0, picture.shape[1] - 1)
    y = np.clip((boxes[:, 1:2] + _DOWN * size[:, 1:]).astype(int), 0, picture.shape[0] - 1)
    index = (picture[y, x] >> 3) @ np.array([1024, 32, 1])
    surface = lab[(surface_rgb.astype(int) >> 3) @ np.array([1024, 32, 1])]
    foreground = 1 - np.exp(-np.square(np.square(lab[index] - surface).sum(axis=-1) / SURFACE_SPREAD**2 / 2))
    # The shirt is at the top of a standing player's box, and anywhere in a fallen one's.
    weights = np.where(size[:, 1:] > 1.2 * size[:, :1], _SHIRT, _MIDDLE) * (foreground + 1e-3)
    mix = (weights[:, None] @ shares[index])[:, 0]
    return np.sqrt(mix / mix.sum(axis=1, keepdims=True))


def unit(kits: FloatArray) -> FloatArray:
    return kits / (np.linalg.norm(kits, axis=-1, keepdims=True) + 1e-9)


def colour_name(kit: FloatArray, unlike: FloatArray | None = None) -> str:
    """The kit's main colour, or the one that best tells it from the kit it is `unlike`."""
    shares = np.square(kit) - (0 if unlike is None else 0.6 * np.square(unlike))
    return NAMES[int(shares[:-1].argmax())]


def two_teams(kits: FloatArray) -> FloatArray:
    """[2, colour]: the two kits that between them resemble the most of `kits`. Keepers and officials are too few."""
    sample = kits[:: len(kits) // 48 + 1]
    likeness = np.maximum(sample @ sample.T, 0.6)
    covered = np.maximum(likeness[:, None], likeness[None]).sum(axis=-1)
    teams = sample[list(np.unravel_index(covered.argmax(), covered.shape))]
    members = team_of(kits, teams)
    return unit(teams + np.stack([kits[members == team].sum(axis=0) for team in (0, 1)]))


def team_of(kits: FloatArray, teams: FloatArray, least_likeness: float = TEAM_KIT) -> IntArray:
    """0 or 1 for each kit, or -1 for one that belongs to neither team."""
    likeness = kits @ teams.T
    return np.where(likeness.max(axis=-1) >= least_likeness, likeness.argmax(axis=-1), -1)
