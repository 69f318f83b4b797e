"""What a host relies on: a clean stop, metrics, and plain errors about the database."""

import asyncio
import json
import socket
import sys
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from spades import PRESETS, Game
from spades.app.tables import play
from spades.app.tables.table import Setup, new_table
from spades.cli.main import main
from spades.server.cluster.moves import make_move, move_between
from spades.server.cluster.session import EVERYONE, Session
from tests.live_server import LiveServer
from tests.tabs import in_phase, my_turn, play_until


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_metrics_count_play_and_a_stop_drops_no_game(tmp_path, visit):
    port = free_port()
    with LiveServer(tmp_path, "--metrics", str(port)) as server:
        ann = visit(server)
        tab = ann.play_alone()
        play_until([tab], lambda table: my_turn(table) and in_phase("play")(table))

        page = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False, verify=False).text
        samples = [one for family in text_string_to_metric_families(page) for one in family.samples]
        values = {(one.name, *one.labels.values()): one.value for one in samples}
        assert values["spades_tables",] == values["spades_sockets",] == 1
        assert values["spades_store_seconds_count", "commit"] >= 4
        assert values["spades_requests_total", "200"] == 3
        assert ann.get("/metrics").status_code == 404

        server.process.terminate()
        assert tab.close_code() == 1012
        server.process.wait()
        server.restart()
        assert ann.open(tab.code).game == tab.game
        assert server.log == ""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("serve --workers 2", "need --database"),
        ("serve --metrics soon", "write a port"),
        ("serve --database mysql://me:secret@127.0.0.1/spades", "write a URL like"),
        ("serve --database nonsense", "write a URL like"),
        ("serve --database postgresql://me:secret@127.0.0.1:{port}/spades", "refused"),
        ("copy-store --database postgresql://me:secret@127.0.0.1:{port}/spades", "no spades.db"),
    ],
)
def test_a_bad_database_or_option_gets_one_line_with_no_password(
    capsys, tmp_path, arguments, cause
):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        words = arguments.format(port=deaf.getsockname()[1]).split()
        port = ["--port", "0"] if words[0] == "serve" else []
        assert main([*words, *port, "--data", str(tmp_path)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert "secret" not in line


@pytest.mark.parametrize("preset", PRESETS)
def test_a_move_sent_to_another_server_makes_the_same_table_there(preset):
    random, offers = Random(preset), {"ann": "always"}
    setup = Setup(replace(PRESETS[preset], hand_limit=2))
    table = play.start(new_table("ann", "Ann", setup, 0), offers)
    while not table.is_over:
        if table.pausing:
            after = play.deal(table, offers)
        else:
            legal = table.hand.view(
                table.turn, waives_blind=table.turn in table.looked
            ).legal_actions
            after = play.act(table, table.turn, random.choice(legal))
        move = move_between(table, after)
        assert (move is None) == after.is_over
        if move:
            assert make_move(json.loads(json.dumps(move)), table) == after
        table = after


def test_an_undo_is_not_a_move():
    table = play.start(new_table("ann", "Ann", Setup(), 0), {"ann": "never"})
    new_game = Game.new(seed=table.match.game.seed)

    def after(*actions):
        game = Game.replay(new_game.rules, new_game.seed, actions)
        return replace(table, match=replace(table.match, game=game))

    assert move_between(after("look"), after("look", 3)) == (["3"], {})
    assert move_between(after("look", 3), after("look")) is None
    assert move_between(after("look", 3), after("look", 4)) is None


def test_notices_cross_in_pieces_that_postgresql_takes_and_news_for_everyone_comes_last():
    sent = []

    async def execute(_, arguments):
        sent.extend(arguments[1::2])

    async def notifies():
        for payload in sent:
            yield SimpleNamespace(payload=payload)

    async def carry(notices):
        await Session("one", SimpleNamespace(execute=execute), None).send(notices)
        other = Session("other", None, SimpleNamespace(notifies=notifies))
        return [notice async for _, notice in other.receive()]

    answer, news = {"message": "♠" * 9000}, {"players": []}
    assert asyncio.run(carry({EVERYONE: [news], "other": [answer]})) == [answer, news]
    assert max(len(payload.encode()) for payload in sent) < 8000
    assert len(set(sent)) == len(sent), "PostgreSQL drops a repeat within one transaction"
