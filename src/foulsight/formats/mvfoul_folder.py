"""An MVFoul folder on disk: its splits, in any letter case, and the clips that are really there."""

from dataclasses import dataclass
from pathlib import Path

from foulsight.domain.errors import InputError
from foulsight.domain.examples import Clip, Example, Split
from foulsight.formats.mvfoul import ANNOTATIONS, CONTACT_FRAME, FPS, MOST_CLIPS
from foulsight.formats.mvfoul_labels import Label, read_labels
from foulsight.store.duel_files import DUEL_SUFFIX

SPLIT_NAMES: dict[str, Split] = {
    "train": "train",
    "valid": "valid",
    "val": "valid",
    "validation": "valid",
    "test": "test",
    "chall": "challenge",
    "challenge": "challenge",
}
_ACTION = "action_"


@dataclass(frozen=True)
class Part:
    """One split, as it was read."""

    folder: Path
    split: Split
    examples: dict[str, Example]  # by the data set's own name for each action
    notes: tuple[str, ...]


def split_folders(path: Path) -> list[Path]:
    """The splits in a data set's folder; or the one that `path`, or its annotations, is. Empty if it is neither."""
    if path.is_file() and path.name.casefold() == ANNOTATIONS:
        return [path.parent]
    if _is_split(path):
        return [path]
    # A split that was unzipped into a folder of its own name lies one level deeper.
    named = [(child, _entries(child).get(name, child)) for name, child in _entries(path).items() if name in SPLIT_NAMES]
    return [found for places in named if (found := next(filter(_is_split, places), None))]


def one_split(path: Path, wanted: str | None = None, usual: str = "") -> Path:
    """The folder of the split called `wanted`; else of the only one in `path`, or of the `usual` one, or of Test."""
    if not (folders := split_folders(path)):
        cause = f"holds no {ANNOTATIONS}, and no split such as Test" if path.exists() else "no such folder"
        raise InputError(f"{path}: {cause}.")
    named = {_split_called(folder.resolve().name): folder for folder in folders}
    if len(folders) == 1 and (not wanted or None in named):
        return folders[0]
    if (split := _split_called(wanted) if wanted else _split_called(usual) or "test") not in named:
        there = ", ".join(folder.name for folder in folders)
        raise InputError(f"{path}: has no {wanted or split} split. Name one of its folders: {there}.")
    return named[split]


def annotations_in(folder: Path) -> Path | None:
    return _entries(folder).get(ANNOTATIONS)


def read_split(folder: Path) -> Part:
    """Every listed action, even one whose clips are all missing. With no annotations, every action's folder."""
    entries = _entries(folder)
    if ANNOTATIONS in entries:
        says, labels = read_labels(entries[ANNOTATIONS])
    else:
        names = [name.removeprefix(_ACTION) for name in entries if name.startswith(_ACTION)]
        says, labels = "challenge", {name: Label() for name in sorted(names, key=lambda name: (len(name), name))}
    if not labels:
        raise InputError(f"{entries[ANNOTATIONS]}: lists no actions.")
    split = _split_called(folder.resolve().name) or _split_called(says) or "train"
    examples, missing = {}, []
    for name, label in labels.items():
        files, clips = _entries(entries.get(_ACTION + name.casefold())), []
        for index in range(MOST_CLIPS):
            if path := files.get(f"clip_{index}.mp4") or files.get(f"clip_{index}{DUEL_SUFFIX}"):
                # Replays are already sped up to real time, whatever their `Replay speed` was.
                clips.append(Clip(path, CONTACT_FRAME / FPS, speed=1.0, replay=index > 0))
            elif index < max(label.clips, 1):
                missing.append(f"{_ACTION}{name}/clip_{index}")
        key, action = f"{split}/{name}", label.action or ("handball" if label.handball else None)
        examples[name] = Example(key, label.match or key, split, tuple(clips), label.verdict, action)
    notes = [f"{folder}: listed clips that are missing: {len(missing)} (first: {missing[0]})."] if missing else []
    if unreviewed := sum(label.by_model for label in labels.values()):
        notes.append(f"{folder}: labels that are foulsight's own, unreviewed: {unreviewed}. Export with --confirmed.")
    return Part(folder, split, examples, tuple(notes))


def _split_called(name: str) -> Split | None:
    return SPLIT_NAMES.get(name.strip().casefold())


def _is_split(folder: Path) -> bool:
    return any(name == ANNOTATIONS or name.startswith(_ACTION) for name in _entries(folder))


def _entries(folder: Path | None) -> dict[str, Path]:
    """Names from a file are only ever looked up here, so none can lead out of the folder."""
    return {path.name.casefold(): path for path in sorted(folder.iterdir())} if folder and folder.is_dir() else {}
