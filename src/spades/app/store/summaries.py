"""Each player's history row for a game. It is kept current, so that no list needs a replay."""

from collections.abc import Iterable

from sqlalchemy import Connection, exists, insert, select, update

from spades.app.store.daily_scores import recounting
from spades.app.store.schema import dailies, games, history
from spades.app.tables.kinds import KINDS
from spades.app.tables.table import Match, Sitter
from spades.coach.daily import points_of
from spades.coach.saved_games import fingerprint
from spades.coach.statistics import tally_game
from spades.rules.seats import Seat
from spades.rules.wording import title_of


def summarise(connection: Connection, match: Match, newcomers: Iterable[Sitter]) -> None:
    """Enter a game in the history of those who have just sat down, and tally it once it is over."""
    for sitter in newcomers:
        kind = connection.execute(select(games.c.kind).where(games.c.id == match.id)).scalar_one()
        # The other people of an imported game are names without a player.
        if sitter.player and KINDS[kind].in_history:
            row = {
                "player": sitter.player,
                "game_id": match.id,
                "kind": kind,
                "seat": sitter.seat,
                "started_at": match.started_at,
                "rules_name": title_of(match.game.rules),
                "opponents": _opponents(match, sitter.seat),
                "helped": False,
            }
            connection.execute(insert(history), row)
    if match.ended_at is not None:
        _close(connection, match)


def _close(connection: Connection, match: Match) -> None:
    game = match.game
    for sitter in match.sitters:
        connection.execute(
            update(history).where(history.c.game_id == match.id, history.c.player == sitter.player),
            {
                "opponents": _opponents(match, sitter.seat),
                "won": sitter.seat in game.winner if game.winner else None,
                "tally": tally_game(game, sitter.seat),
                "fingerprint": fingerprint(game),
            },
        )
    points = points_of(game)
    attempt = dailies.c.game_id == match.id
    if connection.scalar(select(exists().where(attempt, dailies.c.score.is_(None)))):
        with recounting(connection, attempt):
            scored = {"points": points, "score": sum(points)}
            connection.execute(update(dailies).where(attempt), scored)


def _opponents(match: Match, seat: Seat) -> str:
    rules = match.game.rules
    if others := [sitter for sitter in match.sitters if sitter.seat not in rules.side_of(seat)]:
        return "people" if any(sitter.player for sitter in others) else "unknown"
    return match.levels[rules.seat_after(seat)]
