import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

from foulsight.vision.runtime import WEIGHTS, Network


def test_two_threads_never_make_their_first_calls_together():
    inside, most = [], []

    def infer(*_, **__):
        inside.append(None)
        time.sleep(0.02)
        most.append(len(inside))
        inside.pop()
        return {}

    network = Network(WEIGHTS / "pose-int8.xml")
    network._compiled = SimpleNamespace(create_infer_request=lambda: SimpleNamespace(infer=infer))
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(network, range(2)))
    assert most == [1, 1]
