"""Small neural networks in the standard library alone.

A row of weights is packed into one long integer, 64 bits for each output. Multiplying that by an
input then updates every output in one step of C, many times faster than a loop over floats.
"""

import struct
from collections.abc import Iterable, Sequence
from typing import Final, TypeAlias

WEIGHT_BITS: Final = 12
"""Weights are stored as whole multiples of 2 ** -WEIGHT_BITS."""
INPUT_BITS: Final = 20
_INPUT_ONE: Final = 1 << INPUT_BITS

Matrix: TypeAlias = Sequence[Sequence[int]]
"""One row of weights for each input, then a row of biases."""


class _Layer:
    def __init__(self, matrix: Matrix) -> None:
        width = len(matrix[0])
        self._lanes = struct.Struct(f"<{width}q")
        # Adding half of each lane's range keeps a negative lane from borrowing from the next.
        self._signs = int.from_bytes((bytes(7) + b"\x80") * width, "little")
        *self.rows, bias = (self._pack(row) for row in matrix)
        self._offset = bias * _INPUT_ONE + self._signs

    def outputs(self, packed: int) -> tuple[int, ...]:
        lanes = (packed + self._offset) ^ self._signs
        return self._lanes.unpack(lanes.to_bytes(self._lanes.size, "little"))

    def _pack(self, row: Sequence[int]) -> int:
        return (int.from_bytes(self._lanes.pack(*row), "little") ^ self._signs) - self._signs


class Network:
    """Dense layers with rectifiers between them.

    Inputs are fed in parts, whose results add up, so that a shared part is weighed only once.
    """

    def __init__(self, matrices: Sequence[Matrix]) -> None:
        self._first, *self._rest = (_Layer(matrix) for matrix in matrices)

    def feed(self, features: Iterable[float], first_row: int = 0) -> int:
        inputs = zip(features, self._first.rows[first_row:], strict=False)
        return sum([int(x * _INPUT_ONE) * row for x, row in inputs if x])

    def feed_ones(self, rows: Iterable[int]) -> int:
        """Like `feed`, for an input of 1 at each of `rows`."""
        return sum(map(self._first.rows.__getitem__, rows)) << INPUT_BITS

    def finish(self, fed: int) -> list[float]:
        """The outputs, given the sum of what was fed."""
        sums = self._first.outputs(fed)
        for layer in self._rest:
            inputs = zip(sums, layer.rows, strict=True)
            sums = layer.outputs(sum([(x >> WEIGHT_BITS) * row for x, row in inputs if x > 0]))
        return [x / (_INPUT_ONE << WEIGHT_BITS) for x in sums]
