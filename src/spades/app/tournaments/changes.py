"""What an organiser can do to a tournament, as messages."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from spades.app.base.messages import LazyMessage, Name
from spades.app.tournaments.tournament import GameId, How, PairId, Score, TournamentSettings

MOST_LINES = 400


class EntryList(LazyMessage):
    """A list of pairs as people keep it."""

    text: str = Field(max_length=20_000)
    flipped: list[int] = Field(default_factory=list, max_length=MOST_LINES)
    """Lines that were read wrongly: a title that is an entry, or an entry to leave out."""


class AddEntries(EntryList):
    """Enter pairs, before the draw or late."""

    type: Literal["enter"]


class ChangePair(LazyMessage):
    """Change a player, withdraw or return. Before the draw, withdrawing removes the pair."""

    type: Literal["pair"]
    pair: PairId
    players: tuple[Name, Name]
    withdrawn: bool


class ChangeSettings(LazyMessage):
    """After the draw, the format stays."""

    type: Literal["settings"]
    settings: TournamentSettings


class DeskStep(LazyMessage):
    """`undo-draw` takes back the playoff or else the draw, if none of its games has been played."""

    type: Literal["draw", "playoff", "undo-draw", "drop-single"]


class SetClock(LazyMessage):
    """Start or reset one game's clock. With no game, that of every table."""

    type: Literal["start-clock", "reset-clock"]
    game: GameId | None = None


class EnterResult(LazyMessage):
    """Enter or correct a result."""

    type: Literal["result"]
    game: GameId
    scores: tuple[Score, Score]
    """In the order of the game's sides."""
    how: How = "played"
    winner: PairId | None = None
    """Needed only where the higher score does not win."""
    keep_playoff: bool = False
    """Leave the playoff as it is, though the standings change."""


class RemoveResult(LazyMessage):
    """The game is to be played after all."""

    type: Literal["remove-result"]
    game: GameId


class CountSlip(LazyMessage):
    """Confirm the result that a pad gave."""

    type: Literal["slip"]
    token: str = Field(max_length=2000)


Change: TypeAlias = Annotated[
    AddEntries
    | ChangePair
    | ChangeSettings
    | DeskStep
    | SetClock
    | EnterResult
    | RemoveResult
    | CountSlip,
    Field(discriminator="type"),
]


class TournamentChange(LazyMessage):
    """One change."""

    revision: int
    """The revision that the organiser saw. An older one is refused as `stale`."""
    change: Change
