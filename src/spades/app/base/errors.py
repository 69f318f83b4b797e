"""Refusals, and how each is put to the player."""

from pydantic import ValidationError

from spades.app.base.messages import Problem, ProblemKind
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
        return Problem(kind=error.kind, message=error.text)
    kind: ProblemKind = "illegal" if isinstance(error, IllegalActionError) else "invalid"
    return Problem(kind=kind, message=error.text)


_FAULTS = {
    "missing": "is missing",
    "extra_forbidden": "is not known to this version of Spades",
    "too_long": "can have at most {max_length:,} entries",
    "string_too_long": "can have at most {max_length:,} characters",
    "greater_than_equal": "must be at least {ge}",
    "less_than_equal": "can be at most {le}",
    "less_than": "must be less than {lt}",
    "int_type": "must be a whole number",
    "int_parsing": "must be a whole number",
    "enum": "must be {expected}",
    "literal_error": "must be {expected}",
    "json_invalid": "is not JSON",
}
"""Our words for pydantic's types of error."""


def unreadable(error: ValidationError) -> RefusedError:
    """The first fault of a message that does not fit its model."""
    fault = error.errors(include_url=False, include_input=False)[0]
    context = fault.get("ctx", {})
    if fault["type"] == "value_error":
        return RefusedError("invalid", str(context["error"]))
    # A union adds the names of its types to the place, and those mean nothing to a player.
    fields = [part for part in fault["loc"] if isinstance(part, str) and _is_field(part)]
    subject = f"“{fields[-1][:60].replace('_', ' ')}”" if fields else "The request"
    words = _FAULTS.get(fault["type"], "has a value that Spades cannot use")
    return RefusedError("invalid", f"{subject} {words.format(**context)}")


def _is_field(part: str) -> bool:
    return part.isidentifier() and part not in ("int", "bool", "str")
