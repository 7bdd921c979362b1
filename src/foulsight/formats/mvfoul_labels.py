"""MVFoul's labels in all their spellings: reading annotations and predictions, and writing predictions."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from foulsight.domain.analysis import NO_OFFENCE
from foulsight.domain.errors import InputError
from foulsight.formats.entries import code_key, plain
from foulsight.formats.mvfoul import ACTION_CLASSES, ANNOTATIONS, SEVERITIES
from foulsight.formats.reading import read_json

CLASS, OFFENCE, SEVERITY = "Action class", "Offence", "Severity"
FOUL, NO_FOUL, NO_FOUL_CAPITALISED = "Offence", "No offence", "No Offence"
DIVE, MILDEST = ACTION_CLASSES["dive"], SEVERITIES["no_card"]
_WORDS = {
    CLASS: (*ACTION_CLASSES.values(), "Dont know"),
    OFFENCE: (FOUL, NO_FOUL, "Between"),
    SEVERITY: ("1.0", "2.0", "3.0", "4.0", "5.0"),
}


def _key(value: object) -> str:
    return code_key(str(value)).replace("'", "").replace("_", " ").removesuffix(".0")


_SPELLINGS = {field: {_key(word): word for word in ("", *words)} for field, words in _WORDS.items()}
_ACTIONS = {word: action for action, word in ACTION_CLASSES.items()}
_SANCTIONS = {word: verdict for verdict, word in SEVERITIES.items() if word}


@dataclass(frozen=True)
class Label:
    """One action's entry, in the data set's words. An empty word was not labelled."""

    action_class: str = ""
    offence: str = ""  # SoccerNet's scorer tells the two spellings of "no offence" apart, so they are kept
    severity: str = ""
    handball: bool = False
    match: str = ""
    clips: int = 0  # how many are listed
    by_model: bool = False  # foulsight exported it, and nobody had reviewed it

    @property
    def action(self) -> str | None:
        return _ACTIONS.get(self.action_class)

    @property
    def verdict(self) -> str | None:
        """None if it is borderline or unsaid, except that such a dive is an offence with no card."""
        if self.offence in (NO_FOUL, NO_FOUL_CAPITALISED):
            return NO_OFFENCE
        if self.action_class == DIVE:
            return _SANCTIONS.get(self.severity, _SANCTIONS[MILDEST])
        return _SANCTIONS.get(self.severity) if self.offence == FOUL else None


class _File(BaseModel):
    Set: Any = ""
    count: Any = Field(None, alias="Number of actions")  # only in labels
    Actions: dict[str, Any]


def read_labels(path: Path, complete: bool = False) -> tuple[str, dict[str, Label]]:
    """The split that the file says it holds, and each action's label. With `complete`, none may lack a field."""
    content = read_json(path, _File, "an MVFoul file")
    labels = {}
    for name, entry in content.Actions.items():
        try:
            if plain(name) in labels:
                raise ValueError("is listed twice")
            labels[plain(name)] = _label(entry, complete)
        except ValueError as error:
            raise InputError(f"{path}: action {plain(name)[:40]}: {error}.") from None
    return str(content.Set), labels


def _label(entry: object, complete: bool) -> Label:
    if not isinstance(entry, dict):
        raise ValueError(f'should be an object with "{CLASS}", "{OFFENCE}" and "{SEVERITY}"')
    fields = {_key(name): "" if value is None else value for name, value in entry.items()}
    lacking = [field for field in _WORDS if _key(field) not in fields]
    if lacking and (complete or len(lacking) < len(_WORDS)):  # the Challenge split has none of them
        raise ValueError(f'has no "{lacking[0]}"')

    def word(field: str) -> str:
        value = fields.get(_key(field), "")
        if _key(value) not in _SPELLINGS[field]:
            raise ValueError(f"{field} is {repr(value)[:40]}, and should be empty or one of {', '.join(_WORDS[field])}")
        return value if (field, value) == (OFFENCE, NO_FOUL_CAPITALISED) else _SPELLINGS[field][_key(value)]

    match, clips = fields.get("urllocal", ""), fields.get("clips") or []
    if not isinstance(clips, list) or not isinstance(match, str):
        raise ValueError("Clips should be a list" if isinstance(match, str) else "UrlLocal should be text")
    return Label(
        action_class=word(CLASS),
        offence=word(OFFENCE),
        severity=word(SEVERITY),
        handball=_key(fields.get("handball")) == "handball",
        match=plain(match).replace("\\", "/").strip("/"),
        clips=len(clips),
        by_model=_key(fields.get("labelled by")) == "model",
    )


def check_replaceable(path: Path) -> None:
    """Predictions may replace earlier predictions, but never labels, which look much like them, or anything else."""
    if path.exists() and (path.is_dir() or path.stat().st_size):
        try:
            content = read_json(path, _File, "predictions")
            ours = content.count is None and all(set(entry) == set(_WORDS) for entry in content.Actions.values())
        except (InputError, TypeError):
            ours = False
        if not ours or path.name.casefold() == ANNOTATIONS:
            raise InputError(f"{path}: exists, and is not a file of predictions. Give -o another name.")


def predictions_json(split: str, calls: Mapping[str, Iterable[str]]) -> bytes:
    """`calls` are each action's verdict and class, as the sport's ids."""
    actions = {
        name: {
            CLASS: ACTION_CLASSES[action],
            OFFENCE: NO_FOUL if verdict == NO_OFFENCE else FOUL,
            SEVERITY: SEVERITIES[verdict],
        }
        for name, (verdict, action) in calls.items()
    }
    return json.dumps({"Set": split, "Actions": actions}, indent=1).encode()
