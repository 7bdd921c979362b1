"""Does a skeleton-only referee, trained on simulated duels and real pictures, beat the prior on real footage?

python -m benchmarks.referee_footage DATA WORK SHARED

DATA and WORK are as for benchmarks.referee. The model is left in WORK/model. No real clip is trained or chosen on.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

import foulsight
from benchmarks.footage import clips
from benchmarks.referee import SPORT, splits_of
from foulsight.domain.duel import Duel
from foulsight.domain.examples import Example
from foulsight.learn.referee.assessment import UNKNOWN
from foulsight.learn.referee.presets import PRESETS
from foulsight.learn.referee.run import Run
from foulsight.learn.referee.samples import Sample
from foulsight.learn.referee.train import FULL, save
from foulsight.learn.vision.packs import read_pictures
from foulsight.physics.motion import SEEN_CONFIDENCE
from foulsight.pipeline.judging import Settings
from foulsight.referee.evidence import Evidence
from foulsight.referee.prior import decide
from foulsight.video.frame import Frame
from foulsight.vision.still import duel_in

HEIGHT_PX, SURE = 150, 0.7


def geometry_of(duel: Duel) -> Duel:
    """The two classes of picture come from different sources, which size and confidence would give away."""
    zoom = HEIGHT_PX / duel.height_px.mean()
    joints = np.concatenate([duel.joints[..., :2] * zoom, SURE * (duel.joints[..., 2:] > SEEN_CONFIDENCE)], axis=-1)
    scaled = {name: getattr(duel, name) * zoom for name in ("boxes", "height_px", "ball", "frame_size")}
    return replace(duel, joints=joints, scores=np.full_like(duel.scores, SURE), **scaled)


def pictures(pack: Path) -> Iterator[Sample]:
    pitch = Settings.of(None).pitch
    for index, (picture, foul) in enumerate(zip(read_pictures(pack), np.load(pack)["foul"], strict=True)):
        if duel := duel_in(Frame.from_rgb(picture), pitch):
            verdict = decide([Evidence.of(0, geometry_of(duel), SPORT)])
            sample = Sample.of(Example(f"picture/{index}", "pictures", "train", ()), verdict)
            yield replace(sample, labels=np.array([int(foul), UNKNOWN, UNKNOWN]))


def main(data: Path, work: Path, shared: Path) -> None:
    (train, valid, test), stills = splits_of(data, work), list(pictures(shared / "packs/scenes_stills.npz"))
    train, recipe = train + stills, replace(PRESETS["default"], encoder=None)
    run = Run.untrained(train, SPORT, recipe, None).trained(train, valid, work / "checkpoints")
    notes = [f"All are simulated duels, but for {len(stills)} real pictures in Train, labelled only foul or fair."]
    print(
        *notes,
        *save({FULL: run}, {"train": train, "valid": valid, "test": test}, None, notes, work / "model"),
        sep="\n",
    )

    totals = {"prior": Counter(), "network": Counter()}
    for clip in (clip for clip in clips(shared, work / "footage") if not clip.mirrored):
        for counts, model in zip(totals.values(), (None, work / "model"), strict=True):
            counts.update(
                clip.score(foulsight.analyze(clip.path, work / "footage" / clip.name, report=False, model=model))
            )
    print("\n| On real footage | Prior | Network |\n|---|---|---|")
    for name in totals["prior"] | totals["network"]:
        print(f"| {name} | {totals['prior'][name]:.0f} | {totals['network'][name]:.0f} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    for name in ("data", "work", "shared"):
        parser.add_argument(name, type=Path)
    main(**vars(parser.parse_args()))
