"""The shipped networks as arrays.

They round where `knockwood.bots.network` does. Every sum then fits a float exactly, so no output
depends on the order of adding, and a tie between two moves breaks the same way on any device.
"""

from functools import cache

import numpy as np

from knockwood.batch.masks import Floats
from knockwood.bots.network import INPUT_BITS, WEIGHT_BITS
from knockwood.bots.weights import Role, shipped_weights


@cache
def layers_of(role: Role) -> list[Floats]:
    """Each has a row of weights for each input, then a row of biases."""
    return [np.array(matrix) / 2**WEIGHT_BITS for matrix in shipped_weights()[role]]


def run(role: Role, features: Floats) -> Floats:
    """A row of outputs for each row of features."""
    return finish(role, np.trunc(features * 2**INPUT_BITS) @ layers_of(role)[0][:-1])


def finish(role: Role, sums: Floats) -> Floats:
    """From the first layer's sums, before its biases, in units of 2 ** -INPUT_BITS."""
    first, *rest = layers_of(role)
    sums += first[-1] * 2**INPUT_BITS
    for layer in rest:
        np.floor(np.maximum(sums, 0.0, out=sums), out=sums)
        sums = sums @ layer[:-1]
        sums += layer[-1] * 2**INPUT_BITS
    return sums / float(2**INPUT_BITS)
