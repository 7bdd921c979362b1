"""Training curves and confusion matrices as PNG files. Without matplotlib, nothing is drawn."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from foulsight.domain.arrays import IntArray

INCHES, DOTS_PER_INCH = 4.2, 120


def curves(
    path: Path, panels: Mapping[str, Mapping[str, Sequence[float]]], x_label: str = "Epoch", best: int | None = None
) -> bool:
    """A panel for each title, with a line for each name. Points count from 1, as does `best`, the one that was kept."""
    if not (figure := _figure(len(panels) * INCHES, 0.8 * INCHES)):
        return False
    names = list(dict.fromkeys(name for lines in panels.values() for name in lines))
    for axes, (title, lines) in zip(figure.subplots(1, len(panels), squeeze=False)[0], panels.items(), strict=True):
        for name, values in lines.items():
            marker = "." if len(values) < 40 else ""
            axes.plot(np.arange(len(values)) + 1, values, color=f"C{names.index(name)}", marker=marker, label=name)
        if best is not None:
            axes.axvline(best, color="grey", linestyle=":", label="kept")
        axes.set(title=title, xlabel=x_label)
        axes.xaxis.get_major_locator().set_params(integer=True, min_n_ticks=1)
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(alpha=0.2)
        if lines:
            axes.legend(frameon=False)
    return _saved(figure, path)


def confusion(path: Path, panels: Mapping[str, tuple[IntArray, Sequence[str]]]) -> bool:
    """A panel for each title, from its counts as [true, called] and its classes' names. Shades are shares of a row."""
    widths = [2 + 0.45 * len(names) for _, names in panels.values()]
    if not (figure := _figure(sum(widths), max(widths))):
        return False
    row = figure.subplots(1, len(panels), squeeze=False, width_ratios=[len(names) for _, names in panels.values()])[0]
    for axes, (title, (counts, names)) in zip(row, panels.items(), strict=True):
        shares = counts / np.maximum(np.sum(counts, axis=1, keepdims=True), 1)
        axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
        for (true, called), count in np.ndenumerate(counts):
            if count:
                colour = "white" if shares[true, called] > 0.55 else "black"
                axes.text(called, true, f"{count:.0f}", ha="center", va="center", color=colour)
        # A class's name is the user's text, where a dollar sign does not start a formula.
        axes.set_xticks(range(len(names)), names, rotation=40, ha="right", rotation_mode="anchor", parse_math=False)
        axes.set_yticks(range(len(names)), names, parse_math=False)
        axes.set(title=title, xlabel="Called", ylabel="Labelled")
    return _saved(figure, path)


def confusion_counts(truth: IntArray, called: IntArray, classes: int) -> IntArray:
    """[true, called]. A negative `truth` is an example with no label."""
    return np.bincount((truth * classes + called)[truth >= 0], minlength=classes**2).reshape(classes, classes)


def _figure(width: float, height: float) -> Any:
    try:
        from matplotlib.figure import Figure
    except ImportError:
        return None
    return Figure((width, height), DOTS_PER_INCH, layout="constrained")


def _saved(figure: Any, path: Path) -> bool:
    figure.savefig(path, metadata={"Software": None}, bbox_inches="tight")
    return True
