"""Going blind is a partnership's risk: who may still do it, and who must be asked first."""

from spades.app.tables.table import Proposal, Table
from spades.rules.actions import Action, Choice
from spades.rules.progress import Progress
from spades.rules.seats import Seat


def open_by_rule(progress: Progress, seat: Seat) -> tuple[Choice, ...]:
    """The blind calls that the rules still allow a seat or its side."""
    blind_bid = (Choice.BLIND_BID,) if progress.blind_bid_open(seat) else ()
    return (*blind_bid, Choice.BLIND) if progress.may_bid_blind(seat) else blind_bid


def open_calls(table: Table, seat: Seat) -> tuple[Choice, ...]:
    """The blind calls that keep a seat's cards face down. A peek closes its side's blind bid."""
    if table.hand is None or seat in table.looked:
        return ()
    progress = table.hand.progress
    peeked = progress.rules.partner_of(seat) in table.looked
    return tuple(
        call for call in open_by_rule(progress, seat) if call is Choice.BLIND or not peeked
    )


def proposal_for(table: Table, seat: Seat, action: Action, *, ask_nil: bool) -> Proposal | None:
    """What a seat must put to its partner before it takes an action, if anything.

    A blind bid stakes the partner's hand too, so a person is always asked. A bot also offers one
    that it would not make itself, or the second bidder could never choose it.
    """
    partner = table.setup.rules.partner_of(seat)
    if partner is None or table.person_at(partner) is None:
        return None
    if action is Choice.BLIND and ask_nil:
        return Proposal(partner, Choice.BLIND)
    if action is Choice.BLIND_BID:
        return Proposal(partner, Choice.BLIND_BID)
    bot_looks = action is Choice.LOOK and table.person_at(seat) is None
    if bot_looks and Choice.BLIND_BID in open_calls(table, seat):
        return Proposal(partner, Choice.BLIND_BID, keen=False)
    return None
