# ruff: noqa: E402
from dataclasses import replace

import numpy as np
import pytest

torch = pytest.importorskip("torch")

from foulsight.learn.referee import assessment, losses
from foulsight.learn.referee.field import MOST_FACTOR, cumulative_link, figures_of
from foulsight.learn.referee.fusion import view_weights
from foulsight.learn.referee.presets import ABLATIONS, Recipe
from foulsight.learn.referee.run import Run, labels, prior_chances, tensors
from foulsight.learn.referee.samples import Sample, blinded_view, collate
from foulsight.learn.schedule import Schedule
from foulsight.physics.field import summary
from foulsight.referee.features import FIELD_S, FRAMES_S, frames_at, view_features
from foulsight.referee.nodes import BODY, NODES, rule_edges
from foulsight.referee.prior import decide
from foulsight.rules.measures import MEASURES

RECIPE = Recipe(Schedule(epochs=25, batch=20, learning_rate=1e-2, weight_decay=0.0), encoder=None, min_examples=1)
CONTACT = int(np.abs(FRAMES_S).argmin())
FORCED = -1.0


@pytest.fixture(scope="module")
def untrained(samples, sport):
    return Run.untrained(samples, sport, RECIPE, None)


@pytest.fixture(scope="module")
def trained(samples, sport):
    return Run.untrained(samples, sport, RECIPE, None).trained(samples, [])


def outputs(run, samples, *more):
    with torch.no_grad():
        return run.network(tensors(collate(samples)), *more)


@pytest.mark.parametrize("variant", [None, *ABLATIONS])
def test_untrained_the_network_is_the_prior(variant, incidents, samples, sport):
    run = Run.untrained(samples, sport, RECIPE.ablated(variant) if variant else RECIPE, None)
    out = outputs(run, samples, FORCED)
    for row, (_, verdict) in enumerate(incidents):
        assert out["offence"][row].softmax(0)[1] == pytest.approx(verdict.foul_probability, abs=1e-5)
        assert out["sanctions"][row].softmax(0).numpy() == pytest.approx(verdict.sanctions, abs=1e-5)
        assert out["actions"][row].softmax(0).numpy() == pytest.approx(verdict.actions, abs=1e-5)
        for query in out["view_weights"][row] if run.recipe.shape.pooling == "dynamic" else ():
            assert query[: len(verdict.views)].numpy() == pytest.approx(verdict.weights, abs=1e-5)


def test_it_learns_labels_that_the_prior_gets_wrong(trained, samples, sport):
    assert trained.scores(prior_chances(samples, sport), samples)["mean"] < 60
    assert trained.scores(trained.chances(samples), samples)["mean"] == 100


def test_view_order_and_padding_change_nothing(trained, incidents, samples):
    example, verdict = incidents[1]
    turned = Sample.of(example, decide(verdict.views[::-1]))
    alone, swapped = outputs(trained, [samples[1]], FORCED), outputs(trained, [turned], FORCED)
    padded = outputs(trained, [samples[1], samples[2], samples[0]], FORCED)
    for name in assessment.HEADS:
        assert torch.allclose(alone[name], swapped[name], atol=1e-4)
        assert torch.allclose(alone[name], padded[name][:1], atol=1e-4)
    assert torch.allclose(alone["view_weights"], swapped["view_weights"].flip(-1), atol=1e-5)
    assert padded["view_weights"][0, :, 2].tolist() == [0, 0]


def test_with_calibration_forced_every_parameter_gets_a_gradient(samples, sport, tiny_encoder):
    from foulsight.learn.referee.encoder import FrameEncoder

    run = Run.untrained(samples, sport, replace(RECIPE, unfreeze=True), FrameEncoder(tiny_encoder, 28))
    batch = tensors(collate(samples[:10]))
    views = len(batch["kind"])
    batch |= {"crops": torch.randint(256, (views, len(FRAMES_S), 28, 28, 3)), "pictured": torch.ones(views)}
    weights = [torch.tensor([*head.learned, False]).float() for head in run.heads.values()]
    optimiser = torch.optim.Adam(run.network.train().parameters(), 1e-2)
    for _ in range(4):
        optimiser.zero_grad()
        sum(losses.total_loss(run.network(batch, FORCED), batch, weights, RECIPE).values()).backward()
        optimiser.step()
    idle = [
        name for name, p in run.network.named_parameters() if p.requires_grad and (p.grad is None or not p.grad.any())
    ]
    assert idle == []


