"""Running the networks in bfloat16, which is twice as fast where the hardware has it."""

import torch
from torch import Tensor


def has_bfloat16(device: torch.device) -> bool:
    """Whether the device has the instructions. Without them it is ten times slower."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def padded(rows: Tensor, step: int, dtype: torch.dtype) -> Tensor:
    """A copy with empty rows up to a multiple of `step`: each new shape costs a compilation."""
    copy = rows.new_empty((len(rows) + -len(rows) % step, *rows.shape[1:]), dtype=dtype)
    copy[: len(rows)] = rows
    copy[len(rows) :] = 0
    return copy
