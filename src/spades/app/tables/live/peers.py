"""A room's link to the other processes that show the same table."""

from spades.app.tables.table import Table


class Peers:
    """The link of a runtime that runs alone. One that shares its store overrides all of it."""

    @property
    def is_owner(self) -> bool:
        """Whether this process plays the table's bots and keeps its timers."""
        return True

    def share_presence(self) -> None:
        """Pass on that a connection has opened or closed here."""

    def share_change(self, before: Table, after: Table) -> None:
        """Pass on a change that has been stored."""

    def share_message(self, text: str) -> None:
        """Pass on a message for everyone at the table."""

    def close(self) -> None:
        """The room has left memory."""
