"""Sportscode XML, which Hudl, Nacsport and LongoMatch also use. Its times are seconds on the video's timeline."""

import math
from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, SubElement, TreeBuilder, XMLParser, indent, tostring

from foulsight.domain.errors import InputError
from foulsight.domain.match import Match
from foulsight.formats.entries import Entry, plain
from foulsight.formats.lines import Line
from foulsight.formats.reading import read_bytes
from foulsight.formats.times import LONGEST_S, parse_time


class _Builder(TreeBuilder):
    """Names in lower case, without a namespace. No DTD: its entities can make a small file enormous."""

    def start(self, tag: str, attrs: dict[str, str]) -> Element:
        return super().start(tag.rpartition("}")[2].lower(), attrs)

    def end(self, tag: str) -> Element:
        return super().end(tag.rpartition("}")[2].lower())

    def doctype(self, *_: str | None) -> None:
        raise ParseError("it declares a document type")


def read_entries(path: Path) -> list[Entry]:
    parser = XMLParser(target=_Builder())
    try:
        parser.feed(read_bytes(path).lstrip(b" \r\n\t"))
        root = parser.close()
    except (ParseError, LookupError, ValueError) as error:
        raise InputError(f"{path}: is not Sportscode XML ({error}).") from None
    if next(root.iter("all_instances"), None) is None:
        raise InputError(f"{path}: is not Sportscode XML (it has no ALL_INSTANCES).")
    entries = []
    for number, instance in enumerate(root.iter("instance"), 1):
        try:
            entries.append(_entry(instance))
        except ValueError as error:
            raise InputError(f"{path}: instance {number}: {error}.") from None
    return entries


def _entry(instance: Element) -> Entry:
    def text(parent: Element, name: str) -> str:
        return plain(parent.findtext(name) or "")

    for name in ("start", "end", "code"):
        if not text(instance, name) or len(instance.findall(name)) > 1:
            raise ValueError(f"needs one {name}")
    start_s, end_s = _seconds(text(instance, "start")), _seconds(text(instance, "end"))
    if end_s < start_s:
        raise ValueError(f"ends at {end_s:g} s, before it starts at {start_s:g} s")
    labels = (": ".join(filter(None, (text(one, "group"), text(one, "text")))) for one in instance.findall("label"))
    return Entry(
        text(instance, "code"), start_s, end_s, "; ".join(filter(None, (*labels, text(instance, "free_text"))))
    )


def _seconds(text: str) -> float:
    """A lead time can put a start before the video's, so a plain number may be negative."""
    try:
        time_s = float(text)
    except ValueError:
        return parse_time(text)
    return time_s if math.isfinite(time_s) and abs(time_s) <= LONGEST_S else parse_time(text)


def to_xml(match: Match, lines: Sequence[Line]) -> bytes:
    """A row for each team's fouls, in its shirt colour. All else about a call is in its labels."""
    root = Element("file")
    instances, rows = SubElement(root, "ALL_INSTANCES"), SubElement(root, "ROWS")
    colours = {}
    for line in lines:
        start, end = f"{line.start_s:.3f}", f"{line.end_s:.3f}"
        instance = _add(instances, "instance", ID=str(line.number), start=start, end=end, code=line.code)
        labels = {
            "Verdict": line.verdict.label,
            "Action": line.action,
            "Team": line.offender_team,
            "Offender": line.offender if line.offender_number else "",
            "Victim": plain(f"{line.victim_team} {line.victim_number}") if line.victim_number else "",
            "Period": str(line.period or ""),
            "Match time": line.match_time,
            "Decided by": line.decided_by,
            "On field": line.on_field,
            "Advantage": line.advantage,
            "Offence code": line.offence_code,
            "Tag": line.tag,
        }
        for group, label in labels.items():
            if label:
                _add(instance, "label", group=group, text=label)
        if line.note:
            SubElement(instance, "free_text").text = line.note
        colours[line.code] = line.team.colour if line.team and line.call.is_offence else line.verdict.colour
    for code, colour in sorted(colours.items()):
        red, green, blue = (str(257 * part) for part in bytes.fromhex(colour[1:]))  # 16 bits each
        _add(rows, "row", code=code, R=red, G=green, B=blue)
    indent(root, space="")
    return tostring(root, "utf-8", xml_declaration=True)


def _add(parent: Element, name: str, **children: str) -> Element:
    element = SubElement(parent, name)
    for child, text in children.items():
        SubElement(element, child).text = text
    return element
