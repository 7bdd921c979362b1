import pytest

from foulsight.domain.errors import InputError
from foulsight.store import models

CONFIG = models.Config(format=models.FORMAT, task="test", made_with={})


def write(folder, *names, fail=False):
    with models.writing(folder, CONFIG) as scratch:
        for name in names:
            (scratch / name).write_text(name)
        if fail:
            raise KeyboardInterrupt


def listed(folder):
    return sorted(path.name for path in folder.iterdir())


def test_a_new_model_replaces_the_old_ones_files_and_keeps_the_users(tmp_path):
    write(tmp_path / "model", "encoder.bin", "curves.png")
    (tmp_path / "model/notes.txt").write_text("mine")
    write(tmp_path / "model", "weights.safetensors")
    assert listed(tmp_path / "model") == ["config.json", "notes.txt", "weights.safetensors"]
    assert list(models.read_config(tmp_path / "model", "test", models.Config).files) == ["weights.safetensors"]
    assert listed(tmp_path) == ["model"]


def test_an_interrupted_write_leaves_the_old_model(tmp_path):
    write(tmp_path / "model", "old.bin")
    with pytest.raises(KeyboardInterrupt):
        write(tmp_path / "model", "new.bin", fail=True)
    assert listed(tmp_path) == ["model"] and listed(tmp_path / "model") == ["config.json", "old.bin"]


def test_another_programs_folder_is_not_replaced(tmp_path):
    (tmp_path / "config.json").write_text('{"model_type": "dinov2"}')
    with pytest.raises(InputError, match="not a foulsight model"):
        write(tmp_path, "weights.safetensors")
    assert listed(tmp_path) == ["config.json"]
