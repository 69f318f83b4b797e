import threading
from contextlib import closing

import httpx
import pytest
import uvicorn

from spades.app.base.clock import Clock
from spades.app.base.store.sqlite import open_sqlite
from spades.app.base.store.store import Store
from spades.app.base.thinking.thinker import Thinker
from spades.app.tables.application import App
from spades.server import asgi, run
from spades.server.site import Site
from tests.tabs import PATIENCE

SCRIPT = "console.log('spades');" * 200


@pytest.fixture
def client(tmp_path, monkeypatch):
    """A server in this process, whose page is whatever a test puts under `static`."""
    monkeypatch.setattr(asgi, "PAGE_FOLDER", tmp_path / "static")
    with run.listen("127.0.0.1", 0) as listener, closing(Store(open_sqlite(tmp_path))) as store:
        site = Site(*listener.getsockname())
        application = asgi.create_asgi(App(store, Clock(), Thinker()), site)
        server = uvicorn.Server(uvicorn.Config(application, lifespan="off", log_config=None))
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        with httpx.Client(base_url=site.local_origin, timeout=PATIENCE, trust_env=False) as client:
            yield client
        server.should_exit = True
        thread.join()


def test_hashed_files_are_compressed_and_kept_but_the_page_is_always_checked(client, tmp_path):
    (tmp_path / "static" / "assets").mkdir(parents=True)
    (tmp_path / "static" / "index.html").write_text("<h1>Spades</h1>")
    (tmp_path / "static" / "assets" / "page-1a2b.js").write_text(SCRIPT)
    script, page = client.get("/assets/page-1a2b.js"), client.get("/t/abc", follow_redirects=True)
    assert (script.text, script.headers["content-encoding"]) == (SCRIPT, "gzip")
    assert "immutable" in script.headers["cache-control"]
    assert (page.text, page.headers["cache-control"]) == ("<h1>Spades</h1>", "no-cache")
    assert client.get("/assets/gone.js").headers["cache-control"] == "no-cache"
    assert client.get("/%2e%2e/spades.db").status_code == 404


def test_a_page_that_was_never_built_says_so(client):
    assert "has not been built" in client.get("/").json()["message"]
