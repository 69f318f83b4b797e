"""The store as a PostgreSQL database, which any number of servers may share."""

from sqlalchemy import Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from spades.rules.errors import SpadesError

DRIVER = "postgresql+psycopg"
_CONNECTION = {
    "connect_timeout": "5",
    # These notice a database whose machine has gone without closing the connection.
    "keepalives_idle": "5",
    "keepalives_interval": "1",
    "tcp_user_timeout": "10000",
}
# A server that hangs in a transaction must not hold up the others for long. These are set by a
# query, since PgBouncer refuses them as startup options, and only where nobody has set them.
_SET_TIMEOUTS = """
    SELECT set_config(name, wait, false)
    FROM (VALUES ('lock_timeout', '15s'), ('idle_in_transaction_session_timeout', '10s'))
    AS timeouts (name, wait) WHERE current_setting(name) = '0'
"""


def open_postgres(url: str) -> Engine:
    """The database at a URL. It must exist; the store makes its tables."""
    try:
        address = make_url(url.strip())
    except (ArgumentError, ValueError):
        address = None
    if address is None or address.drivername.lower() not in (DRIVER, "postgresql", "postgres"):
        raise SpadesError(f"--database: write a URL like {DRIVER}://user@host/spades")
    address = address.set(drivername=DRIVER, query=_CONNECTION | dict(address.query))
    try:
        # Transactions are begun by `dialect.begin`, so the driver must not begin its own.
        engine = create_engine(
            address, isolation_level="AUTOCOMMIT", hide_parameters=True, pool_size=6, max_overflow=0
        )
    except ImportError:
        raise SpadesError('PostgreSQL needs an extra: run pip install ".[postgres]"') from None
    event.listen(engine, "connect", lambda connection, _: connection.execute(_SET_TIMEOUTS))
    return engine


def describe(engine: Engine) -> str:
    """A database in words, without its password."""
    return f"the PostgreSQL database {engine.url.database or engine.url.username}"
