"""Rounding float weights to the integer file that the core plays from: see c/network/weights.h."""

import struct
from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from spades.core.batch import ACTIVATION_BITS, TABLE_FEATURES, WEIGHT_BITS
from spades.rules.errors import SpadesError

Arrays: TypeAlias = Mapping[str, NDArray[Any]]

_LANES = 16
_HEAD_LAYERS = ("item", "suit", "position", "refine", "out")


def export(arrays: Arrays) -> bytes:
    """The weights file for a model's arrays."""
    mix = arrays["player.trunk.mix.weight"]
    # Each of the three pools is padded by itself, as the vectors that fill it are.
    pools = _padded(mix[:, TABLE_FEATURES:].reshape(len(mix), 3, -1), -1).reshape(len(mix), -1)

    def layers(*names: str) -> list[bytes]:
        return [_layer(arrays[f"player.{n}.weight"], arrays.get(f"player.{n}.bias")) for n in names]

    widths = (
        len(_padded(arrays[f"player.{name}.bias"], 0))
        for name in ("trunk.suit", "trunk.mix", "policy.item", "policy.refine")
    )
    odds = (arrays["odds.hidden.bias"], arrays["odds.hidden.weight"].T, arrays["odds.out.weight"])
    parts = [
        struct.pack("<8s5i36x", b"SpadesNN", 1, *widths),
        *layers("trunk.suit"),
        _layer(mix[:, :TABLE_FEATURES], arrays["player.trunk.mix.bias"]),
        _layer(pools, None),
        *layers("trunk.inner", "trunk.outer"),
        *layers(*(f"policy.{name}" for name in _HEAD_LAYERS), "calls"),
        *layers(*(f"belief.{name}" for name in _HEAD_LAYERS)),
        *(array.astype("<f4").tobytes() for array in odds),
    ]
    return b"".join(parts)


def _layer(weight: NDArray[Any], bias: NDArray[Any] | None) -> bytes:
    bias = np.zeros(len(weight)) if bias is None else bias
    rows = _padded(_padded(weight, 0), 1).T
    return _rounded(_padded(bias, 0), WEIGHT_BITS + ACTIVATION_BITS, "<i4") + _rounded(
        rows, WEIGHT_BITS, "<i2"
    )


def _padded(array: NDArray[Any], axis: int) -> NDArray[Any]:
    widths = [(0, 0)] * array.ndim
    widths[axis] = (0, -array.shape[axis] % _LANES)
    return np.pad(array, widths)


def _rounded(array: NDArray[Any], bits: int, kind: str) -> bytes:
    scaled = np.rint(array.astype(np.float64) * (1 << bits))
    if not np.abs(scaled).max() <= np.iinfo(np.dtype(kind)).max:
        raise SpadesError("A weight has grown too large for the core: train with a lower rate")
    return bytes(scaled.astype(kind).tobytes())
