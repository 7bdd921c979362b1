import sys
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from foulsight.cli import main
from foulsight.domain import boxes as geometry
from foulsight.domain.errors import InputError
from foulsight.formats import soccernet
from foulsight.formats.mvfoul_folder import read_split, split_folders
from foulsight.simulate import dataset, views
from foulsight.simulate.dataset import simulated_action, write_duels
from foulsight.simulate.drawing import draw_frame
from foulsight.simulate.matches import simulated_half, write_matches
from foulsight.simulate.play import CLEAN_DUEL
from foulsight.store.duel_files import read_duel, read_keypoints, write_duel
from foulsight.video.reader import Video


def examples_in(folder):
    return [example for split in split_folders(folder) for example in read_split(split).examples.values()]


@pytest.fixture(scope="module")
def duels(tmp_path_factory):
    folder = tmp_path_factory.mktemp("duels")
    write_duels(folder, 20, seed=4, video=False)
    return folder


@pytest.fixture(scope="module")
def spells():
    return list(simulated_half(0, 0, 1, minutes=2.5))


def test_a_set_reads_back_as_mvfoul_with_its_labels_and_no_match_in_two_splits(duels):
    examples = examples_in(duels)
    assert Counter(example.split for example in examples) == {"train": 14, "valid": 3, "test": 3}
    assert len({(e.match, e.split) for e in examples}) == len({e.match for e in examples}) == 4
    for example in examples:
        staged, shots, _ = simulated_action(4, example.split, int(example.id.partition("/")[2]))
        assert (example.action, example.verdict, len(example.clips)) == (staged.action, staged.verdict, len(shots))
        assert read_keypoints(example.clips[-1].path).joints.shape == (126, 2, 17, 3)
    seen = [duel for example in examples for clip in example.clips if (duel := read_duel(clip.path))]
    assert len(seen) > 40
    assert all(abs(duel.met_s - 3) < 0.7 for duel in seen)


def test_an_action_depends_on_the_seed_and_not_on_the_size_of_the_set(duels, tmp_path):
    for seed in (4, 5):
        write_duels(tmp_path / str(seed), 3, seed, video=False)
    first, same, other = (read_duel(f / "Test/action_0/clip_0.npz") for f in (duels, tmp_path / "4", tmp_path / "5"))
    assert np.array_equal(first.joints, same.joints, equal_nan=True)
    assert not np.array_equal(first.joints, other.joints, equal_nan=True)


def test_drawn_clips_have_mvfouls_length(tmp_path, monkeypatch):
    monkeypatch.setattr(dataset, "shots_of", lambda staged, rng, _: views.shots_of(staged, rng, (96, 54))[1:2])
    write_duels(tmp_path, 3)
    clip = examples_in(tmp_path)[0].clips[0].path
    assert len(list(Video.open(clip).frames())) == len(read_keypoints(clip).time_s) == 126


def test_a_view_with_nobody_in_it_reads_back_as_none(tmp_path):
    write_duel(tmp_path / "clip_0.npz", None)
    assert read_duel(tmp_path / "clip_0.npz") is None
    assert read_keypoints(tmp_path / "clip_0.npz") is None


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        lambda path: np.savez(path, other=np.zeros(3)),
        lambda path: np.savez(path, **dict(np.load(path)) | {"format": 99}),
        lambda path: np.savez(path, **dict(np.load(path)) | {"duel.joints": np.array([{}], object)}),
        lambda path: np.savez(path, **dict(np.load(path)) | {"duel.joints": np.zeros((3, 2))}),
    ],
)
def test_a_spoiled_duel_file_is_named(duels, tmp_path, spoil):
    path = tmp_path / "clip_0.npz"
    path.write_bytes((duels / "Test/action_0/clip_0.npz").read_bytes())
    spoil(path)
    with pytest.raises(InputError, match=r"clip_0\.npz"):
        read_duel(path)


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ("--actions 2", "--actions 2: must be from 3"),
        ("--actions 1000000", "to 100000"),
        ("--minutes 3", "Add --matches"),
        ("--matches 1 --no-video", "cannot go with --matches"),
        ("--matches 0", "--matches 0"),
        ("--matches 1 --minutes nan", "--minutes nan"),
        ("--actions 3 --no-video", "is not empty"),
    ],
)
def test_bad_options_are_refused_and_nothing_is_touched(options, says, tmp_path, monkeypatch, capsys):
    (tmp_path / "mine.txt").write_text("mine")
    monkeypatch.setattr(sys, "argv", ["foulsight", "simulate", "-o", str(tmp_path), *options.split()])
    with pytest.raises(SystemExit, match="2"):
        main()
    assert says in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["mine.txt"]


