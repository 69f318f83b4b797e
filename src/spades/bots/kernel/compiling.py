"""The compiler's settings, and the names under which it keeps its work."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])

_SHARED_SOURCES = ("bots/kernel/*.py", "bots/features/*.py")
"""Where compiled functions find the functions and constants that are built into them."""


def jit_as(signature: str | None) -> Callable[[Function], Function]:
    """Compile a function once per machine, and let it run beside other threads.

    With no signature, Numba compiles it again for each constant and width of number passed to it.
    """
    settings: dict[str, Any] = {"nogil": True, "no_cfunc_wrapper": True, "error_model": "numpy"}

    def compiled(function: Function) -> Function:
        # Numba's cache is filed by this name, and notices a change only in the function's own file.
        function.__qualname__ += f"_{_fingerprint(Path(__file__).parents[2])}"
        try:
            return cast(Function, numba.njit(signature, cache=True, **settings)(function))
        except RuntimeError:  # Neither the package nor the user's cache folder can be written.
            return cast(Function, numba.njit(signature, **settings)(function))

    return compiled


def jit(function: Function) -> Function:
    """Compile a function at its first call, for the types then given."""
    return jit_as(None)(function)


@cache
def _fingerprint(package: Path) -> str:
    files = sorted(file for pattern in _SHARED_SOURCES for file in package.glob(pattern))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:8]
