# ruff: noqa: E402
import itertools

import cv2
import numpy as np
import pytest

WHY = "needs PyTorch and safetensors, which come with the optional `train` extra"
torch = pytest.importorskip("torch", reason=WHY)
safetensors = pytest.importorskip("safetensors.torch", reason=WHY)

from foulsight.domain.errors import InputError
from foulsight.learn.vision.crops import People, crop
from foulsight.learn.vision.lean import make_lean, settle_norms
from foulsight.learn.vision.loop import fit
from foulsight.learn.vision.losses import detection_loss, keypoint_loss
from foulsight.learn.vision.mosaics import GROUPS, Mosaics
from foulsight.learn.vision.networks import DetectorNet, PoseNet, decode_boxes, decode_keypoints, fuse
from foulsight.learn.vision.packs import BALL, DOUBTFUL, PERSON
from foulsight.learn.vision.recover import shipped
from foulsight.learn.vision.train import train
from foulsight.vision.runtime import WEIGHTS, Network

GRASS = (60, 140, 50)
LEFT_WRIST, RIGHT_WRIST = 9, 10


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


@pytest.fixture(scope="module")
def packs(tmp_path_factory):
    """Each pack is one picture of a grey player and a white ball on grass. The left wrist is red."""
    folder = tmp_path_factory.mktemp("packs")
    picture = np.full((176, 176, 3), GRASS, np.uint8)
    picture[30:146, 76:100], picture[130:146, 130:146], picture[55:65, 93:103] = 200, 255, (255, 0, 0)
    blob = cv2.imencode(".png", picture[..., ::-1])[1].ravel()
    joints = np.full((1, 19, 3), (0.45, 0.6, 1), np.float32)
    joints[0, LEFT_WRIST, :2] = np.array([98, 60]) / 176
    rows = np.float32([[0, PERSON, 68, 30, 108, 146], [0, BALL, 130, 130, 146, 146]])
    for group in GROUPS.values():
        np.savez(folder / group.pack, blob=blob, size=[len(blob)], box=rows)
        if group.labels:
            np.save(folder / group.labels, rows)
    for name in ("train", "lsp_test"):
        np.savez(folder / f"pose_{name}.npz", blob=blob, size=[len(blob)], box=rows[:1, 2:] / 176, kp=joints)
    return folder


def test_a_joint_stays_on_its_pixel_and_changes_side_in_a_mirror(packs):
    crops = crop(People.read(packs / "pose_train.npz").pick(torch.zeros(64, dtype=int)), varied=True)
    on_red = {}
    for wrist in (LEFT_WRIST, RIGHT_WRIST):
        x, y = (crops.joints[:, wrist] * 128).long().clamp(0, 127).T
        red, green, _ = crops.pictures[torch.arange(64), :, y, x].T
        on_red[wrist] = (red - green > 0.8).float().mean()
    assert min(on_red.values()) > 0.25
    assert sum(on_red.values()) > 0.85  # the rest are cut off


def test_mosaic_labels_lie_on_their_objects(packs):
    mosaics = Mosaics(packs, np.random.default_rng(0))
    assert mosaics.balls and mosaics.close_players
    pictures, labels = mosaics.batch(24)
    for kind, brightness in ((PERSON, 200), (BALL, 255)):
        centres = [
            picture[int((y0 + y1) / 2), int((x0 + x1) / 2)]
            for picture, rows in zip(pictures, labels, strict=True)
            for x0, y0, x1, y1 in rows[rows[:, 0] == kind, 1:]
        ]
        assert len(centres) > 30
        assert np.mean(np.abs(np.array(centres, int) - brightness).max(axis=1) < 25) > 0.75  # some are overlaid


def lowered(tensors, loss):
    optimiser = torch.optim.Adam([tensor.requires_grad_() for tensor in tensors], lr=0.1)
    for _ in range(200):
        optimiser.zero_grad()
        loss().backward()
        optimiser.step()


