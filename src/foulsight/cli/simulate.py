from typing import Annotated

import typer

from foulsight.cli import _options as options

app = typer.Typer()


@app.command()
def simulate(
    output: options.Output,
    actions: Annotated[int, typer.Option(metavar="N", help="How many duels, over Train, Valid and Test.")] = 20,
    seed: Annotated[int, typer.Option(min=0, metavar="S", help="The same seed gives the same data.")] = 0,
    video: Annotated[
        bool,
        typer.Option("--video/--no-video", help="Draw clips, or write only what the networks would see: far faster."),
    ] = True,
) -> None:
    """Make labelled simulated duels, in MVFoul's layout."""
    from foulsight.cli._terminal import progress_bar
    from foulsight.simulate.dataset import write_duels

    with progress_bar() as progress:
        counts = write_duels(output, actions, seed, video, progress)
    typer.echo(f"Simulated actions in {output}: {', '.join(f'{split} {count}' for split, count in counts.items())}.")