def test_spells_fill_a_half_with_fouls_clean_duels_and_other_events(spells):
    assert all(before.end_s == pytest.approx(after.start_s) for before, after in pairwise(spells))
    assert spells[-1].start_s < 150 <= spells[-1].end_s
    assert {soccernet.FOUL, CLEAN_DUEL} < {spell.label for spell in spells}
    for spell in spells:
        assert spell.start_s + 4 <= spell.time_s + 1e-6 < spell.end_s
        assert (spell.label == soccernet.FOUL) == bool(spell.play.duel and spell.play.duel.verdict != "no_offence")
        assert np.linalg.norm(np.diff(spell.play.scene.ball_m, axis=0), axis=1).max() * 25 < 35


def test_the_scan_of_a_spell_has_someone_at_the_foul_and_skeletons_in_their_boxes(spells):
    spell = next(spell for spell in spells if spell.label == soccernet.FOUL and spell.visible)
    scene = min(spell.scenes(), key=lambda scene: abs(scene.time_s - spell.time_s))
    boxes, heights = scene.tracks.boxes, scene.tracks.height_px
    assert (np.linalg.norm(geometry.centre(boxes) - np.multiply(spell.position, views.SMALL), axis=1) < heights).any()
    middles = np.median(spell.skeletons(scene.time_s, boxes)[..., :2], axis=1)
    assert (np.linalg.norm(middles - geometry.centre(boxes), axis=1) < heights).all()
    assert spell.frame(scene.time_s).size == views.SMALL
    with pytest.raises(ValueError, match="outside this spell"):
        spell.frame(spell.end_s + 1)


def test_a_match_reads_back_as_soccernet(tmp_path, monkeypatch):
    monkeypatch.setattr("foulsight.simulate.matches.MOST_BEFORE_S", 4.6)
    fouls = write_matches(tmp_path, 1, 0.25, seed=1)
    folder = tmp_path / "simulated/seed-1/match-0"
    labels = soccernet.read_labels(folder / soccernet.LABELS)
    truth = [(half, spell) for half in (1, 2) for spell in simulated_half(1, 0, half, 0.125)]
    assert [(label.half, label.label, label.time_s) for label in labels] == [
        (half, spell.label, pytest.approx(spell.time_s)) for half, spell in truth if spell.label != CLEAN_DUEL
    ]
    assert fouls == sum(label.label == soccernet.FOUL for label in labels) > 0
    assert Video.open(folder / "2_224p.mkv").duration_s == pytest.approx(truth[-1][1].end_s, abs=0.1)


@pytest.mark.filterwarnings("error")
def test_a_player_who_runs_under_the_camera_is_not_drawn():
    spell = next(simulated_half(0, 0, 1, 0.1))
    scene, camera = spell.play.scene, spell.shot.camera(0)
    body, look = scene.players[0]
    beside = body.moved(camera.position_m - body.origins_m[0].mean(axis=0))
    with_them, without = (replace(scene, players=players) for players in (((beside, look),), ()))
    assert np.array_equal(draw_frame(with_them, 0, camera), draw_frame(without, 0, camera))
