"""Simulated duels in MVFoul's layout."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from foulsight.domain.errors import InputError
from foulsight.domain.review import Call
from foulsight.export.targets import filling
from foulsight.formats import mvfoul
from foulsight.pipeline.judging import Progress, quietly
from foulsight.simulate.duels import Staged, stage_duel
from foulsight.simulate.filming import film
from foulsight.simulate.players import team_kits
from foulsight.simulate.sensing import keypoints_of, observe
from foulsight.simulate.views import HD, SMALL, Shot, shots_of
from foulsight.store.duel_files import DUEL_SUFFIX, write_duel, write_keypoints
from foulsight.video.writer import writing

MOST_ACTIONS = 100_000
ACTIONS_A_MATCH = 8  # about as in MVFoul
HELD_BACK = 0.15  # for each of Valid and Test
SMALL_SHARE = 0.4  # of matches


def simulated_action(seed: int, split: str, number: int) -> tuple[Staged, list[Shot], np.random.Generator]:
    """One action of a data set, whatever that set's size, and the generator that its noise is drawn from."""
    place = seed, mvfoul.SPLITS.index(split)
    match, rng = (
        np.random.default_rng([*place, 0, number // ACTIONS_A_MATCH]),
        np.random.default_rng([*place, 1, number]),
    )
    staged = stage_duel(rng, kits=team_kits(match))
    return staged, shots_of(staged, rng, SMALL if match.random() < SMALL_SHARE else HD), rng


def write_duels(
    out: Path, actions: int, seed: int = 0, video: bool = True, progress: Progress = quietly
) -> dict[str, int]:
    """Returns how many actions each split has. `out` must be new or empty, and is filled only on success."""
    if not len(mvfoul.SPLITS) <= actions <= MOST_ACTIONS:
        raise InputError(f"--actions {actions}: must be from {len(mvfoul.SPLITS)}, one a split, to {MOST_ACTIONS}.")
    held_back = max(round(HELD_BACK * actions), 1)
    counts, done = dict(zip(mvfoul.SPLITS, (actions - 2 * held_back, held_back, held_back), strict=True)), 0
    with filling(out) as scratch:
        for split, count in counts.items():
            folder, entries = scratch / split.title(), []
            for number in range(count):
                progress("Simulating duels", done, actions)
                staged, shots, rng = simulated_action(seed, split, number)
                for index, shot in enumerate(shots):
                    clip = folder / f"{mvfoul.clip_stem(number, index)}{'.mp4' if video else DUEL_SUFFIX}"
                    clip.parent.mkdir(parents=True, exist_ok=True)
                    if video:
                        with writing(clip, shot.size, mvfoul.FPS) as writer:
                            film(writer, staged.scene, shot)
                    else:
                        write_duel(clip, observe(staged, shot, rng))
                    write_keypoints(clip, keypoints_of(staged, shot))
                entries.append((_call(staged), len(shots), _truth(staged)))
                done += 1
            _annotate(folder, split, seed, entries)
    return counts


def _call(staged: Staged) -> Call:
    time_s = float(staged.scene.time_s[staged.contact])
    return Call("", None, None, staged.verdict, staged.action, time_s, time_s, time_s, None, None, None, None, False)


def _truth(staged: Staged) -> dict[str, str]:
    """The fields that an export must leave empty."""
    part = staged.impact.part
    by_leg = staged.action in ("tackling", "standing_tackling", "high_leg")
    return {
        "Contact": "With contact" if part else "Without contact",
        "Bodypart": ("Under body" if by_leg else "Upper body") if part else "",
        "Touch ball": "Yes" if staged.impact.ball_first else "No",
        "Labelled by": "simulation",
    }


def _annotate(folder: Path, split: str, seed: int, actions: Sequence[tuple[Call, int, dict[str, str]]]) -> None:
    calls = [(call, [mvfoul.Clip(call.time_s, 1.0)] * views) for call, views, _ in actions]
    document = json.loads(mvfoul.to_json(split, "", calls))
    for number, (entry, (_, _, truth)) in enumerate(zip(document["Actions"].values(), actions, strict=True)):
        entry.update(truth, UrlLocal=f"simulated/seed-{seed}/{split}-{number // ACTIONS_A_MATCH}")
    (folder / mvfoul.ANNOTATIONS).write_text(json.dumps(document, indent=1), encoding="utf-8")
