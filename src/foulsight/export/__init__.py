"""A reviewed analysis in other tools' formats, and as clips."""

from foulsight.export.exporting import Exported, export

__all__ = ["Exported", "export"]
