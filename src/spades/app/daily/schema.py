"""What is stored of daily deals."""

from sqlalchemy import JSON, Boolean, Column, Date, ForeignKey, Index, Integer, Table, Text, false

from spades.app.base.store.schema import metadata

dailies = Table(
    "dailies",
    metadata,
    Column("player", Text, primary_key=True),
    Column("day", Date, primary_key=True, index=True),
    Column("on_time", Boolean, nullable=False),
    Column("game_id", Text, ForeignKey("games.id", ondelete="SET NULL"), index=True),
    Column("points", JSON),
    Column("score", Integer),
    Column("par", JSON),
    # The version of the bots that made par.
    Column("bots", Text),
    # From a backup, which anyone can write: it has no place in the ranking.
    Column("restored", Boolean, nullable=False, server_default=false()),
    Index("ix_dailies_ranking", "day", "score"),
)

daily_scores = Table(
    "daily_scores",
    metadata,
    Column("day", Date, primary_key=True),
    Column("score", Integer, primary_key=True),
    # This follows from `dailies`: see scores.py.
    Column("players", Integer, nullable=False),
)
