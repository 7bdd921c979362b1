# ruff: noqa: E402
import os
import subprocess
import sys
from pathlib import Path

import pytest

torch = pytest.importorskip("torch")

from safetensors.torch import load_file, save_file

from foulsight.domain.errors import InputError
from foulsight.learn.fit import fit
from foulsight.learn.schedule import Schedule


def fitted(dropout=0.3, seed=0, validate=lambda _: {}, **options):
    torch.manual_seed(0)
    network = torch.nn.Sequential(torch.nn.Linear(3, 8), torch.nn.Dropout(dropout), torch.nn.Linear(8, 1))
    points = list(torch.randn(24, 3))

    def losses(network, batch):
        return {"error": (network(batch)[:, 0] - batch.sum(1)).square().mean()}

    history = fit(network, points, torch.stack, losses, validate, Schedule(5, 8, 0.05, 0.01, seed=seed), **options)
    return torch.nn.utils.parameters_to_vector(network.parameters()).detach(), history


def test_an_interrupted_run_ends_exactly_as_an_unbroken_one(tmp_path):
    def interrupt(epochs):
        if epochs > 2.5:
            raise KeyboardInterrupt

    (whole, history), checkpoint, done = fitted(), tmp_path / "run.safetensors", []
    with pytest.raises(KeyboardInterrupt):
        fitted(checkpoint=checkpoint, progress=interrupt)
    resumed, again = fitted(checkpoint=checkpoint, progress=done.append)
    assert torch.equal(whole, resumed) and again == history and min(done) > 2
    assert not torch.equal(whole, fitted(seed=1)[0])
    checkpoint.write_bytes(checkpoint.read_bytes()[:100])
    with pytest.raises(InputError, match="damaged"):
        fitted(checkpoint=checkpoint)


def test_the_best_epoch_is_kept_and_not_the_last():
    scripted, seen = iter([5, 4, 1, 3, 2, 6]), []

    def validate(network):
        seen.append(torch.nn.utils.parameters_to_vector(network.parameters()).detach())
        return {"loss": next(scripted)}

    weights, history = fitted(validate=validate)
    assert history.kept == 2 and torch.equal(weights, seen[2]) and not torch.equal(weights, seen[5])


def test_the_rate_warms_up_and_then_anneals():
    factors = [Schedule(1, 1, 1, 0).factor(step, 100) for step in range(100)]
    assert factors[:10] == pytest.approx([0.1 * step for step in range(1, 11)])
    assert factors[55] == pytest.approx(0.5) and 0 < factors[-1] < 0.001


@pytest.mark.skipif(sys.platform != "linux", reason="several CPU processes are checked on Linux only")
def test_two_processes_share_each_batch_and_reach_the_same_weights_as_one(tmp_path):
    launch = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2", "--rdzv-backend=c10d"]
    local = ["--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
    environment = os.environ | {"GLOO_SOCKET_IFNAME": "lo"}
    subprocess.run([*launch, *local, __file__, tmp_path], check=True, timeout=300, env=environment)
    first, second = (load_file(tmp_path / rank)["weights"] for rank in "01")
    assert torch.equal(first, second) and torch.allclose(first, fitted(dropout=0)[0], atol=1e-5)


if __name__ == "__main__":
    save_file({"weights": fitted(dropout=0)[0]}, Path(sys.argv[1], os.environ["RANK"]))
    assert torch.distributed.get_world_size() == 2
    torch.distributed.destroy_process_group()
