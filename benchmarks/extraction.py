"""What extraction costs for each of MVFoul's real clips, and by extrapolation for the whole data set.

python -m benchmarks.extraction SHARED [--repeats N]

The sample's three actions are given N times with no cache, so from 22 on they go through the worker processes.
"""

import argparse
import os
import resource
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from foulsight.formats.mvfoul_folder import read_split
from foulsight.learn.few_labels import prior_findings
from foulsight.pipeline.extract import derive
from foulsight.rules.schema import load_sport

MVFOUL_CLIPS = 9000


def main(shared: Path, repeats: int) -> None:
    sport, examples = load_sport(), list(read_split(shared / "footage/mvfoul/Test").examples.values())

    def timed(name: str, copies: int, cache: Path | None, key: str = "") -> None:
        began_s, began_cpu_s = time.perf_counter(), sum(os.times()[:4])
        clips = sum(len(d.example.clips) for d in derive(examples * copies, sport, cache, prior_findings, key))
        wall_s, cpu_s = (time.perf_counter() - began_s) / clips, (sum(os.times()[:4]) - began_cpu_s) / clips
        minutes = MVFOUL_CLIPS * wall_s / 60
        print(f"{name:28}{clips:4} clips, each {cpu_s:.3f} CPU s and {wall_s:.3f} s: {minutes:5.1f} min for 9,000")

    with TemporaryDirectory() as cache:
        timed("Loading the networks too", 1, Path(cache))
        size = sum(path.stat().st_size for path in Path(cache).rglob("*.npz"))
        print(f"Cache: {size / sum(len(example.clips) for example in examples) / 1e3:.0f} kB a clip")
        timed("From the clips", repeats, None)
        timed("From cached duels", 1, Path(cache), "other rules")
        timed("From cached arrays", 1, Path(cache))
    peaks = (resource.getrusage(who).ru_maxrss >> 10 for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    print("Peak memory: {} MB in this process, and {} MB in the largest worker".format(*peaks))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--repeats", type=int, default=22)
    main(**vars(parser.parse_args()))
