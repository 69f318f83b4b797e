"""The course of a game at a table: starting, acting, looking, and moving on."""

import uuid
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeAlias

from spades.app.errors import RefusedError, StaleError
from spades.app.messages.common import BlindNilOffer
from spades.app.tables.table import Match, Person, PlayerId, Sitter, Table
from spades.rules.actions import Action, Choice, Phase
from spades.rules.errors import IllegalActionError
from spades.rules.game import Game
from spades.rules.progress import BLIND_NIL_DEFICIT
from spades.rules.seats import Seat

BlindNilOffers: TypeAlias = Mapping[PlayerId, BlindNilOffer]
"""When each seated player wants blind nil offered."""


def start(
    table: Table,
    offers: BlindNilOffers,
    seed: str | None = None,
    actions: Iterable[Action | str] = (),
) -> Table:
    """Begin a new game. With no seed, one comes from the system's secure source."""
    if table.in_game:
        raise StaleError("The game has already started")
    if table.is_over:
        _check_rematch(table)
    if not table.seated:
        raise RefusedError("illegal", "Somebody must take a seat first")
    rules = table.setup.rules
    match = Match(
        id=uuid.uuid4().hex,
        number=table.match.number + 1 if table.match else 1,
        game=Game.replay(rules, Game.new(rules, seed).seed, actions),
        levels={seat: table.level_at(seat) for seat in rules.seats},
        sitters=tuple(Sitter(p.player, p.name, p.seat) for p in table.people if p.seat),
        started_at=table.changed_at,
    )
    last_hand = table.kind.hands and len(match.game.hands) - 1 + table.kind.hands
    return deal(replace(table, match=match, last_hand=last_hand), offers)


def deal(table: Table, offers: BlindNilOffers) -> Table:
    """Show the game's newest hand. Those who want no offer of blind nil see their cards now."""
    progress = _match_of(table).game.hand.progress

    def wants_offer(player: PlayerId, seat: Seat) -> bool:
        behind = progress.deficit(seat) >= BLIND_NIL_DEFICIT
        return {"always": True, "behind": behind, "never": False}[offers[player]]

    waivers = frozenset(
        person.seat
        for person in table.people
        if person.seat and not wants_offer(person.player, person.seat)
    )
    dealt = replace(table, state=table.state + 1, pausing=False, ready=frozenset(), waivers=waivers)
    return _honour_waiver(dealt)


def act(table: Table, seat: Seat, action: Action | str) -> Table:
    """Take an action for a seat."""
    match = _match_of(table)
    if seat is not table.turn:
        raise IllegalActionError("The game is over" if table.is_over else "It is not your turn")
    game = match.game.act(action)
    looked = game.hand.actions[-1:] == (Choice.LOOK,)
    is_over = game.winner or len(game.hands) - 1 == table.last_hand
    after = replace(
        table,
        match=replace(match, game=game, ended_at=table.changed_at if is_over else None),
        state=table.state + 1,
        pausing=len(game.hands) > len(match.game.hands),
        waivers=table.waivers | {seat} if looked else table.waivers,
    )
    return _honour_waiver(after)


def look(table: Table, seat: Seat, hand_number: int) -> Table:
    """Give up blind nil for the hand on show."""
    if table.turn is None or _match_of(table).game.hand.progress.number != hand_number:
        raise StaleError
    return _honour_waiver(replace(table, waivers=table.waivers | {seat}))


def mark_ready(table: Table, person: Person) -> Table:
    """Note that a person wants the next hand, or another game."""
    if not (table.pausing or table.is_over):
        raise StaleError
    if table.is_over:
        _check_rematch(table)
    return replace(table, ready=table.ready | {person.id})


def check_state(table: Table, state: int) -> None:
    """Refuse a message that answers any state but the present one."""
    if state != table.state:
        raise StaleError


def _check_rematch(table: Table) -> None:
    if table.last_hand:
        raise RefusedError("illegal", "This table has played its last hand")


def _honour_waiver(table: Table) -> Table:
    if table.turn and table.turn in table.waivers and _match_of(table).game.phase is Phase.BLIND:
        return act(table, table.turn, Choice.LOOK)
    return table


def _match_of(table: Table) -> Match:
    if table.match is None:
        raise IllegalActionError("The game has not started")
    return table.match
