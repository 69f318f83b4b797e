"""The one binding to the C core. `ctypes` releases the GIL for each call, and works in Pyodide."""

import ctypes
import os
import sys
from pathlib import Path
from typing import Any, TypeAlias

Memory: TypeAlias = ctypes.Array[Any]

PROTOTYPES = {
    # "m" is memory and "i" an int; a result follows the colon. The headers in c/ name them.
    "has_avx2": ":i",
    "sizes": "m:",
    "check_weights": "mi:i",
    "exp": "mi:",
    "take_counts": "mm:",
    "chances": "mmm:",
    "replay": "mmmmim:",
    "read_view": "mmm:i",
    "policy": "mmmmmm:i",
    "sample": "mmmmiim:",
    "roll_out": "mmmiim:i",
    "solve": "mmmiimm:i",
    "example": "mmmiim:i",
    "start_game": "mm:",
    "known_hand": "mm:",
    "summarise": "mim:",
    "deal": "mmim:",
    "legal": "mim:",
    "act": "mimi:",
    "close": "mmim:",
    "options": "mim:",
    "logits": "mmmim:",
    "read_table": "miimm:",
    "read_options": "mimmm:",
    "read_unseen": "mimmmmm:i",
    "read_standings": "mim:",
    "play_randomly": "mi:i",
    "game_size": ":i",
    "begin_games": "mmim:",
    "step_games": "mmimm:i",
    "observe_games": "mmimmm:",
    "game_deck": "mim:",
}
_CACHE_LINE = 64


def _file(path: str) -> Path:
    suffix = {"darwin": ".dylib", "win32": ".dll"}.get(sys.platform, ".so")
    return Path(__file__).with_name(f"spades-{path}{suffix}")


def _choose_path() -> str:
    if sys.platform == "emscripten":
        return "wasm"
    if os.environ.get("SPADES_SIMD", "").lower() == "none":
        return "plain"
    if _file("avx2").exists() and ctypes.CDLL(str(_file("plain"))).spades_has_avx2():
        return "avx2"
    return "neon" if _file("neon").exists() else "plain"


def _load(file: str | Path) -> dict[str, Any]:
    library, functions = ctypes.CDLL(str(file)), {}
    for name, prototype in PROTOTYPES.items():
        arguments, result = prototype.split(":")
        function = functions[name] = library[f"spades_{name}"]
        function.argtypes = [ctypes.c_int if kind == "i" else ctypes.c_void_p for kind in arguments]
        function.restype = ctypes.c_int if result else None
    return functions


VECTOR_PATH = _choose_path()
"""Which library runs: plain, avx2, neon or wasm."""

FUNCTIONS = _load(os.environ.get("SPADES_CORE") or _file(VECTOR_PATH))


def call(name: str, *arguments: int | Memory | ctypes.Structure) -> int:
    """Call the core. Arrays and structures are passed as their memory."""
    passed = [ctypes.byref(one) if isinstance(one, ctypes.Structure) else one for one in arguments]
    return int(FUNCTIONS[name](*passed) or 0)


def allocate(size: int) -> Memory:
    """Zeroed memory that starts on a cache line."""
    block = (ctypes.c_char * (size + _CACHE_LINE))()
    return (ctypes.c_char * size).from_buffer(block, -ctypes.addressof(block) % _CACHE_LINE)


def exp(x: float) -> float:
    """`math.exp` in single precision, with the same bits everywhere."""
    value = (ctypes.c_float * 1)(x)
    call("exp", value, 1)
    return float(value[0])


def _sizes() -> list[int]:
    sizes = (ctypes.c_int32 * 3)()
    call("sizes", sizes)
    return list(sizes)


WORKSPACE_SIZE, POSITION_SIZE, HAND_SIZE = _sizes()
