"""Reading a game record into a player's history."""

import uuid
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from spades.app.messages.names import NAME_LENGTH, salvage_name
from spades.app.tables.kinds import IMPORT, IMPORTED_PRACTICE, PRACTICE, Kind
from spades.app.tables.table import Match, PlayerId, Sitter
from spades.bots.levels import Level
from spades.coach.played_hands import finished_hands
from spades.coach.saved_games import HELPED_TAG, PRACTICE_TAG, own_seat, tag_of
from spades.rules.errors import RecordError
from spades.rules.records import Record, read_record
from spades.rules.seats import Seat

_BOTS = {f"{level} bot": level for level in Level}


class ImportedGame(NamedTuple):
    """A record's game, and the marks that it was exported with."""

    match: Match
    kind: Kind
    helped: bool


def read_match(text: str, player: PlayerId, wanted: Seat | None, now: float) -> ImportedGame:
    """The game in a record, with the player in their seat."""
    record = read_record(text)
    game, own = record.game, own_seat(record, wanted)
    if not finished_hands(game):
        raise RecordError("The record has no finished hand")
    names = {seat: _name_at(record, seat) for seat in game.rules.seats}
    started_at = _date_of(record, now)
    match = Match(
        id=uuid.uuid4().hex,
        number=1,
        game=game,
        levels={seat: _BOTS.get(name.lower(), Level.EXPERT) for seat, name in names.items()},
        sitters=sitters_of(names, player, own),
        started_at=started_at,
        ended_at=started_at,
    )
    practice, helped = (tag_of(record, tag).lower() == "yes" for tag in (PRACTICE_TAG, HELPED_TAG))
    return ImportedGame(match, IMPORTED_PRACTICE if practice else IMPORT, helped)


def sitters_of(names: Mapping[Seat, str], player: PlayerId, own: Seat) -> tuple[Sitter, ...]:
    """The player, and the other people as names alone. A bot's name is no person's."""
    return tuple(
        Sitter(player if seat is own else "", name, seat)
        for seat, name in names.items()
        if seat is own or name.lower() not in _BOTS
    )


def marks_of(kind: Kind) -> dict[str, str]:
    """The tags from which `read_match` knows a game's kind again."""
    return {PRACTICE_TAG: "yes"} if kind in (PRACTICE, IMPORTED_PRACTICE) else {}


def _name_at(record: Record, seat: Seat) -> str:
    name = " ".join(tag_of(record, seat.label).split())
    return salvage_name("".join(filter(str.isprintable, name))[:NAME_LENGTH] or seat.label)


def _date_of(record: Record, now: float) -> float:
    """Noon of the record's date. The tag is free text, so where it is no date, the present."""
    with suppress(ValueError, OverflowError, OSError):
        noon = datetime.fromisoformat(tag_of(record, "Date").replace(".", "-")).replace(hour=12)
        return max(min(noon.timestamp(), now), 0)
    return now
