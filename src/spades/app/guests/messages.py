"""Hosting a table, and what a guest's connection carries besides the table's own messages."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field, JsonValue

from spades.app.base.messages import Message, Problem, RowId, ShortText
from spades.app.rules.messages import Options
from spades.bots.levels import Level

Key: TypeAlias = Annotated[str, Field(max_length=1000)]


class NewHostedTable(Message):
    """A table for guests, with the caller at South. The rest is chosen in its lobby."""

    key: Key
    rules: Options = Field(default_factory=dict)
    partner_level: Level = Level.EXPERT
    opponent_level: Level = Level.INTERMEDIATE


class HostKey(Message):
    """The key that a table was made with."""

    key: str


class PlayedGame(Message):
    """A finished game's record, with the seat that the caller had."""

    number: int
    text: str


class Call(Message):
    """A guest asks for an operation. The answer has the same `id`, and a `reply` or a `problem`."""

    type: Literal["call"]
    id: RowId
    name: ShortText
    arguments: dict[str, JsonValue]


class ShutOut(Message):
    """The last word to a guest."""

    type: Literal["shut-out"] = "shut-out"
    problem: Problem
    final: bool
    """There is no use in coming back."""
