"""Lists of array-backed records as a few long arrays, which NumPy saves without pickles."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from typing import Any, TypeVar

import numpy as np

Record = TypeVar("Record")


def to_columns(records: Sequence[Any], prefix: str) -> dict[str, np.ndarray]:
    """Array fields are joined along their first axis, beside their lengths."""
    columns: dict[str, np.ndarray] = {f"{prefix}#": np.array(len(records))}
    for field in fields(records[0]) if records else ():
        name, values = f"{prefix}.{field.name}", [getattr(record, field.name) for record in records]
        if is_dataclass(values[0]):
            columns |= to_columns(values, name)
        elif isinstance(values[0], np.ndarray):
            columns |= {name: np.concatenate(values), f"{name}#": np.array([len(value) for value in values])}
        else:
            columns[name] = np.array(values)
    return columns


def from_columns(kind: type[Record], columns: Mapping[str, np.ndarray], prefix: str) -> list[Record]:
    if not columns[f"{prefix}#"]:
        return []
    values: list[list[Any]] = []
    for field in fields(kind):  # type: ignore[arg-type]
        name = f"{prefix}.{field.name}"
        if isinstance(field.type, type) and is_dataclass(field.type):
            values.append(from_columns(field.type, columns, name))
        elif f"{name}#" in columns:
            values.append(np.split(columns[name], columns[f"{name}#"].cumsum()[:-1]))
        else:
            values.append(columns[name].tolist())
    return [kind(*row) for row in zip(*values, strict=True)]