def test_a_fired_rule_draws_attention_to_its_own_edges_only(untrained, samples, sport):
    graph, batch = untrained.network.referee.rule_graph, tensors(collate(samples[1:2]))
    rule = [rule.id for rule in sport.rule].index("leg_contact")
    nodes, fired = torch.randn(2, len(FRAMES_S), NODES, RECIPE.shape.graph_width), torch.zeros_like(batch["triggers"])
    before = graph.layers[0].attention(nodes, graph.edges(batch["seen"], batch["near"], fired))
    fired[:, CONTACT, rule] = 1
    after = graph.layers[0].attention(nodes, graph.edges(batch["seen"], batch["near"], fired))
    named = torch.from_numpy(rule_edges(sport)[rule]) & (batch["near"][0, CONTACT] > 0)
    assert named[15:17, BODY + 13 :].any() and not named[:11].any()
    assert (after[0, CONTACT, :, :NODES][named] > before[0, CONTACT, :, :NODES][named]).all()
    assert torch.equal(after[0, CONTACT, :11], before[0, CONTACT, :11])
    assert torch.equal(after[:, CONTACT + 1], before[:, CONTACT + 1])


def test_one_layer_passes_messages_along_bones_and_time_and_no_further(untrained, samples):
    graph, batch = untrained.network.referee.rule_graph, tensors(collate(samples[:1]))
    nodes = torch.randn(1, len(FRAMES_S), NODES, RECIPE.shape.graph_width, requires_grad=True)
    graph.layers[0](nodes, graph.edges(batch["seen"], 0 * batch["near"], batch["triggers"]))[0, 2, 13].sum().backward()
    assert nodes.grad[0].abs().sum(-1).nonzero().tolist() == [[1, 13], [2, 11], [2, 13], [2, 15], [3, 13]]


def test_a_view_is_weighed_by_its_match_and_not_by_its_number_of_tokens():
    logits, one, even = torch.tensor([[[[2.0, 2.0]], [[0.0, 0.0]]]]), torch.ones(1, 2), torch.zeros(1, 2)
    expected = torch.tensor([2.0, 0.0]).softmax(0)
    assert torch.allclose(view_weights(logits, one, even).flatten(), expected)
    assert torch.allclose(view_weights(logits.repeat(1, 1, 1, 9), one, even).flatten(), expected)
    assert torch.allclose(view_weights(logits, 0 * one, even), torch.tensor(0.5))


def test_each_query_has_its_own_view_weights_in_each_layer(trained, samples):
    weights = outputs(trained, samples[2:3])["layer_view_weights"].flatten(0, 2)
    assert len(weights) == 4 and torch.pdist(weights).min() > 1e-4


def test_the_kind_of_view_and_the_rule_features_reach_the_queries(trained, samples):
    referee, batch = trained.network.referee, tensors(collate(samples[1:2]))
    tokens, rule_features, *_ = referee.each_view(batch, facts := referee.facts(batch["facts"]))
    other = referee.each_view(batch | {"kind": 1 - batch["kind"]}, facts)[0]
    kinds = referee.encoder.kinds
    assert batch["kind"].tolist() == [0, 1] and (kinds[1] - kinds[0]).abs().max() > 0.01
    assert torch.allclose(other[0] - tokens[0], kinds[1] - kinds[0], atol=1e-5)
    assert not torch.allclose(*referee.decoder.start(rule_features), atol=1e-2)


def test_the_untrained_field_is_the_priors_energy_curve(untrained, incidents, samples):
    field, batch = untrained.network.referee.field, tensors(collate(samples[:1]))
    terms = torch.cat([batch["kinetic"], batch["contact"], batch["pose"]], -1)[None]
    total = field.total(terms, torch.randn(1, field.alphas[0].in_features))[0].detach()[0, 0]
    view = incidents[0][1].views[0]
    curve = view.energy.sum(axis=0)
    assert total.numpy() == pytest.approx(curve[frames_at(view, FIELD_S)[0]], rel=2e-3, abs=1e-4)
    assert figures_of(total).numpy() == pytest.approx(summary(curve, view.challenge.contact, 0.04), rel=5e-3)


