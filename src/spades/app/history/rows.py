"""Each player's row of `history` for a game. It is kept current, so that no list needs a replay."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, insert, update

from spades.app.base.caller import PlayerId
from spades.app.history.schema import history
from spades.app.rules.titles import RulesNames
from spades.app.tables.games import game_row, game_stored, participant_rows
from spades.app.tables.kinds import KINDS, Kind
from spades.app.tables.schema import games, participants
from spades.app.tables.table import Match, Participant
from spades.bots.levels import Level
from spades.coach.saved_games import fingerprint
from spades.coach.statistics import tally_game
from spades.rules.seats import Seat
from spades.rules.wording import title_of


@dataclass(frozen=True)
class GameRows:
    """A whole game, worked out beforehand so that the store is held only to insert it."""

    game: dict[str, Any]
    people: list[dict[str, Any]]
    line: dict[str, Any]


@game_stored.listen
def enter_in_history(
    connection: Connection, match: Match, kind: Kind, newcomers: Sequence[Participant]
) -> None:
    """Enter a game for those who have just sat down, and its result for all once it is over."""
    if not kind.in_history:
        return
    for one in match.participants if match.ended_at is not None else ():
        if one.player and one not in newcomers:
            own = update(history).filter_by(game_id=match.id, player=one.player)
            connection.execute(own, _result(match, kind.name, one.seat))
    for one in (one for one in newcomers if one.player):
        row = history_row(match, kind.name, one.player, one.seat)
        if name := RulesNames(connection, one.player).sure_name(match.game.rules.changes()):
            row["rules_name"] = name
        connection.execute(insert(history), row)


def history_row(match: Match, kind: str, player: PlayerId, seat: Seat) -> dict[str, Any]:
    """A player's row for a game."""
    return _result(match, kind, seat) | {
        "player": player,
        "game_id": match.id,
        "kind": kind,
        "seat": seat,
        "started_at": match.started_at,
        "rules_name": title_of(match.game.rules),
        "helped": False,
    }


def rows_of(match: Match, kind: str, player: PlayerId, *, helped: bool) -> GameRows:
    """A game from elsewhere, whose other people are names without a player."""
    seat = match.seat_of(player)
    assert seat
    line = history_row(match, kind, player, seat) | {"helped": helped}
    return GameRows(game_row(match, kind), participant_rows(match), line)


def add_rows(connection: Connection, rows: GameRows, game_id: str) -> None:
    """Store a game from elsewhere."""
    connection.execute(insert(games), rows.game | {"id": game_id})
    connection.execute(insert(participants), [row | {"game_id": game_id} for row in rows.people])
    connection.execute(insert(history), rows.line | {"game_id": game_id})


def _result(match: Match, kind: str, seat: Seat) -> dict[str, Any]:
    game, result = match.game, {"opponents": _opponents(match, kind, seat)}
    if match.ended_at is None:
        return result
    won = seat in game.winner if game.winner else None
    return result | {"won": won, "tally": tally_game(game, seat), "fingerprint": fingerprint(game)}


def _opponents(match: Match, kind: str, seat: Seat) -> str:
    """Who was on the other side: people, or the level of its weakest bot."""
    rules = match.game.rules
    seats = [other for other in rules.seats if other not in rules.side_of(seat)]
    if others := [one for one in match.participants if one.seat in seats]:
        are_known = KINDS.get(kind, Kind).one_device or any(one.player for one in others)
        return "people" if are_known else "unknown"
    return min((match.levels[other] for other in seats), key=list(Level).index)
