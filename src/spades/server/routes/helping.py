"""Help at a table: hints, the bid helper, undo and Claim."""

from fastapi import APIRouter

from spades.coach.findings import BidHelp, Hint
from spades.rules.actions import Phase
from spades.rules.errors import IllegalActionError
from spades.rules.seats import Seat
from spades.rules.view import View
from spades.server.coaching import helping
from spades.server.errors import RefusedError
from spades.server.live.commands import seat_of
from spades.server.messages.coach import AtState
from spades.server.routes.context import Player, RoomByCode, Server, Services
from spades.server.store.history import mark_helped
from spades.server.tables.play import check_state
from spades.server.tables.table import PlayerId, Table

router = APIRouter(prefix="/api/tables/{code}")


@router.post("/hint")
async def give_hint(at: AtState, room: RoomByCode, player: Player, server: Server) -> Hint:
    table = room.table
    view = _view_on_turn(table, player, at)

    def think() -> Hint:
        from spades.coach.hints import hint

        return hint(view)

    answer = await server.desk.answer(think)
    await _mark(server, table, player)
    return answer


@router.post("/bid-help")
async def help_to_bid(at: AtState, room: RoomByCode, player: Player, server: Server) -> BidHelp:
    table = room.table
    view = _view_on_turn(table, player, at)
    if view.phase is not Phase.BID:
        raise IllegalActionError("It is not your turn to bid")

    def think() -> BidHelp:
        from spades.coach.hints import bid_help

        return bid_help(view)

    answer = await server.desk.answer(think)
    await _mark(server, table, player)
    return answer


@router.post("/undo", status_code=204)
async def undo(at: AtState, room: RoomByCode, player: Player, server: Server) -> None:
    await room.change(lambda table: helping.undo(table, _seat_at(table, player, at)))
    await _mark(server, room.table, player)


@router.post("/claim", status_code=204)
async def claim(at: AtState, room: RoomByCode, player: Player) -> None:
    await room.change(lambda table: helping.claim(table, _seat_at(table, player, at)))


def _seat_at(table: Table, player: PlayerId, at: AtState) -> Seat:
    seat = seat_of(table, player)
    check_state(table, at.state)
    return seat


def _view_on_turn(table: Table, player: PlayerId, at: AtState) -> View:
    seat = _seat_at(table, player, at)
    if not helping.allows_hints(table):
        raise RefusedError("forbidden", "This table has no hints")
    if table.hand is None or table.turn is not seat:
        raise IllegalActionError("It is not your turn")
    return table.hand.view(seat)


async def _mark(server: Services, table: Table, player: PlayerId) -> None:
    if table.match:
        await server.database.write(mark_helped, player, table.match.id)
