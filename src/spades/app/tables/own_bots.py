"""Tables with bots that the server's host has written, and named when starting it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from spades.app.base.services import OwnBot
from spades.app.tables.kinds import Kind
from spades.app.tables.table import Table
from spades.rules.seats import Seat


@dataclass(frozen=True)
class WithOwnBots(Kind):
    """A game alone. Its bots are stored as names, so it opens where they are not to be had."""

    name = "own-bots"
    in_statistics = False

    bots: dict[Seat, str]

    def game_count(self) -> None:
        return None

    def own_bots(self) -> Mapping[Seat, str]:
        return self.bots

    def snapshot_fields(self) -> dict[str, Any]:
        return {"own_bots": self.bots}

    @classmethod
    def resume(cls, table: Table, subject: str) -> Table | None:
        assert table.match
        you, *others = table.match.participants
        bots = {one.seat: one.name for one in others}
        return replace(table, kind=cls(bots)) if you.player and you.seat not in bots else None


def with_own_bots(table: Table, bots: Mapping[Seat, OwnBot]) -> Table:
    """A new table, with those of the bots whose seats its rules have."""
    names = {seat: bot.name for seat, bot in bots.items() if seat in table.setup.rules.seats}
    return replace(table, kind=WithOwnBots(names)) if names else table
