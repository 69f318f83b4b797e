"""A player's own games: listing and forgetting them, and their statistics."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, delete, exists, func, select, update

from spades.app.errors import RefusedError
from spades.app.messages.coach import GameLoss, GameSummary, History, Statistics
from spades.app.messages.home import SideTotal
from spades.app.store.boards import lender_of
from spades.app.store.damage import skipping
from spades.app.store.games import load_match
from spades.app.store.mistakes import habits_of
from spades.app.store.rules_names import RulesNames
from spades.app.store.schema import games, history, members, mistakes, reviews, tables
from spades.app.tables.kinds import IMPORTED_PRACTICE, KINDS
from spades.app.tables.table import Match, PlayerId
from spades.coach.findings import mean_loss
from spades.coach.statistics import Result, add_up
from spades.rules.seats import Seat

CHARTED_GAMES = 200

_SUMMARIES = select(
    history,
    *games.c["rules", "hands", "scores", "winner", "ended_at"],
    games.c.deals.is_(None).label("checkable"),
).join_from(history, games)


def list_games(connection: Connection, player: PlayerId, offset: int, limit: int) -> History:
    """A page of a player's games, newest first."""
    own = history.c.player == player
    page = _SUMMARIES.where(own).order_by(history.c.started_at.desc(), history.c.game_id)
    rows = connection.execute(page.offset(offset).limit(limit)).all()
    names = RulesNames(connection, player)
    return History(
        games=[_summary(row, names) for row in rows], total=count_games(connection, player)
    )


def count_games(connection: Connection, player: PlayerId) -> int:
    """How many games a player's history holds."""
    return connection.scalar(select(func.count()).where(history.c.player == player)) or 0


def own_summary(connection: Connection, player: PlayerId, game_id: str) -> GameSummary:
    """A game that is in a player's history, or a board that they have played at another table."""
    row = connection.execute(_SUMMARIES.where(_is_line(player, game_id))).first()
    if row is None and (event := lender_of(connection, player, game_id)):
        return own_summary(connection, event, game_id).model_copy(update={"own": False})
    if row is None:
        raise RefusedError("missing", "You have no such game")
    return _summary(row, RulesNames(connection, player))


def own_game(connection: Connection, player: PlayerId, game_id: str) -> tuple[GameSummary, Match]:
    """A game that is in a player's history, replayed."""
    return own_summary(connection, player, game_id), load_match(connection, game_id)


def mark_helped(connection: Connection, player: PlayerId, game_id: str) -> None:
    """Note that a player took a hint or used undo."""
    connection.execute(update(history).where(_is_line(player, game_id)), {"helped": True})


def table_showing(connection: Connection, game_id: str) -> str | None:
    """The code of the table whose present game this is."""
    code: str | None = connection.scalar(select(tables.c.code).where(tables.c.game_id == game_id))
    return code


def table_of(connection: Connection, game_id: str) -> str | None:
    """The code of the table at which a game was played."""
    code: str | None = connection.scalar(select(games.c.table_code).where(games.c.id == game_id))
    return code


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


def statistics_of(connection: Connection, player: PlayerId) -> Statistics:
    """A player's statistics. Practice repeats known deals, so it is left out."""
    kinds = [kind.name for kind in KINDS.values() if kind.in_statistics]
    counted = (history.c.player == player) & history.c.kind.in_(kinds)
    columns = history.c["opponents", "rules_name", "won", "helped", "tally"]
    tallied = select(*columns, games.c.rules).join_from(history, games)
    names = RulesNames(connection, player)
    totals = add_up(
        Result(row.opponents, names.of(row.rules, row.rules_name), row.won, row.helped, row.tally)
        for row in connection.execute(tallied.where(counted, history.c.tally.is_not(None)))
        # A damaged tally costs only its own game.
        if isinstance(row.tally, dict)
    )
    own_seat = (reviews.c.game_id == history.c.game_id) & (reviews.c.seat == history.c.seat)
    sums = func.sum(reviews.c.choices), func.sum(reviews.c.loss)
    latest = connection.execute(
        select(history.c.game_id, history.c.started_at, *sums)
        .join_from(history, reviews, own_seat)
        .where(counted)
        .group_by(history.c.game_id, history.c.started_at)
        .order_by(history.c.started_at.desc())
        .limit(CHARTED_GAMES)
    )
    losses = [
        GameLoss(game_id=game, started_at=at, choices=choices, mean_loss=mean_loss(loss, choices))
        for game, at, choices, loss in latest
    ]
    return Statistics(
        totals=totals, losses=losses[::-1], habits=habits_of(connection, player, counted)
    )


def _is_line(player: PlayerId, game_id: str) -> ColumnElement[bool]:
    return (history.c.player == player) & (history.c.game_id == game_id)


def _summary(row: Row[Any], names: RulesNames) -> GameSummary:
    """A damaged game keeps its line, which says so, and by which it can be deleted."""
    with skipping("game", row.game_id):
        return _read_summary(row, names)
    return GameSummary(
        id=row.game_id,
        kind="play",
        started_at=row.started_at if isinstance(row.started_at, float) else 0,
        finished=True,
        rules_name="Damaged in storage",
        seat=Seat.SOUTH,
        opponents="unknown",
        hands=0,
        scores=[],
        won=None,
        helped=False,
        imported=False,
        checkable=False,
    )


def _read_summary(row: Row[Any], names: RulesNames) -> GameSummary:
    return GameSummary(
        id=row.game_id,
        kind="practice" if KINDS[row.kind] is IMPORTED_PRACTICE else row.kind,
        started_at=row.started_at,
        finished=row.ended_at is not None,
        rules_name=names.of(row.rules, row.rules_name),
        seat=row.seat,
        opponents=row.opponents,
        hands=row.hands if row.winner else row.hands - 1,
        scores=[
            SideTotal(side=side, score=score, yours=row.seat in side)
            for side, score in row.scores.items()
        ],
        won=row.won,
        helped=row.helped,
        imported=KINDS[row.kind].imported,
        checkable=row.checkable,
    )
