"""What is stored of players."""

from sqlalchemy import Boolean, Column, Float, Integer, Table, Text, true

from spades.app.base.store.schema import metadata

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("blind_nil", Text, nullable=False),
    Column("partner_asks", Boolean, nullable=False, server_default=true()),
)

devices = Table(
    "devices",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("label", Text),
    Column("added_at", Float),
    # The recovery code that this device made or entered, and so knows.
    Column("recovery_hash", Text),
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
