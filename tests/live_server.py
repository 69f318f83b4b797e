"""A real `spades serve` in a subprocess, on loopback, for tests and benchmarks."""

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Self

import httpx

STARTUP_SECONDS = 120


class LiveServer:
    """Use it in a `with` block. After `kill`, `start` brings it back on the same port.

    Keywords change the server's limits: `LiveServer(folder, grace_seconds=1)`.
    """

    def __init__(self, data: Path, *arguments: str, **limits: int) -> None:
        self.data = data
        self.url = ""
        self.port = 0
        self._arguments = [*arguments, *(f"--limit={name}={n}" for name, n in limits.items())]
        self._errors = tempfile.TemporaryFile("a+", encoding="utf-8")  # noqa: SIM115

    def start(self) -> None:
        """Start the server, and return once it answers."""
        command = [str(Path(sys.executable).with_name("spades")), "serve", "--data", str(self.data)]
        self.process = subprocess.Popen(
            [*command, "--port", str(self.port), *self._arguments],
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
        )
        assert self.process.stdout
        first_line = self.process.stdout.readline()
        assert first_line, f"The server did not start: {self.log}"
        self.url = first_line.split()[-1]
        self.port = int(self.url.rpartition(":")[2])
        health = httpx.get(
            f"{self.url}/healthz", timeout=STARTUP_SECONDS, trust_env=False, verify=False
        )
        health.raise_for_status()

    def kill(self) -> None:
        """End the server at once, as `kill -9` does."""
        self.process.kill()
        self.process.wait()
        assert self.process.stdout
        self.process.stdout.close()

    def restart(self) -> None:
        """Kill the server, and start it again."""
        self.kill()
        self.start()

    @property
    def log(self) -> str:
        """All that the server has written to standard error."""
        self._errors.seek(0)
        return self._errors.read()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._errors.close()
