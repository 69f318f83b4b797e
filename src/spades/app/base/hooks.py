"""How a feature hears from one below it, which cannot import it."""

from collections.abc import Callable
from typing import Generic, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Hook(Generic[P, T]):
    """Functions that are called together, inside the caller's transaction."""

    def __init__(self) -> None:
        self._listeners: list[Callable[P, T]] = []

    def listen(self, listener: Callable[P, T]) -> Callable[P, T]:
        """A decorator that adds a function."""
        self._listeners.append(listener)
        return listener

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> list[T]:
        """What each function returns."""
        return [listener(*args, **kwargs) for listener in self._listeners]
