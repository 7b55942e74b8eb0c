import numpy as np
import pytest

from knockwood.bots.network import Network
from knockwood.lab.training.mlp import Mlp


@pytest.fixture
def rng():
    return np.random.default_rng(1)


def test_gradients_match_finite_differences(rng):
    network, inputs = Mlp((3, 5, 4, 2), rng), rng.normal(size=(7, 3))
    network.matrices = [rng.normal(size=matrix.shape) for matrix in network.matrices]
    trace = network.trace(inputs)
    loss = (trace[-1] ** 2).sum() / 2
    for matrix, gradient in zip(network.matrices, network.gradients(trace, trace[-1]), strict=True):
        for index in np.ndindex(matrix.shape):
            matrix[index] += 1e-7
            slope = ((network(inputs) ** 2).sum() / 2 - loss) / 1e-7
            matrix[index] -= 1e-7
            assert gradient[index] == pytest.approx(slope, rel=1e-3, abs=1e-3)


def test_it_learns_a_curve(rng):
    network, inputs = Mlp((2, 16, 1), rng), rng.normal(size=(256, 2)).astype(np.float32)
    targets = np.abs(inputs[:, :1]) - inputs[:, 1:]
    for step in range(300):
        trace = network.trace(inputs)
        network.learn(trace, trace[-1] - targets, 0.03 * (1 - step / 300))
    assert np.abs(network(inputs) - targets).mean() < 0.03


def test_exported_weights_compute_the_same_in_the_bots(rng):
    network, inputs = Mlp((4, 8, 2), rng), rng.normal(size=(1, 4)).astype(np.float32)
    shipped = Network(network.export())
    assert shipped.finish(shipped.feed(inputs[0])) == pytest.approx(network(inputs)[0], abs=2e-3)
    assert Mlp.restore(network.export()).export() == network.export()
