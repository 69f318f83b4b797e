"""Rooms and the store, below the operations."""

import asyncio
import json
import random

import pytest
from sqlalchemy import select

from spades import CLASSIC, Rules, Seat
from spades.app.base.caller import Caller
from spades.app.base.clock import Clock
from spades.app.base.errors import StaleError
from spades.app.base.limits import Limits
from spades.app.base.thinking.thinker import Thinker
from spades.app.tables import play
from spades.app.tables.application import App
from spades.app.tables.games import load_match
from spades.app.tables.live.presence import Viewer
from spades.app.tables.queries import add_table, load_table, update_table
from spades.app.tables.schema import games
from spades.app.tables.snapshots.hands import show_hand
from spades.app.tables.table import Participant, Setup, new_table
from spades.bots.levels import Level
from tests.support import random_game, random_rules, random_states
from tests.tabs import PATIENCE, QUICK_BOTS

OFFERS = {"ann": "never"}


@pytest.fixture
def store(host):
    return host.app.store


def started(rules=CLASSIC, *position):
    table = new_table("ann", "Ann", Setup(rules, **QUICK_BOTS), 0, shared=True)
    return play.start(table, OFFERS, *position)


def in_a_room(store, scenario, **limits):
    async def run():
        rooms = App(store, Clock(), Thinker(), Limits(**limits)).rooms
        table = await rooms.create(started(), Caller("ann"))
        try:
            async with asyncio.timeout(PATIENCE):
                await scenario(rooms, await rooms.find(table.code, Caller("ann")))
        finally:
            await rooms.close()

    asyncio.run(run())


async def next_of(viewer, holds):
    while not holds(frame := json.loads(await viewer.outbox.get())):
        pass
    return frame


def bid_three(table):
    return play.act(table, Seat.SOUTH, 3)


def test_a_viewer_who_never_reads_is_dropped_and_holds_up_nobody(store):
    async def scenario(_, room):
        stuck, player = Viewer("cy", backlog=2), Viewer("ann", backlog=99)
        room.attach(stuck)
        room.attach(player)
        await room.change(bid_three)
        await next_of(player, lambda table: table["game"]["hand"]["phase"] == "play")
        assert stuck.overflowed.is_set()
        assert stuck.outbox.qsize() == 2

    in_a_room(store, scenario)


def test_an_idle_table_leaves_memory_and_comes_back_from_the_store(host, ann):
    tab = ann.play_alone()
    tab.step(action=3)
    tab.close()
    room = host.run(host.app.rooms.find(tab.code, ann.caller))
    host.advance(Limits().idle_seconds)
    again = host.run(host.app.rooms.find(tab.code, ann.caller))
    assert again is not room
    assert again.table == room.table


def test_people_who_come_back_together_share_one_room(store):
    async def scenario(rooms, _):
        code = (await rooms.create(started(), Caller("ann"))).code
        first, second = await asyncio.gather(
            *(rooms.find(code, Caller(who)) for who in ("ann", "cy"))
        )
        assert first is second

    in_a_room(store, scenario)


def test_a_bot_whose_action_cannot_be_stored_says_so_and_tries_again(store):
    def execute(statement):
        with store.transaction() as connection:
            connection.exec_driver_sql(statement)

    async def scenario(_, room):
        await room.change(bid_three)
        execute("ALTER TABLE games RENAME TO unwritable")
        before, viewer = room.table, Viewer("ann", backlog=99)
        room.attach(viewer)
        problem = await next_of(viewer, lambda frame: frame["type"] == "problem")
        assert problem["kind"] == "storage"
        execute("ALTER TABLE unwritable RENAME TO games")
        assert room.table == before == await store.read(load_table, before.code)
        await next_of(viewer, lambda table: table["game"]["hand"]["phase"] == "play")

    in_a_room(store, scenario)


def test_one_refused_write_does_not_undo_the_others_of_its_group(store):
    async def run():
        one, other = [await store.write(add_table, started()) for _ in range(2)]
        changes = [(one, 3), (one, 5), (other, 4)]
        writes = (store.write(update_table, t, play.act(t, Seat.SOUTH, n)) for t, n in changes)
        first, second, third = await asyncio.gather(*writes, return_exceptions=True)
        assert isinstance(second, StaleError)
        assert await store.read(load_table, one.code) == first
        assert await store.read(load_table, other.code) == third

    asyncio.run(run())


def test_a_finished_game_is_kept_with_its_players_levels_and_times_after_a_rematch(store):
    game = random_game(Rules(hand_limit=1), random.Random(1))
    *actions, last = game.actions
    with store.transaction() as connection:
        table = add_table(connection, started(game.rules, game.seed, actions))
        over = update_table(connection, table, play.act(table, table.turn, last))
        update_table(connection, over, play.start(over, OFFERS))
        kept = load_match(connection, over.match.id)
        assert connection.scalars(select(games.c.number)).all() == [1, 2]
    assert kept.game == game
    assert kept.participants == (Participant("ann", "Ann", Seat.SOUTH),)
    assert kept.levels[Seat.EAST] is Level.BEGINNER
    assert kept.started_at <= kept.ended_at


def test_a_new_table_never_takes_a_code_in_use(store):
    table = new_table("ann", "Ann", Setup(), 0)
    with store.transaction() as connection:
        assert add_table(connection, table).code != add_table(connection, table).code


def test_the_card_counts_worked_out_from_public_facts_are_the_true_ones():
    rng = random.Random(2)
    passing = [Rules(card_pass="any-nil", bidding="suicide", hand_limit=1)]
    for rules in passing + [random_rules(rng, hand_limit=1) for _ in range(12)]:
        for game in random_states(rules, rng):
            for seat in show_hand(game.hand.progress).seats:
                assert seat.cards == len(game.hand.cards_of(seat.seat))
