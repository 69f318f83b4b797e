"""Several real servers on one database. Run them with `python -m tests.postgres pytest`."""

import os
import signal
import sqlite3
import time
from contextlib import ExitStack, closing

import psutil
import pytest
from sqlalchemy import JSON, select, text

from spades.app.base.store.postgres import open_postgres
from spades.app.base.store.schema import metadata
from spades.app.base.store.sqlite import FILE_NAME, open_sqlite
from spades.app.base.store.store import Store
from spades.app.tables.queries import load_table
from spades.cli.main import main
from spades.server.cookies import COOKIE
from tests import postgres
from tests.live_server import LiveServer
from tests.released.test_store_0006 import STORE
from tests.released.test_version_1 import TOKEN, fixture
from tests.tabs import PATIENCE, in_phase, modest_action, my_turn, play_until

pytestmark = pytest.mark.skipif(postgres.VARIABLE not in os.environ, reason="needs PostgreSQL")


@pytest.fixture
def start(tmp_path, postgres_url):
    """Starts a server on this test's database, or another."""
    with ExitStack() as stack:

        def start(*arguments, url=postgres_url, **limits):
            return stack.enter_context(
                LiveServer(tmp_path, "--database", url, *arguments, **limits)
            )

        yield start


def eventually(holds):
    end = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < end
        time.sleep(0.05)


def count_owners(url):
    engine = open_postgres(url)
    with engine.connect() as connection:
        count = connection.scalar(
            text(
                "SELECT count(*) FROM pg_locks JOIN pg_database ON database = oid"
                " WHERE locktype = 'advisory' AND objsubid = 1 AND datname = current_database()"
            )
        )
    engine.dispose()
    return count


def is_away(name, away=True):
    return lambda table: any(p["name"] == name and p["away"] is away for p in table["people"])


def test_people_on_two_servers_share_a_table_its_presence_and_its_phrases(
    start, visit, seat_two, postgres_url
):
    one, other = start(), start()
    ben = visit(other)
    host, guest = seat_two(visit(one), ben, rules={"hand_limit": 2})
    host.until(is_away("Ben", False))
    guest.until(is_away("Ann", False))
    assert count_owners(postgres_url) == 1

    guest.send("say", phrase=0)
    assert host.next("said") == guest.next("said")

    play_until([host, guest])
    assert host.game["sheet"] == guest.game["sheet"] == ben.open(host.code, one).game["sheet"]

    ben.close()
    host.until(is_away("Ben"))
    host.close()
    eventually(lambda: count_owners(postgres_url) == 0)
    assert one.log == other.log == ""


def test_an_undo_sent_to_one_server_is_seen_on_another(start, visit):
    one, other = start(), start()
    ann = visit(one)
    tab = ann.open(ann.new_table(), other)
    play_until([tab], lambda table: my_turn(table) and in_phase("play")(table))
    cards = tab.you["cards"]
    tab.step(action=tab.you["legal"][0])
    tab.until(my_turn)
    ann.post(f"/api/tables/{tab.code}/undo", json={"state": tab.table["state"]}).raise_for_status()
    tab.until(lambda table: table["game"]["you"]["cards"] == cards)


@pytest.mark.parametrize("end", ["SIGKILL", "SIGTERM", "SIGSTOP"])
def test_when_its_owner_goes_another_server_takes_the_table_over(start, visit, seat_two, end):
    owner, other = start(grace_seconds=1), start(grace_seconds=1)
    host, guest = seat_two(visit(owner), visit(other), turn_seconds=600)
    play_until([host, guest], in_phase("play"))
    owner.process.send_signal(signal.Signals[end])
    guest.until(is_away("Ann"))
    while not in_phase("over")(
        guest.until(lambda table: my_turn(table) or in_phase("over")(table))
    ):
        guest.step(action=guest.you["legal"][0])
    assert other.log == ""
    owner.kill()


def test_play_goes_on_over_the_same_sockets_after_the_database_crashes(start, visit, seat_two):
    with postgres.Postgres() as database:
        ann, ben = visit(start(url=database.url)), visit(start(url=database.url))
        host, guest = seat_two(ann, ben)
        play_until([host, guest], lambda table: my_turn(table) and in_phase("play")(table))

        database.stop("immediate")
        refusal = host.refusal("act", state=host.table["state"], action=host.you["legal"][0])
        assert "The database is not answering" in refusal["message"]
        assert ann.get("/healthz").status_code == 503

        database.start()
        play_until([host, guest], in_phase("over"))
        assert ann.get("/healthz").status_code == ben.get("/healthz").status_code == 200


