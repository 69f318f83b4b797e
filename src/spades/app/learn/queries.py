"""The puzzles that each player has tried."""

from sqlalchemy import Connection, select

from spades.app.base.caller import PlayerId
from spades.app.base.store.dialect import insert_if_new, upsert
from spades.app.learn.schema import puzzle_attempts


def tried_puzzles(connection: Connection, player: PlayerId) -> dict[str, bool]:
    """Whether each puzzle that a player has tried is solved."""
    rows = connection.execute(select(puzzle_attempts).where(puzzle_attempts.c.player == player))
    return {row.puzzle: row.solved for row in rows}


def note_attempt(connection: Connection, player: PlayerId, puzzle: str, solved: bool) -> None:
    """Store an attempt. A puzzle that has been solved stays so."""
    save = upsert if solved else insert_if_new
    save(connection, puzzle_attempts, {"player": player, "puzzle": puzzle, "solved": solved})
