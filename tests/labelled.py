"""Made-up labelled data: MVFoul folders of skeleton files, and analyses of matches with known duels."""

import json
from dataclasses import replace

import numpy as np

import foulsight
from foulsight.domain.review import blank_review
from foulsight.domain.stretch import Stretch
from foulsight.learn.saving import made_with, saving_model
from foulsight.pipeline import observer
from foulsight.referee.model import RefereeConfig
from foulsight.referee.prior import Weights
from foulsight.rules.schema import load_sport
from foulsight.store import reviews
from foulsight.store.duel_files import write_duel
from foulsight.video.writer import writing
from tests import duels

BETWEEN_DUELS_S = 10


def label(action="Tackling", offence="Offence", severity="1.0", **more):
    return {"Action class": action, "Offence": offence, "Severity": severity, **more}


def write_json(path, actions, split="test"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"Set": split, "Actions": dict(enumerate(actions))}), encoding="utf-8")
    return path


def at(duel, contact_s):
    by_s = contact_s - duel.met_s
    return replace(duel, met_s=contact_s, shot_s=duel.shot_s + by_s, time_s=duel.time_s + by_s)


def write_split(folder, labels, views=None):
    """`views` has each action's duels; None is a view that shows none. By default each has one sliding tackle."""
    write_json(folder / "annotations.json", labels)
    for number, seen in enumerate(views or [[duels.late_slide()]] * len(labels)):
        (folder / f"action_{number}").mkdir()
        for index, duel in enumerate(seen):
            write_duel(folder / f"action_{number}" / f"clip_{index}.npz", duel and at(duel, 3.0))
    return folder


def varied_duel(random):
    shapes = (duels.UPRIGHT, duels.KICKING, duels.LUNGING, duels.LYING, duels.ARM_OUT)
    first = duels.arrives(random.uniform(-0.45, -0.3), shapes[random.integers(len(shapes))], random.uniform(1, 3.5))
    second = duels.falls() if random.random() < 0.7 else duels.still(0)
    return duels.duel(first, second, height_px=random.uniform(60, 120))


def analysed_match(folder, count, seed, monkeypatch):
    """`analyze` on a blank video in which the vision stages find `count` made-up duels, and nothing else."""
    random, video = np.random.default_rng(seed), folder.with_suffix(".mp4")
    with writing(video, (64, 36), 1) as writer:
        for second in range(BETWEEN_DUELS_S * count):
            writer.add(second, np.full((36, 64, 3), 40 + 10 * seed, np.uint8))
    found = [at(varied_duel(random), BETWEEN_DUELS_S * (number + 0.5)) for number in range(count)]

    def stream(*_):
        yield Stretch([], found, [], np.inf, BETWEEN_DUELS_S * count, True)

    with monkeypatch.context() as patched:
        patched.setattr(observer, "stream", stream)
        return foulsight.analyze(video, folder, report=False)


def refitted_model(folder, search_shift=0, **changes):
    """A model's folder, with some of the prior's weights changed."""
    sport = load_sport()
    weights = Weights.of(sport)._replace(**{name: np.array(values, float) for name, values in changes.items()})
    config = RefereeConfig(kind="prior", sport=sport, search_shift=search_shift, made_with=made_with(sport))
    with saving_model(folder, config, weights._asdict(), "", {}):
        return folder


def review(folder, analysis, incident, **said):
    reviews.change_review(folder, analysis.sources, blank_review(incident), said)
