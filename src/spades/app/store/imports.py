"""Games that a player has brought in as records."""

from dataclasses import replace

from sqlalchemy import Connection, delete, func, select

from spades.app.errors import RefusedError
from spades.app.messages.coach import Imported
from spades.app.store.games import add_match, load_match, replace_sitters
from spades.app.store.history import mark_helped, own_summary
from spades.app.store.mistakes import note_mistakes
from spades.app.store.reviews import load_reviews
from spades.app.store.schema import history, mistakes
from spades.app.tables.imported import ImportedGame, sitters_of
from spades.app.tables.kinds import KINDS
from spades.app.tables.table import PlayerId
from spades.coach.saved_games import fingerprint
from spades.rules.seats import Seat


def import_game(
    connection: Connection, player: PlayerId, found: ImportedGame, seat: Seat | None, most: int
) -> Imported:
    """Keep a game, unless the player has it already. An imported one then takes the seat given."""
    own, match = history.c.player == player, found.match
    same = select(history.c.game_id).where(own, history.c.fingerprint == fingerprint(match.game))
    if known := connection.scalar(same.order_by(history.c.game_id)):
        if seat and own_summary(connection, player, known).imported:
            change_seat(connection, player, known, seat)
        return Imported(id=known, new=False)
    kinds = [kind.name for kind in KINDS.values() if kind.imported]
    kept = select(func.count()).where(own, history.c.kind.in_(kinds))
    if (connection.scalar(kept) or 0) >= most:
        raise RefusedError("limit", f"You can import at most {most:,} games: delete one first")
    add_match(connection, match, found.kind, None)
    if found.helped:
        mark_helped(connection, player, match.id)
    return Imported(id=match.id, new=True)


def change_seat(connection: Connection, player: PlayerId, game_id: str, seat: Seat) -> None:
    """Move a player to another seat of a game that they imported, with all that follows from it."""
    summary, match = own_summary(connection, player, game_id), load_match(connection, game_id)
    if not summary.imported:
        raise RefusedError("forbidden", "Only an imported game’s seat can be changed")
    if seat not in match.game.rules.seats:
        raise RefusedError("invalid", f"This game has no {seat.label} seat")
    if seat is summary.seat:
        return
    for table in (history, mistakes):
        connection.execute(delete(table).where(table.c.game_id == game_id))
    names = {one: match.name_at(one) for one in match.game.rules.seats}
    replace_sitters(connection, replace(match, sitters=sitters_of(names, player, seat)))
    if summary.helped:
        mark_helped(connection, player, game_id)
    for review in load_reviews(connection, game_id, seat).values():
        note_mistakes(connection, game_id, review)
