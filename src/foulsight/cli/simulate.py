from typing import Annotated

import typer

from foulsight.cli import _options as options

app = typer.Typer()

ACTIONS, MINUTES = 20, 2.0


@app.command()
def simulate(
    output: options.Output,
    actions: Annotated[
        int | None, typer.Option(metavar="N", help=f"Duels, over Train, Valid and Test. [default: {ACTIONS}]")
    ] = None,
    video: Annotated[
        bool, typer.Option("--video/--no-video", help="Draw the duels, or write only what the networks would see.")
    ] = True,
    matches: Annotated[int | None, typer.Option(metavar="N", help="Untrimmed matches instead of duels.")] = None,
    minutes: Annotated[
        float | None, typer.Option(metavar="M", help=f"The length of each match. [default: {MINUTES:g}]")
    ] = None,
    hd: Annotated[bool, typer.Option("--hd", help="Draw matches at 720p, not 224p.")] = False,
    seed: Annotated[int, typer.Option(min=0, metavar="S", help="The same seed gives the same data.")] = 0,
) -> None:
    """Make labelled simulated data: duels in MVFoul's layout, or matches in SoccerNet's."""
    from foulsight.cli._terminal import progress_bar
    from foulsight.domain.errors import InputError
    from foulsight.simulate.dataset import write_duels
    from foulsight.simulate.matches import write_matches

    if matches is None and (minutes is not None or hd):
        raise InputError("--minutes and --hd are for matches. Add --matches N.")
    if matches is not None and (actions is not None or not video):
        raise InputError("--actions and --no-video are for duels, and cannot go with --matches.")
    with progress_bar() as progress:
        if matches is None:
            counts = write_duels(output, ACTIONS if actions is None else actions, seed, video, progress)
            made = "Simulated actions: " + ", ".join(f"{split} {count}" for split, count in counts.items())
        else:
            fouls = write_matches(output, matches, MINUTES if minutes is None else minutes, seed, hd, progress)
            made = f"Simulated matches: {matches}. Fouls: {fouls}"
    typer.echo(f"{made}. They are in {output}")
