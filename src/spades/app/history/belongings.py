"""Games in a merge, with their reviews and mistakes, and the tables of those under way."""

import json
import uuid
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple

from pydantic_core import to_json
from sqlalchemy import Connection, delete, exists, insert, select

from spades.app.base.allowance import GAME_BYTES, REVIEW_BYTES, ROW_BYTES, TABLE_BYTES
from spades.app.base.belongings import Extra, LeftOut, Owner, Section, Sections
from spades.app.base.caller import PlayerId
from spades.app.base.errors import RefusedError
from spades.app.base.limits import Limits
from spades.app.history.kinds import is_imported
from spades.app.history.queries import forget_game
from spades.app.history.reviews import save_review
from spades.app.history.rows import GameRows, add_rows, rows_of
from spades.app.history.saved_games import (
    SavedGame,
    SavedMistake,
    match_of,
    resumed_table,
    reviews_in,
    saved_games,
)
from spades.app.history.schema import history, mistakes, reviews
from spades.app.tables.kinds import KINDS, Kind
from spades.app.tables.queries import add_table_for_game, has_company
from spades.app.tables.schema import games, participants, tables
from spades.app.tables.table import Table
from spades.coach.findings import HandReview
from spades.coach.played_hands import finished_by_number
from spades.rules.errors import SpadesError

_MOST_UNDER_WAY = 1000


class _Arriving(NamedTuple):
    rows: GameRows
    reviews: str
    hands: list[int]
    mistakes: list[SavedMistake]
    table: Table | None


@dataclass(frozen=True)
class GameCopy:
    """What a merge needs to know of a game."""

    id: str
    kind: str
    rules: object
    seed: str
    deals: str | None
    actions: str
    started_at: float
    ended_at: float | None
    is_original: bool = False
    """It was played here, so its table, its rating or its event may name it."""
    is_shared: bool = False
    arriving: _Arriving | None = None


