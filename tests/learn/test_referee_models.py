# ruff: noqa: E402
import json
import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

torch = pytest.importorskip("torch")

from typer.testing import CliRunner

from foulsight.cli import build
from foulsight.domain.errors import InputError
from foulsight.domain.examples import Example
from foulsight.learn.referee.encoder import FrameEncoder
from foulsight.learn.referee.presets import Recipe
from foulsight.learn.referee.run import Run
from foulsight.learn.referee.samples import Sample, _kept, pose_examples
from foulsight.learn.referee.train import FULL, save
from foulsight.learn.schedule import Schedule
from foulsight.learn.vision.losses import OKS_SIGMAS, PERSON_AREA
from foulsight.referee.evidence import Evidence
from foulsight.referee.looks import crops_of
from foulsight.referee.model import load_model
from foulsight.referee.prior import decide
from foulsight.rules.schema import load_sport
from foulsight.simulate.duels import stage_duel
from foulsight.simulate.filming import film
from foulsight.simulate.motion import FPS
from foulsight.simulate.sensing import keypoints_of, observe
from foulsight.simulate.views import replay
from foulsight.video.reader import Video
from foulsight.video.writer import writing
from foulsight.vision.runtime import network

RECIPE = Recipe(Schedule(epochs=6, batch=20, learning_rate=1e-2, weight_decay=0.0), encoder=None, min_examples=1)


def command(*arguments):
    return CliRunner().invoke(build(), list(map(str, arguments)), catch_exceptions=False).stdout


def saved(run, samples, folder, encoder=None):
    save({FULL: run}, {"train": samples, "valid": [], "test": []}, encoder, [], folder)
    return load_model(folder, run.sport)


def assert_same(verdict, run, sample):
    ours = run.chances([sample])
    weights, calibrated = run.outputs([sample], ["view_weights", "calibrated"]).values()
    assert verdict.foul_probability == pytest.approx(ours.offence[0, 1], abs=1e-3)
    assert verdict.sanctions == pytest.approx(ours.sanctions[0], abs=1e-3)
    assert verdict.actions == pytest.approx(ours.actions[0], rel=3e-3)
    assert verdict.attention.action_views == pytest.approx(weights[0, 0], abs=1e-3)
    assert verdict.attention.severity_views == pytest.approx(weights[0, 1], abs=1e-3)
    assert verdict.attention.calibrated == calibrated[0]


@pytest.fixture(scope="module")
def filmed(sport, tmp_path_factory):
    """A simulated close-up: its video, its keypoint truth, and the prior's verdict on it."""
    generator, path = np.random.default_rng(3), tmp_path_factory.mktemp("filmed") / "clip_0.mp4"
    staged = stage_duel(generator, "standing_tackling")
    shot = replay(staged, generator, (320, 180))
    with writing(path, shot.size, FPS) as writer:
        film(writer, staged.scene, shot)
    view = Evidence.of(0, observe(staged, shot, generator), sport, speed=1.0)
    return Video.open(path), keypoints_of(staged, shot), decide([view])


@pytest.fixture(scope="module")
def model(samples, sport, tmp_path_factory):
    run, folder = (
        Run.untrained(samples, sport, RECIPE, None).trained(samples, samples),
        tmp_path_factory.mktemp("model"),
    )
    with torch.no_grad():  # a field that disagrees with the query on some incidents, so that calibration runs
        run.network.referee.field.score[-1].bias += 3
    saved(run, samples, folder)
    return run, folder


def test_exported_it_equals_pytorch_for_any_number_of_views(model, incidents, samples, sport):
    run, folder = model
    verdicts = [load_model(folder, sport).correct(verdict) for _, verdict in incidents]
    for verdict, sample in zip(verdicts, samples, strict=True):
        assert_same(verdict, run, sample)
        assert verdict.attention.joints.sum(axis=(1, 2)) == pytest.approx(1)
    assert {verdict.attention.calibrated for verdict in verdicts} == {False, True}


def test_the_ablated_parts_export_too(incidents, samples, sport, tmp_path):
    recipe = RECIPE.ablated("no field").ablated("one query").ablated("max view pooling").ablated("no rule bias")
    run = Run.untrained(samples, sport, recipe, None).trained(samples[:5], [])
    assert_same(saved(run, samples, tmp_path).correct(incidents[1][1]), run, samples[1])


def test_of_more_than_four_views_it_weighs_the_clearest_four(model, incidents, sport):
    wide, close, middling = incidents[2][1].views
    verdict = load_model(model[1], sport).correct(decide([close, wide, middling, close, middling]))
    assert (verdict.weights > 1e-6).tolist() == [True, False, True, True, True]


