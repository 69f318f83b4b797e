"""The desk's operations. Each imports the logic that it needs, so that no start waits for it."""

from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from sqlalchemy import Connection

from spades.app.base.caller import Caller, PlayerId
from spades.app.base.codes import new_code, read_code
from spades.app.base.errors import RefusedError, StaleError
from spades.app.base.messages import Download, RowId, TypedCode
from spades.app.base.operation import operation
from spades.app.base.services import Services
from spades.app.base.versions import new_version
from spades.app.pads import queries as pads
from spades.app.pads.messages import Pad
from spades.app.pads.operations import get_pad, keep_new_pad
from spades.app.tournaments import queries
from spades.app.tournaments.changes import EntryList, TournamentChange
from spades.app.tournaments.messages import (
    Desk,
    Effects,
    EntriesRead,
    Fixtures,
    Followed,
    SlipShown,
    Tickets,
    TicketShown,
    Token,
    TournamentList,
    TournamentShown,
    TournamentSummary,
)
from spades.app.tournaments.queries import StoredTournament
from spades.app.tournaments.tournament import Tournament, TournamentSettings

if TYPE_CHECKING:
    from spades.app.tournaments.desk.draw import Draw

LINK_LENGTH = 14
_TOURNAMENT_BYTES = 20_000


@operation("GET", "/tournaments")
async def list_tournaments(app: Services, player: PlayerId) -> TournamentList:
    damaged: list[str] = []
    summaries = [
        TournamentSummary(
            id=one.id,
            name=one.tournament.settings.name,
            format=one.tournament.settings.format,
            pairs=len(one.tournament.pairs),
            updated_at=one.updated_at,
        )
        for one in await app.store.read(queries.list_tournaments, player, damaged)
    ]
    return TournamentList(tournaments=summaries, damaged=list(map(int, damaged)))


@operation("POST", "/tournaments")
async def add_tournament(app: Services, caller: Caller, settings: TournamentSettings) -> Desk:
    from spades.app.tournaments.desk.checks import checked_settings

    tournament, most = Tournament(settings=checked_settings(settings)), app.limits.tournaments
    app.allowance.spend(caller, _TOURNAMENT_BYTES)

    def add(connection: Connection) -> int:
        if queries.count_tournaments(connection, caller.player) >= most:
            message = f"You can keep at most {most} tournaments: delete one first"
            raise RefusedError("limit", message)
        now, version = app.clock.now(), new_version()
        return queries.add_tournament(connection, caller.player, tournament, now, version)

    return await get_tournament(app, caller.player, await app.store.write(add))


@operation("GET", "/tournaments/{tournament_id}")
async def get_tournament(app: Services, player: PlayerId, tournament_id: RowId) -> Desk:
    from spades.app.tournaments.desk.draw import Draw
    from spades.app.tournaments.desk.showing import show

    def read(connection: Connection) -> Desk:
        stored = queries.load_tournament(connection, player, tournament_id)
        return _desk(app, connection, player, stored, show(Draw(stored.tournament)))

    return await app.store.read(read)


@operation("POST", "/tournaments/{tournament_id}/changes")
async def change_tournament(
    app: Services, caller: Caller, tournament_id: RowId, asked: TournamentChange
) -> Desk:
    from spades.app.tournaments.desk.showing import show

    # The work is done before the write, so that it holds up nobody else's.
    stored = await _as_seen(app, caller.player, tournament_id, asked.revision)
    draw = await _apply(app, caller, stored, asked)
    shown = show(draw)

    def save(connection: Connection) -> Desk:
        if not queries.update_tournament(connection, stored, draw.tournament, app.clock.now()):
            raise _stale()
        saved = stored.model_copy(update={"revision": stored.revision + 1})
        return _desk(app, connection, caller.player, saved, shown)

    return await app.store.write(save)


@operation("POST", "/tournaments/{tournament_id}/previews", is_charged=False)
async def preview_change(
    app: Services, caller: Caller, tournament_id: RowId, asked: TournamentChange
) -> Effects:
    from spades.app.tournaments.desk.draw import Draw
    from spades.app.tournaments.desk.showing import effects

    stored = await _as_seen(app, caller.player, tournament_id, asked.revision)
    after = await _apply(app, caller, stored, asked)
    return effects(Draw(stored.tournament), after)


@operation("POST", "/tournaments/{tournament_id}/entry-lists", is_charged=False)
async def read_entry_list(
    app: Services, player: PlayerId, tournament_id: RowId, entries: EntryList
) -> EntriesRead:
    from spades.app.tournaments.desk.entries import read_entries

    stored = await app.store.read(queries.load_tournament, player, tournament_id)
    return read_entries(entries, stored.tournament.pairs, stored.tournament.single)


@operation("DELETE", "/tournaments/{tournament_id}")
async def delete_tournament(app: Services, player: PlayerId, tournament_id: RowId) -> None:
    def delete(connection: Connection) -> None:
        origin = queries.delete_tournament(connection, player, tournament_id)
        if not queries.list_tournaments(connection, player, origins=[origin]):
            queries.set_link(connection, player, origin, None)

    await app.store.write(delete)


@operation("GET", "/tournaments/{tournament_id}/fixtures")
async def get_fixtures(app: Services, player: PlayerId, tournament_id: RowId) -> Fixtures:
    from spades.app.tournaments.desk.draw import Draw
    from spades.app.tournaments.desk.showing import opening_rounds

    stored = await app.store.read(queries.load_tournament, player, tournament_id)
    return Fixtures(rounds=opening_rounds(Draw(stored.tournament)))


