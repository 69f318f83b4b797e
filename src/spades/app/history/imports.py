"""Games that a player has brought in as records."""

from dataclasses import replace

from sqlalchemy import Connection, delete, func, insert, select

from spades.app.base.caller import PlayerId
from spades.app.base.errors import RefusedError
from spades.app.history.kinds import is_imported
from spades.app.history.mistakes import note_mistakes
from spades.app.history.queries import Line, own_line
from spades.app.history.records import participants_of
from spades.app.history.reviews import load_reviews
from spades.app.history.rows import GameRows, add_rows, rows_of
from spades.app.history.schema import history, mistakes
from spades.app.tables.kinds import KINDS
from spades.app.tables.schema import participants
from spades.app.tables.table import Match
from spades.rules.seats import Seat


def keep_game(
    connection: Connection, player: PlayerId, rows: GameRows, most: int
) -> tuple[Line, bool]:
    """A game's line, and whether it is new."""
    own = history.c.player == player
    same = select(history.c.game_id).where(own, history.c.fingerprint == rows.line["fingerprint"])
    if known := connection.scalar(same.order_by(history.c.game_id)):
        return own_line(connection, player, known), False
    kept = select(func.count()).where(own, history.c.kind.in_(list(filter(is_imported, KINDS))))
    if (connection.scalar(kept) or 0) >= most:
        raise RefusedError("limit", f"You can import at most {most:,} games: delete one first")
    add_rows(connection, rows, rows.game["id"])
    return own_line(connection, player, rows.game["id"]), True


def rows_for_seat(line: Line, match: Match, player: PlayerId, seat: Seat) -> GameRows:
    """An imported game, with its player in another seat."""
    if not is_imported(line.kind):
        raise RefusedError("forbidden", "Only an imported game’s seat can be changed")
    if seat not in match.game.rules.seats:
        raise RefusedError("invalid", f"This game has no {seat.label} seat")
    names = {one: match.name_at(one) for one in match.game.rules.seats}
    match = replace(match, participants=participants_of(names, player, seat))
    return rows_of(match, line.kind, player, helped=line.helped)


def change_seat(connection: Connection, rows: GameRows) -> None:
    """Store `rows_for_seat`, with all that follows from it."""
    game_id, seat = rows.game["id"], rows.line["seat"]
    if seat is own_line(connection, rows.line["player"], game_id).seat:
        return
    for table in (history, mistakes, participants):
        connection.execute(delete(table).where(table.c.game_id == game_id))
    connection.execute(insert(participants), rows.people)
    connection.execute(insert(history), rows.line)
    for review in load_reviews(connection, game_id, seat).values():
        note_mistakes(connection, game_id, review)
