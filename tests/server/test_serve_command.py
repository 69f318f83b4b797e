import socket
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest

from spades.cli import serve
from spades.cli.main import main
from spades.server import run
from spades.server.site import Site


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


def failure(capsys, *arguments):
    assert main(["serve", *map(str, arguments)]) != 0
    (line,) = capsys.readouterr().err.splitlines()
    return line


def test_a_taken_port_gets_one_line(capsys, tmp_path, taken_port):
    line = failure(capsys, "--port", taken_port, "--data", tmp_path)
    assert f"Port {taken_port} is taken" in line


def test_a_folder_that_cannot_be_written_gets_one_line(capsys, tmp_path):
    (tmp_path / "file").touch()
    assert "file/data" in failure(capsys, "--port", 0, "--data", tmp_path / "file" / "data")


def test_a_damaged_store_gets_one_line_and_is_left_alone(capsys, tmp_path):
    (tmp_path / "spades.db").write_text("not a database" * 99)
    assert "not a database" in failure(capsys, "--port", 0, "--data", tmp_path)
    assert (tmp_path / "spades.db").read_text() == "not a database" * 99


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--port", "70000", "--port"),
        ("--limit", "chairs=4", "not a limit"),
        ("--limit", "tables=many", "whole number"),
        ("--public-url", "cards.test", "write an address like"),
        ("--public-url", "https://cards.test/spades", "no path"),
    ],
)
def test_a_bad_argument_gets_one_line(capsys, tmp_path, option, value, cause):
    assert cause in failure(capsys, "--port", 0, "--data", tmp_path, option, value)


def test_plain_spades_opens_the_browser_on_a_free_port_if_the_usual_one_is_taken(
    monkeypatch, tmp_path, taken_port
):
    calls = []
    monkeypatch.setattr(serve, "USUAL_PORT", taken_port)
    monkeypatch.setattr(serve, "data_folder", lambda: tmp_path)
    monkeypatch.setattr(
        run, "serve", lambda listener, _, **how: calls.append((listener.getsockname(), how))
    )
    assert main([]) == 0
    [((host, port), how)] = calls
    assert (host, how) == ("127.0.0.1", {"open_browser": True})
    assert port != taken_port


def test_on_every_address_the_invitation_names_the_home_network(monkeypatch, capsys, tmp_path):
    interfaces = {"lo": "127.0.0.1", "bridge": "172.17.0.1", "wifi": "192.168.1.20"}
    entries = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in interfaces.items()
    }
    running = dict.fromkeys(interfaces, SimpleNamespace(isup=True))
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: running)
    run.announce(Site("0.0.0.0", 7213), tmp_path)
    printed = capsys.readouterr().out
    assert "Friends can join at http://192.168.1.20:7213" in printed
    assert len(printed.splitlines()) > 15


def test_connections_send_small_frames_without_delay():
    with run.listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        connection, _ = listener.accept()
        with connection:
            assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_starting_imports_nothing_slow(tmp_path):
    script = (
        "import pathlib, sys, spades.server.run as run;"
        "run.ThreadedStore(run.open_sqlite(pathlib.Path(sys.argv[1])));"
        "print({'alembic', 'numpy', 'openskill', 'psycopg'} & set(sys.modules))"
    )
    printed = subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True)
    assert printed.strip() == "set()"
