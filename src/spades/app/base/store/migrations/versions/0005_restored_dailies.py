"""The mark on a daily result that came from a backup, and so has no place in a ranking."""

from alembic import op
from sqlalchemy import Boolean, Column, false

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    """Every earlier result was played here."""
    op.add_column("dailies", Column("restored", Boolean, nullable=False, server_default=false()))
