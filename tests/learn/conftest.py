import numpy as np
import pytest

from foulsight.domain.examples import Example
from foulsight.referee.evidence import Evidence
from foulsight.referee.prior import decide
from foulsight.rules.schema import load_sport
from tests.duels import ARM_OUT, ELBOW_UP, HIGH_KICK, KICKING, LYING, arrives, duel, falls, still

# Labels that the rulebook would not give, so that there is something to learn.
SCRIPTS = [
    (LYING, -0.45, "red", "tackling"),
    (KICKING, -0.3, "no_offence", "standing_tackling"),
    (HIGH_KICK, -0.5, "no_card", "high_leg"),
    (ELBOW_UP, -0.25, "yellow", "holding"),
    (ARM_OUT, -0.4, "no_offence", "elbowing"),
]


@pytest.fixture(scope="session")
def sport():
    return load_sport()


@pytest.fixture(scope="session")
def incidents(sport):
    """Twenty made-up incidents of one to three views, each as its example and the prior's verdict."""
    generator, made = np.random.default_rng(0), []
    for index in range(20):
        shape, x, verdict, action = SCRIPTS[index % len(SCRIPTS)]
        pair = arrives(x, shape, generator.uniform(1, 3)), still(0) if verdict == "no_offence" else falls()
        views = []
        for source, height_px in enumerate([50.0, 260.0, 120.0][: 1 + index % 3]):
            seen = duel(*pair, ball=[(-1.2, 0.2, 0.06), (1, 1, 0.06)], height_px=height_px)
            seen.joints[..., :2] += generator.normal(0, 0.01 * height_px, seen.joints[..., :2].shape)
            views.append(Evidence.of(source, seen, sport, speed=1.0))
        made.append((Example(str(index), str(index // 4), "train", (), verdict, action), decide(views)))
    return made


@pytest.fixture(scope="session")
def samples(incidents):
    from foulsight.learn.referee.samples import Sample

    return [Sample.of(*incident) for incident in incidents]


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    """A folder with a DINOv2 of random weights and a thousandth of the size."""
    transformers, torch = pytest.importorskip("transformers"), pytest.importorskip("torch")
    torch.manual_seed(0)
    config = transformers.Dinov2Config(hidden_size=16, num_hidden_layers=1, num_attention_heads=2, image_size=56)
    folder = tmp_path_factory.mktemp("tiny-dinov2")
    transformers.Dinov2Model(config).save_pretrained(folder)
    return str(folder)
