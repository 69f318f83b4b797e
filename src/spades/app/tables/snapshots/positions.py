"""Positions that are only looked at, in the form in which the page draws a table."""

from dataclasses import replace

from spades.app.tables.kinds import Kind
from spades.app.tables.messages.snapshot import Snapshot
from spades.app.tables.snapshots.hands import show_seat
from spades.app.tables.snapshots.tables import Snapshots
from spades.app.tables.table import Match, Person, Setup, Table
from spades.rules.seats import Seat


def show_position(match: Match, seat: Seat, kind: Kind, *, face_up: bool = True) -> Snapshot:
    """A game's newest hand, as a seat sees it."""
    game, seated = match.game, {participant.seat for participant in match.participants}
    people = {
        one: Person(number, "", match.name_at(one), one)
        for number, one in enumerate(game.rules.seats, 1)
        if one in seated
    }
    table = Table("", Setup(game.rules), tuple(people.values()), None, kind=kind)
    table = replace(table, match=replace(match, ended_at=None), state=len(game.hand.actions))
    public = Snapshots(None).public(table, {person.player for person in table.people}, set(), None)
    assert public.game
    you = show_seat(game.hand.view(seat, waives_blind=face_up))
    return public.model_copy(
        update={
            "me": people[seat].id if seat in people else None,
            "game": public.game.model_copy(update={"you": you}),
        }
    )
