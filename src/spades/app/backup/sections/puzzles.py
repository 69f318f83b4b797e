"""The puzzles that have been tried."""

from sqlalchemy import Connection

from spades.app.backup.section import Owner, Section, Word, check_count
from spades.app.messages.common import Message
from spades.app.store.puzzles import note_attempt, tried_puzzles
from spades.app.store.schema import puzzle_attempts

_MOST = 5000


class TriedPuzzle(Message):
    """A puzzle's id, and whether it was ever solved."""

    puzzle: Word
    solved: bool


def _export(connection: Connection, owner: Owner) -> list[TriedPuzzle]:
    tried = sorted(tried_puzzles(connection, owner.player).items())
    return [TriedPuzzle(puzzle=puzzle, solved=solved) for puzzle, solved in tried]


def _restore(connection: Connection, owner: Owner, items: list[TriedPuzzle]) -> int:
    before = tried_puzzles(connection, owner.player)
    check_count(before.keys() | {item.puzzle for item in items}, _MOST)
    for item in items[:_MOST]:
        note_attempt(connection, owner.player, item.puzzle, item.solved)
    return len(tried_puzzles(connection, owner.player).items() - before.items())


SECTION = Section("puzzles", "Puzzles", (puzzle_attempts,), TriedPuzzle, _export, _restore)