def test_the_keypoint_loss_is_lowest_at_the_labelled_joints():
    logits, joints, labelled = torch.zeros(1, 17, 32, 32), 0.1 + 0.8 * torch.rand(1, 17, 2), torch.ones(1, 17)
    labelled[0, 0] = 0
    lowered([logits], lambda: keypoint_loss(logits, joints, labelled))
    assert (decode_keypoints(logits)[0, 1:, :2] - joints[0, 1:]).abs().max() < 0.01
    assert not logits[0, 0].any()


def test_the_detection_loss_is_lowest_at_the_labelled_boxes_and_spares_the_doubtful():
    maps = [torch.zeros(1, 6, side, side) for side in (4, 8, 16)]
    labels = torch.tensor([[[PERSON, 20, 10, 44, 70], [BALL, 60, 62, 66, 68], [PERSON + DOUBTFUL, 90, 80, 120, 120.0]]])
    lowered(maps, lambda: detection_loss(*decode_boxes(maps), labels))
    (boxes,), (logits,), anchors = decode_boxes(maps)
    for kind in (PERSON, BALL):
        assert (boxes[logits[:, kind].argmax()] - labels[0, kind, 1:]).abs().max() < 2
    in_doubt = (anchors[:, :2] == torch.tensor([100, 100])).all(-1)
    assert logits[in_doubt, PERSON] == 0 and logits[in_doubt, BALL] < -2


def test_fit_learns_and_checkpoints_each_tenth():
    inputs, lines = torch.randn(64, 3), []

    def loss(network):
        return (network(inputs) - 0.2 * inputs[:, :1]).square().mean()

    network = torch.nn.Linear(3, 1)
    average = fit(network, loss, 1500, lambda _, line: lines.append(line), clock=itertools.count().__next__)
    assert loss(average) < 1e-3
    assert len(lines) == 10


def test_lean_weights_give_the_same_output_in_the_full_network():
    lean, full, pictures = make_lean(PoseNet()).eval(), PoseNet(), torch.rand(2, 4, 128, 128)
    settle_norms(lean, lambda network: network(pictures))
    full.load_state_dict(lean.state_dict())
    torch.testing.assert_close(fuse(full)(pictures), lean(pictures), atol=1e-4, rtol=1e-3)


@pytest.mark.parametrize(("name", "build"), [("pose", PoseNet), ("detector", DetectorNet)])
def test_training_goes_on_from_its_own_weights(packs, tmp_path, name, build):
    paths = tmp_path / "first.safetensors", tmp_path / "second.safetensors"
    train(name, packs, 1e-6, paths[0])
    train(name, packs, 1e-6, paths[1], start=paths[0])
    first, second = map(safetensors.load_file, paths)
    build().load_state_dict(second)
    assert 0 < (second["body.mix.0.wide.weight"] - first["body.mix.0.wide.weight"]).abs().max() < 1e-3


@pytest.mark.parametrize(("build", "message"), [(DetectorNet, "does not hold the pose"), (PoseNet, "1x1 branches")])
def test_weights_that_do_not_suit_are_refused(packs, tmp_path, build, message):
    safetensors.save_file(build().state_dict(), tmp_path / "start.safetensors")
    with pytest.raises(InputError, match=message):
        train("pose", packs, 1, tmp_path / "out.safetensors", tmp_path / "start.safetensors")
    assert not (tmp_path / "out.safetensors").exists()


@pytest.mark.parametrize(("name", "channels"), [("pose", 4), ("detector", 3)])
def test_the_shipped_networks_come_back_as_pytorch_modules(name, channels):
    pixels = torch.randint(256, (1, 128, 128, channels), dtype=torch.uint8)
    with torch.no_grad():
        out = shipped(name)(pixels.permute(0, 3, 1, 2) / 255)
    ours = decode_keypoints(out) if name == "pose" else torch.cat([level.flatten(2) for level in out], 2)
    assert np.allclose(ours, Network(WEIGHTS / f"{name}-float.xml")(pixels.numpy())[0], atol=1e-3)
