"""Firefox over WebDriver BiDi and WebKit over WebDriver: enough to open a page and run scripts."""

import json
import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from itertools import count

import httpx
import psutil
import pytest
from websockets.sync.client import connect

from tests.offline.scripts import LAST_STATE

PATIENCE = 180
FIREFOX_PREFERENCES = {
    "ui.prefersReducedMotion": 1,
    "dom.storageManager.prompt.testing": True,
    "dom.storageManager.prompt.testing.allow": True,
    # Its own services go to a closed port of this machine, and loopback goes direct.
    "network.proxy.type": 1,
    **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
    **{f"network.proxy.{scheme}_port": 9 for scheme in ("http", "ssl")},
    "network.proxy.failover_direct": False,
    "media.peerconnection.ice.loopback": True,
    "media.peerconnection.ice.obfuscate_host_addresses": False,
    # It offers loopback only to a page that may use the microphone.
    "permissions.default.microphone": 1,
}


class Browser:
    """`run` takes an expression, which may be a promise, and returns its value."""

    def __init__(self, go, run):
        self.go, self._run = go, run

    def run(self, expression):
        return json.loads(
            self._run(f"(async () => JSON.stringify((await ({expression})) ?? null))()")
        )

    def until(self, expression):
        """The first truthy value of an expression."""
        end = time.monotonic() + PATIENCE
        while not (value := self.run(expression)):
            assert time.monotonic() < end, f"{expression}: {self.last_state()}"
            time.sleep(0.1)
        return value

    def last_state(self):
        return self.run(f"({LAST_STATE})()")


def program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"No {names[0]}")


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            family = [process, *psutil.Process(process.pid).children(recursive=True)]
            for member in family:
                with suppress(psutil.NoSuchProcess):
                    member.terminate()


@contextmanager
def firefox(profile):
    lines = (
        f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in FIREFOX_PREFERENCES.items()
    )
    (profile / "user.js").write_text("\n".join(lines))
    command = [program("firefox-esr", "firefox"), "--headless", "--remote-debugging-port=0"]
    log = profile / "log"
    with (
        log.open("w") as output,
        running(*command, "--profile", profile, stdout=output, stderr=output) as process,
    ):
        while not (address := re.search(r"ws://127.0.0.1:\d+\n", log.read_text())):
            assert process.poll() is None, log.read_text()
            time.sleep(0.1)
        with connect(f"{address[0].strip()}/session", proxy=None, ping_interval=None) as link:
            ids = count()

            def ask(method, **parameters):
                link.send(json.dumps({"id": next(ids), "method": method, "params": parameters}))
                reply = json.loads(link.recv(PATIENCE))
                assert reply["type"] == "success", reply
                return reply["result"]

            def run(expression):
                target = {"context": tab}
                done = ask(
                    "script.evaluate", expression=expression, target=target, awaitPromise=True
                )
                assert done["type"] == "success", done
                return done["result"]["value"]

            ask("session.new", capabilities={})
            tab = ask("browsingContext.create", type="tab")["context"]
            browser = Browser(
                lambda url: ask("browsingContext.navigate", context=tab, url=url, wait="complete"),
                run,
            )
            try:
                yield browser
            except Exception as error:
                with suppress(Exception):
                    error.add_note(f"Firefox's last state: {browser.last_state()}")
                raise


@contextmanager
def webkit(profile):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [program("xvfb-run"), "-a", program("WebKitWebDriver"), f"--port={port}"]
    folders = dict.fromkeys(("XDG_DATA_HOME", "XDG_CACHE_HOME", "TMPDIR"), str(profile))
    environment = os.environ | folders | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    client = httpx.Client(
        base_url=f"http://127.0.0.1:{port}",
        timeout=PATIENCE,
        transport=httpx.HTTPTransport(retries=8),
        trust_env=False,
    )
    with running(*command, env=environment, stderr=subprocess.DEVNULL), client:

        def ask(path, **body):
            reply = client.post(path, json=body)
            assert reply.is_success, reply.text
            return reply.json()["value"]

        session = f"/session/{ask('/session', capabilities={})['sessionId']}"
        ask(f"{session}/timeouts", script=PATIENCE * 1000)
        yield Browser(
            lambda url: ask(f"{session}/url", url=url),
            lambda expression: ask(
                f"{session}/execute/sync", script=f"return {expression}", args=[]
            ),
        )
