"""A meeting point and a relay on loopback: the `peer` server from npm, and coturn."""

import fcntl
import os
import re
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.offline.other_browsers import program, running

MODULES = Path(__file__).parents[2] / "web/node_modules"
PORT = 20_000 + os.getpid() % 5000 * 2
"""It is written into a site long before it is used, so it lies below those that are handed out."""


def loopback_options() -> list[str]:
    """For `spades site`, so that the site can reach nothing else."""
    return [f"--peer-server=http://127.0.0.1:{PORT}/", "--ice-server=none"]


def port_of(site: Path) -> int:
    """Where a site looks for its meeting point."""
    page = (site / "index.html").read_text("utf-8")
    found = re.search(r"127\.0\.0\.1:(\d+)/&quot;, &quot;iceServers&quot;: \[\]", page)
    assert found, f"Build the site with {' '.join(loopback_options())}"
    return int(found[1])


@contextmanager
def _serving(port: int, log: Path, *command: object) -> Iterator[None]:
    with (
        log.open("w") as output,
        running(*map(str, command), stdout=output, stderr=subprocess.STDOUT) as process,
    ):
        while True:
            with socket.socket() as probe:
                if not probe.connect_ex(("127.0.0.1", port)):
                    break
            assert process.poll() is None, log.read_text()
            time.sleep(0.1)
        yield


@contextmanager
def meeting_point(site: Path, folder: Path) -> Iterator[Path]:
    """Runs a site's meeting point. Gives its log, which names each client."""
    port, log = port_of(site), folder / "meeting-point.log"
    server = MODULES / "peer/dist/bin/peerjs.js"
    with (site / "index.html").open() as page:
        fcntl.flock(page, fcntl.LOCK_EX)  # Workers that share a site share its port too.
        with _serving(port, log, program("node"), server, "--host=127.0.0.1", f"--port={port}"):
            yield log


@contextmanager
def relay(folder: Path) -> Iterator[str]:
    """Runs a TURN server. Gives its address, as `--ice-server` takes it."""
    options = (
        f"-n --listening-ip=127.0.0.1 --relay-ip=127.0.0.1 --listening-port={PORT + 1} "
        "--allow-loopback-peers --no-multicast-peers --no-cli --no-tls --no-dtls --no-rfc5780 "
        "--relay-threads=1 --lt-cred-mech --user=ann:secret --realm=spades --log-file=stdout"
    )
    files = f"--pidfile={folder / 'turn.pid'}", f"--db={folder / 'turn.db'}"
    with _serving(PORT + 1, folder / "turn.log", program("turnserver"), *options.split(), *files):
        yield f"turn:ann:secret@127.0.0.1:{PORT + 1}"


if __name__ == "__main__":
    print(*loopback_options())
