"""A move as a few JSON values, so that another server can follow it without reading the store."""

from dataclasses import replace
from functools import cache
from typing import Any, TypeAlias, get_type_hints

from pydantic import TypeAdapter

from spades.app.tables.queries import is_move
from spades.app.tables.table import Table
from spades.rules.game import Game

Move: TypeAlias = tuple[list[str], dict[str, Any]]
"""The game's new actions, and the table's changed fields."""


def move_between(before: Table, after: Table) -> Move | None:
    """What was added to a table's game, or None for any other change, such as an undo."""
    if not (is_move(before, after) and before.match and after.match):
        return None
    actions = _new_actions(before.match.game, after.match.game)
    if actions is None or replace(after.match, game=before.match.game) != before.match:
        return None
    return actions, {
        name: adapter.dump_python(value, mode="json")
        for name, adapter in _fields().items()
        if (value := getattr(after, name)) is not (old := getattr(before, name)) and value != old
    }


def make_move(move: Move, table: Table) -> Table:
    """The table after a move."""
    assert table.match
    (actions, fields), game = move, table.match.game
    for action in actions:
        game = game.act(action)
    changes = {name: _fields()[name].validate_python(value) for name, value in fields.items()}
    return replace(table, match=replace(table.match, game=game), **changes)


def _new_actions(before: Game, after: Game) -> list[str] | None:
    finished, known = len(before.hands) - 1, before.hand.actions
    since = tuple(action for hand in after.hands[finished:] for action in hand.actions)
    if len(after.hands) <= finished or since[: len(known)] != known:
        return None
    if (after.seed, after.hands[:finished]) != (before.seed, before.hands[:finished]):
        return None
    return [str(action) for action in since[len(known) :]]


@cache
def _fields() -> dict[str, TypeAdapter[Any]]:
    types = get_type_hints(Table, include_extras=True)
    return {name: TypeAdapter(kind) for name, kind in types.items() if name != "match"}
