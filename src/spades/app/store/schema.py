"""The stored tables. Every change here needs a migration under migrations/versions.

A row with a `player` column is that player's: see belongings.py.
"""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    Float,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
    true,
)

metadata = MetaData()

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("blind_nil", Text, nullable=False),
    Column("partner_asks", Boolean, nullable=False, server_default=true()),
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("table_code", Text),
    Column("number", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("rules", JSON, nullable=False),
    Column("seed", Text, nullable=False),
    Column("actions", Text, nullable=False),
    Column("levels", JSON, nullable=False),
    Column("started_at", Float, nullable=False),
    Column("ended_at", Float),
    # These follow from the actions. They let a list of games skip the replay.
    Column("hands", Integer, nullable=False),
    Column("scores", JSON, nullable=False),
    Column("winner", Text),
    # The decks of a game that has no seed, a line each.
    Column("deals", Text),
    # The version of the bots when it began. The first release did not store it.
    Column("bots", Text),
)

sitters = Table(
    "sitters",
    metadata,
    Column("game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("place", Integer, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("seat", Text, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("code", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("document", Text, nullable=False),
    Column("game_id", Text, ForeignKey("games.id"), index=True),
    Column("updated_at", Float, nullable=False),
)

members = Table(
    "members",
    metadata,
    Column("table_code", Text, ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("player", Text, primary_key=True, index=True),
)

family_rules = Table(
    "family_rules",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("rules", JSON, nullable=False),
    sqlite_autoincrement=True,
)

pads = Table(
    "pads",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("revision", Integer, nullable=False),
    Column("entries", JSON, nullable=False),
    Column("updated_at", Float, nullable=False),
    sqlite_autoincrement=True,
)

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
    # This follows from `dailies`: see daily_scores.py.
    Column("players", Integer, nullable=False),
)

puzzle_attempts = Table(
    "puzzle_attempts",
    metadata,
    Column("player", Text, primary_key=True),
    Column("puzzle", Text, primary_key=True),
    Column("solved", Boolean, nullable=False),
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

devices = Table(
    "devices",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("label", Text),
    Column("added_at", Float),
)

device_codes = Table(
    "device_codes",
    metadata,
    Column("code_hash", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    # A recovery code has neither.
    Column("expires_at", Float),
    Column("used_by", Text),
)

wrong_guesses = Table(
    "wrong_guesses",
    metadata,
    Column("address_hash", Text, primary_key=True),
    Column("guesses", Integer, nullable=False),
    Column("since", Float, nullable=False, index=True),
)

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

blocks = Table(
    "blocks",
    metadata,
    Column("player", Text, primary_key=True),
    Column("blocked", Text, primary_key=True, index=True),
    Column("name", Text, nullable=False),
)

sanctions = Table(
    "sanctions",
    metadata,
    Column("player", Text, primary_key=True),
    Column("barred", Boolean, nullable=False),
    # A name that the server's host has set, and the player cannot change.
    Column("name", Text),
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
