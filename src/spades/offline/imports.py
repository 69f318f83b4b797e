"""What the device's Python needs, found by following its import statements."""

import ast
import re
import sys
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
_ROOTS = ("device", "app")
"""The app finds modules by name at run time, so all of it is a starting point."""
_SERVER_ONLY = ("app/base/store/postgres.py",)


def device_imports() -> tuple[set[str], set[str]]:
    """The subpackages of Spades that a device may import, and the modules from outside it."""
    waiting = [path for root in _ROOTS for path in (PACKAGE / root).rglob("*.py")]
    seen = {PACKAGE / name for name in _SERVER_ONLY}
    outside: set[str] = set()
    while waiting:
        if (path := waiting.pop()) in seen:
            continue
        seen.add(path)
        for name in _imported_by(ast.parse(path.read_bytes())):
            top, *rest = name.split(".")
            if top == "spades":
                waiting += _files_of(rest)
            else:
                outside.add(name)
    folders = (path.relative_to(PACKAGE).parts[:-1] for path in seen)
    return {parts[0] for parts in folders if parts}, outside


def distributions_of(modules: Iterable[str]) -> list[metadata.Distribution]:
    """The installed distributions that hold some modules, with all that those require."""
    owners = metadata.packages_distributions()
    tops = {name.partition(".")[0] for name in modules} - sys.stdlib_module_names
    waiting = [name for top in tops for name in owners[top]]
    found: dict[str, metadata.Distribution] = {}
    while waiting:
        distribution = metadata.distribution(waiting.pop())
        if distribution.name not in found:
            found[distribution.name] = distribution
            # A marker means an extra, an old Python or a platform, none of which is Pyodide.
            required = (line for line in distribution.requires or () if ";" not in line)
            waiting += [re.split(r"[^\w.-]", line)[0] for line in required]
    return [found[name] for name in sorted(found)]


def _imported_by(tree: ast.AST) -> Iterator[str]:
    for node in ast.iter_child_nodes(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif not isinstance(node, ast.expr):
            yield from _imported_by(node)


def _files_of(parts: list[str]) -> list[Path]:
    """The files that importing a dotted name runs. Its last part may be no module."""
    stems = (PACKAGE.joinpath(*parts[:length]) for length in range(len(parts) + 1))
    files = (file for stem in stems for file in (stem / "__init__.py", stem.with_suffix(".py")))
    return [file for file in files if file.is_file()]
