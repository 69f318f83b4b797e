"""Who is at a table, and where. Nobody ever holds two seats in one game."""

from dataclasses import replace

from spades.app.base.caller import PlayerId
from spades.app.base.errors import RefusedError
from spades.app.base.names import is_same_name
from spades.app.tables import hosting
from spades.app.tables.table import Emblem, Participant, Person, Setup, Table
from spades.rules.seats import Seat


def join(table: Table, player: PlayerId, name: str, seat: Seat | None, most_people: int) -> Table:
    """Add a player, or change their name and seat."""
    _check_unlocked(table)
    known = table.person_of(player)
    if known is None or known.name != name:
        _check_name_is_free(table, player, name)
    if known is None:
        if len(table.people) >= most_people:
            raise RefusedError("limit", f"A table holds at most {most_people} people")
        known = Person(table.joined + 1, player, name, None)
        table = replace(table, people=(*table.people, known), joined=known.id)
    person = replace(known, name=name)
    table = replace(_with(table, person), host=table.host or person.id)
    if seat is person.seat:
        return table
    if other := table.person_at(seat):
        raise RefusedError("illegal", f"{other.name} has that seat")
    if table.match and table.in_game and (seat is None or seat is not table.match.seat_of(player)):
        raise RefusedError("illegal", "The game has started: watch, or ask the host for a seat")
    return move(table, person.id, seat)


def move(table: Table, person_id: int, seat: Seat | None) -> Table:
    """Put a person in a seat, or among the spectators. Whoever was there takes their place."""
    _check_unlocked(table)
    person, other = person_with_id(table, person_id), table.person_at(seat)
    if seat is person.seat:
        return table
    if seat and seat not in table.setup.rules.seats:
        raise RefusedError("illegal", f"These rules have no {seat.label} seat")
    if table.in_game and seat:
        if other:
            raise RefusedError("illegal", "People swap seats only between games")
        table = _taking_part(table, Participant(person.player, person.name, seat))
    if other:
        table = _with(table, replace(other, seat=person.seat))
    return _with(table, replace(person, seat=seat))


def hand_over(table: Table, person: Person, player: PlayerId) -> Table:
    """Make another player this person, with their name, seat and role."""
    if own := table.person_of(player):
        table = leave(table, own)
    if table.in_game and person.seat:
        table = _taking_part(table, Participant(player, person.name, person.seat))
    return _with(table, replace(person, player=player))


def wear(table: Table, person: Person, emblem: Emblem | None) -> Table:
    """Change the emblem that the others see."""
    return _with(table, replace(person, emblem=emblem))


def leave(table: Table, person: Person) -> Table:
    """Take a person from the table. If they were the host, another is."""
    if table.kind.must_finish and table.in_game:
        raise RefusedError("illegal", table.kind.must_finish)
    others = tuple(other for other in table.people if other.player != person.player)
    return hosting.without(replace(table, people=others), person)


def remove(table: Table, person_id: int) -> Table:
    """Take a person from the table, and keep them out."""
    _check_unlocked(table)
    person = person_with_id(table, person_id)
    if person.id == table.host:
        raise RefusedError("illegal", "You cannot remove yourself: leave the table instead")
    return replace(leave(table, person), removed=table.removed | {person.player})


def configure(table: Table, setup: Setup) -> Table:
    """Change the setup. Someone whose seat the new rules lack gets a free one, or watches."""
    if table.kind.fixed_seats or table.kind.one_device:
        raise RefusedError("forbidden", "This table’s rules and bots cannot be changed")
    if table.in_game:
        raise RefusedError("illegal", "The table can be changed only between games")
    table = replace(table, setup=setup, ready=frozenset())
    for person in table.seated:
        if person.seat not in setup.rules.seats:
            free = next((seat for seat in setup.rules.seats if not table.person_at(seat)), None)
            table = _with(table, replace(person, seat=free))
    return table


def move_round(table: Table) -> Table:
    """Everyone moves on a seat."""
    for person in table.seated:
        assert person.seat
        table = _with(table, replace(person, seat=table.setup.rules.seat_after(person.seat)))
    return table


def merge_people(table: Table, source: PlayerId, target: PlayerId) -> Table:
    """Give one player's place to another. Where both have one, a seat and the host's role stay."""
    if table.kind.one_device:
        return replace(table, people=tuple(replace(one, player=target) for one in table.people))
    both = [person for player in (target, source) if (person := table.person_of(player))]
    if not both:
        return table
    kept, ids = next((one for one in both if one.seat), both[0]), {one.id for one in both}
    people = tuple(person for person in table.people if person is kept or person.id not in ids)
    host, absent = (kept.id if role in ids else role for role in (table.host, table.absent_host))
    merged = replace(
        table, people=people, host=host, absent_host=None if absent == host else absent
    )
    return _with(replace(merged, removed=table.removed - {target}), replace(kept, player=target))


def member(table: Table, player: PlayerId) -> Person:
    """A player's place at a table that they must have joined."""
    if person := table.person_of(player):
        return person
    raise RefusedError("forbidden", "You have not joined this table")


def person_with_id(table: Table, person_id: int) -> Person:
    """Someone who must still be at the table."""
    for person in table.people:
        if person.id == person_id:
            return person
    raise RefusedError("missing", "That person is no longer at the table")


def seat_of(table: Table, player: PlayerId) -> Seat:
    """The seat of a player who must have one."""
    seat = member(table, player).seat
    if table.kind.one_device and not (seat := table.revealed):
        raise RefusedError("forbidden", "The cards are covered: show them first")
    if seat:
        return seat
    raise RefusedError("forbidden", "You are watching, and have no seat")


def _taking_part(table: Table, newcomer: Participant) -> Table:
    assert table.match
    held = table.match.seat_of(newcomer.player)
    if held not in (None, newcomer.seat):
        raise RefusedError("illegal", f"{newcomer.name} has seen another seat’s cards")
    if held:
        return table
    participants = (*table.match.participants, newcomer)
    return replace(table, match=replace(table.match, participants=participants))


def _check_unlocked(table: Table) -> None:
    if table.is_locked or table.kind.one_device:
        raise RefusedError("forbidden", "This table’s seats were settled at the first deal")


def _check_name_is_free(table: Table, player: PlayerId, name: str) -> None:
    for other in table.people:
        if other.player != player and is_same_name(other.name, name):
            raise RefusedError("illegal", f"{other.name} is here already: add an initial")


def _with(table: Table, person: Person) -> Table:
    return replace(table, people=tuple(person if p.id == person.id else p for p in table.people))