def test_the_fields_weights_follow_the_queries_within_bounds(trained):
    field = trained.network.referee.field
    opinions = 1e4 * torch.randn(50, field.alphas[0].in_features, generator=torch.Generator().manual_seed(0))
    alphas = field.total(torch.ones(50, 1, 1, len(field.prior)), opinions)[1]
    assert alphas.min().item() == pytest.approx(1 / MOST_FACTOR, rel=0.02) and alphas.max().item() == pytest.approx(
        MOST_FACTOR, rel=0.02
    )


def test_a_higher_score_never_makes_a_harsher_sanction_less_likely():
    chances = cumulative_link(torch.linspace(-5, 9, 30), torch.tensor([1.6, 4.2])).exp()
    assert torch.allclose(chances.sum(1), torch.tensor(1.0), atol=1e-4)
    assert (chances.flip(1).cumsum(1)[:, :2].diff(dim=0) > 0).all()


def test_calibration_runs_only_above_the_threshold_and_changes_only_those(trained, samples):
    never = outputs(trained, samples, 1.0)
    apart = (never["query_sanctions"].exp() - never["field_sanctions"].exp()).abs().sum(1) / 2
    some = outputs(trained, samples, float(apart.median()))
    assert torch.equal(some["calibrated"] > 0, apart > apart.median())
    assert torch.equal((some["actions"] != never["actions"]).any(1), apart > apart.median())
    assert torch.equal(outputs(trained, samples)["calibrated"] > 0, apart > 0.6)


def test_l1_cannot_tell_sparse_view_weights_from_even_ones_but_entropy_can():
    logits = torch.tensor([[0.0, 0.0, 0.0], [4.0, 0.0, 0.0]], requires_grad=True)
    even, sparse = logits.softmax(1)
    assert torch.autograd.grad(logits.softmax(1).abs().sum(), logits)[0].abs().max() < 1e-6
    assert losses.view_entropy(sparse) < losses.view_entropy(even) / 4


def test_blinded_decoys_teach_it_which_view_shows_nothing(incidents, samples, sport):
    generator = np.random.default_rng(0)
    decoys = [view_features(blinded_view(verdict.views[-1], generator), list(MEASURES)) for _, verdict in incidents]
    train = [replace(sample, decoy=decoy) for sample, decoy in zip(samples[:16], decoys, strict=False)]
    run = Run.untrained(train, sport, replace(RECIPE, schedule=replace(RECIPE.schedule, epochs=10)), None)
    batch = tensors(collate(samples[16:], decoys=decoys[16:]))

    def on_decoys():
        return (run.network(batch)["view_weights"].mean(1) * batch["decoy"][batch["slots"]]).sum(1)

    before = on_decoys()
    run.trained(train, [])
    assert (on_decoys() < before / 3).all()


def test_one_interaction_node_can_carry_an_offence_and_easy_cases_count_little():
    def loss(logits, offence, interacting=(1.0, 1.0, 0.0)):
        return losses.rule_loss(torch.tensor([logits]), torch.tensor([interacting]), torch.tensor([offence]), 1.0)

    assert loss([3.0, -9, -9], 1) < 0.01 * -torch.tensor(3.0).sigmoid().log()
    assert loss([3.0, -9, -9], 0) > 2 and loss([-9.0, -9, 9], 1) > 8
    assert loss([-9.0, -9, -9], 1, (0.0, 0.0, 0.0)) == 0


def test_the_ordinal_loss_minds_two_grades_more_than_one():
    mild = cumulative_link(torch.zeros(1), torch.tensor([1.6, 4.2]))
    right, near, far = (losses.energy_loss(mild, torch.tensor([grade]), 1.0) for grade in range(3))
    assert right < near < far


def test_rare_classes_keep_the_priors_probability(samples, sport):
    few = [*samples[:5], *(sample for sample in samples[5:] if sample.example.action != "tackling")]
    recipe = replace(RECIPE, min_examples=2, schedule=replace(RECIPE.schedule, epochs=3))
    run = Run.untrained(few, sport, recipe, None).trained(few, [])
    ours, prior = run.chances(few), prior_chances(few, sport)
    rare = np.bincount(labels(few)[:, 2], minlength=len(sport.action)) < 2
    assert rare[0] and np.array_equal(ours.actions[:, rare], prior.actions[:, rare])
    assert np.array_equal(ours.sanctions[:, 2], prior.sanctions[:, 2])
    assert np.abs(ours.actions - prior.actions).max() > 0.02 and ours.actions.sum(axis=1) == pytest.approx(1)