class Games(Section[SavedGame, GameCopy]):
    """A game is known by its cards and its start. The copy that has gone further stands."""

    name, title, saved = "games", "Games", SavedGame
    tables = (history, reviews, mistakes)

    def identity(self, thing: GameCopy) -> Hashable:
        return thing.seed, thing.deals, json.dumps(thing.rules, sort_keys=True, default=str)

    def covers(self, one: GameCopy, other: GameCopy) -> bool:
        is_same = one.actions == other.actions
        # A record gives only the day, if that.
        if is_same and (is_imported(one.kind) or is_imported(other.kind)):
            return is_imported(other.kind)
        if one.started_at != other.started_at:
            return False
        if is_same:
            return one.is_original or not other.is_original
        if other.ended_at is not None or other.is_shared or KINDS.get(other.kind, Kind).fixed_seats:
            return False
        return one.ended_at is not None or one.actions.count(" ") >= other.actions.count(" ")

    def held(
        self, connection: Connection, player: PlayerId, like: Sequence[GameCopy]
    ) -> list[GameCopy]:
        others = participants.c.player.not_in((player, ""))
        has_others = exists().where(participants.c.game_id == games.c.id, others)
        has_watchers = exists().where(tables.c.game_id == games.c.id, has_company(player))
        own = select(
            *games.c["id", "kind", "rules", "seed", "deals", "actions", "started_at", "ended_at"],
            games.c.table_code.is_not(None),
            has_others | has_watchers,
        )
        if like:
            is_own = exists().where(history.c.game_id == games.c.id, history.c.player == player)
            own = own.where(games.c.seed.in_({game.seed for game in like}), is_own).where(
                games.c.started_at.in_({game.started_at for game in like})
                | games.c.actions.in_({game.actions for game in like})
            )
        else:
            own = own.join_from(history, games).where(history.c.player == player)
        return [GameCopy(*row) for row in connection.execute(own)]

    def add(self, connection: Connection, owner: Owner, thing: GameCopy) -> None:
        assert thing.arriving
        rows, _, _, saved_mistakes, table = thing.arriving
        # It keeps its id where that is free, since its rating names it.
        is_taken = connection.scalar(select(exists().where(games.c.id == thing.id)))
        game_id = uuid.uuid4().hex if is_taken else thing.id
        add_rows(connection, rows, game_id)
        own = {"player": owner.player, "game_id": game_id}
        if steps := {(one.hand, one.step): own | dict(one) for one in saved_mistakes}:
            connection.execute(insert(mistakes), list(steps.values()))
        if table and table.match:
            add_table_for_game(connection, replace(table, match=replace(table.match, id=game_id)))

    def size(self, thing: GameCopy) -> int:
        assert thing.arriving
        rows, _, _, saved_mistakes, table = thing.arriving
        # A seed is in an index too.
        texts = 2 * len(thing.seed.encode()) + len(thing.deals or "") + len(thing.actions)
        texts += sum(map(len, rows.line["compared"]))
        more_rows = len(rows.people) + len(saved_mistakes)
        return (TABLE_BYTES if table else GAME_BYTES) + texts + more_rows * ROW_BYTES

    def extras(self, owner: Owner, thing: GameCopy) -> Iterable[Extra]:
        assert thing.arriving
        return _reviews(owner.player, thing, thing.arriving) if thing.arriving.reviews else ()

    def remove(self, connection: Connection, player: PlayerId, thing: GameCopy) -> None:
        if not thing.is_shared:
            connection.execute(delete(tables).where(tables.c.game_id == thing.id))
        forget_game(connection, player, thing.id)

    def export(self, connection: Connection, owner: Owner) -> Iterator[SavedGame | LeftOut]:
        return saved_games(connection, owner)

    def read(self, sections: Sections, owner: Owner) -> Iterator[GameCopy]:
        under_way = 0
        for saved in self.items(sections):
            if (under_way := under_way + bool(saved.table)) > _MOST_UNDER_WAY:
                raise RefusedError("limit", f"more than {_MOST_UNDER_WAY:,} are under way")
            try:
                yield _checked(saved, owner)
            except SpadesError as error:
                day = datetime.fromtimestamp(saved.started_at, UTC).date()
                raise RefusedError("invalid", f"{error} (a game begun on {day})") from None

    def most(self, limits: Limits) -> int:
        return limits.imported_games

    def forget(self, connection: Connection, owner: Owner) -> None:
        connection.execute(delete(history).where(history.c.player == owner.player))
        played = select(participants.c.game_id).where(participants.c.player == owner.player)
        connection.execute(
            delete(tables).where(tables.c.game_id.in_(played), ~has_company(owner.player))
        )
        is_wanted = exists().where(history.c.game_id == games.c.id)
        is_shown = exists().where(tables.c.game_id == games.c.id)
        connection.execute(delete(games).where(games.c.id.in_(played), ~is_wanted, ~is_shown))


def _reviews(player: PlayerId, game: GameCopy, arriving: _Arriving) -> Iterator[Extra]:
    for review in reviews_in(arriving.reviews, arriving.hands):
        size = max(len(to_json(review)), REVIEW_BYTES)
        yield Extra(size, partial(_add_review, player, game, review))


def _add_review(
    player: PlayerId, game: GameCopy, review: HandReview, connection: Connection
) -> None:
    # The game may have been given another id.
    same = select(games.c.id).filter_by(
        seed=game.seed, started_at=game.started_at, actions=game.actions, deals=game.deals
    )
    is_own = exists().where(history.c.game_id == games.c.id, history.c.player == player)
    if game_id := connection.scalar(same.where(is_own)):
        save_review(connection, game_id, review)


def _checked(saved: SavedGame, owner: Owner) -> GameCopy:
    match = match_of(saved, owner)
    table = resumed_table(saved, match, owner)
    match = table.match if table and table.match else match
    rows = rows_of(match, saved.kind, owner.player, helped=saved.helped)
    rows.game["bots"], rows.line["compared"] = saved.bots, saved.compared
    if saved.against_people:
        rows.line["opponents"] = "people"
    hands = list(finished_by_number(match.game))
    return GameCopy(
        **{name: rows.game[name] for name in ("id", "kind", "rules", "seed", "deals", "actions")},
        started_at=saved.started_at,
        ended_at=saved.ended_at,
        arriving=_Arriving(rows, saved.reviews, hands, saved.mistakes, table),
    )
