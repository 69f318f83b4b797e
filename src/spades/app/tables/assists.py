"""Whether a table allows hints, and the assists that change its game: undo, Finish and Claim."""

from dataclasses import replace

from spades.app.base.errors import RefusedError
from spades.app.tables import play
from spades.app.tables.table import Claim, Table
from spades.bots.counting import advise
from spades.coach.claims import claiming_order
from spades.coach.played_hands import choices_of, rewind
from spades.rules.actions import Phase
from spades.rules.seats import Seat
from spades.rules.terms import with_terms


def allows_hints(table: Table) -> bool:
    """Whether the kind has hints and, at a shared table, the host has turned them on."""
    return table.kind.hints and (table.setup.hints_allowed or not table.shared)


def allows_undo(table: Table) -> bool:
    """Whether the kind has undo, and the player is alone."""
    return table.kind.undo and not table.shared


def undo(table: Table, seat: Seat) -> Table:
    """Go back to a seat's last choice in this hand. A finished hand is open to review, so stays."""
    if not allows_undo(table):
        raise RefusedError("forbidden", "This table has no undo")
    match, hand = table.match, table.hand
    steps = [step for step, _, _ in choices_of(hand, seat)] if hand and table.turn else []
    if not (match and steps):
        raise RefusedError("illegal", "You have no choice to undo in this hand")
    game = rewind(match.game, match.game.hand.progress.number, steps[-1])
    undone = replace(table, match=replace(match, game=game), state=table.state + 1, proposal=None)
    undone = replace(undone, finishing=frozenset())
    # Whoever undoes a blind call has seen the cards, and cannot make it again.
    return play.look(undone, seat, game.hand.progress.number)


def finish(table: Table, seat: Seat) -> Table:
    """Leave a seat's remaining cards to Expert."""
    if not allows_hints(table):
        raise RefusedError("forbidden", "This table has no hints, so no bot plays for you")
    if not (table.hand and table.turn and table.hand.progress.phase is Phase.PLAY):
        raise RefusedError("illegal", "Expert can finish a hand only while its cards are played")
    return play.cover(replace(table, finishing=table.finishing | {seat}, state=table.state + 1))


def claim(table: Table, seat: Seat) -> Table:
    """Play out a hand whose remaining tricks the seat can see to be its own."""
    order = claiming_order(table.hand.view(seat)) if table.hand and table.turn else None
    if order is None:
        raise RefusedError("illegal", with_terms("The remaining $tricks can still change"))
    cards = iter(order)
    while table.hand and (turn := table.turn):
        card = next(cards) if turn is seat else advise(table.hand.view(turn)).action
        table = play.act(table, turn, card)
    return replace(table, claim=Claim(seat, len(order)))
