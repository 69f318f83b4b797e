"""A player's own game of a challenge, found by its cards and rules."""

from contextlib import suppress

from sqlalchemy import Connection, select

from spades.app.base.caller import PlayerId
from spades.app.base.errors import RefusedError
from spades.app.challenges.kinds import Challenged
from spades.app.challenges.links import Link, read_link
from spades.app.history.queries import own_line, set_compared
from spades.app.history.schema import MOST_COMPARED, history
from spades.app.tables.kinds import KINDS
from spades.app.tables.queries import DOCUMENT
from spades.app.tables.schema import games, members, tables
from spades.rules.house_rules import Rules


def find_attempt(
    connection: Connection, player: PlayerId, seed: str, rules: Rules
) -> tuple[str | None, str | None]:
    """The id of the first finished game, or else the code of the table where one is under way."""
    kinds = [kind.name for kind in KINDS.values() if kind.repeatable]
    seated = (members.c.table_code == tables.c.code) & (members.c.player == player)
    rows = connection.execute(
        select(games.c.id, games.c.rules, games.c.winner, members.c.table_code)
        .select_from(history.join(games).outerjoin(tables).outerjoin(members, seated))
        .where(history.c.player == player, history.c.kind.in_(kinds), games.c.seed == seed)
        .order_by(games.c.started_at)
    )
    attempts = [row for row in rows if row.rules == rules.changes()]
    if finished := next((row.id for row in attempts if row.winner), None):
        return finished, None
    return None, next((row.table_code for row in attempts if row.table_code), None)


def bots_of(connection: Connection, game_id: str) -> str:
    """The version of the bots that a game began with. The first release stored none."""
    return connection.scalar(select(games.c.bots).where(games.c.id == game_id)) or "unknown"


def compared_links(connection: Connection, player: PlayerId, game_id: str) -> list[Link]:
    """The links that a player's game is compared with, oldest first."""
    tokens = own_line(connection, player, game_id).compared
    links = []
    for token in tokens or filter(None, [token_of(connection, game_id)]):
        # A backup may bring one from a later release.
        with suppress(RefusedError):
            links.append(read_link(token))
    return links


def keep_link(connection: Connection, player: PlayerId, game_id: str, link: Link) -> None:
    """Remember a link for a game, in place of an earlier one from the same game."""
    others = [x for x in compared_links(connection, player, game_id) if not x.is_same_game(link)]
    set_compared(connection, player, game_id, [x.token for x in (*others, link)][-MOST_COMPARED:])


def token_of(connection: Connection, game_id: str) -> str | None:
    """The challenge that a game answers, for as long as its table is kept."""
    document = connection.scalar(select(tables.c.document).where(tables.c.game_id == game_id))
    kind = DOCUMENT.text(document, game_id).kind if document else None
    return kind.token if isinstance(kind, Challenged) else None
