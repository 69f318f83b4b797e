"""Bostons and comebacks, which take a replay to find."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, exists, select

from spades.app.base.caller import PlayerId
from spades.app.base.store.dialect import insert_if_new
from spades.app.history.schema import history
from spades.app.milestones.queries import HAS_FEATS, counted_games
from spades.app.milestones.schema import feats
from spades.app.tables.games import replay
from spades.app.tables.schema import games
from spades.coach.slices import Slices
from spades.rules.errors import SpadesError
from spades.rules.game import Game
from spades.rules.rules_text import rules_from_mapping
from spades.rules.seats import Seat

COMEBACK_POINTS = 200
GAMES_AT_ONCE = 25


class Feat(NamedTuple):
    """A row of `feats`."""

    game_id: str
    seat: str
    boston: bool = False
    comeback: bool = False


def unread_games(connection: Connection, player: PlayerId) -> Sequence[Row[*tuple[Any, ...]]]:
    """The oldest of a player's games that have not been replayed."""
    texts = select(history.c.game_id, history.c.seat, *games.c["rules", "seed", "deals", "actions"])
    unread = texts.join_from(history, games).where(~exists().where(HAS_FEATS))
    return connection.execute(counted_games(unread, player).limit(GAMES_AT_ONCE)).all()


def find_feats(rows: Sequence[Row[*tuple[Any, ...]]]) -> Slices[list[Feat]]:
    """Replay some games. A damaged one has no feat."""
    found = []
    for row in rows:
        feat = Feat(row.game_id, row.seat)
        with suppress(SpadesError):
            game = replay(rules_from_mapping(row.rules), row.seed, row.deals, row.actions)
            seat = Seat(row.seat)
            feat = feat._replace(boston=_has_boston(game, seat), comeback=_is_comeback(game, seat))
        found.append(feat)
        yield len(found) / len(rows)
    return found


def save_feats(connection: Connection, found: Sequence[Feat]) -> None:
    """Store the feats of those games that have not been deleted meanwhile."""
    for feat in found:
        if connection.scalar(select(exists().where(games.c.id == feat.game_id))):
            insert_if_new(connection, feats, feat._asdict())


def _has_boston(game: Game, seat: Seat) -> bool:
    side = game.rules.side_of(seat)
    taken = (sum(trick.winner in side for trick in hand.progress.tricks) for hand in game.hands)
    return game.rules.hand_size in taken


def _is_comeback(game: Game, seat: Seat) -> bool:
    worst = max(hand.progress.deficit(seat) for hand in game.hands)
    return game.winner == game.rules.side_of(seat) and worst >= COMEBACK_POINTS
