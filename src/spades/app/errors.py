"""Refusals, and how each is put to the player."""

from pydantic import ValidationError

from spades.app.messages.common import Problem, ProblemKind
from spades.rules.errors import IllegalActionError, SpadesError


class RefusedError(SpadesError):
    """A request that the app turns down, having changed nothing."""

    def __init__(self, kind: ProblemKind, message: str) -> None:
        super().__init__(message)
        self.kind: ProblemKind = kind


class StaleError(RefusedError):
    """A request that answers a state which has since changed."""

    def __init__(self, message: str = "The table has moved on") -> None:
        super().__init__("stale", message)


def problem_of(error: SpadesError) -> Problem:
    """The message that reports an error."""
    if isinstance(error, RefusedError):
        return Problem(kind=error.kind, message=str(error))
    kind: ProblemKind = "illegal" if isinstance(error, IllegalActionError) else "invalid"
    return Problem(kind=kind, message=str(error))


def unreadable(error: ValidationError) -> RefusedError:
    """The first fault of a message that does not fit its model."""
    fault = error.errors()[0]
    location, reason = fault["loc"], fault["msg"]
    # Our own validators already speak in whole sentences.
    _, ours, sentence = reason.partition("Value error, ")
    field = ".".join(str(part) for part in location) or "message"
    text = sentence if ours else f"{field[:60]}: {reason[:200]}"
    return RefusedError("invalid", text.encode(errors="replace").decode())
