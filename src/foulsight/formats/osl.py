"""OpenSportsLab JSON 2.0, as an action spotting project for its annotation tool."""

import json
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from foulsight.domain.match import Match, main_source_at
from foulsight.formats.lines import Line
from foulsight.formats.soccernet import match_name


def to_json(match: Match, lines: Sequence[Line], folder: Path) -> bytes:
    """One item for each file of the main camera. A video that lies under `folder` is named relative to it."""
    sources, vocabulary = match.analysis.sources, match.analysis.vocabulary
    heads = {
        "verdict": [term.label for term in vocabulary.verdicts] + [line.verdict.label for line in lines],
        "action": [term.label for term in vocabulary.actions] + [line.action for line in lines if line.action],
    }
    items = []
    for number, (source, found) in enumerate(zip(sources, match.paths, strict=True), 1):
        if source.role != "main":
            continue
        path = found.resolve() if found else Path(source.path)
        path = path.relative_to(folder.resolve()) if path.is_relative_to(folder.resolve()) else path
        events = [
            {"head": head, "label": label, "position_ms": str(round((line.call.time_s - source.offset_s) * 1000))}
            for line in lines
            if main_source_at(sources, line.call.time_s) is source
            for head, label in (("verdict", line.verdict.label), ("action", line.action))
            if label
        ]
        video = {"type": "video", "path": path.as_posix(), "fps": source.fps}
        items.append({"id": f"{number}_{path.stem}", "inputs": [video], "events": events})
    reviewed = sum(line.call.confirmed for line in lines)
    notes = f"{reviewed} of {len(lines)} verdicts are a reviewer's. Any others are model-labelled."
    project = {
        "version": "2.0",
        "date": date.today().isoformat(),
        "task": "action_spotting",
        "dataset_name": match_name(match),
        "metadata": {"source": "foulsight", "notes": notes},
        "labels": {head: {"type": "single_label", "labels": list(dict.fromkeys(heads[head]))} for head in heads},
        "data": items,
    }
    return json.dumps(project, indent=1).encode()
