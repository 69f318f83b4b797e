"""Copy a SQLite store into PostgreSQL. It follows the schema, so it leaves no table out."""

from sqlalchemy import JSON, Connection, Table, Text, cast, column, func, insert, select, sql, text
from sqlalchemy.exc import DBAPIError

from spades.app.base.store.schema import metadata
from spades.app.base.store.store import Store
from spades.rules.errors import SpadesError

_ROWS_AT_ONCE = 1000


def copy_store(source: Store, target: Store) -> dict[str, int]:
    """Copy one moment of a store into an empty one, wholly or not at all. Counts the rows."""
    try:
        with source.transaction("read") as old, target.transaction() as new:
            if any(new.execute(select(table).limit(1)).first() for table in metadata.sorted_tables):
                raise SpadesError("That database already holds Spades' data: copy to an empty one")
            return {table.name: _copy_table(table, old, new) for table in metadata.sorted_tables}
    except DBAPIError as error:
        raise SpadesError(f"Nothing was copied: {error.orig}") from None


def _copy_table(table: Table, old: Connection, new: Connection) -> int:
    # JSON goes as its text, since in Python its `null` could not be told from SQL's NULL.
    as_text = {one.name for one in table.c if isinstance(one.type, JSON)}
    read = [cast(one, Text).label(one.name) if one.name in as_text else one for one in table.c]
    written = [column(one.name, None if one.name in as_text else one.type) for one in table.c]
    for rows in old.execute(select(*read)).mappings().partitions(_ROWS_AT_ONCE):
        new.execute(insert(sql.table(table.name, *written)), [dict(row) for row in rows])
    if (counter := table.autoincrement_column) is not None:
        # A deleted row's id is not used again, so a link to it cannot open another.
        used = text("SELECT seq FROM sqlite_sequence WHERE name = :name")
        last = old.scalar(used, {"name": table.name}) or old.scalar(select(func.max(counter)))
        if last:
            new.execute(
                select(func.setval(func.pg_get_serial_sequence(table.name, counter.name), last))
            )
    return new.execute(select(func.count()).select_from(table)).scalar_one()
