import random

import pytest

from knockwood.bots.network import WEIGHT_BITS, Network

CHANCE = random.Random(1)
MATRICES = [
    [[CHANCE.randint(-9000, 9000) for _ in range(outputs)] for _ in range(inputs + 1)]
    for inputs, outputs in ((6, 9), (9, 5), (5, 2))
]


def in_floats(values):
    for matrix in MATRICES:
        values = [
            sum(x * weight for x, weight in zip([*values, 1], column, strict=True)) / 2**WEIGHT_BITS
            for column in zip(*matrix, strict=True)
        ]
        if matrix is not MATRICES[-1]:
            values = [max(value, 0) for value in values]
    return values


def test_packed_integers_give_what_floats_would():
    network, chance = Network(MATRICES), random.Random(2)
    for _ in range(50):
        inputs = [chance.uniform(-5, 5) for _ in range(6)]
        fed = network.feed(inputs[:2]) + network.feed(inputs[2:], first_row=2)
        assert network.finish(fed) == pytest.approx(in_floats(inputs), abs=1e-3)


def test_feeding_ones_counts_each_row_as_often_as_it_is_named():
    network = Network(MATRICES)
    assert network.feed_ones([1, 4, 4]) == network.feed([0, 1, 0, 0, 2, 0])
