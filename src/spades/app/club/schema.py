"""What is stored of the club."""

from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, Table, Text

from spades.app.base.store.schema import metadata

ratings = Table(
    "ratings",
    metadata,
    Column("player", Text, primary_key=True),
    Column("mu", Float, nullable=False),
    Column("sigma", Float, nullable=False),
    Column("games", Integer, nullable=False),
    # The rating again, if it has a place in the ranking.
    Column("ranked", Float, index=True),
)

rated_games = Table(
    "rated_games",
    metadata,
    Column("player", Text, primary_key=True),
    # Not a foreign key: a result outlasts its game.
    Column("game_id", Text, primary_key=True),
    Column("ended_at", Float, nullable=False),
    Column("outcome", Text, nullable=False),
    # The partner's and the opponents' ratings at the time, so that a merge can rate it again.
    Column("others", JSON, nullable=False),
    Column("mu", Float, nullable=False),
    Column("sigma", Float, nullable=False),
)

switches = Table("switches", metadata, Column("name", Text, primary_key=True))

seekers = Table(
    "seekers",
    metadata,
    Column("player", Text, primary_key=True),
    Column("party", Text, nullable=False, index=True),
    Column("size", Integer, nullable=False),
    # The party's mean rating. Null while it waits for a partner.
    Column("rating", Float, index=True),
    Column("since", Float, nullable=False),
    Column("seen_at", Float, nullable=False, index=True),
)

listings = Table(
    "listings",
    metadata,
    Column("table_code", Text, ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("seen_at", Float, nullable=False, index=True),
)

events = Table(
    "events",
    metadata,
    Column("code", Text, primary_key=True),
    Column("maker", Text, nullable=False, index=True),
    Column("title", Text, nullable=False),
    Column("rules", JSON, nullable=False),
    Column("level", Text, nullable=False),
    Column("boards", Integer, nullable=False),
    Column("seed", Text, nullable=False),
    Column("closes_at", Float, nullable=False),
    # Set when it is first looked at after `closes_at`.
    Column("closed", Boolean, nullable=False),
)

entries = Table(
    "entries",
    metadata,
    Column("event_code", Text, ForeignKey("events.code", ondelete="CASCADE"), primary_key=True),
    Column("player", Text, primary_key=True, index=True),
    Column("table_code", Text, nullable=False),
    # At board 1.
    Column("seat", Text, nullable=False),
    Column("name", Text, nullable=False),
)

board_results = Table(
    "board_results",
    metadata,
    Column("event_code", Text, ForeignKey("events.code", ondelete="CASCADE"), primary_key=True),
    Column("board", Integer, primary_key=True),
    Column("table_code", Text, primary_key=True),
    Column("game_id", Text, ForeignKey("games.id"), nullable=False, index=True),
    # These follow from the game. They let the standings skip its replay.
    Column("bids", JSON, nullable=False),
    Column("tricks", JSON, nullable=False),
    Column("points", JSON, nullable=False),
)
