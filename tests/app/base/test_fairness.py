"""One client cannot spoil a server for the rest, however many players it poses as."""

import asyncio
import json

import pytest

from spades import CLASSIC, write_record
from spades.app.base.allowance import LINK_BYTES
from spades.app.base.caller import Caller
from spades.app.base.thinking import scheduler
from spades.app.belongings.backup_file import sealed
from spades.app.pads.queries import StoredPad
from tests.app.belongings.support import HAND, PAD, backup, every_row, finish, restore
from tests.app.club.support import link
from tests.app.games import ONE_HAND, imported
from tests.coach.positions import played_game
from tests.tabs import my_turn

HOME, ELSEWHERE = "192.0.2.1", "192.0.2.2"
DAY = 24 * 3600


@pytest.fixture
def at(visit):
    """Makes a new player at an address."""

    def at(host, address=HOME):
        player = visit(host)
        player.address = address
        return player

    return at


def pads(count, hands=3):
    entries = (PAD | {"names": [f"A{n}", *"BCD"], "hands": [HAND] * hands} for n in range(count))
    saved = [{"entries": one, "updated_at": 5} for one in entries]
    return sealed({"browser": "", "sections": {"pads": saved}})


def hold_bulk_work(host):
    """Returns the event that lets it go on."""
    free, run_long = asyncio.Event(), host.thinker.run_long

    async def run_bulk(slices):
        await free.wait()
        return await run_long(slices, lambda _: None)

    host.thinker.run_bulk = run_bulk
    return free


def test_addresses_take_turns_and_a_flood_from_one_is_refused(start_host):
    host, done = start_host(coach_queue=2), []
    host.thinker.free.clear()
    callers = [Caller(f"new {n}", HOME) for n in range(6)] + [Caller("ben", ELSEWHERE)]
    asked = [host.begin(host.app.scheduler.hint(x, done.append, x.player)) for x in callers]
    assert "from your network" in str(asked[5].exception())
    host.thinker.free.set()
    host.settle()
    assert done == ["new 0", "new 1", "ben", "new 2", "new 3", "new 4"]


def test_a_restore_whose_client_has_gone_is_dropped_unless_it_has_begun_to_store(host, at):
    async def future():
        return asyncio.Future()

    ann, text, rows = at(host), pads(10), every_row(host)
    ann.gone, free = host.run(future()), hold_bulk_work(host)
    restoring = host.begin(ann.ask("restore_backup", text=text))
    assert "Another backup" in at(host).refusal("restore_backup", text=text)["message"]
    ann.gone.set_result(None)
    free.set()
    host.settle()
    assert restoring.cancelled() and every_row(host) == rows

    def hang_up_and_write(change):
        if not ann.gone.done():
            ann.gone.set_result(None)
        return write(change)

    ann.gone, write = host.run(future()), host.app.store.write_bulk
    host.app.store.write_bulk = hang_up_and_write
    assert restore(ann, text) == {"Score pads": 10}


def test_tables_and_the_coach_go_on_during_a_restore_and_long_replays(host, at, monkeypatch):
    ann, ben = at(host), at(host)
    short, long = imported(ben), imported(ann, rules=CLASSIC)
    monkeypatch.setattr(scheduler, "LONG_GAME_HANDS", 2)
    free = hold_bulk_work(host)
    waiting = [
        host.begin(ann.ask("restore_backup", text=pads(1))),
        host.begin(ann.ask("import_game", text=write_record(played_game(CLASSIC, "long")))),
        host.begin(ann.ask("get_game", game_id=long)),
        host.begin(ann.ask("export_game", game_id=long)),
        host.begin(ann.ask("change_imported_seat", game_id=long, seat="N")),
        host.begin(ann.ask("export_backup")),
        host.begin(ann.ask("add_pad", **PAD, hands=[HAND] * 3)),
    ]
    assert ben.call("get_review", game_id=short)["done"]
    assert ben.call("import_game", text=write_record(played_game(ONE_HAND, "short")))["new"]
    assert ben.play_alone().until(my_turn)
    assert not any(task.done() for task in waiting)
    free.set()
    host.settle()
    assert [task.exception() for task in waiting] == [None] * len(waiting)


