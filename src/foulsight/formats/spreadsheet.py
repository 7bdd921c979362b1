"""The CSV export: one row for each call."""

import csv
import io
import re
from collections.abc import Mapping, Sequence

from foulsight.domain.match import Match, main_source_at
from foulsight.formats.lines import Line
from foulsight.store.reviews import file_name

# Times are plain seconds: a spreadsheet shows 01:02:03.4 as 02:03.4, and saves it so.
HEADER = (
    "number", "period", "match_time", "video_time_s", "video_start_s", "video_end_s", "code", "verdict", "action",
    "decided_by", "offender_team", "offender_number", "victim_team", "victim_number", "advantage", "offence_code",
    "on_field", "model_verdict", "foul_probability", "note", "reason", "tag", "file", "file_time_s", "id",
)  # fmt: skip

# Where the list separator is a semicolon, a spreadsheet splits the line there, whatever the quotation marks say.
_CELL_START = r"(?:^|(?<=[;\t\r\n]))"
_FORMULA = r"""(?=[ "']*[=+\-@\uff1d\uff0b\uff0d\uff20])"""


def as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running the cell as a formula."""
    return re.sub(f"{_CELL_START}{_FORMULA}", "'", cell)


def as_typed(cell: str) -> str:
    return re.sub(f"{_CELL_START}'{_FORMULA}", "", cell) if "'" in cell else cell


def to_csv(match: Match, lines: Sequence[Line], clips: Mapping[str, str] | None = None) -> bytes:
    """`clips` adds a column that names each call's clip."""
    text = io.StringIO()
    writer = csv.DictWriter(text, HEADER if clips is None else (*HEADER, "clip"))
    writer.writeheader()
    for line in lines:
        call = line.call
        source = main_source_at(match.analysis.sources, call.time_s)
        row = {name: getattr(line, name, None) for name in HEADER} | {
            "video_time_s": f"{call.time_s:.2f}",
            "video_start_s": f"{line.start_s:.2f}",
            "video_end_s": f"{line.end_s:.2f}",
            "verdict": line.verdict.label,
            "foul_probability": f"{call.incident.foul_probability:.2f}" if call.incident else "",
            "file": file_name(source),
            "file_time_s": f"{call.time_s - source.offset_s:.2f}",
            "id": call.id,
        }
        if clips is not None:
            row["clip"] = clips.get(call.id)
        writer.writerow({name: as_text(cell) if isinstance(cell, str) else cell for name, cell in row.items()})
    return text.getvalue().encode("utf-8-sig", "replace")  # Excel needs the mark to read UTF-8
