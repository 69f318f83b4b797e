"""Muon in float32. PyTorch's own works in bfloat16, which is very slow on CPUs that lack it."""

from collections.abc import Iterable

import torch
from torch import Tensor

_MOMENTUM = 0.9
_DECAY = 0.02
_NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)


class Muon:
    """Steps each matrix along its momentum, with all singular values made about equal."""

    def __init__(self, matrices: Iterable[Tensor]) -> None:
        self._matrices = list(matrices)
        self.momenta = [torch.zeros_like(matrix) for matrix in self._matrices]

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """Apply the gradients. The scale makes `rate` mean about what it does to Adam."""
        for matrix, momentum in zip(self._matrices, self.momenta, strict=True):
            assert matrix.grad is not None
            momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
            direction = _orthogonalise(matrix.grad.lerp(momentum, _MOMENTUM))
            matrix.mul_(1 - rate * _DECAY).sub_(
                direction, alpha=rate * 0.2 * max(matrix.shape) ** 0.5
            )


def _orthogonalise(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalise(matrix.T).T
    linear, cubic, quintic = _NEWTON_SCHULZ
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = matrix.addmm(
            gram.addmm(gram, gram, beta=cubic, alpha=quintic), matrix, beta=linear
        )
    return matrix
