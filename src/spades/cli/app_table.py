"""One of the app's tables, played at the terminal."""

import asyncio
import json

from spades.app.api import connect
from spades.app.base.caller import Caller
from spades.app.learn.hints import get_hint
from spades.app.players.profiles import load_profile
from spades.app.tables.application import App
from spades.app.tables.assists import allows_hints
from spades.app.tables.messages.requests import AtState
from spades.cli.terminal import play_game
from spades.coach.findings import Hint
from spades.rules.actions import Action, Choice
from spades.rules.errors import SpadesError
from spades.rules.game import Game
from spades.rules.terms import without_terms
from spades.rules.view import View


class AppTable:
    """Sends the person's actions to a table for one, and tells its game one action at a time."""

    def __init__(self, runner: asyncio.Runner, app: App, code: str, caller: Caller) -> None:
        self._runner, self._app, self._caller = runner, app, caller
        self._room = runner.run(app.rooms.find(code, caller))
        self._told = len(self._game.actions)
        self._game_at_start = self._game
        self._seat = self._room.table.people[0].seat
        self._connection = runner.run(connect(app, code, caller))

    def play(self) -> Game:
        """Play until the table's game ends or the person quits."""
        table = self._room.table
        assert self._seat
        profile = self._runner.run(self._app.store.read(load_profile, self._caller.player))
        return play_game(
            self._game_at_start,
            self._seat,
            self._bot_action,
            hint=self._hint if allows_hints(table) else None,
            on_action=lambda game: self._runner.run(self._keep_up(game)),
            last_hand=table.last_hand,
            partner_asks=profile.partner_asks,
        )

    @property
    def _game(self) -> Game:
        assert self._room.table.match
        return self._room.table.match.game

    def _bot_action(self, _: View) -> Action:
        is_taken = self._runner.run(self._next_action())
        if not is_taken and (proposal := self._room.table.proposal):
            return proposal.call if proposal.keen else Choice.LOOK
        return self._game.actions[self._told]

    def _hint(self, _: View) -> Hint:
        self._runner.run(self._next_action())
        table = self._room.table
        at = AtState(state=table.state)
        return self._runner.run(get_hint(self._app, self._caller, table.code, at))

    async def _keep_up(self, told: Game) -> None:
        """Have the table take the action that the terminal has just taken, unless it has."""
        action = told.actions[-1]
        if not await self._next_action():
            await self._send("act", action=str(action))
            while len(self._game.actions) == self._told:
                await self._receive()
        if self._game.actions[self._told] != action:
            raise SpadesError("This game has moved on elsewhere: run the command again")
        self._told += 1

    async def _next_action(self) -> bool:
        """Wait for the table's first action not yet told. False if that is the person's to take."""
        while len(self._game.actions) == self._told:
            if self._room.table.turn is self._seat:
                return False
            if self._room.table.pausing and not self._room.table.ready:
                await self._send("ready")
            await self._receive()
        return True

    async def _send(self, kind: str, **fields: str) -> None:
        message = {"type": kind, "state": self._room.table.state, **fields}
        await self._connection.send(json.dumps(message))

    async def _receive(self) -> None:
        message = json.loads(without_terms(await self._connection.receive()))
        if message["type"] == "problem":
            raise SpadesError(message["message"])
