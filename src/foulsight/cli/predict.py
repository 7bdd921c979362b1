from pathlib import Path
from typing import Annotated

import typer

from foulsight.cli import _options as options

app = typer.Typer(name="predict", help="Answer a benchmark.", no_args_is_help=True)

NOTES_SHOWN = 10


@app.command()
def mvfoul(
    data: Annotated[Path, typer.Argument(metavar="DATA", help="An MVFoul folder, or one split of it.")],
    output: Annotated[Path, typer.Option("-o", "--output", metavar="FILE", help="The predictions, as JSON.")],
    split: Annotated[
        str | None, typer.Option(metavar="NAME", help="train, valid, test or challenge. [default: test]")
    ] = None,
    model: options.Model = None,
    rules: options.Rules = None,
    cache: options.Cache = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the coverage as JSON.")] = False,
) -> None:
    """Predict every action of a SoccerNet-MVFoul split. Run it again to resume."""
    import json
    from dataclasses import asdict

    from foulsight.cli._terminal import progress_bar
    from foulsight.pipeline.extract import default_cache
    from foulsight.pipeline.predict import predict_mvfoul

    with options.resumable(), progress_bar() as progress:
        cache = cache or default_cache()
        done = predict_mvfoul(data, output, split=split, model=model, rules=rules, cache=cache, progress=progress)
    for note in done.notes[:NOTES_SHOWN]:
        typer.echo(note, err=True)
    if len(done.notes) > NOTES_SHOWN:
        typer.echo(f"... and {len(done.notes) - NOTES_SHOWN} more, which --json lists.", err=True)
    if as_json:
        typer.echo(json.dumps(asdict(done), indent=2))
        return
    typer.echo(f"Wrote {output}: all {done.actions} actions of {done.split.title()}.")
    typer.echo(
        f"Coverage: a duel in {done.with_duel} actions ({done.with_duel / done.actions:.0%}), "
        f"with both skeletons in {done.with_skeletons}; a duel in {done.clips_with_duel} of {done.clips} clips."
    )
    if done.with_duel < done.actions:
        typer.echo(f"Actions with no duel, which got the commonest answer: {done.actions - done.with_duel}.")
