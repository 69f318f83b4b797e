"""What a guest can and cannot do in the app of the phone that hosts."""

import asyncio
import json
import re
from hashlib import sha256
from itertools import pairwise
from math import ceil
from pathlib import Path
from types import SimpleNamespace

import pytest
from pydantic import TypeAdapter

from spades.app.api import OPERATIONS
from spades.app.base.clock import Clock
from spades.app.base.limits import RateLimit
from spades.app.guests.connection import OPEN_TO_GUESTS
from spades.app.guests.messages import Call, ShutOut
from spades.app.tables.messages.commands import ClientMessage
from spades.app.tables.messages.snapshot import ServerMessage
from spades.device import thinking
from spades.device.clock import DeviceClock
from tests.app.belongings.support import SHORT, backup, every_row
from tests.app.guests.support import Guest, host_table
from tests.app.harness import ManualClock
from tests.tabs import in_phase, is_over, my_turn, play_until

PROTOCOLS = {1: "7e71c3d3f6e219e2"}
"""For each number in greeting.ts, a digest of the messages that its guests and hosts exchange."""


@pytest.fixture
def owner(ann):
    return host_table(ann, **SHORT)


@pytest.fixture
def guest(host, owner):
    guest = Guest(host, owner.code, "ben").sit("Ben", "W")
    owner.catch_up()
    yield guest
    guest.close()


def test_a_guest_plays_two_games_and_takes_each_home_once(host, owner, guest, visit):
    owner.step("start")
    assert guest.ask("export_played", after=0)["reply"] is None
    for _ in range(2):
        play_until([owner, guest])
        seed = guest.game["proof"]["seed"]
        owner.step("start")
    first, second = (guest.ask("export_played", after=after)["reply"] for after in (0, 1))
    assert (first["number"], second["number"]) == (1, 2)
    assert seed in second["text"]
    assert guest.ask("export_played", after=2)["reply"] is None

    at_home = visit()
    assert [at_home.call("import_game", text=second["text"])["new"] for _ in "12"] == [True, False]
    assert [game["seat"] for game in at_home.call("list_games")["games"]] == ["W"]
    late = Guest(host, owner.code, "cy").sit("Cy", None)
    assert late.ask("export_played", after=0)["reply"] is None
    late.close()


def test_only_the_token_has_the_seat_even_after_a_restart(host, ann, owner, guest):
    owner.step("start")
    play_until([owner, guest], in_phase("play"))
    cards = guest.you["cards"]
    guest.close()
    host.restart()
    stranger, back = (Guest(host, owner.code, token) for token in (ann.id, "ben"))
    assert back.you["cards"] == cards
    assert (stranger.table["me"], stranger.you) == (None, None)
    assert stranger.refusal("join", name="Ben", seat="W")["kind"] == "illegal"
    assert stranger.ask("change_profile", name="Eve")["problem"]["kind"] == "forbidden"
    assert "private" not in json.dumps([back.frames, stranger.frames])
    stranger.close()
    back.close()


def test_guests_cannot_vote_one_of_themselves_into_the_hosts_place(host, owner, guest):
    eve = Guest(host, owner.code, "eve").sit("Eve", None)
    owner.close()
    assert "Ann’s phone" in eve.refusal("ask-seat", person=owner.table["me"])["message"]
    eve.close()


def test_other_operations_and_nonsense_change_nothing(host, ann, owner, guest):
    own_table = ann.new_table()
    before = every_row(host)
    for name in {*OPERATIONS, "shuffle"} - OPEN_TO_GUESTS:
        assert guest.ask(name, code=own_table)["problem"]["kind"] == "forbidden", name
    for text in ("", "{", "[]", '{"type": "call"}', '{"type": "act"}', "[" * 4000):
        guest.socket.send(text)
        assert guest.next("problem")["kind"] == "invalid"
    assert guest.ask("change_profile", player=ann.id)["problem"]["kind"] == "invalid"
    assert guest.refusal("start", state=guest.table["state"])["kind"] == "forbidden"
    assert every_row(host) == before

    assert guest.ask("leave_table", code=own_table) == {"type": "answer", "id": 7, "reply": None}
    assert [person["name"] for person in owner.catch_up()["people"]] == ["Ann"]
    assert own_table in [table["code"] for table in ann.call("get_home")["tables"]]


def test_a_table_that_is_not_for_guests_takes_none(host, ann):
    assert ann.refusal("host_table", key="private")["kind"] == "forbidden"
    for shared in (False, True):
        (frame,) = Guest(host, ann.new_table(shared=shared), "ben").frames
        assert (frame["type"], frame["final"]) == ("shut-out", True)


@pytest.mark.parametrize("flood", [['{"type": "ping"}'] * 1201, ["é" * 4097]])
def test_a_guest_past_a_limit_is_shut_out_at_once(host, owner, flood):
    rate = RateLimit(host.app.limits.messages_per_minute, host.clock.monotonic)
    guest, before = Guest(host, owner.code, "ben", rate), every_row(host)
    for text in (*flood, '{"type": "join", "name": "Ben", "seat": "W"}'):
        guest.socket.connection.take(text)
    host.settle()
    last = guest.next("shut-out")
    assert (last["problem"]["kind"], last["final"]) == ("limit", False)
    assert every_row(host) == before
    again = Guest(host, owner.code, "ben", rate)
    again.send("ping")
    assert again.receive()["type"] == ("shut-out" if len(flood) > 1 else "pong")
    again.close()


