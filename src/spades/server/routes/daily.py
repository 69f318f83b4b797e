"""The daily deal."""

import asyncio
from dataclasses import replace
from datetime import date
from functools import partial

from fastapi import APIRouter, Request

from spades.coach import daily
from spades.server.errors import RefusedError
from spades.server.guards import address_of
from spades.server.messages.coach import DailyCalendar, DailyDay, Day, Today
from spades.server.messages.home import TableAddress
from spades.server.routes.context import Player, Server
from spades.server.store import dailies
from spades.server.store.players import load_profile
from spades.server.tables import play
from spades.server.tables.table import Setup, new_table

router = APIRouter(prefix="/api/daily")


@router.get("")
async def get_calendar(today: Day, player: Player, server: Server) -> DailyCalendar:
    return await server.database.read(dailies.calendar_of, player, today)


@router.get("/{day}")
async def get_day(day: date, player: Player, server: Server) -> DailyDay:
    shown = await server.database.read(dailies.day_of, player, day)
    if shown.status == "finished" and shown.result is None:
        await asyncio.shield(server.desk.settle_par(player, day).task)
        shown = await server.database.read(dailies.day_of, player, day)
    return shown


@router.post("/{day}")
async def play_day(
    day: Day, when: Today, request: Request, player: Player, server: Server
) -> TableAddress:
    if day > when.today:
        raise RefusedError("illegal", "That day has not come yet")
    profile = await server.database.read(load_profile, player)
    game = daily.daily_game(day)
    setup = Setup(game.rules, daily.PARTNER, daily.OPPONENTS, fixed_bots=True)
    table = new_table(player, profile.name, setup, kind="daily")
    table = replace(table, last_hand=daily.HANDS, subject=day.isoformat())
    table = play.start(table, {player: profile.blind_nil}, game.seed)
    add = partial(dailies.seat_at_daily, day=day, today=when.today)
    stored = await server.rooms.create(table, address_of(request), add)
    attempt = await server.database.read(dailies.load_attempt, player, day)
    if attempt and attempt.par is None:
        # Par is then ready by the end, and comes from the bots that the player meets.
        server.desk.settle_par(player, day)
    return TableAddress(code=stored.code)
