"""The course of a game at a table: starting, acting, looking, and moving on."""

import uuid
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

from spades.app.base.caller import PlayerId
from spades.app.base.errors import RefusedError, StaleError
from spades.app.players.messages import BlindNilOffer
from spades.app.tables import blind
from spades.app.tables.table import Match, Participant, Person, Proposal, Status, Table
from spades.rules.actions import Action, Choice, Phase, as_action
from spades.rules.cards import Card
from spades.rules.errors import IllegalActionError
from spades.rules.game import Game, Start
from spades.rules.seats import Seat

CLOSED = "Play has closed at this table"

BlindNilOffers: TypeAlias = Mapping[PlayerId, BlindNilOffer]
"""When each seated player wants blind nil and the blind bid offered."""


def start(
    table: Table,
    offers: BlindNilOffers,
    seed: str | None = None,
    actions: Iterable[Action | str] = (),
    deals: Sequence[Sequence[Card]] = (),
    joined_at: Start | None = None,
) -> Table:
    """Begin a new game. With no seed or deals, a seed comes from the system's secure source."""
    if table.in_game:
        raise StaleError("The game has already started")
    _check_unfinished(table)
    if not table.seated:
        raise RefusedError("illegal", "Somebody must take a seat first")
    table, settled_seed = table.kind.next_game(table)
    rules = table.setup.rules
    match = Match(
        id=uuid.uuid4().hex,
        number=table.match.number + 1 if table.match else 1,
        game=Game.from_deals(rules, deals, actions, joined_at)
        if deals
        else Game.replay(rules, Game.new(rules, settled_seed or seed).seed, actions),
        levels={seat: table.level_at(seat) for seat in rules.seats},
        participants=_participants(table),
        started_at=table.changed_at,
    )
    last_hand = table.kind.hands and len(match.game.hands) - 1 + table.kind.hands
    return deal(replace(table, match=match, last_hand=last_hand, stand_ins={}), offers)


def deal(table: Table, offers: BlindNilOffers) -> Table:
    """Show the game's newest hand. Those who want no offer to go blind see their cards now."""
    progress = _match_of(table).game.hand.progress

    def wants_offer(player: PlayerId, seat: Seat) -> bool:
        behind = progress.is_far_behind(seat)
        return {"always": True, "behind": behind, "never": False}[offers[player]]

    looked = frozenset(
        person.seat
        for person in table.people
        if person.seat and not wants_offer(person.player, person.seat)
    )
    dealt = replace(
        table,
        state=table.state + 1,
        pausing=False,
        ready=frozenset(),
        looked=looked,
        hurried=False,
        finishing=frozenset(),
        claim=None,
    )
    return _turn_cards_up(dealt)


def act(table: Table, seat: Seat, action: Action | str, *, ask_nil: bool = False) -> Table:
    """Take an action for a seat, or put it to the partner. `ask_nil` does so for blind nil too."""
    return _covering(_act(table, seat, action, ask_nil))


def _act(table: Table, seat: Seat, action: Action | str, ask_nil: bool) -> Table:
    game = _match_of(table).game
    if seat is not table.turn:
        if table.is_over:
            raise IllegalActionError("The game is over")
        raise IllegalActionError(CLOSED if table.is_closed else "It is not your turn")
    action = as_action(action)
    if table.proposal:
        return _answer(table, table.proposal, action)
    if game.phase is Phase.BLIND:
        if refusal := game.view(seat).refusal(action):
            raise IllegalActionError(refusal)
        if action is not Choice.LOOK and action not in blind.open_calls(table, seat):
            raise IllegalActionError("Your partner has looked, so there is no blind bid")
        if proposal := blind.proposal_for(table, seat, action, ask_nil=ask_nil):
            return replace(table, proposal=proposal, state=table.state + 1)
    return _take(table, action)


def look(table: Table, seat: Seat, hand_number: int) -> Table:
    """Give up going blind in the hand on show."""
    if table.turn is None or _match_of(table).game.hand.progress.number != hand_number:
        raise StaleError
    return _covering(_turn_cards_up(replace(table, looked=table.looked | {seat})))


