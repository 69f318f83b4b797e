"""Every game in the store, finished or not, with its players, levels and times."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, bindparam, insert, select, update

from spades.app.base.errors import RefusedError
from spades.app.base.hooks import Hook
from spades.app.base.store.damage import DamagedError, Decoder
from spades.app.rules.schema import StoredRules
from spades.app.tables.kinds import Kind
from spades.app.tables.schema import games, participants, tables
from spades.app.tables.table import Match, Participant
from spades.bots.levels import Level, bots_version
from spades.coach.slices import Slices, finish
from spades.rules.actions import Action
from spades.rules.cards import Card
from spades.rules.errors import SpadesError
from spades.rules.game import Game, Start
from spades.rules.house_rules import Rules
from spades.rules.reported_hands import check_bags
from spades.rules.seats import Seat
from spades.rules.standing import Standing

game_stored: Hook[[Connection, Match, Kind, Sequence[Participant]], None] = Hook()
"""Told of a game that has begun or ended, or that these people have just sat down to."""

_FROM = "from"
_ACTIONS_A_SLICE = 20
_UPDATE = update(games).where(games.c.id == bindparam("game_id"))
_APPEND = _UPDATE.values(actions=games.c.actions + bindparam("more"))


@dataclass(frozen=True)
class _GameRow:
    number: int
    rules: StoredRules
    seed: str
    deals: str | None
    actions: str
    levels: dict[Seat, Level]
    participants: tuple[Participant, ...]
    started_at: float
    ended_at: float | None


_GAME = Decoder(_GameRow, "game")


def game_row(match: Match, kind: str, table_code: str | None = None) -> dict[str, Any]:
    """A new game's row."""
    return _course(match) | {
        "id": match.id,
        "table_code": table_code,
        "number": match.number,
        "kind": kind,
        "rules": match.game.rules.changes(),
        "seed": match.game.seed,
        "deals": _deals_text(match.game),
        "levels": match.levels,
        "bots": bots_version(),
        "started_at": match.started_at,
    }


def participant_rows(match: Match) -> list[dict[str, Any]]:
    """A game's rows of `participants`."""
    places = enumerate(match.participants)
    return [{"game_id": match.id, "place": place, **vars(one)} for place, one in places]


def add_match(connection: Connection, match: Match, kind: Kind, table_code: str | None) -> None:
    """Store a new game."""
    connection.execute(insert(games), game_row(match, kind.name, table_code))
    _add_people(connection, match, kind, 0)


def update_match(connection: Connection, before: Match, after: Match, kind: Kind) -> None:
    """Store what has become of a game."""
    if more := _actions_added(before.game, after.game):
        connection.execute(_APPEND, {"game_id": after.id, "more": f" {_text(more)}"})
    else:
        connection.execute(_UPDATE, {"game_id": after.id} | _course(after))
    if after.ended_at is not None or after.participants != before.participants:
        _add_people(connection, after, kind, len(before.participants))


def load_match(connection: Connection, game_id: str) -> Match:
    """Replay a stored game."""
    return finish(read_match(connection, game_id))


def read_match(connection: Connection, game_id: str) -> Slices[Match]:
    """Read a stored game now. Its replay needs no connection, and can be done in slices."""
    row = connection.execute(select(games).where(games.c.id == game_id)).first()
    if row is None:
        raise RefusedError("missing", "That game is no longer stored")
    people = select(participants).filter_by(game_id=game_id).order_by(participants.c.place)
    seated = [one._asdict() for one in connection.execute(people)]
    return _replayed(game_id, _GAME.row(row._asdict() | {"participants": seated}, game_id))


def _replayed(game_id: str, stored: _GameRow) -> Slices[Match]:
    actions = stored.actions.split()
    try:
        game = replay(stored.rules, stored.seed, stored.deals, "")
        for done in range(0, len(actions), _ACTIONS_A_SLICE):
            game = game.after(actions[done : done + _ACTIONS_A_SLICE])
            yield done / len(actions)
    except SpadesError:
        raise DamagedError("game", game_id) from None
    times = stored.started_at, stored.ended_at
    return Match(game_id, stored.number, game, stored.levels, stored.participants, *times)


def replay(rules: Rules, seed: str, deals: str | None, actions: str) -> Game:
    """A game from its texts, as a row or a backup holds them."""
    if deals:
        lines = deals.splitlines()
        start = _start_in(rules, lines.pop(0)) if deals.startswith(_FROM) else None
        decks = [[Card.parse(card) for card in line.split()] for line in lines]
        return Game.from_deals(rules, decks, actions.split(), start)
    return Game.replay(rules, seed, actions.split())


def table_showing(connection: Connection, game_id: str) -> str | None:
    """The code of the table whose present game this is."""
    code: str | None = connection.scalar(select(tables.c.code).where(tables.c.game_id == game_id))
    return code


def table_of(connection: Connection, game_id: str) -> str | None:
    """The code of the table at which a game was played."""
    code: str | None = connection.scalar(select(games.c.table_code).where(games.c.id == game_id))
    return code


def _actions_added(before: Game, after: Game) -> tuple[Action, ...]:
    """The new actions, if they are all that has changed. A long game's text is slow to build."""
    earlier, later = before.hand.actions, after.hand.actions
    same_hand = len(before.hands) == len(after.hands) and after.turn
    has_text = earlier or len(before.hands) > 1
    follows_on = has_text and later[: len(earlier)] == earlier
    return later[len(earlier) :] if same_hand and follows_on else ()


def _deals_text(game: Game) -> str | None:
    """A line for each deck. Above them may be "from N 4 230 -40 7 2": see `_start_in`."""
    lines = list(map(_text, game.deals))
    if start := game.start:
        before = start.standing
        numbers = _text((before.hands_played, *before.scores, *before.bags))
        lines.insert(0, f"{_FROM} {start.dealer} {numbers}")
    return "\n".join(lines) or None


def _start_in(rules: Rules, line: str) -> Start:
    """The dealer, the hands played before, each side's score, and each side's bags."""
    sides = len(rules.sides)
    seats = "".join(rules.seats)
    if not re.fullmatch(rf"{_FROM} [{seats}] \d{{1,3}}( -?\d{{1,4}}){{{2 * sides}}}", line):
        raise SpadesError("A game's start cannot be read")
    _, dealer, *rest = line.split()
    played, *numbers = map(int, rest)
    standing = Standing(tuple(numbers[:sides]), tuple(numbers[sides:]), played)
    check_bags(rules, standing)
    return Start(standing, Seat(dealer))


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


def _add_people(connection: Connection, match: Match, kind: Kind, stored: int) -> None:
    if rows := participant_rows(match)[stored:]:
        connection.execute(insert(participants), rows)
    game_stored(connection, match, kind, match.participants[stored:])
