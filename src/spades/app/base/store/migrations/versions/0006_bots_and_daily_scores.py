"""The version of the bots that played a game, and the count of each score on a day."""

from alembic import op
from sqlalchemy import Column, Date, Integer, Text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    """Nobody knows which bots played an earlier game."""
    op.add_column("games", Column("bots", Text))
    op.create_table(
        "daily_scores",
        Column("day", Date, primary_key=True),
        Column("score", Integer, primary_key=True),
        Column("players", Integer, nullable=False),
    )
    op.execute(
        "INSERT INTO daily_scores SELECT day, score, count(*) FROM dailies"
        " WHERE score IS NOT NULL AND NOT restored GROUP BY day, score"
    )
