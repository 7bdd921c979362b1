"""Turn trained weights into the OpenVINO models that ship, in float and in int8.

python -m foulsight.learn.vision.export CHECKPOINTS PACKS OUT
"""

import os
import sys
from pathlib import Path

import cv2
import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor, nn

from foulsight.domain.arrays import Image
from foulsight.learn.vision.networks import DetectorNet, PoseNet, decode_keypoints, fuse
from foulsight.learn.vision.packs import read_pictures
from foulsight.vision.pose import CROP_PX, MARGIN, with_mask
from foulsight.vision.runtime import import_openvino

CALIBRATION_PICTURES = 60  # from each pack


class Exported(nn.Module):
    """Takes bytes as [N, H, W, C] and gives one array, so that no per-pixel work is left to Python."""

    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network, self.is_pose = fuse(network), isinstance(network, PoseNet)
        self.network.body.stages[0][0][0].weight.data /= 255

    def forward(self, pixels: Tensor) -> Tensor:
        out = self.network(pixels.permute(0, 3, 1, 2).float())
        return decode_keypoints(out) if self.is_pose else torch.cat([level.flatten(2) for level in out], 2)


def _sample(path: Path, count: int) -> list[tuple[Image, int]]:
    pictures = read_pictures(path)
    return [(pictures[index], index) for index in np.linspace(0, len(pictures) - 1, count).astype(int)]


def _calibration(name: str, packs: Path) -> list[Image]:
    if name == "detector":
        sizes = {"stills": (384, 256), "wide": (960, 544), "roboflow": (960, 544)}
        return [
            cv2.resize(picture, size, interpolation=cv2.INTER_AREA)[None]
            for pack, size in sizes.items()
            for picture, _ in _sample(packs / f"scenes_{pack}.npz", CALIBRATION_PICTURES)
        ]
    boxes, crops = np.load(packs / "pose_train.npz")["box"], []
    for picture, index in _sample(packs / "pose_train.npz", 4 * CALIBRATION_PICTURES):
        extent = (boxes[index, 2:] - boxes[index, :2]) * len(picture)
        side = round(MARGIN * extent.max())
        crop = cv2.getRectSubPix(picture, (side, side), (len(picture) / 2,) * 2)
        crops.append(with_mask(cv2.resize(crop, (CROP_PX, CROP_PX)), extent / side)[None])
    return crops


def export(checkpoints: Path, packs: Path, out: Path) -> None:
    os.environ["NNCF_CI"] = "1"  # NNCF's switch for its telemetry
    openvino = import_openvino()
    import nncf
    from openvino.frontend import FrontEndManager
    from openvino.frontend.pytorch.ts_decoder import TorchScriptPythonDecoder

    shapes = {"detector": [1, -1, -1, 3], "pose": [-1, CROP_PX, CROP_PX, 4]}
    for name, network in (("detector", DetectorNet()), ("pose", PoseNet())):
        network.load_state_dict(load_file(checkpoints / f"{name}.safetensors"))
        pictures = _calibration(name, packs)
        decoder = TorchScriptPythonDecoder(Exported(network).eval(), example_input=torch.from_numpy(pictures[0]))
        frontend = FrontEndManager().load_by_framework("pytorch")
        model = frontend.convert(frontend.load(decoder))
        model.get_parameters()[0].set_element_type(openvino.Type.u8)
        model.get_parameters()[0].set_partial_shape(openvino.PartialShape(shapes[name]))
        model.validate_nodes_and_infer_types()
        openvino.save_model(model, out / f"{name}-float.xml")
        # Decoding stays in float. Seven-bit weights keep sums from overflowing on CPUs that have only AVX2.
        decoding = nncf.IgnoredScope(types=["Multiply", "ReduceSum", "Subtract", "Divide"], validate=False)
        safe = nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE)
        quantised = nncf.quantize(model, nncf.Dataset(pictures), ignored_scope=decoding, advanced_parameters=safe)
        openvino.save_model(quantised, out / f"{name}-int8.xml")


if __name__ == "__main__":
    export(*map(Path, sys.argv[1:]))
