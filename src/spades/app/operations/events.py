"""Duplicate events."""

import secrets
from dataclasses import replace

from spades.app.application import App
from spades.app.club.codes import INVITATION_LENGTH
from spades.app.club.duplicate import Event, board_rules, play_board
from spades.app.errors import RefusedError
from spades.app.messages.club import (
    LONGEST_EVENT_DAYS,
    Board,
    EventDetail,
    Events,
    EventTable,
    NewEvent,
    TypedCode,
)
from spades.app.messages.home import TableAddress
from spades.app.operation import operation
from spades.app.store import events, standings
from spades.app.store.players import load_profile
from spades.app.tables import kinds, play
from spades.app.tables.table import PlayerId, new_code, new_table, read_code
from spades.app.thinking.thinker import OnProgress
from spades.rules.rules_text import rules_from_mapping

_DAY_SECONDS = 24 * 3600


@operation("POST", "/events")
async def create_event(app: App, player: PlayerId, wanted: NewEvent) -> EventDetail:
    now = app.clock.now()
    if not now < wanted.closes_at <= now + LONGEST_EVENT_DAYS * _DAY_SECONDS:
        raise RefusedError(
            "invalid", f"Choose a closing time in the next {LONGEST_EVENT_DAYS} days"
        )
    event = Event(
        code=new_code(INVITATION_LENGTH),
        title=wanted.title,
        rules=board_rules(rules_from_mapping(wanted.rules)),
        level=wanted.level,
        boards=wanted.boards,
        seed=secrets.token_hex(16),
        closes_at=wanted.closes_at,
    )
    await app.store.write(events.add_event, player, event, app.limits.open_events, now)
    return await get_event(app, player, event.code)


@operation("GET", "/events")
async def list_events(app: App, player: PlayerId) -> Events:
    return await app.store.read(events.list_events, player, app.clock.now())


@operation("GET", "/events/{code}")
async def get_event(app: App, player: PlayerId, code: TypedCode) -> EventDetail:
    event, closed = await _find(app, code)
    shown = await app.store.read(standings.event_for, event, closed, player, app.invite_origin)
    if shown.tables and not shown.bots_done:
        _play_bot_table(app, event)
    return shown


@operation("GET", "/events/{code}/boards/{number}")
async def get_board(app: App, player: PlayerId, code: TypedCode, number: int) -> Board:
    event, closed = await _find(app, code)
    return await app.store.read(standings.board_for, event, closed, player, number)


@operation("POST", "/events/{code}/tables")
async def play_event(
    app: App, player: PlayerId, address: str, code: TypedCode, wanted: EventTable
) -> TableAddress:
    event, closed = await _find(app, code)
    if closed:
        raise RefusedError("illegal", "This event has closed")
    profile, now = await app.store.read(load_profile, player), app.clock.now()
    table = new_table(
        player, profile.name, event.setup, now, shared=wanted.shared, kind=kinds.BOARD
    )
    table = replace(table, subject=event.code, board_seeds=event.board_seeds)
    if not wanted.shared:
        table = play.start(table, {player: profile.blind_nil})
    stored = await app.rooms.create(table, address, events.seat_at_event)
    _play_bot_table(app, event)
    return TableAddress(code=stored.code)


async def _find(app: App, typed_code: str) -> tuple[Event, bool]:
    """An event, and whether it has closed."""
    event, closed = await app.store.read(events.load_event, read_code(typed_code))
    if not closed and app.clock.now() >= event.closes_at:
        await app.store.write(events.close_event, event.code)
        return event, True
    return event, closed


def _play_bot_table(app: App, event: Event) -> None:
    """Have bots play the boards that they have not, while the people play theirs."""

    async def work(on_progress: OnProgress) -> None:
        for number in await app.store.read(events.boards_left_to_bots, event):
            seed = event.board_seeds[number - 1]
            game = await app.scheduler.review(
                event.code, play_board, event.rules, seed, event.level, on_progress=on_progress
            )
            await app.store.write(events.add_bot_board, event, number, game, app.clock.now())

    app.jobs.start(("bot table", event.code), work)
