import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    if not (SHARED / "footage").is_dir():
        pytest.skip("needs the real footage and samples in ../shared, which are not part of the project")
    return SHARED


@pytest.fixture(scope="session")
def ffmpeg():
    """Runs the ffmpeg program, to make videos that our own writer never would, and returns its last argument."""
    if not shutil.which("ffmpeg"):
        pytest.skip("needs the ffmpeg program to make its test video")

    def run(*arguments):
        subprocess.run(["ffmpeg", "-v", "error", "-y", *map(str, arguments)], check=True)
        return arguments[-1]

    return run


@pytest.fixture(scope="session")
def passage(tmp_path_factory):
    """The demo's simulated video, and the truth about its clean tackle and its foul."""
    from foulsight.simulate.passage import write_passage

    path = tmp_path_factory.mktemp("passage") / "passage.mp4"
    return path, write_passage(path)


@pytest.fixture(scope="session")
def foul_clip(passage, ffmpeg, tmp_path_factory):
    """Five seconds of the passage, with the foul at 2.6 s."""
    path = tmp_path_factory.mktemp("foul") / "foul.mp4"
    return ffmpeg("-ss", 4.4, "-t", 5, "-i", passage[0], "-vf", "scale=854:480", "-preset", "veryfast", "-g", 25, path)
