"""An own bot's moves at one table. Once it fails, the seat's level plays the rest of the hand."""

import secrets
from collections.abc import Mapping

from spades.app.base.messages import Problem
from spades.app.base.services import OwnBot
from spades.app.tables.live.room import Room
from spades.app.tables.table import Table
from spades.rules.actions import Action
from spades.rules.errors import SpadesError
from spades.rules.seats import Seat
from spades.rules.view import View


class OwnBotSeats:
    """Asks the runtime's own bots for the seats that a table gave them."""

    def __init__(self, room: Room, bots: Mapping[Seat, OwnBot]) -> None:
        self._room, self._bots = room, bots
        self._failed_in: dict[Seat, tuple[str, int]] = {}

    async def choose(self, table: Table, view: View) -> Action | None:
        """The own bot's action. None if the seat has none, or a level must play for it."""
        assert table.match
        seat, hand = view.seat, (table.match.id, view.progress.number)
        name, bot = table.own_bots.get(seat), self._bots.get(seat)
        if name is None or self._failed_in.get(seat) == hand:
            return None
        fault = "is not on this server"
        if bot and bot.name == name:
            try:
                return await bot.choose(view, secrets.randbits(31))
            except SpadesError as error:
                fault = str(error)
        self._failed_in[seat] = hand
        message = f"{name} {fault}, so {table.level_at(seat).title()} plays its seat for this hand"
        self._room.tell(Problem(kind="missing", message=message))
        return None
