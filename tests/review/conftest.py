import shutil

import pytest

from foulsight.domain.analysis import Source
from foulsight.review.server import serving
from foulsight.store import results
from tests.browser import chromium, open_page  # noqa: F401
from tests.made_up import analysis, counting_video, incident


@pytest.fixture(scope="session")
def counting(tmp_path_factory):
    return counting_video(tmp_path_factory.mktemp("video") / "match.mp4", seconds=12)


@pytest.fixture
def folder(tmp_path, counting):
    """Three incidents, ranked in time order: at 2, 5.2 and 8.4 s."""
    (tmp_path / "card").mkdir()
    path = str(shutil.copy(counting.path, tmp_path / "card"))
    source = Source(**vars(counting) | {"path": path})
    made = [incident(2 + 3.2 * rank, source=path, probability=0.9 - rank / 10) for rank in range(3)]
    (folder := tmp_path / "out").mkdir()
    results.save(folder, analysis(*made, sources=[source]))
    return folder


@pytest.fixture
def address(folder):
    with serving(folder, port=0) as address:
        yield address
