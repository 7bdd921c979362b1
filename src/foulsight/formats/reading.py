"""Reading another tool's file, within limits."""

import json
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from foulsight.domain.errors import InputError, first_problem

MOST_BYTES = 32 << 20  # a match's predictions for every class take under 1 MB

Model = TypeVar("Model", bound=BaseModel)


def read_bytes(path: Path) -> bytes:
    if not path.is_file():
        raise InputError(f"{path}: {'is a folder, not a file' if path.is_dir() else 'no such file'}.")
    if path.stat().st_size > MOST_BYTES:
        raise InputError(f"{path}: is over {MOST_BYTES >> 20} MB, which is too large for a list of events.")
    if not (content := path.read_bytes()).strip():
        raise InputError(f"{path}: the file is empty.")
    return content


def read_json(path: Path, model: type[Model], kind: str) -> Model:
    try:
        return model.model_validate(json.loads(read_bytes(path)))
    except ValidationError as error:
        raise InputError(f"{path}: is not {kind} ({first_problem(error)}).") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: is not valid JSON ({error}).") from None
