"""Abandoning a game without leaving it: a bot plays too many of a person's turns."""

from collections.abc import Set
from dataclasses import replace

from spades.app.base.caller import PlayerId
from spades.app.tables.table import Absence, Table
from spades.rules.seats import Seat

MOST_MISSED_TURNS = 28
"""Two hands' bids and cards."""


def miss_turn(table: Table, seat: Seat, cut_off: Set[PlayerId]) -> Table:
    """Count a turn that a bot takes for a person. `cut_off` are those whom a failure has lost."""
    person = table.person_at(seat)
    if not (table.kind.counts_absence and person) or has_abandoned(table, seat):
        return table
    absence = Absence(table.absences.get(seat, Absence()).turns + 1, person.player in cut_off)
    return replace(table, absences=table.absences | {seat: absence})


def cut_off_players(table: Table, *, after_failure: bool) -> set[PlayerId]:
    """Those whose absence is the server's fault, until they are seen again."""
    excused = {seat for seat, absence in table.absences.items() if absence.excused}
    return {person.player for person in table.seated if after_failure or person.seat in excused}


def has_abandoned(table: Table, seat: Seat) -> bool:
    """Whether a bot has played so much for a person that the result is not theirs."""
    return table.absences.get(seat, Absence()).turns > MOST_MISSED_TURNS


def is_excused(table: Table, seat: Seat) -> bool:
    """Whether a person abandoned the game only in that the server failed and lost them."""
    return has_abandoned(table, seat) and table.absences[seat].excused
