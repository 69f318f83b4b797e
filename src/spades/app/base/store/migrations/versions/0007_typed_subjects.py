"""A table's kind with its subject, its status, and what a merge and a dropped device need."""

import json
from typing import Any

from alembic import op
from sqlalchemy import Column, Integer, Row, Text, text

revision = "0007"
down_revision = "0006"

_SUBJECTS = {"daily": "day", "practice": "day", "lesson": "lesson", "challenge": "token"}
_RENAMED = {"waivers": "looked", "lent_by": "absent_host"}


def upgrade() -> None:
    """Any of a player's devices may have made their recovery code."""
    op.create_index("ix_games_seed", "games", ["seed"])
    op.create_table(
        "large_backups",
        Column("sha256", Text, primary_key=True),
        Column("size", Integer, nullable=False),
    )
    op.add_column("pads", Column("versions", Text, nullable=False, server_default=""))
    op.add_column("pads", Column("origin", Text, nullable=False, server_default=""))
    op.create_index("ix_pads_origin", "pads", ["player", "origin"])
    op.add_column("devices", Column("recovery_hash", Text))
    op.execute(
        "UPDATE devices SET recovery_hash = (SELECT max(code_hash) FROM device_codes"
        " WHERE device_codes.player = devices.player AND expires_at IS NULL)"
    )
    op.add_column("tables", Column("status", Text, nullable=False, server_default="playing"))
    store = op.get_bind()
    closing = {x.code: x.closes_at for x in store.execute(text("SELECT * FROM events"))}
    tables = store.execute(
        text(
            "SELECT code, tables.kind, document, game_id, number, ended_at"
            " FROM tables LEFT JOIN games ON games.id = game_id"
        )
    )
    if rows := [_converted(row, closing) for row in tables]:
        change = "UPDATE tables SET document = :document, status = :status WHERE code = :code"
        store.execute(text(change), rows)


def _converted(row: Row[Any], closing: dict[str, float]) -> dict[str, str]:
    try:
        old = dict(json.loads(row.document))
    except (ValueError, TypeError):
        # It stays damaged, and Home says so.
        return {"code": row.code, "document": row.document, "status": _status(row, 0)}
    subject, seeds = old.pop("subject", None), old.pop("board_seeds", None) or []
    kind = {"name": row.kind}
    if row.kind == "board":
        kind |= {"event": subject, "seeds": seeds, "closes_at": closing.get(str(subject))}
    elif row.kind in _SUBJECTS:
        kind[_SUBJECTS[row.kind]] = subject
    new = {_RENAMED.get(name, name): value for name, value in old.items()} | {"kind": kind}
    return {"code": row.code, "document": json.dumps(new), "status": _status(row, len(seeds))}


def _status(row: Row[Any], boards: int) -> str:
    if row.ended_at is None:
        return "playing" if row.game_id else "lobby"
    if row.kind == "play":
        return "rematch"
    return "between-games" if row.number < boards else "finished"
