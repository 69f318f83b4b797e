"""Bids in the words of the table."""

from functools import lru_cache

from spades.app.tables.messages.snapshot import BlindCall
from spades.rules.actions import Bid, Choice, Estimate
from spades.rules.house_rules import Rules
from spades.rules.progress import Progress
from spades.rules.scoring import contract_stakes, fixed_stake, nil_stake
from spades.rules.seats import Seat
from spades.rules.terms import with_terms
from spades.rules.view import View
from spades.rules.wording import bid_words


def said_by(progress: Progress, seat: Seat, bid: Bid | None) -> str | None:
    """What a seat said to bid, where its side bids as one."""
    rules = progress.rules
    if bid is Choice.BLIND_BID:
        return f"{bid_words(rules, bid).capitalize()}!" if progress.opens_for_side(seat) else None
    if bid is None or not rules.team_bidding:
        return None
    if isinstance(bid, int) and bid:
        return "We’ll go board" if bid == rules.board else f"We’ll go {bid}"
    if isinstance(bid, Estimate) and bid.sure and not bid.possibles:
        return f"{bid.sure} sure"
    return bid_words(rules, bid).capitalize()


def settled_shares(progress: Progress) -> dict[Seat, int]:
    """Each bidder's part of its contract, leaving out an estimate that awaits the partner."""
    bids = progress.bids
    return {
        seat: share
        for seat, share in progress.shares.items()
        if not isinstance(bids[seat], Estimate) or progress.partner_bid(seat) is not None
    }


def bid_note(view: View, bid: int) -> str | None:
    """The name of the contract that a side's last bid would make, if it has one."""
    if not bid or view.progress.opens_for_side(view.seat):
        return None
    contract = view.progress.contract_with(view.seat, bid)
    if stake := fixed_stake(view.rules, contract):
        return f"For {stake}"
    return "Board" if contract == view.rules.board else None


@lru_cache(256)
def blind_call(rules: Rules, call: Choice) -> BlindCall:
    """Blind nil or the blind bid, with what it wins and loses."""
    if call is Choice.BLIND:
        stakes = f"Take no $tricks to win {nil_stake(rules, call)}. Any $trick loses as much."
        return BlindCall(action="blind", name=bid_words(rules, call), stakes=with_terms(stakes))
    won, lost = contract_stakes(rules, rules.blind_bid, blind=True)
    loss = f"{lost} for each one short" if rules.set_score == "minus-short" else lost or "nothing"
    stakes = f"Take {rules.blind_bid} $tricks between you to win {won}, or lose {loss}."
    return BlindCall(
        action="blind-bid", name=bid_words(rules, Choice.BLIND_BID), stakes=with_terms(stakes)
    )
