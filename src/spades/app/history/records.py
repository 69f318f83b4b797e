"""Game records: reading one into a player's history, and writing one out."""

import uuid
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime

from spades.app.base.caller import PlayerId
from spades.app.base.errors import RefusedError
from spades.app.base.messages import Download
from spades.app.base.names import NAME_LENGTH, salvage_name
from spades.app.history.kinds import FromRecord, PracticeFromRecord
from spades.app.history.rows import GameRows, rows_of
from spades.app.tables.kinds import KINDS
from spades.app.tables.table import Match, Participant
from spades.bots.levels import Level
from spades.coach.played_hands import finished_hands
from spades.coach.saved_games import HELPED_TAG, PRACTICE_TAG, own_seat, tag_of
from spades.rules.errors import RecordError
from spades.rules.records import Record, read_record, write_record
from spades.rules.seats import Seat

_BOTS = {f"{level} bot": level for level in Level}


def read_game(text: str, player: PlayerId, wanted: Seat | None, now: float) -> GameRows:
    """The game in a record, with the player in their seat."""
    record = read_record(text)
    game, own = record.game, own_seat(record, wanted)
    if not finished_hands(game):
        raise RecordError("The record has no finished hand")
    names = {seat: _name_at(record, seat) for seat in game.rules.seats}
    levels = {seat: _BOTS.get(name.lower(), Level.EXPERT) for seat, name in names.items()}
    people, played_at = participants_of(names, player, own), _date_of(record, now)
    match = Match(uuid.uuid4().hex, 1, game, levels, people, played_at, played_at)
    practice, helped = (tag_of(record, tag).lower() == "yes" for tag in (PRACTICE_TAG, HELPED_TAG))
    kind = PracticeFromRecord if practice else FromRecord
    return rows_of(match, kind.name, player, helped=helped)


def participants_of(
    names: Mapping[Seat, str], player: PlayerId, own: Seat
) -> tuple[Participant, ...]:
    """The player, and the other people as names alone. A bot's name is no person's."""
    return tuple(
        Participant(player if seat is own else "", name, seat)
        for seat, name in names.items()
        if seat is own or name.lower() not in _BOTS
    )


def record_file(match: Match | None, kind: str, more_tags: Mapping[str, str]) -> Download:
    """A game's record as a download. It holds the seed, so the game must be over."""
    if match is None or match.ended_at is None:
        raise RefusedError("forbidden", "A record shows every card, so it waits for the game’s end")
    day = date.fromtimestamp(match.started_at).isoformat()
    tags = {"Date": day} | {seat.label: match.name_at(seat) for seat in match.game.rules.seats}
    practice = {} if KINDS[kind].in_statistics else {PRACTICE_TAG: "yes"}
    text = write_record(match.game, {**tags, **more_tags, **practice})
    return Download(name=f"spades-{day}-{match.id[:6]}.txt", text=text)


def _name_at(record: Record, seat: Seat) -> str:
    name = " ".join(tag_of(record, seat.label).split())
    return salvage_name("".join(filter(str.isprintable, name))[:NAME_LENGTH] or seat.label)


def _date_of(record: Record, now: float) -> float:
    """Noon of the record's date. The tag is free text, so where it is no date, the present."""
    with suppress(ValueError, OverflowError, OSError):
        noon = datetime.fromisoformat(tag_of(record, "Date").replace(".", "-")).replace(hour=12)
        return max(min(noon.timestamp(), now), 0)
    return now
