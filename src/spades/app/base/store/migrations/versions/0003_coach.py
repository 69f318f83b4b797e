"""The coach: games with deals and no seed, the bots behind figures, and mistakes to try again."""

import json

from alembic import op
from sqlalchemy import Column, Float, ForeignKey, Integer, Text, column, select, table

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    """Add them. The mistakes of earlier reviews come back too, though they name no habit."""
    op.add_column("games", Column("deals", Text))
    op.add_column("dailies", Column("bots", Text))
    op.add_column("reviews", Column("bots", Text))
    game = ForeignKey("games.id", ondelete="CASCADE")
    mistakes = op.create_table(
        "mistakes",
        Column("player", Text, primary_key=True),
        Column("game_id", Text, game, primary_key=True, index=True),
        Column("hand", Integer, primary_key=True),
        Column("step", Integer, primary_key=True),
        Column("habit", Text),
        Column("loss", Float, nullable=False),
        Column("streak", Integer, nullable=False),
        Column("due_at", Float),
    )
    reviews = table("reviews", *map(column, ("game_id", "seat", "document")))
    history = table("history", *map(column, ("game_id", "seat", "player")))
    own = (history.c.game_id == reviews.c.game_id) & (history.c.seat == reviews.c.seat)
    query = select(history.c.player, reviews.c.game_id, reviews.c.document).where(own)
    rows = [
        {"player": player, "game_id": game_id, "habit": None, "streak": 0}
        | {"due_at": 0 if choice["phase"] in ("bid", "play") else None}
        | {name: choice[name] for name in ("hand", "step", "loss")}
        for player, game_id, document in op.get_bind().execute(query)
        for choice in json.loads(document)["prices"]
        if choice["verdict"] in ("mistake", "blunder")
    ]
    op.bulk_insert(mistakes, rows)
