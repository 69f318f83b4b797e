"""A player's record against each level, and whether they have outgrown it."""

from itertools import pairwise

from sqlalchemy import Connection, select

from spades.app.base.caller import PlayerId
from spades.app.base.messages import Message
from spades.app.history.schema import history
from spades.app.milestones.queries import counted_games
from spades.bots.levels import Level

RECENT_GAMES = 5
WINS_TO_MOVE_UP = 4
_NEXT = dict(pairwise(Level))


class LevelRecord(Message):
    """The games that had a winner, against opponents of one level."""

    level: Level
    wins: int
    losses: int
    suggestion: Level | None
    """The next level, after four wins in the last five games that had no help."""


def level_records(connection: Connection, player: PlayerId) -> list[LevelRecord]:
    """A record for each level that the player has met."""
    decided = select(*history.c["opponents", "won", "helped"]).where(history.c.won.is_not(None))
    rows = connection.execute(counted_games(decided, player)).all()
    records = []
    for level in Level:
        if played := [row for row in rows if row.opponents == level]:
            wins = sum(row.won for row in played)
            recent = [row.won for row in played if not row.helped][-RECENT_GAMES:]
            suggestion = _NEXT.get(level) if sum(recent) >= WINS_TO_MOVE_UP else None
            records.append(
                LevelRecord(
                    level=level, wins=wins, losses=len(played) - wins, suggestion=suggestion
                )
            )
    return records
