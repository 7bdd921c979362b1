"""`report.html`: the model's findings, in a page that opens from disk."""

import base64
import zlib
from dataclasses import replace
from pathlib import Path
from typing import Any

from foulsight.domain.analysis import Analysis, Incident, Source
from foulsight.domain.review import merge
from foulsight.report import content
from foulsight.report.clips import CLIPS, Progress, plan, prune_clips, write_clips
from foulsight.report.html import SHARED_SCRIPTS, render
from foulsight.report.risk import RiskCurves
from foulsight.store.reviews import load_match

__all__ = ["prune_clips", "render_report"]


def render_report(analysis: Analysis, folder: Path, progress: Progress | None = None) -> str:
    """Cut the clips into `folder` and return the page. Of the reviews, it uses only team names and periods."""
    match = load_match(folder, analysis)
    match = replace(match, calls=merge(analysis.incidents, (), match.teams, analysis.duration_s))
    write_clips(analysis, folder, match.path_of, progress)
    sources = {source.path: source for source in analysis.sources}
    calls = {call.id: call for call in match.calls}
    rows = [
        content.row(calls[incident.id], match) | {"clips": _clips(incident, sources)} for incident in analysis.incidents
    ]
    curves, in_time_order = RiskCurves(folder, analysis), sorted(analysis.incidents, key=lambda each: each.time_s)
    return render(
        "report.html",
        (*SHARED_SCRIPTS, "report.js"),
        match=content.overview(match) | {"calls": rows},
        evidence={incident.id: _packed(curves.with_risk(incident)) for incident in in_time_order},
        fouls=len(analysis.fouls),
    )


def _clips(incident: Incident, sources: dict[str, Source]) -> list[dict[str, Any]]:
    clips = []
    for view in incident.views:
        source = sources[view.source]
        clip = plan(view, source)
        box = [side / whole for side, whole in zip(clip.box_px, (source.width, source.height) * 2, strict=True)]
        first_s = clip.frames.start / clip.rate_hz
        clips.append({"url": f"{CLIPS}/{clip.name}", "origin_s": first_s, "fps": clip.rate_hz, "box": box})
    return clips


def _packed(evidence: bytes) -> str:
    """Skeletons are most of a report's size. Packed, they are a quarter of it, and only the one on show is parsed."""
    return base64.b64encode(zlib.compress(evidence, 4)).decode()