def reveal(table: Table, seat: Seat) -> Table:
    """On one device, show the seat on turn its cards."""
    if not table.kind.one_device:
        raise RefusedError("illegal", "Everyone at this table has a device of their own")
    if seat is not table.turn or table.person_at(seat) is None:
        raise IllegalActionError("It is not that person’s turn")
    return replace(table, revealed=seat)


def cover(table: Table) -> Table:
    """On one device, show nobody's cards."""
    return table.but(revealed=None)


def mark_seen(table: Table, seat: Seat) -> Table:
    """Note that the person on turn can see that it is their turn, which starts its timer."""
    timed = seat is table.turn and table.setup.turn_seconds
    return replace(table, seen=table.state) if timed else table


def mark_ready(table: Table, person: Person) -> Table:
    """Note that a person wants the next hand, or another game."""
    if not (table.pausing or table.is_over):
        raise StaleError
    _check_unfinished(table)
    alike = {other.id for other in table.people if other.player == person.player}
    return replace(table, ready=table.ready | alike)


def check_state(table: Table, state: int) -> None:
    """Refuse a message that answers any state but the present one."""
    if state != table.state:
        raise StaleError


def _participants(table: Table) -> tuple[Participant, ...]:
    """A game enters a player's history once, so those who share a device are names alone.

    So are own bots, which no level's name would describe.
    """
    people = tuple(
        Participant(one.player if one is table.person_of(one.player) else "", one.name, one.seat)
        for one in table.people
        if one.seat
    )
    return *people, *(Participant("", name, seat) for seat, name in table.own_bots.items())


def _covering(table: Table) -> Table:
    return cover(table) if table.revealed and table.revealed is not table.turn else table


def _check_unfinished(table: Table) -> None:
    if table.status is Status.FINISHED:
        raise RefusedError("illegal", CLOSED if table.is_closed else table.kind.no_rematch)


def _take(table: Table, action: Action) -> Table:
    match = _match_of(table)
    seat, game = match.game.turn, match.game.act(action)
    is_over = game.winner or len(game.hands) - 1 == table.last_hand
    after = table.but(
        match=replace(match, game=game, ended_at=table.changed_at if is_over else None),
        state=table.state + 1,
        pausing=len(game.hands) > len(match.game.hands),
        looked=table.looked | {seat} if seat and action is Choice.LOOK else table.looked,
        proposal=None,
    )
    return _turn_cards_up(after)


def _answer(table: Table, proposal: Proposal, action: Action) -> Table:
    if action is proposal.call:
        return _take(table, action)
    if action is not Choice.LOOK:
        raise IllegalActionError(f"Answer your partner: {proposal.call} to agree, or look")
    if proposal.call is Choice.BLIND:
        return _take(table, action)
    return _turn_cards_up(replace(table, looked=table.looked | {proposal.asked}))


def _turn_cards_up(table: Table) -> Table:
    """Turn up the cards of every seat that has no blind call left."""
    progress = table.hand.progress if table.hand else None
    if progress is None or progress.phase not in (Phase.BLIND, Phase.BID):
        return table
    face_down = filter(progress.is_face_down, progress.order)
    closed = {seat for seat in face_down if not blind.open_calls(table, seat)}
    table = replace(table, looked=table.looked | closed)
    if progress.phase is not Phase.BLIND or progress.turn is None:
        return table
    calls = blind.open_calls(table, progress.turn)
    # A bot has had its one say, and a person may yet bid blind nil.
    lapsed = table.proposal and table.proposal.call not in calls
    if not calls or (lapsed and table.person_at(progress.turn) is None):
        return _take(table, Choice.LOOK)
    return replace(table, proposal=None, state=table.state + 1) if lapsed else table


def _match_of(table: Table) -> Match:
    if table.match is None:
        raise IllegalActionError("The game has not started")
    return table.match