@operation("GET", "/tournaments/{tournament_id}/csv")
async def export_tournament(
    app: Services, player: PlayerId, tournament_id: RowId, part: Literal["results", "standings"]
) -> Download:
    from spades.app.tournaments.desk.spreadsheet import as_csv

    stored = await app.store.read(queries.load_tournament, player, tournament_id)
    return Download(name=f"spades-{part}.csv", text=as_csv(stored.tournament, part))


@operation("PUT", "/tournaments/{tournament_id}/link")
async def share_tournament(
    app: Services, player: PlayerId, tournament_id: RowId, shared: bool
) -> Desk:
    def share(connection: Connection) -> None:
        origin = queries.load_tournament(connection, player, tournament_id).origin
        if shared != bool(queries.link_code(connection, player, origin)):
            queries.set_link(connection, player, origin, new_code(LINK_LENGTH) if shared else None)

    await app.store.write(share)
    return await get_tournament(app, player, tournament_id)


@operation("GET", "/followed/{code}")
async def follow_tournament(app: Services, code: TypedCode, mark: str = "") -> Followed:
    from spades.app.tournaments.desk.draw import Draw
    from spades.app.tournaments.desk.showing import opening_rounds, show

    def read(connection: Connection) -> Followed:
        owner, tournament_id, revision = queries.find_link(connection, read_code(code))
        latest, now = f"{tournament_id}.{revision}", app.clock.now()
        if mark == latest:
            return Followed(mark=latest, now=now)
        draw = Draw(queries.load_tournament(connection, owner, tournament_id).tournament)
        return Followed(mark=latest, now=now, shown=show(draw), rounds=opening_rounds(draw))

    return await app.store.read(read)


@operation("GET", "/tournaments/{tournament_id}/tickets")
async def get_tickets(
    app: Services, player: PlayerId, tournament_id: RowId, game: str = ""
) -> Tickets:
    """For one game, or else for all that are being played or are next."""
    from spades.app.tournaments.desk.links import tickets

    stored = await app.store.read(queries.load_tournament, player, tournament_id)
    return Tickets(tokens=tickets(stored.tournament, stored.origin, game))


@operation("POST", "/tickets/readings")
async def read_ticket(link: Token) -> TicketShown:
    from spades.app.tournaments.desk.links import Ticket

    return Ticket.read(link.token).shown


@operation("POST", "/tickets/pads")
async def open_ticket(app: Services, caller: Caller, link: Token) -> Pad:
    """A game has one pad, however often its link is opened."""
    from spades.app.tournaments.desk.links import Ticket

    ticket = Ticket.read(link.token)
    entries, player = ticket.entries, caller.player

    def find(connection: Connection) -> int:
        for pad in pads.list_pads(connection, player, origins=[ticket.pad_origin]):
            if pad.origin != ticket.pad_origin:
                continue
            if ticket.ends_at and pad.entries.minutes and not pad.entries.ends_at:
                timed = pad.entries.model_copy(update={"ends_at": ticket.ends_at})
                pads.update_pad(connection, pad, timed, app.clock.now())
            return pad.id
        return keep_new_pad(connection, app, player, entries, ticket.pad_origin)

    return await get_pad(app, caller, await app.store.write(find))


@operation("GET", "/pads/{pad_id}/slip")
async def get_slip(app: Services, caller: Caller, pad_id: RowId) -> Token:
    from spades.app.tournaments.desk.links import Slip

    return Token(token=Slip.of(await get_pad(app, caller, pad_id)).token)


@operation("POST", "/slips/readings", is_charged=False)
async def read_slip(app: Services, player: PlayerId, link: Token) -> SlipShown:
    from spades.app.tournaments.desk.draw import Draw
    from spades.app.tournaments.desk.links import Slip
    from spades.app.tournaments.desk.showing import show, show_game

    slip = Slip.read(link.token)

    def read(connection: Connection) -> SlipShown:
        copies = queries.list_tournaments(connection, player, origins=[slip.tournament])
        if not copies:
            message = "This result is for a tournament that is not kept here: show it at the desk"
            raise RefusedError("missing", message)
        draw = Draw(copies[0].tournament)
        game = draw.find(slip.game)
        return SlipShown(
            desk=_desk(app, connection, player, copies[0], show(draw)),
            claimed=show_game(draw, game._replace(result=slip.result_of(game))),
            entered=show_game(draw, game) if game.result else None,
            same_rules=slip.was_played_by(draw.rules_of(game)),
        )

    return await app.store.read(read)


async def _as_seen(
    app: Services, player: PlayerId, tournament_id: int, revision: int
) -> StoredTournament:
    stored = await app.store.read(queries.load_tournament, player, tournament_id)
    if stored.revision != revision:
        raise _stale()
    return stored


async def _apply(
    app: Services, caller: Caller, stored: StoredTournament, asked: TournamentChange
) -> "Draw":
    """Drawing again can take a search, so it waits its turn. It is done even if the tab closes."""
    from spades.app.tournaments.desk.running import apply

    arguments = stored.tournament, asked.change, app.clock.now(), stored.origin
    return await app.scheduler.hint(replace(caller, gone=None), apply, *arguments)


def _stale() -> StaleError:
    return StaleError("This tournament has changed since you saw it: check it, and try again")


def _desk(
    app: Services,
    connection: Connection,
    player: PlayerId,
    stored: StoredTournament,
    shown: TournamentShown,
) -> Desk:
    return Desk(
        id=stored.id,
        revision=stored.revision,
        shown=shown,
        link_code=queries.link_code(connection, player, stored.origin),
        invite_origin=app.invite_origin,
        now=app.clock.now(),
    )
