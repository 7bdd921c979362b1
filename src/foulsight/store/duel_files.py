"""Files that stand in for a clip, or beside one: the duel that was seen in it, and its true keypoints."""

import zipfile
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from foulsight.domain.arrays import FloatArray
from foulsight.domain.duel import Duel
from foulsight.domain.errors import InputError
from foulsight.domain.skeleton import JOINTS
from foulsight.store.columns import Record, from_columns, to_columns
from foulsight.store.files import replacing

FORMAT = 1
DUEL_SUFFIX = ".npz"
LARGEST_BYTES = 64 << 20  # unpacked; a clip's records are about a thousandth of this


@dataclass(frozen=True)
class Keypoints:
    """The truth in one clip's pixels, for each of its frames. The challenger is player 0."""

    time_s: FloatArray  # [frame]
    joints: FloatArray  # [frame, player, joint, 3]: x, y, and 0 out of the frame, 1 hidden or 2 visible
    boxes: FloatArray  # [frame, player, 4], not cut to the frame


def keypoints_path(clip: Path) -> Path:
    """`clip_1.mp4` and `clip_1.npz` both have theirs in `keypoints_1.npz`."""
    return clip.with_name(f"keypoints_{clip.stem.removeprefix('clip_')}.npz")


def write_duel(path: Path, duel: Duel | None) -> None:
    """None is a view in which the two players were not found."""
    _write(path, [duel] if duel else [], "duel")


def read_duel(path: Path) -> Duel | None:
    duel = next(iter(_read(path, Duel, "duel")), None)
    if duel and not (len(duel.time_s) and duel.joints.shape == (len(duel.time_s), 2, len(JOINTS), 3)):
        raise InputError(f"{path}: does not hold two skeletons for each of its frames.")
    return duel


def write_keypoints(clip: Path, keypoints: Keypoints) -> None:
    _write(keypoints_path(clip), [keypoints], "keypoints")


def read_keypoints(clip: Path) -> Keypoints | None:
    """None for a clip that has no keypoint truth."""
    path = keypoints_path(clip)
    return next(iter(_read(path, Keypoints, "keypoints")), None) if path.is_file() else None


def _write(path: Path, records: Sequence[object], name: str) -> None:
    with replacing(path) as scratch:
        np.savez(scratch, allow_pickle=False, format=FORMAT, **to_columns(records, name))


def _read(path: Path, kind: type[Record], name: str) -> list[Record]:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_BYTES:
                raise InputError(f"{path}: holds over {LARGEST_BYTES >> 20} MB, which is too much for one clip.")
        with np.load(path) as columns:
            if columns["format"] != FORMAT:
                raise InputError(f"{path}: is in format {columns['format']}, not {FORMAT}. Simulate it again.")
            return from_columns(kind, columns, name)
    except InputError:
        raise
    except (KeyError, ValueError, EOFError, zipfile.BadZipFile, zlib.error):
        raise InputError(f"{path}: is damaged, or is not a {name} file from `foulsight simulate`.") from None
