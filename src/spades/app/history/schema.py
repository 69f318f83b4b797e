"""What is stored of a player's past games."""

from sqlalchemy import JSON, Boolean, Column, Float, ForeignKey, Integer, Table, Text

from spades.app.base.store.schema import metadata

MOST_COMPARED = 10
TOKEN_LENGTH = 4000
"""The longest that a challenge link's token can be."""

history = Table(
    "history",
    metadata,
    Column("player", Text, primary_key=True),
    Column(
        "game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
    Column("kind", Text, nullable=False),
    Column("seat", Text, nullable=False),
    Column("started_at", Float, nullable=False),
    Column("rules_name", Text, nullable=False),
    Column("opponents", Text, nullable=False),
    Column("helped", Boolean, nullable=False),
    # These are set at the game's end.
    Column("won", Boolean),
    Column("tally", JSON),
    Column("fingerprint", Text),
    # The tokens of the challenge links that it answers, or that answer it.
    Column("compared", JSON),
)

reviews = Table(
    "reviews",
    metadata,
    Column("game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Text, primary_key=True),
    Column("hand", Integer, primary_key=True),
    Column("choices", Integer, nullable=False),
    Column("loss", Float, nullable=False),
    Column("document", Text, nullable=False),
    Column("bots", Text),
)

mistakes = Table(
    "mistakes",
    metadata,
    Column("player", Text, primary_key=True),
    Column(
        "game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
    Column("hand", Integer, primary_key=True),
    Column("step", Integer, primary_key=True),
    Column("habit", Text),
    Column("loss", Float, nullable=False),
    # As a puzzle: the right answers in a row, and when it comes back. Null once it is learnt.
    Column("streak", Integer, nullable=False),
    Column("due_at", Float),
)
