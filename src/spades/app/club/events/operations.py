"""Duplicate events."""

import secrets
from dataclasses import replace
from functools import partial

from spades.app.base.caller import Caller, PlayerId
from spades.app.base.codes import INVITATION_LENGTH, new_code, read_code
from spades.app.base.errors import RefusedError
from spades.app.base.messages import TypedCode
from spades.app.base.operation import operation
from spades.app.base.thinking.thinker import OnProgress
from spades.app.club.events import queries, standings
from spades.app.club.events.duplicate import Event, board_rules, play_board
from spades.app.club.events.kinds import AtEvent
from spades.app.club.events.messages import (
    LONGEST_EVENT_DAYS,
    Board,
    EventDetail,
    Events,
    EventSummary,
    EventTable,
    NewEvent,
)
from spades.app.players.profiles import load_profile
from spades.app.tables import play
from spades.app.tables.application import App
from spades.app.tables.messages.requests import TableAddress
from spades.app.tables.table import new_table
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
    await app.store.write(queries.add_event, player, event, app.limits.open_events, now)
    return await get_event(app, player, event.code)


@operation("GET", "/events")
async def list_events(app: App, player: PlayerId) -> Events:
    now = app.clock.now()
    listed = [
        EventSummary(
            code=one.code,
            title=one.title,
            boards=one.boards,
            closes_at=one.closes_at,
            closed=one.closes_at <= now,
        )
        for one in await app.store.read(queries.events_of, player)
    ]
    return Events(events=listed)


@operation("GET", "/events/{code}")
async def get_event(app: App, player: PlayerId, code: TypedCode) -> EventDetail:
    event = await _find(app, code)
    shown = await app.store.read(standings.event_for, event, player, app.invite_origin)
    if shown.tables and not shown.bots_done:
        _play_bot_table(app, event)
    return shown


@operation("GET", "/events/{code}/boards/{number}")
async def get_board(app: App, player: PlayerId, code: TypedCode, number: int) -> Board:
    event = await _find(app, code)
    return await app.store.read(standings.board_for, event, player, number)


@operation("POST", "/events/{code}/tables")
async def play_event(app: App, caller: Caller, code: TypedCode, wanted: EventTable) -> TableAddress:
    event = await _find(app, code)
    if event.closed:
        raise RefusedError("illegal", "This event has closed")
    profile, now = await app.store.read(load_profile, caller.player), app.clock.now()
    table = new_table(
        caller.player, profile.name, event.setup, now, shared=wanted.shared, kind=AtEvent.of(event)
    )
    if not wanted.shared:
        table = play.start(table, {caller.player: profile.blind_nil})
    stored = await app.rooms.create(table, caller, partial(queries.seat_at_event, code=event.code))
    _play_bot_table(app, event)
    return TableAddress(code=stored.code)


async def _find(app: App, typed_code: str) -> Event:
    event = await app.store.read(queries.load_event, read_code(typed_code))
    if not event.closed and app.clock.now() >= event.closes_at:
        await app.store.write(queries.close_event, event.code)
        return replace(event, closed=True)
    return event


def _play_bot_table(app: App, event: Event) -> None:
    """Have bots play the boards that they have not, while the people play theirs."""

    async def work(on_progress: OnProgress) -> None:
        for number in await app.store.read(queries.boards_left_to_bots, event):
            seed = event.board_seeds[number - 1]
            game = await app.scheduler.review(
                Caller(event.code),
                play_board,
                event.rules,
                seed,
                event.level,
                on_progress=on_progress,
            )
            await app.store.write(queries.add_bot_board, event, number, game, app.clock.now())

    app.jobs.start(("bot table", event.code), work)
