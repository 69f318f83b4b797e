"""Puzzles in a merge."""

from collections.abc import Iterator, Sequence

from sqlalchemy import Connection, delete, select

from spades.app.base.belongings import Owner, Section, Sections, Word
from spades.app.base.caller import PlayerId
from spades.app.base.limits import Limits
from spades.app.base.messages import Message
from spades.app.learn.queries import note_attempt
from spades.app.learn.schema import puzzle_attempts

_MOST = 5000


class TriedPuzzle(Message):
    """A puzzle's id, and whether it was ever solved."""

    puzzle: Word
    solved: bool


class TriedPuzzles(Section[TriedPuzzle, TriedPuzzle]):
    """A puzzle that was solved anywhere is solved."""

    name, title, saved = "puzzles", "Puzzles", TriedPuzzle
    tables = (puzzle_attempts,)

    def identity(self, thing: TriedPuzzle) -> str:
        return thing.puzzle

    def covers(self, one: TriedPuzzle, other: TriedPuzzle) -> bool:
        return one.solved >= other.solved

    def held(
        self, connection: Connection, player: PlayerId, like: Sequence[TriedPuzzle]
    ) -> list[TriedPuzzle]:
        own = select(puzzle_attempts).filter_by(player=player).order_by(puzzle_attempts.c.puzzle)
        if like:
            own = own.where(puzzle_attempts.c.puzzle.in_({one.puzzle for one in like}))
        return [TriedPuzzle(puzzle=x.puzzle, solved=x.solved) for x in connection.execute(own)]

    def add(self, connection: Connection, owner: Owner, thing: TriedPuzzle) -> None:
        note_attempt(connection, owner.player, thing.puzzle, thing.solved)

    def remove(self, connection: Connection, player: PlayerId, thing: TriedPuzzle) -> None:
        connection.execute(delete(puzzle_attempts).filter_by(player=player, puzzle=thing.puzzle))

    def export(self, connection: Connection, owner: Owner) -> list[TriedPuzzle]:
        return self.held(connection, owner.player, ())

    def read(self, sections: Sections, owner: Owner) -> Iterator[TriedPuzzle]:
        return self.items(sections)

    def most(self, limits: Limits) -> int:
        return _MOST
