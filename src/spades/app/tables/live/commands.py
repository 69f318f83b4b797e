"""Carry out what a connection asks. The runtime says who is asking, never the message."""

from dataclasses import replace

from spades.app.base.caller import PlayerId
from spades.app.base.errors import RefusedError
from spades.app.players.messages import ProfileChange
from spades.app.players.profiles import change_profile
from spades.app.rules.catalogue import PHRASES
from spades.app.tables import hosting, play, seat_requests, seating, stand_ins
from spades.app.tables.joining import check_may_join
from spades.app.tables.live.presence import Viewer
from spades.app.tables.live.room import Room, not_admitted
from spades.app.tables.messages import commands
from spades.app.tables.messages.snapshot import Pong, Said
from spades.app.tables.seating import member, person_with_id, seat_of
from spades.app.tables.table import Table
from spades.rules.rules_text import rules_from_mapping


async def carry_out(room: Room, viewer: Viewer, message: commands.ClientMessage) -> None:
    """Act on a message, or raise the reason why not."""
    player = viewer.player
    match message:
        case commands.Ping():
            viewer.send(Pong())
        case commands.Say(phrase=phrase):
            if phrase not in range(len(PHRASES)):
                raise RefusedError("invalid", "There is no such phrase")
            room.tell(Said(person=member(room.table, player).id, text=PHRASES[phrase]))
        case commands.Start():
            await room.deal(lambda table, offers: _start(table, player, message.state, offers))
        case commands.Join(name=name, seat=seat):
            most = room.limits.people_per_table
            await room.store.read(check_may_join, room.table, player, name)
            await room.change(
                lambda table: seating.join(_admitting(table, player), player, name, seat, most)
            )
            await room.store.write(change_profile, player, ProfileChange(name=name))
        case commands.AskSeat(person=person):
            name = person_with_id(room.table, person).name
            await room.store.read(check_may_join, room.table, player, name)
            await room.change(
                lambda table: seat_requests.ask(table, player, person, room.presence.here)
            )
        case _:
            await room.change(lambda table: _changed(room, table, player, message))


def _changed(
    room: Room,
    table: Table,
    player: PlayerId,
    message: commands.AboutPlay | commands.AboutPeople | commands.FromHost,
) -> Table:
    if isinstance(message, commands.AboutPlay):
        return _as_player(table, player, message)
    if isinstance(message, commands.FromHost):
        return _as_host(table, player, message)
    return _as_person(room, table, player, message)


def _as_person(room: Room, table: Table, player: PlayerId, message: commands.AboutPeople) -> Table:
    match message:
        case commands.Leave():
            return seating.leave(table, member(table, player))
        case commands.Wear():
            return seating.wear(table, member(table, player), message.emblem)
        case commands.AnswerSeat():
            return seat_requests.answer(table, player, message.person, agree=message.agree)
        case commands.Resume():
            return stand_ins.send_away(table, member(table, player))
        case commands.StandIn():
            seat_of(table, player)
            person = person_with_id(table, message.person)
            away = person.player not in room.presence.here
            return stand_ins.call_in(table, person, away=away, overdue=room.is_overdue)


def _as_player(table: Table, player: PlayerId, message: commands.AboutPlay) -> Table:
    match message:
        case commands.Act():
            seat = seat_of(table, player)
            play.check_state(table, message.state)
            return play.act(table, seat, message.action)
        case commands.Look():
            return play.look(table, seat_of(table, player), message.hand_number)
        case commands.Ready():
            play.check_state(table, message.state)
            return play.mark_ready(table, member(table, player))
        case commands.Seen():
            play.check_state(table, message.state)
            return play.mark_seen(table, seat_of(table, player))
        case commands.Reveal():
            member(table, player)
            play.check_state(table, message.state)
            return play.reveal(table, message.seat)
        case commands.Cover():
            return play.cover(table)


def _as_host(table: Table, player: PlayerId, message: commands.FromHost) -> Table:
    hosting.check_host(table, member(table, player))
    match message:
        case commands.Configure():
            choices = message.model_dump(exclude={"type", "rules"})
            setup = replace(table.setup, rules=rules_from_mapping(message.rules), **choices)
            after = seating.configure(table, setup)
        case commands.Move():
            after = seating.move(table, message.person, message.seat)
        case commands.Remove():
            after = seating.remove(table, message.person)
    hosting.check_absent_host_untouched(table, after)
    return after


def _start(table: Table, player: PlayerId, state: int, offers: play.BlindNilOffers) -> Table:
    hosting.check_host(table, member(table, player))
    play.check_state(table, state)
    return play.start(table, offers)


def _admitting(table: Table, player: PlayerId) -> Table:
    if not table.admits(player):
        raise not_admitted()
    return table
