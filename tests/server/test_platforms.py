"""What the server must not leave to the operating system or the client."""

import asyncio
import http.client
import json
import mimetypes
import socket
import sys
from types import SimpleNamespace

import pytest
from starlette.requests import HTTPConnection

from spades.cli.main import main
from spades.server import run
from spades.server.guards import address_of
from spades.server.site import Site, plain_address


@pytest.fixture
def configure(monkeypatch, tmp_path):
    """Goes through `spades serve` without serving, and returns what uvicorn was given."""
    configs = []
    idle = SimpleNamespace(run=lambda sockets: None)
    monkeypatch.setattr(run.uvicorn, "Server", lambda config: configs.append(config) or idle)
    monkeypatch.setattr(run, "_shorten_pauses", lambda: None)

    def configure():
        assert main(["serve", "--port", "0", "--data", str(tmp_path)]) == 0
        return configs[0]

    return configure


@pytest.mark.parametrize("host", ["127.0.0.1", "0.0.0.0", "::"])
def test_the_host_keeps_one_cookie_jar_when_friends_are_let_in(host):
    assert Site(host, 7213).local_origin == "http://127.0.0.1:7213"


def test_listening_on_every_ipv6_address_takes_ipv4_too(monkeypatch):
    asked = {}
    with socket.create_server(("127.0.0.1", 0)) as loopback:
        monkeypatch.setattr(socket, "create_server", lambda _, **how: asked.update(how) or loopback)
        run.listen("::", 0)
    assert asked["dualstack_ipv6"]


def test_an_ipv4_visitor_to_an_ipv6_socket_has_their_usual_address():
    request = HTTPConnection({"type": "http", "client": ("::ffff:127.0.0.1", 1)})
    assert address_of(request) == "127.0.0.1"
    assert plain_address("::1") == "::1"


def test_a_script_is_a_script_whatever_the_system_says(configure):
    mimetypes.add_type("text/plain", ".js")
    configure()
    assert mimetypes.guess_type("page.js")[0] == "text/javascript"


def test_windows_gets_the_loop_that_survives_a_failed_accept(configure, monkeypatch):
    monkeypatch.setattr(run, "sys", SimpleNamespace(platform="win32", stdout=sys.stdout))
    assert configure().get_loop_factory() is asyncio.SelectorEventLoop


@pytest.mark.parametrize("connection", ["close", "keep-alive"])
def test_a_body_past_the_limit_gets_its_413(server, connection):
    client = http.client.HTTPConnection("127.0.0.1", server.port)
    client.request("POST", "/api/pads", b" " * 20_000_000, {"Connection": connection})
    reply = client.getresponse()
    assert (reply.status, json.load(reply)["kind"]) == (413, "limit")
    client.close()


@pytest.mark.parametrize(
    ("host", "is_secure"),
    [("cards.test:8443", True), ("Cards.test", True), ("cards.test:7213", False)],
)
def test_the_cookie_is_secure_whether_or_not_the_proxy_passes_on_its_port(host, is_secure):
    assert Site("127.0.0.1", 7213, "https://cards.test:8443").is_behind_tls(host) is is_secure
    assert not Site("127.0.0.1", 7213, "http://cards.test:8443").is_behind_tls(host)
