"""Dense networks for training, with their gradients and their optimiser."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from knockwood.bots.network import WEIGHT_BITS, Matrix

Floats: TypeAlias = NDArray[np.float32]
Ints: TypeAlias = NDArray[np.int64]

_MOMENTUM: Final = 0.9
_MEMORY: Final = 0.99
_STEPS_PER_BASIS: Final = 40
_WEIGHT_DECAY: Final = 0.01
_ROWS_IN_CACHE: Final = 1024


class Soap:
    """Adam, run in the eigenbasis of one matrix's gradients (Vyas et al., 2024).

    Features here are strongly correlated, and turning to that basis undoes it.
    """

    def __init__(self, rows: int, columns: int) -> None:
        self.steps = np.zeros((), np.int64)
        self.mean = np.zeros((rows, columns), np.float32)
        self.variance = np.zeros((rows, columns), np.float32)
        self.left = np.zeros((rows, rows), np.float32)
        self.right = np.zeros((columns, columns), np.float32)
        self.left_basis = np.eye(rows, dtype=np.float32)
        self.right_basis = np.eye(columns, dtype=np.float32)

    def direction(self, gradient: Floats) -> Floats:
        self.steps += 1
        # A dead unit's averages would decay into subnormal numbers, which are very slow.
        gradient = gradient + np.float32(1e-12)
        steps = int(self.steps)
        self.left += (1 - _MEMORY) * (gradient @ gradient.T - self.left)
        self.right += (1 - _MEMORY) * (gradient.T @ gradient - self.right)
        if steps % _STEPS_PER_BASIS == 1:
            self._turn()
        self.mean += (1 - _MOMENTUM) * (gradient - self.mean)
        turned = self.left_basis.T @ gradient @ self.right_basis
        self.variance += (1 - _MEMORY) * (turned * turned - self.variance)
        spread = np.sqrt(self.variance / (1 - _MEMORY**steps)) + 1e-8
        step = self.left_basis.T @ self.mean @ self.right_basis / spread
        direction: Floats = self.left_basis @ step @ self.right_basis.T
        return direction

    def _turn(self) -> None:
        left, right = (
            np.linalg.eigh(side.astype(np.float64))[1].astype(np.float32)
            for side in (self.left, self.right)
        )
        overlaps = (left.T @ self.left_basis) ** 2, (self.right_basis.T @ right) ** 2
        self.variance[:] = overlaps[0] @ self.variance @ overlaps[1]
        self.left_basis[:], self.right_basis[:] = left, right


class Mlp:
    """Dense layers with rectifiers between them. Each matrix's last row is its biases."""

    def __init__(self, sizes: Sequence[int], rng: np.random.Generator) -> None:
        self.matrices: list[Floats] = []
        for inputs, outputs in pairwise(sizes):
            matrix = rng.normal(0, inputs**-0.5, (inputs + 1, outputs)).astype(np.float32)
            matrix[-1] = 0
            self.matrices.append(matrix)
        self.matrices[-1] *= 0.1
        self._optimisers = [Soap(*matrix.shape) for matrix in self.matrices]

    def __call__(self, inputs: Floats) -> Floats:
        parts = range(0, max(len(inputs), 1), _ROWS_IN_CACHE)
        return np.concatenate([self.trace(inputs[i : i + _ROWS_IN_CACHE])[-1] for i in parts])

    def trace(self, inputs: Floats) -> list[Floats]:
        """The inputs, then what each layer makes of them."""
        values = [inputs]
        for matrix in self.matrices:
            sums = values[-1] @ matrix[:-1]
            sums += matrix[-1]
            values.append(sums if matrix is self.matrices[-1] else np.maximum(sums, 0, out=sums))
        return values

    def gradients(self, trace: list[Floats], errors: Floats) -> list[Floats]:
        """The gradient of each matrix, given that of the loss at the outputs."""
        gradients = []
        ones = np.ones(len(errors), np.float32)
        for index in reversed(range(len(self.matrices))):
            gradients.append(np.vstack([trace[index].T @ errors, ones @ errors]))
            if index:
                errors = np.dot(errors, self.matrices[index][:-1].T)
                errors *= trace[index] > 0
        return gradients[::-1]

    def learn(self, trace: list[Floats], errors: Floats, rate: float) -> None:
        gradients = self.gradients(trace, errors.astype(np.float32) / np.float32(len(errors) or 1))
        for matrix, optimiser, gradient in zip(
            self.matrices, self._optimisers, gradients, strict=True
        ):
            matrix -= rate * (optimiser.direction(gradient) + _WEIGHT_DECAY * matrix)

    def arrays(self) -> list[NDArray[np.generic]]:
        """Everything that training changes, for a checkpoint to save or to fill."""
        states = [array for optimiser in self._optimisers for array in vars(optimiser).values()]
        return [*self.matrices, *states]

    def export(self) -> list[Matrix]:
        """The weights as the bots store them."""
        return [np.rint(m * 2**WEIGHT_BITS).astype(int).tolist() for m in self.matrices]

    @classmethod
    def restore(cls, matrices: Sequence[Matrix]) -> "Mlp":
        """The inverse of `export`, but for rounding."""
        sizes = [len(matrices[0]) - 1, *(len(matrix[0]) for matrix in matrices)]
        network = cls(sizes, np.random.default_rng(0))
        network.matrices = [np.array(m, np.float32) / np.float32(2**WEIGHT_BITS) for m in matrices]
        return network
