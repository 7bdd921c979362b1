import errno

import pytest

from foulsight.store.files import replacing


def test_a_full_disk_names_the_file_and_keeps_the_old_one(tmp_path):
    (path := tmp_path / "fouls.csv").write_text("old")
    with pytest.raises(OSError, match=r"No space.*fouls\.csv"), replacing(path) as scratch:
        scratch.write_text("ne")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
