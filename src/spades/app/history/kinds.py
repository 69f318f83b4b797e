"""Games that came from a record, and tables that go back over a game."""

from dataclasses import dataclass

from spades.app.tables.kinds import KINDS, Kind


@dataclass(frozen=True)
class FromRecord(Kind):
    """An imported game. It has no table, and its player's seat can be corrected."""

    name = "import"


@dataclass(frozen=True)
class PracticeFromRecord(FromRecord):
    """An imported game whose deals were known beforehand."""

    name = "imported-practice"
    in_statistics = False


@dataclass(frozen=True)
class Retry(Kind):
    """The rest of a hand, played again from one of its choices."""

    name = "retry"
    hands = 1
    in_history = on_home = shows_seed = False


@dataclass(frozen=True)
class Reviewed(Retry):
    """A position to look at, which is never stored."""

    name = "review"


def is_imported(kind: str) -> bool:
    """Whether games of the kind with this name came from a record."""
    return issubclass(KINDS.get(kind, Kind), FromRecord)
