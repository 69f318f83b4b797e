"""Finds the features. Importing one declares its operations, kinds, hooks and stored tables."""

import pkgutil
from functools import cache
from importlib import import_module
from pathlib import Path

_APP = Path(__file__).parents[1]


@cache
def load_features() -> None:
    """Import every module of every feature."""
    for folder in pkgutil.iter_modules([str(_APP)]):
        if folder.ispkg and folder.name != "base":
            inside = [str(_APP / folder.name)]
            for module in pkgutil.walk_packages(inside, f"spades.app.{folder.name}."):
                import_module(module.name)
