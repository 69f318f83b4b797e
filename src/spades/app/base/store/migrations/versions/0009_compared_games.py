"""The challenge links that a game has been compared with."""

from alembic import op
from sqlalchemy import JSON, Column

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    """An earlier answer to a challenge still finds its link at its table."""
    op.add_column("history", Column("compared", JSON))
