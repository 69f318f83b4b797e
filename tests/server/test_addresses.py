"""What the guards count against an address. The server runs in this process, with no socket."""

import pytest
from httpx import ASGITransport, AsyncClient

from spades.app.base.store.sqlite import open_sqlite
from spades.app.base.store.store import Store
from spades.server.asgi import create_asgi
from spades.server.site import Site
from tests.app.belongings.support import PAD, backup
from tests.app.harness import Host, Player


@pytest.fixture
def host(tmp_path):
    limits = {"backup_bytes": 1000, "sent_bytes_per_minute": 25_000}
    host = Host(lambda: Store(open_sqlite(tmp_path, "MEMORY")), **limits)
    yield host
    host.close()


@pytest.fixture
def post(host):
    asgi = create_asgi(host.app, Site("127.0.0.1", 80))

    def post(address, path, **body):
        client = AsyncClient(transport=ASGITransport(asgi, client=(address, 1)), trust_env=False)
        return host.run(client.post(f"http://127.0.0.1/api/{path}", json=body)).status_code

    return post


def test_large_bodies_count_against_a_whole_ipv6_network(host, post):
    def send(address, size=10_000):
        return post(address, "games", text="x" * size)

    assert [send(f"2001:db8:0:1::{n}") for n in range(3)] == [422, 422, 429]
    assert send("2001:db8:0:2::1") == send("2001:db8:0:1::1", 100) == 422
    host.advance(60)
    assert send("2001:db8:0:1::1") == 422


def test_a_server_takes_back_its_own_backup_however_large(host, post):
    ann = Player(host)
    for _ in range(9):
        ann.call("add_pad", **PAD)
    assert post("192.0.2.1", "backup/restore", text="x" * 1001) == 413
    text = backup(ann)
    assert len(text) > 1001
    assert post("192.0.2.1", "backup/restore", text=text) == 200
    assert post("192.0.2.1", "backup/restore", text=text + " " * 9) == 413
