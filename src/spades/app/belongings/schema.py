"""What is stored of backups."""

from sqlalchemy import Column, Integer, Table, Text

from spades.app.base.store.schema import metadata

# The checksums of those that this server made and that pass a limit, so that it takes them back.
large_backups = Table(
    "large_backups",
    metadata,
    Column("sha256", Text, primary_key=True),
    # The bytes of a request to restore it.
    Column("size", Integer, nullable=False),
)
