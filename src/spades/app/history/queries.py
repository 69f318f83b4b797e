"""A player's own games in the store."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, delete, exists, func, select, update

from spades.app.base.caller import Caller, PlayerId
from spades.app.base.errors import RefusedError
from spades.app.base.hooks import Hook
from spades.app.base.services import Services
from spades.app.base.store.damage import Decoder
from spades.app.history.schema import history, mistakes
from spades.app.tables.games import read_match, table_showing
from spades.app.tables.kinds import KINDS, KindName
from spades.app.tables.schema import games, members, tables
from spades.app.tables.table import Match
from spades.rules.seats import Seat

shared_through: Hook[[Connection, PlayerId, str], PlayerId | None] = Hook()
"""Asked about a game that is not a player's: in whose history they may see it all the same."""
abandoned: Hook[[Connection, PlayerId, Collection[str]], Collection[str]] = Hook()
"""Asked which of some games count as lost because a player abandoned them."""

_LINES = select(
    history,
    *games.c["rules", "hands", "scores", "winner", "ended_at"],
    games.c.deals.is_(None).label("checkable"),
).join_from(history, games)


@dataclass(frozen=True)
class Line:
    """A game in someone's history, as far as it is known without a replay."""

    player: PlayerId
    game_id: str
    kind: KindName
    seat: Seat
    started_at: float
    ended_at: float | None
    rules: dict[str, object]
    rules_name: str
    opponents: str
    hands: int
    scores: dict[str, int]
    winner: str | None
    won: bool | None
    helped: bool
    checkable: bool
    compared: list[str] | None
    left: bool = False

    @property
    def finished_hands(self) -> int:
        """Those that can be reviewed."""
        return self.hands if self.winner else self.hands - 1


_LINE = Decoder(Line, "game")


def list_lines(
    connection: Connection, player: PlayerId, offset: int, limit: int
) -> dict[str, Line | None]:
    """A page of a player's games by id, newest first. A damaged one is None."""
    own = _LINES.where(history.c.player == player)
    page = own.order_by(history.c.started_at.desc(), history.c.game_id).offset(offset).limit(limit)
    rows = connection.execute(page).all()
    lines = _mark_left(connection, player, _LINE.rows(rows))
    return dict.fromkeys(row.game_id for row in rows) | {line.game_id: line for line in lines}


def count_games(connection: Connection, player: PlayerId) -> int:
    """How many games a player's history holds."""
    return connection.scalar(select(func.count()).where(history.c.player == player)) or 0


def own_line(connection: Connection, player: PlayerId, game_id: str) -> Line:
    """A game that is in a player's history, or that is shared with them."""
    if row := connection.execute(_LINES.where(_is_line(player, game_id))).first():
        return _mark_left(connection, player, [_LINE.row(row, game_id)])[0]
    for other in filter(None, shared_through(connection, player, game_id)):
        return own_line(connection, other, game_id)
    raise RefusedError("missing", "You have no such game")


async def own_game(app: Services, caller: Caller, game_id: str) -> tuple[Line, Match]:
    """As `own_line`, with the game replayed in its turn."""
    line = await app.store.read(own_line, caller.player, game_id)
    replaying = await app.store.read(read_match, game_id)
    return line, await app.scheduler.replay_in_slices(caller, line.hands, replaying)


def mark_helped(connection: Connection, player: PlayerId, game_id: str) -> None:
    """Note that a player took a hint or used undo."""
    connection.execute(update(history).where(_is_line(player, game_id)), {"helped": True})


def set_compared(connection: Connection, player: PlayerId, game_id: str, tokens: list[str]) -> None:
    """Store the challenge links that a player's game is compared with."""
    connection.execute(update(history).where(_is_line(player, game_id)), {"compared": tokens})


def forget_game(connection: Connection, player: PlayerId, game_id: str) -> None:
    """Take a game from a player's history, and from the store once nobody has a use for it."""
    connection.execute(delete(history).where(_is_line(player, game_id)))
    connection.execute(delete(mistakes).filter_by(player=player, game_id=game_id))
    if connection.scalar(select(exists().where(history.c.game_id == game_id))):
        return
    deserted = ~exists().where(members.c.table_code == tables.c.code)
    connection.execute(delete(tables).where(tables.c.game_id == game_id, deserted))
    if table_showing(connection, game_id) is None:
        connection.execute(delete(games).where(games.c.id == game_id))


def games_left(
    connection: Connection, player: PlayerId, lines: Iterable[Line | Row[*tuple[Any, ...]]]
) -> set[str]:
    """The ids of those of a player's games that count as lost, because they abandoned them."""
    counting = [line.game_id for line in lines if KINDS[line.kind].counts_absence]
    return set().union(*abandoned(connection, player, counting)) if counting else set()


def _mark_left(connection: Connection, player: PlayerId, lines: list[Line]) -> list[Line]:
    left = games_left(connection, player, lines)
    return [replace(x, left=True, won=False) if x.game_id in left else x for x in lines]


def _is_line(player: PlayerId, game_id: str) -> ColumnElement[bool]:
    return (history.c.player == player) & (history.c.game_id == game_id)
