"""Whether a table allows hints, and the two assists that change its game: undo and Claim."""

from dataclasses import replace

from spades.app.base.errors import RefusedError
from spades.app.tables import play
from spades.app.tables.table import Table
from spades.bots.counting import advise
from spades.coach.counting_cards import can_claim
from spades.coach.played_hands import choices_of, rewind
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
    game = rewind(match.game, len(match.game.hands), steps[-1])
    undone = replace(table, match=replace(match, game=game), state=table.state + 1, proposal=None)
    # Whoever undoes a blind call has seen the cards, and cannot make it again.
    return play.look(undone, seat, game.hand.progress.number)


def claim(table: Table, seat: Seat) -> Table:
    """Play out a hand whose remaining tricks the seat can see to be its own."""
    if table.shared:
        raise RefusedError("forbidden", with_terms("A shared table plays every $trick"))
    if not (table.hand and can_claim(table.hand.view(seat))):
        raise RefusedError("illegal", with_terms("The remaining $tricks can still change"))
    while table.hand and table.turn:
        table = play.act(table, table.turn, advise(table.hand.view(table.turn)).action)
    return table