def test_others_have_turns_during_long_bulk_work(host):
    def slow():
        for step in range(3):
            host.clock.elapsed += scheduler.STINT_SECONDS
            done.append(step)
            yield 0

    done, free = [], hold_bulk_work(host)
    host.begin(host.app.scheduler.bulk_in_stints(Caller("ann", HOME), slow()))
    host.begin(host.app.scheduler.bulk(Caller("ben", ELSEWHERE), done.append, "ben"))
    free.set()
    host.settle()
    assert done == [0, "ben", 1, 2]


def test_new_players_share_their_addresses_bytes_and_can_still_play(start_host, at):
    host, text = start_host(stored_bytes_per_day=100_000), pads(60)
    outcomes = [at(host).outcome("restore_backup", text=text) for _ in range(4)]
    assert outcomes == ["done", "done", "limit", "limit"]
    rows = every_row(host)
    assert "wait at least 3 hours" in at(host).refusal("restore_backup", text=text)["message"]
    assert every_row(host) == rows
    ann = at(host)
    assert ann.call("get_review", game_id=finish(ann))["done"]
    assert at(host, ELSEWHERE).outcome("restore_backup", text=text) == "done"
    host.advance(DAY / 2)
    assert at(host).outcome("restore_backup", text=text) == "done"


def test_small_things_count_against_the_player_and_the_address(start_host, at):
    host = start_host(stored_bytes_per_day=1000)
    ann = at(host)
    assert [ann.outcome("add_pad", **PAD) for _ in range(3)] == ["done", "done", "limit"]
    assert at(host).outcome("change_profile", name="Ben") == "limit"
    ann.address = ELSEWHERE
    assert ann.outcome("add_pad", **PAD) == "limit"
    assert ann.outcome("export_backup") == ann.outcome("delete_player") == "done"
    assert [at(host, "").outcome("add_pad", **PAD) for _ in range(4)] == ["done"] * 4


def test_linking_counts(start_host, at):
    host = start_host(stored_bytes_per_day=2 * LINK_BYTES)
    ann = at(host)
    link(ann, at(host))
    assert at(host).outcome("use_device_code", code="A" * 12, label="Phone") == "limit"


def test_a_backup_larger_than_a_days_bytes_is_restored_once_without_its_reviews(start_host, at):
    host = start_host(stored_bytes_per_day=30_000)
    ann, ben = at(host, ""), at(host)
    ann.call("get_review", game_id=imported(ann))
    restore(ann, pads(80))
    reply = ben.call("restore_backup", text=backup(ann))
    assert [one["added"] for one in reply["sections"]] == [1, 80]
    assert reply["left_out"] == [{"what": "Reviews", "why": "too-large", "count": 1}]
    assert at(host).outcome("restore_backup", text=backup(ann)) == "limit"


def test_only_a_servers_own_backup_may_pass_its_limit_of_bytes(start_host, at):
    host = start_host(backup_bytes=1000)
    ann = at(host)
    for _ in range(9):
        ann.call("add_pad", **PAD)
    assert restore(at(host), backup(ann)) == {"Score pads": 9}
    other = sealed(json.loads(backup(ann))["content"] | {"browser": "{}"})
    assert "at most 1,000 bytes" in at(host).refusal("restore_backup", text=other)["message"]


def test_tables_that_nobody_is_at_do_not_use_up_the_limit(start_host, at):
    host = start_host(tables=2)
    ann, ben = at(host), at(host, ELSEWHERE)
    for _ in range(4):
        ann.call("find_table", code=ann.new_table())
    tabs = [ben.play_alone(), ben.play_alone()]
    assert all(tab.until(my_turn) for tab in tabs) and host.app.rooms.count == 2
    assert "as many tables" in ann.refusal("create_table")["message"]


def test_a_file_with_too_many_copies_of_one_thing_is_refused(ann):
    text = sealed({"browser": "", "sections": {"puzzles": [{"puzzle": "a", "solved": True}] * 501}})
    assert "more than 500 are alike" in ann.refusal("restore_backup", text=text)["message"]


def test_a_restore_reads_no_pad_again_and_again(host, ann, monkeypatch):
    read = []
    monkeypatch.setattr(StoredPad, "__post_init__", lambda pad: read.append(pad.id))
    assert restore(ann, pads(60)) == {"Score pads": 60}
    assert len(read) == 60
