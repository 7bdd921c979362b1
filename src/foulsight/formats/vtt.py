"""WebVTT subtitles, which show the calls over the original video in any player."""

from collections.abc import Sequence
from html import escape

from foulsight.domain.analysis import Source
from foulsight.formats.entries import plain
from foulsight.formats.lines import Line
from foulsight.formats.times import timestamp


def to_vtt(lines: Sequence[Line], source: Source) -> bytes:
    """The cues that fall in `source`, on its own clock."""
    blocks = ["WEBVTT"]
    for line in sorted(lines, key=lambda line: line.start_s):
        start_s, end_s = max(0.0, line.start_s - source.offset_s), min(source.duration_s, line.end_s - source.offset_s)
        if end_s - start_s >= 0.001:
            # A blank line would end the cue, and "<" or "-->" would be read as markup.
            text = [escape(plain(part), quote=False) for part in (line.headline, line.note or line.reason) if part]
            blocks.append("\n".join((str(line.number), f"{timestamp(start_s)} --> {timestamp(end_s)}", *text)))
    return ("\n\n".join(blocks) + "\n").encode()
