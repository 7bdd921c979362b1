import math
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from foulsight.cli import _options as options

if TYPE_CHECKING:
    from foulsight.domain.match_time import Period

app = typer.Typer()

Texts = list[str] | None


@app.command()
def analyze(
    videos: Annotated[list[Path], typer.Argument(metavar="VIDEO...", help="Several get a subfolder each.")],
    output: options.Output,
    report: options.Report = True,
    rules: options.Rules = None,
    model: options.Model = None,
    pitch: options.PitchOutline = "",
    speed: options.Speed = None,
    start: Annotated[str, typer.Option(metavar="TIME", help="Begin here, such as 2:30.")] = "0",
    end: Annotated[str | None, typer.Option(metavar="TIME", help="Stop here.")] = None,
    join: Annotated[bool, typer.Option("--join", help="The videos are one match, in the order given.")] = False,
    period: Annotated[Texts, typer.Option(metavar="N=KICKOFF[-END]", help="A period, such as 2=50:10-1:38:00.")] = None,
    view: Annotated[Texts, typer.Option(metavar="FILE[@TIME]", help="Another camera, and when it starts.")] = None,
    events: Annotated[Path | None, typer.Option(metavar="FILE", help="Judge only the moments tagged here.")] = None,
    code: Annotated[Texts, typer.Option(help="With --events, keep only tags with this code.")] = None,
    as_json: options.Json = False,
) -> None:
    """Find and judge the fouls in untrimmed video. Run it again to resume."""
    import foulsight
    from foulsight.cli._terminal import progress_bar, show
    from foulsight.video.reader import Video

    length_s = sum(Video.open(video).duration_s for video in videos)  # a bad file stops the run before any work
    several = len(videos) > 1 and not join
    if several and (period or view or events):
        raise foulsight.InputError("--period, --view and --events describe one match. Give one video, or add --join.")
    if code and not events:
        raise foulsight.InputError("--code chooses among the tags of --events, which is missing.")
    periods, tags = [_period(text) for text in period or ()], None
    if events:
        from foulsight.formats.events import read_events

        tags = read_events(events, code or (), {each.number: each.start_s for each in periods}, length_s)
    jobs = list(zip([[video] for video in videos], _subfolders(videos, output), strict=True)) if several else []
    for files, folder in jobs or [(videos, output)]:
        with options.resumable(), progress_bar() as progress:
            analysis = foulsight.analyze(
                files,
                folder,
                report=report,
                rules=rules,
                model=model,
                pitch=options.corners(pitch),
                speed=speed,
                start_s=options.seconds("--start", start),
                end_s=options.seconds("--end", end) if end else math.inf,
                views=[_view(text) for text in view or ()],
                tags=tags,
                periods=periods,
                progress=progress,
            )
        show(analysis, folder, as_json)


def _subfolders(videos: list[Path], output: Path) -> list[Path]:
    """Named after the videos. Namesakes are told apart by their contents, so that their order does not matter."""
    from foulsight.store.files import fingerprint

    names = [video.stem.rstrip(". ") for video in videos]  # Windows drops these from the end of a folder's name
    folded = [name.casefold() for name in names]
    return [
        output / (name if name and folded.count(name.casefold()) == 1 else f"{name}-{fingerprint(video)[:6]}")
        for video, name in zip(videos, names, strict=True)
    ]


def _period(text: str) -> "Period":
    from foulsight import InputError, Period

    number, _, times = text.partition("=")
    if not number.strip().isdecimal() or not times:
        raise InputError(f"--period {text}: write the period and its kick-off, such as 2=50:10 or 2=50:10-1:38:00.")
    start, _, end = times[1:].partition("-")  # the kick-off is negative if the recording began after it
    end_s = options.seconds("--period", end) if end else None
    return Period(int(number), options.seconds("--period", times[0] + start), end_s)


def _view(text: str) -> str | tuple[str, float]:
    path, at, offset = text.rpartition("@")
    return (path, options.seconds("--view", offset)) if at and not Path(text).exists() else text
