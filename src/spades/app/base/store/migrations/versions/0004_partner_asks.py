"""The setting that has a bot partner ask before it bids blind nil."""

from alembic import op
from sqlalchemy import Boolean, Column, true

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    """Turn it on for everybody."""
    op.add_column("players", Column("partner_asks", Boolean, nullable=False, server_default=true()))
