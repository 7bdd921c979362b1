"""A trained model on disk: a folder that is written whole or not at all, and checked when it is read."""

import hashlib
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TypeVar
from uuid import uuid4

from pydantic import BaseModel, ConfigDict, ValidationError

from foulsight.domain.errors import InputError, first_problem

FORMAT = 1
CONFIG, WEIGHTS, CARD, SCORES = "config.json", "weights.safetensors", "README.md", "scores.json"
CURVES, CONFUSION = "curves.png", "confusion.png"
CHECKED = (".safetensors", ".xml", ".bin")
MOST_CONFIG_BYTES = 4 << 20


class Config(BaseModel):
    """What every model's `config.json` holds. Each task adds its own fields."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    format: int
    task: str
    made_with: dict[str, str]  # the version, and the ids of the networks, rules and prior
    files: dict[str, str] = {}  # the SHA-256 of each file that the model runs from

    @property
    def id(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:12]


C = TypeVar("C", bound=Config)


def read_config(folder: Path, task: str, schema: type[C]) -> C:
    """The config of the model in `folder`, whose files are all as they were written."""
    header = _parsed(folder, Config)
    if header.format != FORMAT:
        raise InputError(f"{folder}: is a model of format {header.format}, and this foulsight reads format {FORMAT}.")
    if header.task != task:
        raise InputError(f"{folder}: is a {header.task} model, not a {task} model.")
    for name, digest in header.files.items():
        path = folder / Path(name).name
        if not path.is_file() or _digest(path) != digest:
            raise InputError(f"{path}: is {'damaged' if path.exists() else 'missing'}. Copy the model again.")
    return _parsed(folder, schema)


def check_replaceable(folder: Path) -> None:
    """Refuse a place that holds anything but an earlier model, which `writing` would replace."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"{folder}: is a file. Give -o a folder.")
    if folder.is_dir() and any(folder.iterdir()):
        try:
            _parsed(folder, Config)
        except InputError:
            raise InputError(f"{folder}: holds files that are not a foulsight model. Use another folder.") from None


@contextmanager
def writing(folder: Path, config: Config) -> Iterator[Path]:
    """An empty folder for a model's files, which gets its config and becomes `folder` only if the block succeeds.

    Whatever a user has added to an earlier model's folder stays.
    """
    check_replaceable(folder)
    folder = folder.resolve()
    scratch, earlier = (folder.with_name(f".{folder.name}.{uuid4().hex[:8]}.{end}") for end in ("partial", "old"))
    scratch.mkdir(parents=True)
    try:
        yield scratch
        files = {path.name: _digest(path) for path in sorted(scratch.iterdir()) if path.suffix in CHECKED}
        (scratch / CONFIG).write_text(config.model_copy(update={"files": files}).model_dump_json(indent=1), "utf-8")
        replaced = {*_parsed(folder, Config).files, CURVES, CONFUSION} if (folder / CONFIG).exists() else set()
        if folder.exists():
            folder.rename(earlier)
        try:
            scratch.rename(folder)
        except BaseException:
            if earlier.exists():
                earlier.rename(folder)
            raise
        if earlier.exists():
            for path in earlier.iterdir():
                if path.name not in replaced and not (folder / path.name).exists():
                    path.rename(folder / path.name)
            shutil.rmtree(earlier)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _parsed(folder: Path, schema: type[C]) -> C:
    path = folder / CONFIG
    if not path.is_file():
        cause = f"holds no {CONFIG}" if folder.is_dir() else "is not a folder" if folder.exists() else "no such folder"
        raise InputError(f"{folder}: {cause}. A model is a folder that `foulsight train` writes.")
    if path.stat().st_size > MOST_CONFIG_BYTES:
        raise InputError(f"{path}: is over {MOST_CONFIG_BYTES >> 20} MB, so it is not a foulsight model's config.")
    try:
        return schema.model_validate_json(path.read_bytes().removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        raise InputError(f"{path}: is not a foulsight model's config ({first_problem(error)}).") from None


def _digest(path: Path) -> str:
    status = path.stat()
    return _digest_of_version(path.resolve(), status.st_size, status.st_mtime_ns)


@lru_cache(64)
def _digest_of_version(path: Path, size: int, changed_ns: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
