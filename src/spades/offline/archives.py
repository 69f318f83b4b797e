"""The two archives of Python that a device unpacks. An update seldom changes the larger."""

import hashlib
import shutil
import tempfile
from collections.abc import Iterable, Sequence
from importlib import metadata
from pathlib import Path

from spades.offline import fetching
from spades.offline.imports import PACKAGE

_HERE = Path(__file__).parent
_CORE = "spades-wasm.so"
_NOT_FOR_DEVICES = ("__pycache__", ".so", ".dylib", ".dll", ".c", ".h")


def pack(
    subpackages: Iterable[str],
    modules: Iterable[str],
    distributions: Sequence[metadata.Distribution],
) -> dict[str, bytes]:
    """The archives by name, for these parts of Spades and the outside modules that they import."""
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        shutil.copy(_HERE / "packing.py", work)
        _copy_spades(subpackages, work / "packages/spades")

        def pack_libraries(folder: Path) -> None:
            for distribution in distributions:
                fetching.copy_distribution(distribution, work / "packages")
            shutil.copy(_run(work, "pack_libraries"), folder)

        inputs = [
            fetching.PYODIDE,
            *((_HERE / name).read_text("utf-8") for name in ("packing.py", "run-in-pyodide.mjs")),
            *sorted({name.partition(".")[0] for name in modules}),
            *(f"{one.name}=={one.version}" for one in distributions),
        ]
        key = hashlib.sha256("\n".join(inputs).encode()).hexdigest()[:16]
        libraries = fetching.cached(f"libraries-{key}", pack_libraries) / "packed"
        return {
            "libraries": libraries.read_bytes(),
            "spades": _run(work, "pack_spades").read_bytes(),
        }


def _copy_spades(subpackages: Iterable[str], folder: Path) -> None:
    def unwanted(_: str, names: list[str]) -> list[str]:
        return [name for name in names if name.endswith(_NOT_FOR_DEVICES) and name != _CORE]

    for name in subpackages:
        shutil.copytree(PACKAGE / name, folder / name, ignore=unwanted)
    shutil.copy(PACKAGE / "__init__.py", folder)


def _run(work: Path, function: str) -> Path:
    script, doing = _HERE / "run-in-pyodide.mjs", "pack Python for the browser"
    fetching.run_node("node", script, fetching.pyodide(), work, function, doing=doing)
    return work / "packed"
