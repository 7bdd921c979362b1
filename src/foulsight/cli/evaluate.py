from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(name="evaluate", help="Score predictions against labels.", no_args_is_help=True)


@app.command()
def spotting(
    labels: Annotated[Path, typer.Argument(help="A SoccerNet Labels-v2.json, or a folder of matches.")],
    predictions: Annotated[Path, typer.Argument(help="A results_spotting.json, or a folder of matches.")],
    label: Annotated[str, typer.Option(help="The kind of event to score.")] = "Foul",
    tolerance: Annotated[
        int, typer.Option(min=1, max=600, metavar="SECONDS", help="For recall: a call counts within half of this.")
    ] = 5,
    as_json: Annotated[bool, typer.Option("--json", help="Print the scores as JSON.")] = False,
) -> None:
    """Tight and loose average precision for fouls, and recall against false calls per match."""
    import json
    from dataclasses import asdict

    from foulsight.evaluate.spotting import score_files

    scores = score_files(labels, predictions, label, tolerance)
    if left_out := scores.matches_without_predictions:
        typer.echo(f"Labelled matches left out for want of predictions: {len(left_out)} ({left_out[0]}...)", err=True)
    if as_json:
        typer.echo(json.dumps(asdict(scores), indent=2))
        return
    typer.echo(f"{label}: {scores.events} labelled, {scores.events_shown} of them shown. Matches: {scores.matches}.\n")
    typer.echo("Average precision      all   shown")
    typer.echo(f"tight (1-5 s)       {scores.tight_ap:6.1%}  {scores.tight_ap_shown:6.1%}")
    typer.echo(f"loose (5-60 s)      {scores.loose_ap:6.1%}  {scores.loose_ap_shown:6.1%}\n")
    typer.echo(f"False calls per match   recall within {tolerance / 2:g} s   found   at confidence")
    for point in scores.operating_points:
        threshold = "-" if point.threshold is None else f"{point.threshold:.3f}"
        typer.echo(f"at most {point.budget_per_match:<13} {point.recall:21.1%} {point.found:7} {threshold:>15}")
