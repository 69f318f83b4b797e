"""Every game, finished or not, with its players, levels and times."""

from collections.abc import Iterable

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from spades.app.store.damage import reading
from spades.app.store.schema import games, sitters
from spades.app.store.summaries import summarise
from spades.app.tables.kinds import Kind
from spades.app.tables.table import Match, Sitter
from spades.bots.levels import Level, bots_version
from spades.rules.actions import Action
from spades.rules.cards import Card
from spades.rules.game import Game
from spades.rules.rules_text import rules_from_mapping
from spades.rules.seats import Seat

_UPDATE = update(games).where(games.c.id == bindparam("game_id"))
_APPEND = _UPDATE.values(actions=games.c.actions + bindparam("more"))


def add_match(connection: Connection, match: Match, kind: Kind, table_code: str | None) -> None:
    """Store a new game."""
    row = {
        "id": match.id,
        "table_code": table_code,
        "number": match.number,
        "kind": kind.name,
        "rules": match.game.rules.changes(),
        "seed": match.game.seed,
        "deals": "\n".join(map(_text, match.game.deals)) or None,
        "levels": match.levels,
        "bots": bots_version(),
        "started_at": match.started_at,
    }
    connection.execute(insert(games), row | _course(match))
    _add_sitters(connection, match, 0)
    summarise(connection, match, match.sitters)


def update_match(connection: Connection, before: Match, after: Match) -> None:
    """Store what has become of a game."""
    if more := _actions_added(before.game, after.game):
        connection.execute(_APPEND, {"game_id": after.id, "more": f" {_text(more)}"})
    else:
        connection.execute(_UPDATE, {"game_id": after.id} | _course(after))
    _add_sitters(connection, after, len(before.sitters))
    summarise(connection, after, after.sitters[len(before.sitters) :])


def replace_sitters(connection: Connection, match: Match) -> None:
    """Store who sat where afresh, in a game that is in nobody's history."""
    connection.execute(delete(sitters).where(sitters.c.game_id == match.id))
    _add_sitters(connection, match, 0)
    summarise(connection, match, match.sitters)


def load_match(connection: Connection, game_id: str) -> Match:
    """Replay a stored game."""
    with reading("game", game_id):
        return _replay(connection, game_id)


def _replay(connection: Connection, game_id: str) -> Match:
    row = connection.execute(select(games).where(games.c.id == game_id)).one()
    people = connection.execute(
        select(sitters).where(sitters.c.game_id == game_id).order_by(sitters.c.place)
    )
    rules, actions = rules_from_mapping(row.rules), row.actions.split()
    if row.deals:
        decks = [[Card(card) for card in line.split()] for line in row.deals.splitlines()]
        game = Game.from_deals(rules, decks, actions)
    else:
        game = Game.replay(rules, row.seed, actions)
    return Match(
        id=row.id,
        number=row.number,
        game=game,
        levels={Seat(seat): Level(level) for seat, level in row.levels.items()},
        sitters=tuple(Sitter(person.player, person.name, Seat(person.seat)) for person in people),
        started_at=row.started_at,
        ended_at=row.ended_at,
    )


def _actions_added(before: Game, after: Game) -> tuple[Action, ...]:
    """The new actions, if they are all that has changed. A long game's text is slow to build."""
    earlier, later = before.hand.actions, after.hand.actions
    same_hand = len(before.hands) == len(after.hands) and after.turn
    has_text = earlier or len(before.hands) > 1
    follows_on = has_text and later[: len(earlier)] == earlier
    return later[len(earlier) :] if same_hand and follows_on else ()


def _text(actions: Iterable[Action]) -> str:
    return " ".join(map(str, actions))


def _course(match: Match) -> dict[str, object]:
    game = match.game
    return {
        "actions": _text(game.actions),
        "ended_at": match.ended_at,
        # Without a winner the last hand is the one under way, even where no deal is left for it.
        "hands": len(game.hands) + (not game.winner and not game.turn),
        "scores": game.scores,
        "winner": game.winner,
    }


def _add_sitters(connection: Connection, match: Match, stored: int) -> None:
    for place, sitter in enumerate(match.sitters[stored:], stored):
        connection.execute(insert(sitters), {"game_id": match.id, "place": place, **vars(sitter)})
