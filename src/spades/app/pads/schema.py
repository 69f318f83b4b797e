"""What is stored of score pads."""

from sqlalchemy import JSON, Column, Float, Index, Integer, Table, Text

from spades.app.base.store.schema import metadata

pads = Table(
    "pads",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("revision", Integer, nullable=False),
    Column("entries", JSON, nullable=False),
    Column("updated_at", Float, nullable=False),
    # A random word for each save, so that a merge can tell which copy came from which.
    Column("versions", Text, nullable=False, server_default=""),
    # `StoredPad.origin`, by which a merge finds a pad's copies. Empty in the first release's rows.
    Column("origin", Text, nullable=False, server_default=""),
    Index("ix_pads_origin", "player", "origin"),
    sqlite_autoincrement=True,
)
