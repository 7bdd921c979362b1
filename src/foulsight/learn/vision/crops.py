"""The pose network's training pictures: crops of people, as the tracker's imperfect boxes would cut them."""

from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from foulsight.domain.skeleton import MIRROR
from foulsight.learn.vision.damage import chance, uniform
from foulsight.learn.vision.packs import read_pictures
from foulsight.video.frame import OFF_FRAME
from foulsight.vision.pose import CROP_PX, MARGIN

PACKED_PX = 176
GREY = OFF_FRAME[0] / 255
PACK_MIRROR = [*MIRROR, 17, 18]


class People(NamedTuple):
    pictures: Tensor  # [N, 3, PACKED_PX, PACKED_PX] bytes
    boxes: Tensor  # [N, 4] as fractions of the picture
    joints: Tensor  # [N, 19, (x, y, labelled)]

    @classmethod
    def read(cls, path: Path) -> "People":
        pictures = np.stack([cv2.resize(p, (PACKED_PX, PACKED_PX)).transpose(2, 0, 1) for p in read_pictures(path)])
        with np.load(path) as pack:
            return cls(*map(torch.from_numpy, (pictures, pack["box"], pack["kp"])))

    def pick(self, which: Tensor | slice) -> "People":
        return People(*(field[which] for field in self))


class Crops(NamedTuple):
    pictures: Tensor  # [N, 3, CROP_PX, CROP_PX] in 0..1
    masks: Tensor  # [N, 1, CROP_PX, CROP_PX]: 1 within the person's box
    joints: Tensor  # [N, 19, xy] as fractions of the crop
    labelled: Tensor  # [N, 19]


def crop(people: People, varied: bool) -> Crops:
    """A square round each box. If `varied` it is turned, mirrored, jittered and sometimes cut off by a frame's edge."""
    pictures, boxes, joints = people
    count = len(pictures)
    # A quarter are turned far enough to be falling or lying.
    angle = varied * (torch.randn(count) * 0.3 + chance(0.25, count) * uniform(-1.9, 1.9, count))
    mirror = 1 - 2 * varied * chance(0.5, count)
    turn = torch.stack([angle.cos() * mirror, -angle.sin(), angle.sin() * mirror, angle.cos()], 1).view(count, 2, 2)

    # From here on the packed picture and the crop both span -1..1, as grid_sample has it.
    half = (turn.transpose(1, 2) * (boxes[:, 2:] - boxes[:, :2])[:, None]).norm(dim=2)
    edges = torch.cat([-half, half], 1) * (1 + varied * 0.09 * torch.randn(count, 4).clamp(-2.5, 2.5))
    cut = varied * chance(0.07, count, 4)
    edges = edges * (1 - cut * uniform(0.3, 0.9, count, 4))
    half, shift = (edges[:, 2:] - edges[:, :2]) / 2, (edges[:, 2:] + edges[:, :2]) / 2
    reach = MARGIN * half.amax(1, keepdim=True)
    centre = boxes[:, :2] + boxes[:, 2:] - 1 + (turn @ shift[..., None])[..., 0]

    to_packed = torch.cat([turn * reach[..., None], centre[..., None]], 2)
    grid = functional.affine_grid(to_packed, (count, 1, CROP_PX, CROP_PX), align_corners=False)
    pictures = functional.grid_sample(pictures / 255 - GREY, grid, align_corners=False)
    to_edges = (half / reach).repeat(1, 2)
    in_frame = _within(torch.where(cut > 0, to_edges, torch.inf))

    joints = torch.where(mirror[:, None, None] < 0, joints[:, PACK_MIRROR], joints)
    positions = (joints[..., :2] * 2 - 1 - centre[:, None]) @ turn / reach[..., None]
    return Crops(pictures * in_frame + GREY, _within(to_edges), (positions + 1) / 2, joints[..., 2])


def _within(to_edges: Tensor) -> Tensor:
    """Masks of boxes, from the distances [N, 4] from the crop's centre to their left, top, right and bottom."""
    axis = (torch.arange(CROP_PX) + 0.5) * 2 / CROP_PX - 1
    columns, rows = ((axis >= -to_edges[:, :2, None]) & (axis <= to_edges[:, 2:, None])).unbind(1)
    return (columns[:, None, None] & rows[:, None, :, None]).float()
