"""What only a replay can tell of a finished game, kept so that each is replayed once."""

from sqlalchemy import Boolean, Column, ForeignKey, Table, Text

from spades.app.base.store.schema import metadata

feats = Table(
    "feats",
    metadata,
    Column("game_id", Text, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Text, primary_key=True),
    Column("boston", Boolean, nullable=False),
    Column("comeback", Boolean, nullable=False),
)