def test_hints_are_the_hosts_choice(owner, guest):
    for allowed in (False, True):
        levels = {"partner_level": "beginner", "opponent_level": "beginner"}
        owner.send("configure", rules=SHORT, turn_seconds=None, hints_allowed=allowed, **levels)
        owner.step("start")
        play_until([guest, owner], lambda table: my_turn(table) and in_phase("play")(table))
        assert ("reply" in guest.ask("get_hint", state=guest.table["state"])) is allowed
        play_until([owner, guest])


def test_a_guests_card_does_not_wait_for_the_last_games_record(host, owner, guest):
    owner.step("start")
    play_until([owner, guest])
    owner.step("start")
    play_until([guest, owner], lambda table: my_turn(table) and in_phase("play")(table))
    host.thinker.free.clear()
    guest.send("call", id=1, name="export_played", arguments={"after": 0})
    guest.send("call", id=2, name="get_catalogue", arguments={})
    guest.step(action=guest.you["legal"][0])
    assert "answer" not in [frame["type"] for frame in guest.frames]
    host.thinker.free.set()
    host.settle()
    assert [guest.next("answer")["id"] for _ in range(2)] == [1, 2]


def test_no_stream_of_taps_stops_a_phones_long_work(monkeypatch):
    async def sleep(seconds):
        for _ in range(ceil(seconds * 1000)):
            clock.elapsed += 0.001
            thinker.give_way()
        assert clock.elapsed < 10, "It is still waiting"

    def slices():
        for _ in range(3):
            began.append(clock.elapsed)
            clock.elapsed += thinking.TURN_SECONDS
            yield 0
        return "done"

    clock, thinker, began = ManualClock(), thinking.DeviceThinker(), [0]
    monkeypatch.setattr(thinking, "monotonic", clock.monotonic)
    monkeypatch.setattr(thinking, "asyncio", SimpleNamespace(sleep=sleep))
    assert asyncio.run(thinker.run_bulk(slices())) == "done"
    assert all(0.5 <= later - earlier < 0.6 for earlier, later in pairwise(began))


def test_the_hosts_screens_show_no_other_cards_before_the_end(host, ann, owner, guest):
    owner.step("start")
    play_until([owner, guest], in_phase("play"))
    match = host.stored_table(owner.code).match
    assert match.game.seed not in backup(ann)
    assert json.loads(backup(ann))["left_out"] == [
        {"what": "Games", "why": "under-way", "count": 1}
    ]
    for name in ("export_game", "get_deals", "make_challenge"):
        assert ann.outcome(name, game_id=match.id) != "done"
    assert ann.outcome("get_hand", game_id=match.id, number=1) == "missing"
    assert ann.outcome("try_again", game_id=match.id, number=1, step=0) == "missing"
    assert ann.outcome("export_table", code=owner.code) == "forbidden"
    assert ann.call("export_played", code=owner.code, after=0) is None
    play_until([owner, guest], is_over)
    assert match.game.seed in backup(ann)


def test_a_guest_is_told_of_removal_and_of_the_tables_closing(host, ann, owner, guest):
    other = Guest(host, owner.code, "cy").sit("Cy", "N")
    owner.send("remove", person=guest.table["me"])
    assert guest.next("shut-out")["final"]
    assert Guest(host, owner.code, "ben").frames[0]["final"]
    assert ann.call("get_host_key", code=owner.code) == {"key": "private"}
    ann.call("leave_table", code=owner.code)
    assert other.next("shut-out")["problem"]["message"] == "The host has closed this table"
    assert ann.outcome("get_host_key", code=owner.code) == "missing"


def test_no_guests_timer_runs_while_the_hosts_phone_sleeps(host, monkeypatch):
    monkeypatch.setattr(Clock, "monotonic", lambda _: next(readings))
    readings, clock = iter([0, 100, 102, 700, 701, 900]), DeviceClock()
    assert clock.monotonic() == 0
    watching = host.begin(clock.watch())
    assert [clock.monotonic() for _ in range(3)] == [102, 102, 103]
    watching.cancel()
    host.settle()
    assert clock.monotonic() == 302


def test_a_change_to_what_guests_are_sent_is_a_new_protocol():
    def shape(part):
        if isinstance(part, dict):
            return {key: shape(value) for key, value in part.items() if key != "description"}
        return list(map(shape, part)) if isinstance(part, list) else part

    replies = [OPERATIONS[name].reply_type for name in sorted(OPEN_TO_GUESTS)]
    messages = tuple[ClientMessage, ServerMessage, Call, ShutOut, *replies]
    schema = shape(TypeAdapter(messages).json_schema(mode="serialization"))
    greeting = Path(__file__).parents[3] / "web/src/guests/greeting.ts"
    number = int(re.search(r"PROTOCOL = (\d+)", greeting.read_text("utf-8"))[1])
    digest = sha256(json.dumps(schema, sort_keys=True).encode()).hexdigest()[:16]
    assert PROTOCOLS[number] == digest, "Raise PROTOCOL, unless the last release's page can cope"
