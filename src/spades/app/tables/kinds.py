"""What a table is for. Code asks a kind what it allows, and never compares its name."""

from dataclasses import dataclass, replace

from spades.coach import daily


@dataclass(frozen=True)
class Kind:
    """What a kind of table allows, and when its game ends. The defaults are an ordinary game's."""

    name: str
    """As it is stored and sent."""
    hands: int | None = None
    """It stops after this many hands, winner or not, and has no rematch."""
    hints: bool = True
    """At a shared table the host must allow them too."""
    undo: bool = True
    """Never at a shared table."""
    must_finish: bool = False
    """Its game can be neither left nor deleted before the end."""
    in_history: bool = True
    """Its game enters its players' histories, and has a record."""
    in_statistics: bool = True
    on_home: bool = True
    """Home lists it among the games to continue."""
    shows_seed: bool = True
    """A won game shows its seed. One that shares its deals with other games must not."""
    dated: bool = False
    """The table's subject is the date of a daily deal."""
    guided: bool = False
    """The table's subject is a lesson, whose notes are shown."""
    imported: bool = False
    """Its game came from a record, so its player's seat can be corrected."""
    tracker: bool = True
    """The card tracker is offered. Never at a shared table."""
    fixed_seats: bool = False
    """Nobody chooses its setup, and from the first deal nobody joins, moves or watches."""
    rated: bool = False
    """Its one game counts towards ratings, and whoever abandons it loses."""
    duplicate: bool = False
    """The table's subject is an event, and each of its games is one of the event's boards."""
    repeatable: bool = False
    """Played alone, its bots' seeds follow from one number, which a challenge can carry."""
    challenged: bool = False
    """The table's subject is a challenge's token, and it plays that one game."""


PLAY = Kind("play", repeatable=True)
CHALLENGE = replace(PLAY, name="challenge", challenged=True)
IMPORT = Kind("import", imported=True)
IMPORTED_PRACTICE = replace(IMPORT, name="imported-practice", in_statistics=False)
PRACTICE = Kind(
    "practice", daily.HANDS, in_statistics=False, on_home=False, shows_seed=False, dated=True
)
DAILY = replace(
    PRACTICE, name="daily", hints=False, undo=False, must_finish=True, in_statistics=True
)
RETRY = Kind("retry", hands=1, in_history=False, on_home=False, shows_seed=False)
LESSON = replace(RETRY, name="lesson", undo=False, guided=True)
RATED = Kind("rated", hints=False, undo=False, tracker=False, fixed_seats=True, rated=True)
BOARD = replace(
    RATED, name="board", hands=1, in_statistics=False, shows_seed=False, rated=False, duplicate=True
)
# These two are positions to look at, and are never stored.
REVIEW = replace(RETRY, name="review")
PUZZLE = replace(RETRY, name="puzzle")

KINDS = {
    kind.name: kind
    for kind in (
        PLAY,
        CHALLENGE,
        IMPORT,
        IMPORTED_PRACTICE,
        PRACTICE,
        DAILY,
        RETRY,
        LESSON,
        RATED,
        BOARD,
    )
}
"""The stored kinds, by name."""
