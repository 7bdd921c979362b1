"""The shipped networks as PyTorch modules, read back from their float OpenVINO files."""

import torch
from torch import nn

from foulsight.learn.vision.networks import DetectorNet, PoseNet, fuse
from foulsight.vision.runtime import WEIGHTS, import_openvino


def shipped(name: str) -> nn.Module:
    """`pose` or `detector`, fused to plain convolutions. Like the networks it comes from, it takes 0..1."""
    network = fuse({"pose": PoseNet, "detector": DetectorNet}[name]())
    graph = import_openvino().Core().read_model(WEIGHTS / f"{name}-float.xml")
    constants = {node.friendly_name: node for node in graph.get_ops()}
    weights = {key: constants[f"self.network.{key}_compressed"].data.astype("f4") for key in network.state_dict()}
    weights["body.stages.0.0.0.weight"] *= 255  # the exported graph takes bytes
    network.load_state_dict({key: torch.from_numpy(values) for key, values in weights.items()})
    return network
