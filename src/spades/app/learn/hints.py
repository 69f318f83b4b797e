"""Help at a table: hints, the bid helper, undo, Finish and Claim."""

from spades.app.base.caller import Caller, PlayerId
from spades.app.base.errors import RefusedError
from spades.app.base.operation import operation
from spades.app.history.queries import mark_helped
from spades.app.tables import assists
from spades.app.tables.application import App
from spades.app.tables.messages.requests import AtState
from spades.app.tables.play import check_state
from spades.app.tables.seating import seat_of
from spades.app.tables.table import Table
from spades.coach.examples import WorkedExample, work_example
from spades.coach.findings import BidHelp, Hint
from spades.coach.hints import bid_help, hint
from spades.rules.actions import Phase
from spades.rules.errors import IllegalActionError
from spades.rules.seats import Seat
from spades.rules.view import View


@operation("POST", "/tables/{code}/hint")
async def get_hint(app: App, caller: Caller, code: str, at: AtState) -> Hint:
    room = await app.rooms.find(code, caller)
    table = room.table
    view = _view_on_turn(table, caller.player, at)
    answer = await app.scheduler.hint(
        caller, hint, view, check=lambda: check_state(room.table, at.state)
    )
    await _mark_helped(app, table, caller.player)
    return answer


@operation("POST", "/tables/{code}/hint/example")
async def show_hint_example(app: App, caller: Caller, code: str, at: AtState) -> WorkedExample:
    table = (await app.rooms.find(code, caller)).table
    answer = await app.scheduler.hint(caller, work_example, _view_on_turn(table, caller.player, at))
    await _mark_helped(app, table, caller.player)
    return answer


@operation("POST", "/tables/{code}/bid-help")
async def get_bid_help(app: App, caller: Caller, code: str, at: AtState) -> BidHelp:
    room = await app.rooms.find(code, caller)
    table = room.table
    view = _view_on_turn(table, caller.player, at)
    if view.phase is not Phase.BID:
        raise IllegalActionError("It is not your turn to bid")
    answer = await app.scheduler.hint(
        caller, bid_help, view, check=lambda: check_state(room.table, at.state)
    )
    await _mark_helped(app, table, caller.player)
    return answer


@operation("POST", "/tables/{code}/undo")
async def undo(app: App, caller: Caller, code: str, at: AtState) -> None:
    room = await app.rooms.find(code, caller)
    await room.change(lambda table: assists.undo(table, _seat_at(table, caller.player, at)))
    await _mark_helped(app, room.table, caller.player)


@operation("POST", "/tables/{code}/finish")
async def finish_hand(app: App, caller: Caller, code: str, at: AtState) -> None:
    room = await app.rooms.find(code, caller)
    await room.change(lambda table: assists.finish(table, _seat_at(table, caller.player, at)))
    await _mark_helped(app, room.table, caller.player)


@operation("POST", "/tables/{code}/claim")
async def claim(app: App, caller: Caller, code: str, at: AtState) -> None:
    room = await app.rooms.find(code, caller)
    await room.change(lambda table: assists.claim(table, _seat_at(table, caller.player, at)))


def _seat_at(table: Table, player: PlayerId, at: AtState) -> Seat:
    seat = seat_of(table, player)
    check_state(table, at.state)
    return seat


def _view_on_turn(table: Table, player: PlayerId, at: AtState) -> View:
    seat = _seat_at(table, player, at)
    if not assists.allows_hints(table):
        raise RefusedError("forbidden", "This table has no hints")
    if table.hand is None or table.turn is not seat:
        raise IllegalActionError("It is not your turn")
    if table.proposal:
        raise IllegalActionError("Your partner is asking you: there is no hint for that")
    return table.hand.view(seat)


async def _mark_helped(app: App, table: Table, player: PlayerId) -> None:
    if table.match:
        await app.store.write(mark_helped, player, table.match.id)
