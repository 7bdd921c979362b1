"""The shipped networks, run by OpenVINO on the CPU."""

import os
import platform
import sys
import threading
from functools import cache
from pathlib import Path
from types import ModuleType

import numpy as np

from foulsight.domain.arrays import FloatArray

WEIGHTS = Path(__file__).parent / "weights"
PRECISION = "int8" if platform.machine().lower() in ("x86_64", "amd64") else "float"  # ARM only simulates int8
CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def import_openvino() -> ModuleType:
    """OpenVINO without its model converter, which reports every import over the network and which we do not need."""
    converter = "openvino.tools.ovc"
    hidden = sys.modules.setdefault(converter, None) is None  # type: ignore[arg-type]
    try:
        import openvino
    finally:
        if hidden:
            del sys.modules[converter]
    return openvino


class Network:
    """A compiled network that any number of threads may call at once."""

    def __init__(self, path: Path, **more: object) -> None:
        core = import_openvino().Core()
        # Streams run side by side. Small networks gain more from that than from sharing one picture among cores.
        settings = {"NUM_STREAMS": min(CORES, 4), "INFERENCE_PRECISION_HINT": "f32", "ENABLE_CPU_PINNING": False}
        self._compiled = core.compile_model(path, "CPU", settings | more)
        self._local = threading.local()

    def __call__(self, *inputs: np.ndarray) -> list[FloatArray]:
        if not hasattr(self._local, "request"):
            # OpenVINO's bindings set themselves up on first use, and deadlock if two threads arrive together.
            with _FIRST_CALL:
                self._local.request = self._compiled.create_infer_request()
                return self(*inputs)
        return list(self._local.request.infer(inputs, share_inputs=True).values())


_LOADING, _FIRST_CALL = threading.Lock(), threading.Lock()


def network(name: str) -> Network:
    with _LOADING:
        return _load(name)


@cache
def _load(name: str) -> Network:
    return Network(WEIGHTS / f"{name}-{PRECISION}.xml")