def test_a_model_runs_without_pytorch(model):
    script = """import sys
sys.modules["torch"] = None
from foulsight.referee.evidence import Evidence
from foulsight.referee.model import load_model
from foulsight.referee.prior import decide
from foulsight.rules.schema import load_sport
from tests.duels import late_slide
sport = load_sport()
assert load_model(sys.argv[1], sport).correct(decide([Evidence.of(0, late_slide(), sport)])).attention"""
    subprocess.run([sys.executable, "-c", script, model[1]], check=True)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda folder: shutil.rmtree(folder), "no such folder"),
        (lambda folder: (folder / "config.json").unlink(), "holds no config.json"),
        (lambda folder: (folder / "config.json").write_text('{"model_type": "bert"}'), "not a foulsight model"),
        (lambda folder: (folder / "referee.bin").write_bytes(b"cut"), "referee.bin: is damaged"),
        (lambda folder: (folder / "referee.xml").unlink(), "referee.xml: is missing"),
        ({"format": 2}, "format 2"),
        ({"task": "forecaster"}, "is a forecaster model"),
        ({"wiring": None}, "does not describe"),
        ({"sport": load_sport().model_dump() | {"name": "futsal"}}, "other rules"),
    ],
)
def test_a_wrong_or_broken_folder_is_named(spoil, message, model, sport, tmp_path):
    folder = shutil.copytree(model[1], tmp_path / "model")
    if isinstance(spoil, dict):
        config = folder / "config.json"
        config.write_text(json.dumps(json.loads(config.read_text()) | spoil))
    else:
        spoil(folder)
    with pytest.raises(InputError, match=message):
        load_model(folder, sport)


def test_crops_reach_the_exported_encoder_and_graph_as_in_training(filmed, samples, sport, tiny_encoder, tmp_path):
    video, _, verdict = filmed
    encoder, recipe = FrameEncoder(tiny_encoder, 42), replace(RECIPE, unfreeze=True, pretrained_rate=1e-2)

    def with_crops(sample, crops):
        arrays = {"crops": crops, "pictured": np.ones(len(crops), bool)}
        return replace(sample, stored={"pictures": _kept(tmp_path, arrays)})

    crops = crops_of(verdict.views[0], video, 42)[None]
    own = with_crops(Sample.of(Example("", "", "train", (), "red", "dive"), verdict), crops)
    train = [own, *(with_crops(sample, 0 * crops) for sample in samples[::3])]
    run = Run.untrained(train, sport, recipe, encoder).trained(train, [])
    model = saved(run, train, tmp_path / "model", encoder)
    assert run.network.encoder.fingerprint() != encoder.fingerprint()
    assert_same(model.correct(verdict, [video]), run, own)
    assert np.abs(np.log(model.correct(verdict, [video]).actions / model.correct(verdict).actions)).max() > 0.02


def test_the_oks_term_falls_on_keypoint_truth_and_the_second_look_uses_the_result(filmed, samples, sport, tmp_path):
    video, truth, verdict = filmed
    crops, joints = map(np.stack, zip(*pose_examples(video, truth, verdict.views[0].time_s), strict=True))
    stored = {"keypoints": _kept(tmp_path, {"pose_crops": crops, "pose_truth": joints})}
    train, recipe = [replace(samples[0], stored=stored), samples[3]], replace(RECIPE, pretrained_rate=1e-4)
    run = Run.untrained(train, sport, recipe, None).trained(train, [])
    model = saved(run, train, tmp_path / "model")

    def oks(pose):
        error = np.square(pose(crops)[0][..., :2] - joints[..., :2]).sum(axis=-1)
        return np.average(np.exp(-error / (8 * PERSON_AREA * OKS_SIGMAS.numpy() ** 2)), weights=joints[..., 2])

    assert run.history.train[-1]["pose"] < run.history.train[0]["pose"]
    assert 1 - oks(model.pose) < 0.8 * (1 - oks(network("pose")))
    before, after = verdict.views[0].duel, model.correct(verdict, [video]).views[0].duel
    changed_s = before.time_s[(np.nan_to_num(before.joints - after.joints) != 0).any(axis=(1, 2, 3))]
    assert len(changed_s) and np.abs(changed_s - model.correct(verdict).attention.time_s).max() <= 0.25


def test_the_command_ablates_chooses_on_valid_and_reports_on_test(tmp_path, sport):
    data, out = tmp_path / "data", tmp_path / "model"
    command("simulate", "-o", data, "--actions", 20, "--no-video")
    options = "--epochs", 1, "--min-examples", 2, "--cache", tmp_path / "cache"
    said = command("train", "referee", data, "-o", out, "--ablations", *options)
    scores = json.loads((out / "scores.json").read_text())
    networks = {name: row["loss"] for name, row in scores["splits"]["valid"].items() if "prior" not in name}
    assert len(networks) == 7 and scores["kept"] == min(networks, key=networks.get)
    assert "On Test it" in said and "handball (0)" in said and "frame encoder is left out" in said
    assert all((out / name).stat().st_size for name in ("curves.png", "confusion.png", "README.md"))
    assert load_model(out, sport).wiring.encoding is None and not list(tmp_path.glob("cache/checkpoints/*"))
    with pytest.raises(InputError, match="not a foulsight model"):
        command("train", "referee", data, "-o", data, *options)


def test_the_three_commands_fit_the_real_clips(shared, tiny_encoder, tmp_path):
    data, out, cache = shared / "footage/mvfoul", tmp_path / "model", ("--cache", tmp_path / "cache")
    options = "--encoder", tiny_encoder, "--crop", 28, "--min-examples", 0, "--epochs", 30
    assert "Nothing was held back" in command("train", "referee", data, "-o", out, *options, *cache)
    command("predict", "mvfoul", data, "--model", out, "-o", tmp_path / "calls.json", *cache)
    scores = json.loads(command("evaluate", "mvfoul", data, tmp_path / "calls.json", "--json"))
    assert scores["leaderboard_value"] == 100