def test_a_worker_that_dies_is_replaced_and_none_outlives_its_parent(start, visit):
    server = start("--workers", "2")

    def workers():
        children = psutil.Process(server.process.pid).children()
        return {child for child in children if "--multiprocessing-fork" in child.cmdline()}

    first = workers()
    assert len(first) == 2
    next(iter(first)).kill()
    play_until([visit(server).play_alone()], in_phase("over"))
    eventually(lambda: "starting another" in server.log and len(workers()) == 2)
    last = workers()
    server.kill()
    eventually(lambda: all(not p.is_running() or p.status() == "zombie" for p in last))


def copy_store(script, folder, url):
    """The exit status of `spades copy-store`, on a store made by a script."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript(script)
    return main(["copy-store", "--data", str(folder), "--database", url])


def test_a_store_is_copied_whole_and_only_once(tmp_path, postgres_url, capsys):
    assert copy_store(STORE.read_text(encoding="utf-8"), tmp_path, postgres_url) == 0

    def contents(engine):
        found = {}
        with engine.connect() as connection:
            for table in metadata.sorted_tables:
                nulls = [column.is_(None) for column in table.c if isinstance(column.type, JSON)]
                found[table] = sorted(map(repr, connection.execute(select(table, *nulls))))
        engine.dispose()
        return found

    assert contents(open_postgres(postgres_url)) == contents(open_sqlite(tmp_path))
    assert copy_store("", tmp_path, postgres_url) == 1
    assert "already holds" in capsys.readouterr().err


def test_the_first_releases_store_is_played_on_after_copying(tmp_path, postgres_url, start, visit):
    assert copy_store(fixture("store.sql"), tmp_path, postgres_url) == 0
    player = visit(start())
    player.token, player.cookies = TOKEN, {COOKIE: TOKEN}
    assert len(player.open("5MEEJ7").you["cards"]) == 3
    assert player.post("/api/pads", json={"names": list("ABCD"), "rules": {}}).json()["id"] == 2


@pytest.mark.parametrize("end", ["SIGKILL", "SIGTERM"])
def test_quick_match_spans_servers_and_a_lost_one_is_nobodys_fault(start, visit, postgres_url, end):
    one, other = start(grace_seconds=1), start(grace_seconds=1)
    assert main(["club", "find-a-game", "on", "--database", postgres_url]) == 0
    ann, ben = visit(one), visit(other)
    party = ann.post("/api/quick-match", json={"with_partner": True}).json()["party"]
    assert ben.post("/api/quick-match", json={"party": party}).json()["status"] == "searching"
    with closing(Store(open_postgres(postgres_url))) as store:
        with store.transaction() as connection:
            connection.execute(text("UPDATE seekers SET since = since - 300"))
        code = ann.put("/api/quick-match", json={"bots": True}).json()["table"]
        assert ben.put("/api/quick-match", json={}).json()["table"] == code

        lost, stays = ann.open(code), ben.open(code)
        stays.until(lambda table: not any(person["away"] for person in table["people"]))
        one.process.send_signal(signal.Signals[end])
        while stays.until(my_turn)["game"]["hand"]["phase"] != "play":
            stays.step(action=modest_action(stays.you))
        with store.transaction("read") as connection:
            absences = load_table(connection, code).absences
    assert absences[lost.you["seat"]].excused


def test_a_device_link_made_on_one_server_works_once_on_any(start, visit):
    one, other = start(), start()
    phone, laptop, stranger = visit(one), visit(other), visit(one)
    table = phone.new_table()
    entry = {"label": "Mine"}
    entry["code"] = phone.post("/api/devices/link", json=entry).json()["code"]
    assert laptop.post("/api/devices", json=entry).status_code == 200
    assert stranger.post("/api/devices", json=entry).status_code == 404
    assert laptop.open(table).you


@pytest.mark.parametrize(("query", "lock"), [("", "15s"), ("?options=-c+lock_timeout=3s", "3s")])
def test_timeouts_are_set_without_the_startup_options_that_pgbouncer_refuses(
    postgres_url, query, lock
):
    engine = open_postgres(postgres_url + query)
    with engine.connect() as connection:
        assert connection.scalar(text("SHOW lock_timeout")) == lock
        assert connection.scalar(text("SHOW idle_in_transaction_session_timeout")) == "10s"
    assert ("options" in engine.url.query) == bool(query)
    engine.dispose()
