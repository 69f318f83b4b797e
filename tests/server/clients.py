"""Players for the server's tests: a browser's cookie jar, and its tabs on a table."""

from contextlib import closing

import httpx
from websockets.sync.client import connect

from spades.app.base.store.sqlite import open_sqlite
from spades.app.base.store.store import Store
from spades.app.tables.queries import load_table
from spades.server.cookies import COOKIE
from tests.tabs import PATIENCE, QUICK_BOTS, Tab, TableGoer


class Browser(httpx.Client, TableGoer):
    """One player."""

    def __init__(self, server):
        super().__init__(base_url=server.url, timeout=PATIENCE, trust_env=False, verify=False)
        self.server = server
        self.tabs = []
        self.get("/api/home")
        self.token = self.cookies[COOKIE]

    def new_table(self, **choices):
        return self.post("/api/tables", json=QUICK_BOTS | choices).raise_for_status().json()["code"]

    def open(self, code, server=None, query="", **options):
        """A tab that has received its first message."""
        url = (server or self.server).url.replace("http", "ws") + f"/api/tables/{code}/socket"
        headers = {"Cookie": f"{COOKIE}={self.token}"}
        options = {"proxy": None, "max_queue": None, "open_timeout": PATIENCE} | options
        tab = Tab(connect(url + query, additional_headers=headers, **options).__enter__())
        self.tabs.append(tab)
        tab.receive()
        return tab

    def offer_blind_nil(self, when):
        self.patch("/api/profile", json={"blind_nil": when}).raise_for_status()

    def close(self):
        for tab in self.tabs:
            tab.close()
        super().close()


def stored_table(server, code):
    with closing(Store(open_sqlite(server.data))) as store, store.transaction() as connection:
        return load_table(connection, code)
