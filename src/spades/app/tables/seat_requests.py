"""Regaining a seat without its cookie. It shows the seat's cards, so all the others must agree."""

from collections.abc import Set
from dataclasses import replace

from spades.app.base.caller import PlayerId
from spades.app.base.errors import RefusedError, StaleError
from spades.app.tables import seating
from spades.app.tables.table import Person, SeatRequest, Table


def ask(table: Table, player: PlayerId, person_id: int, here: Set[PlayerId]) -> Table:
    """Put it to the table that a player is a person who is away."""
    request = SeatRequest(player, person_id)
    if table.seat_request and table.seat_request.player != player:
        raise RefusedError("illegal", "The table is answering someone else: try again shortly")
    _check(table, request, here)
    return replace(table, seat_request=request)


def answer(table: Table, player: PlayerId, person_id: int, *, agree: bool) -> Table:
    """One no ends a request, and the asker may withdraw it."""
    request = table.seat_request
    if request is None or request.person != person_id:
        raise StaleError
    if player == request.player and not agree:
        return replace(table, seat_request=None)
    person = seating.member(table, player)
    if person not in _voters(table, request):
        raise RefusedError("forbidden", "Only the others who are seated have a say")
    agreed = replace(request, agreed=request.agreed | {person.id})
    return replace(table, seat_request=agreed if agree else None)


def awaited(table: Table, request: SeatRequest) -> list[int]:
    """The people who have yet to agree."""
    return [person.id for person in _voters(table, request) if person.id not in request.agreed]


def settle(table: Table, here: Set[PlayerId]) -> Table:
    """Grant a request that all have agreed to, or drop one that no longer holds."""
    if (request := table.seat_request) is None:
        return table
    answered = replace(table, seat_request=None)
    try:
        person = _check(table, request, here)
    except RefusedError:
        return answered
    return table if awaited(table, request) else seating.hand_over(answered, person, request.player)


def _check(table: Table, request: SeatRequest, here: Set[PlayerId]) -> Person:
    """The person asked for, unless the request cannot be granted."""
    if table.is_locked or not table.admits(request.player) or request.player not in here:
        raise RefusedError("forbidden", "This table’s seats are not open to you")
    person = seating.person_with_id(table, request.person)
    if person.player in here:
        raise RefusedError("illegal", f"{person.name} is at the table now")
    if table.kind.runs_on_device_of(person.player):
        raise RefusedError("forbidden", f"This table runs on {person.name}’s phone")
    held = table.match.seat_of(request.player) if table.match and table.in_game else None
    if held not in (None, person.seat):
        raise RefusedError("illegal", "You have seen another seat’s cards: ask after this game")
    if not _voters(table, request):
        raise RefusedError("illegal", "Nobody else is seated to vouch for you: make a new table")
    return person


def _voters(table: Table, request: SeatRequest) -> list[Person]:
    others = (person for person in table.seated if person.id != request.person)
    return [person for person in others if person.player != request.player]
