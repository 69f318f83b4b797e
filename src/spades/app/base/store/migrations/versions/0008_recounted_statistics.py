"""Statistics were miscounted under team bidding, blind bids and throw-ins."""

from contextlib import suppress

from alembic import op
from sqlalchemy import JSON, Text, cast, column, or_, select, table, update

from spades.coach.statistics import tally_game
from spades.rules.cards import Card
from spades.rules.game import Game
from spades.rules.rules_text import parse_rules
from spades.rules.seats import Seat

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    """Count those games again. One that is damaged keeps its figures, and stops no upgrade."""
    connection = op.get_bind()
    games = table("games", *map(column, ("id", "rules", "seed", "deals", "actions")))
    history = table("history", *map(column, ("player", "game_id", "seat")), column("tally", JSON))
    # A game's rules are stored as their changes from Classic.
    rules = cast(games.c.rules, Text)
    miscounted = or_(*(rules.contains(name) for name in ("team_bidding", "blind_bid", "throw_in")))
    query = (
        select(history.c.player, history.c.seat, rules, *games.c["id", "seed", "deals", "actions"])
        .join_from(history, games, history.c.game_id == games.c.id)
        .where(miscounted, history.c.tally.is_not(None))
    )
    for player, seat, options, game_id, seed, deals, actions in connection.execute(query).all():
        with suppress(ValueError):
            if deals:
                decks = [[Card(card) for card in line.split()] for line in deals.splitlines()]
                game = Game.from_deals(parse_rules(options), decks, actions.split())
            else:
                game = Game.replay(parse_rules(options), seed, actions.split())
            line = update(history).filter_by(player=player, game_id=game_id)
            connection.execute(line.values(tally=tally_game(game, Seat(seat))))
