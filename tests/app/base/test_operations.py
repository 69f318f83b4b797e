"""The ways into the app that every host shares."""

import subprocess
import sys

import pytest

from spades.app.base.errors import RefusedError
from spades.app.base.store.sqlite import open_sqlite
from spades.app.base.store.store import Store
from tests.app.harness import START, Host, Player
from tests.tabs import is_over, my_turn, play_until


def test_a_game_is_played_and_exported_with_no_server(host, ann):
    tab = ann.play_alone(rules={"hand_limit": 1})
    host.advance(60)
    play_until([tab])
    assert is_over(tab.table)
    match = host.stored_table(tab.code).match
    assert (match.started_at, match.ended_at) == (START, START + 60)
    assert match.game.seed in ann.call("export_table", code=tab.code)["text"]


def test_a_turn_runs_out_by_the_hosts_clock(host, ann):
    ann.offer_blind_nil("never")
    tab = ann.play_alone(turn_seconds=30)
    before = tab.until(my_turn)
    host.advance(before["seconds_left"] - 1)
    assert tab.catch_up()["state"] == before["state"]
    host.advance(1)
    assert tab.catch_up()["state"] > before["state"]


@pytest.mark.parametrize(
    ("name", "arguments", "kind"),
    [
        ("shuffle", {}, "missing"),
        ("get_home", {"player": "someone else"}, "invalid"),
        ("change_profile", {"player": "someone else"}, "invalid"),
        ("get_pad", {}, "invalid"),
        ("get_pad", {"pad_id": -1}, "invalid"),
        ("get_hint", {"code": "ABCDEF", "state": "soon"}, "invalid"),
    ],
)
def test_a_call_that_does_not_fit_is_refused(ann, name, arguments, kind):
    assert ann.refusal(name, **arguments)["kind"] == kind


def test_a_write_is_not_done_until_the_hosts_last_step_is(tmp_path):
    async def storage_is_full():
        raise RefusedError("storage", "The phone is full")

    host = Host(lambda: Store(open_sqlite(tmp_path), after_commit=storage_is_full))
    assert Player(host).refusal("change_profile", name="Ann")["message"] == "The phone is full"
    host.close()


def test_the_app_starts_without_its_slow_imports():
    slow = "{'alembic', 'numpy', 'starlette', 'spades.app.tournaments.desk.draw'}"
    code = f"import sys, spades.app.api; sys.exit(str({slow} & set(sys.modules)))"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stderr.strip() == "set()"
