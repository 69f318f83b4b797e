"""A PostgreSQL server of its own, on loopback, for tests and benchmarks.

`python -m tests.postgres COMMAND` runs a command with one, named in `SPADES_TEST_DATABASE`.
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from sqlalchemy import NullPool, create_engine, make_url

VARIABLE = "SPADES_TEST_DATABASE"
_EMPTY = """DO $$ DECLARE one regclass; BEGIN
    PERFORM pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid();
    SET LOCAL session_replication_role = replica; -- No foreign key is checked.
    FOR one IN SELECT relid FROM pg_stat_user_tables WHERE relname <> 'alembic_version' LOOP
        EXECUTE 'DELETE FROM ' || one;
    END LOOP;
    PERFORM setval(oid, 1, false) FROM pg_class WHERE relkind = 'S';
END $$"""


class Postgres:
    """Use it in a `with` block. Keywords are PostgreSQL's settings: `Postgres(fsync="off")`."""

    def __init__(self, **settings: object) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self._password = secrets.token_hex()
        self.url = f"postgresql+psycopg://spades:{self._password}@127.0.0.1:{port}/postgres"
        settings |= {"port": port, "listen_addresses": "127.0.0.1", "unix_socket_directories": "''"}
        self._options = " ".join(f"-c {name}={value}" for name, value in settings.items())
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None

    @property
    def pid(self) -> int:
        """The process whose children are all the server's others."""
        return int((self._folder / "data" / "postmaster.pid").read_text().split()[0])

    def start(self) -> None:
        """Start the server, and return once it answers."""
        self._run("pg_ctl", "start", "--log=log", f"--options={self._options}")

    def stop(self, mode: str = "fast") -> None:
        """Stop the server. The mode `immediate` is a crash."""
        self._run("pg_ctl", "stop", f"--mode={mode}")

    def __enter__(self) -> Self:
        self._folder = Path(tempfile.mkdtemp())
        (self._folder / "password").write_text(self._password)
        if self._user:
            shutil.chown(self._folder, self._user)
        login = ["--username=spades", "--auth=scram-sha-256", "--pwfile=password"]
        self._run("initdb", *login, "--encoding=UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        if (self._folder / "data" / "postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self._folder)

    def _run(self, program: str, *arguments: str) -> None:
        # Debian keeps the server's programs off the PATH.
        folders = [*map(str, Path("/usr/lib/postgresql").glob("*/bin")), os.environ["PATH"]]
        found = shutil.which(program, path=os.pathsep.join(folders))
        assert found, "Install PostgreSQL's server"
        subprocess.run(
            [found, *arguments, "--pgdata=data"],
            cwd=self._folder,
            user=self._user,
            stdout=subprocess.DEVNULL,
            check=True,
        )


@contextmanager
def new_database(server_url: str) -> Iterator[str]:
    """The URL of an empty database on a server. It is dropped afterwards."""
    name = f"spades_{secrets.token_hex(6)}"
    engine = create_engine(server_url, isolation_level="AUTOCOMMIT", poolclass=NullPool)
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
    try:
        yield make_url(server_url).set(database=name).render_as_string(hide_password=False)
    finally:
        with engine.connect() as connection:
            connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def reused_database(server_url: str) -> Iterator[Callable[[], str]]:
    """Gives a function that returns a database's URL, with its tables kept but their rows gone.

    That is many times quicker than making a new database and its tables.
    """
    with new_database(server_url) as url:
        engine = create_engine(url, isolation_level="AUTOCOMMIT", poolclass=NullPool)
        with engine.connect() as connection:

            def emptied() -> str:
                connection.exec_driver_sql(_EMPTY)
                return url

            yield emptied


if __name__ == "__main__":
    with Postgres(fsync="off") as server:
        status = subprocess.call(sys.argv[1:], env=os.environ | {VARIABLE: server.url})
    sys.exit(status)
