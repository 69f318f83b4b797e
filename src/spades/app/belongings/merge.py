"""The one merge: add another set of a player's things to this one."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import Column, Connection, Table, delete, exists, update

from spades.app.base.belongings import Owner, Section
from spades.app.base.caller import PlayerId
from spades.app.base.store.schema import metadata
from spades.app.belongings.features import BELONGINGS, SECTIONS

Thing = TypeVar("Thing")


class Outcome(NamedTuple, Generic[Thing]):
    """What becomes of the things that arrive, and of those that were here."""

    new: list[Thing]
    known: list[Thing]
    replaced: list[Thing]


def by_identity(
    section: Section[Any, Thing], things: Iterable[Thing]
) -> dict[Hashable, list[Thing]]:
    """The copies of each thing."""
    copies = defaultdict(list)
    for thing in things:
        copies[section.identity(thing)].append(thing)
    return copies


def choose(
    section: Section[Any, Thing], held: Iterable[Thing], arriving: Iterable[Thing]
) -> Outcome[Thing]:
    """Which copies stand. Where each would do for the other, the one that is here does."""
    here, outcome = by_identity(section, held), Outcome[Thing]([], [], [])
    for identity, things in by_identity(section, arriving).items():
        new: list[Thing] = []
        for thing in things:
            is_known = any(section.covers(copy, thing) for copy in here[identity])
            (outcome.known if is_known else new).append(thing)
        outcome.new.extend(new)
        outcome.replaced.extend(x for x in here[identity] if any(section.covers(y, x) for y in new))
    return outcome


def add_things(
    connection: Connection, section: Section[Any, Thing], owner: Owner, things: Sequence[Thing]
) -> list[Thing]:
    """Merge things from a backup, and return those that were new."""
    outcome = choose(section, section.held(connection, owner.player, things), things)
    for thing in outcome.replaced:
        section.remove(connection, owner.player, thing)
    for thing in outcome.new:
        section.add(connection, owner, thing)
    return outcome.new


def merge_players(connection: Connection, source: PlayerId, target: PlayerId) -> None:
    """Merge the things of a player of the same store, who is then no more."""
    for feature in BELONGINGS:
        feature.check_merge(connection, source, target)
    for section in SECTIONS:
        outcome = choose(section, *(section.held(connection, x, ()) for x in (target, source)))
        for player, things in ((target, outcome.replaced), (source, outcome.known)):
            for thing in things:
                section.remove(connection, player, thing)
    for feature in BELONGINGS:
        feature.hand_over(connection, source, target)
    for table in owned_tables():
        _hand_over(connection, table.c.player, source, target)
    _delete_rows(connection, source)
    settle(connection, target)


def settle(connection: Connection, player: PlayerId) -> None:
    """End a merge."""
    for feature in BELONGINGS:
        feature.settle(connection, player)


def delete_player(connection: Connection, owner: Owner) -> None:
    """Delete all that is a player's. Games that others played too stay theirs, without the name."""
    for feature in reversed(BELONGINGS):
        feature.forget(connection, owner)
    _delete_rows(connection, owner.player)


def owned_tables() -> list[Table]:
    """The stored tables whose rows each belong to a player."""
    return [table for table in metadata.sorted_tables if "player" in table.c]


def _hand_over(connection: Connection, column: Column[str], source: str, target: str) -> None:
    """Point a column at `target`, except in rows whose key `target` has already."""
    table = column.table
    rows = update(table).where(column == source)
    if column.primary_key:
        twin = table.alias()
        rest = (twin.c[key.name] == key for key in table.primary_key if key is not column)
        rows = rows.where(~exists().where(twin.c[column.name] == target, *rest).correlate(table))
    connection.execute(rows.values({column: target}))


def _delete_rows(connection: Connection, player: PlayerId) -> None:
    for table in owned_tables():
        connection.execute(delete(table).where(table.c.player == player))
