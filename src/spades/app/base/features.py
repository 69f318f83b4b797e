"""Finds the features. Importing one declares its operations, kinds, hooks and stored tables."""

import pkgutil
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

_APP = Path(__file__).parents[1]


@cache
def load_features() -> None:
    """Import every module of every feature, but for packages that set `LOADS_ON_USE`."""
    for folder in pkgutil.iter_modules([str(_APP)]):
        if folder.ispkg and folder.name != "base":
            _load_inside(import_module(f"spades.app.{folder.name}"))


def _load_inside(package: ModuleType) -> None:
    if not getattr(package, "LOADS_ON_USE", False):
        for module in pkgutil.iter_modules(getattr(package, "__path__", [])):
            _load_inside(import_module(f"{package.__name__}.{module.name}"))
