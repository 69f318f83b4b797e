"""What players are told when the database fails: the cause, and what to do about it."""

import logging

from sqlalchemy.exc import DataError, DBAPIError

from spades.app.base.errors import RefusedError
from spades.app.base.store.dialect import Fault, fault_of

ADVICE: dict[Fault | None, str] = {
    "damaged": "The database is damaged. Stop Spades, keep a copy of it, and restore a backup.",
    "full": "Nothing is lost: check that its disk has room, then try again.",
    "locked": "Nothing is lost: another program has locked the database. Close it, and try again.",
    "unreachable": "The database is not answering. Try again in a moment.",
    "read-only": "Nothing is lost: give Spades permission to write to its database.",
    "deadlock": "Nothing is lost: try again.",
    None: "This is a fault in Spades: its log has the details.",
}

log = logging.getLogger(__name__)


def refusal_for(error: DBAPIError, doing: str) -> RefusedError:
    """The refusal that reports a failed statement. The database's own words go to the log."""
    if isinstance(error, DataError):
        return RefusedError("invalid", "That holds a character or a number that cannot be stored")
    log.error("The store failed: %s", error.orig)
    return RefusedError("storage", f"Spades could not {doing}. {ADVICE[fault_of(error)]}")
