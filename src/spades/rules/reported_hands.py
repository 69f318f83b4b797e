"""Checks for a hand reported without its cards: by a score pad, or to an engine."""

from collections.abc import Mapping

from spades.rules import legality
from spades.rules.actions import Bid, Choice, Estimate, is_nil, tricks_bid
from spades.rules.errors import IllegalActionError
from spades.rules.house_rules import Rules
from spades.rules.progress import Progress
from spades.rules.seats import Seat, Side
from spades.rules.standing import Standing
from spades.rules.terms import joined, with_terms


def check_bids(rules: Rules, bids: Mapping[Seat, Bid], before: Standing | None = None) -> None:
    """Refuse a hand's bids if no cards could make them legal. `score_hand` checks the rest."""
    progress = Progress.opening(rules, before or Standing.opening(rules))
    if set(bids) == set(rules.seats) and rules.has_bidding(progress.number):
        after_bids(progress, bids)


def check_contracts(
    progress: Progress, contracts: Mapping[Side, Bid], names: Mapping[Side, str] | None = None
) -> None:
    """Refuse a contract that a side could not have bid in this hand."""
    for side, contract in contracts.items():
        name = (names or {}).get(side, side)
        check_scorable(progress.rules, contract, name, by_side=True)
        if refusal := _contract_refusal(progress, side, contract):
            raise IllegalActionError(joined(name, ": ", refusal))


def check_scorable(rules: Rules, bid: Bid, bidder: str, *, by_side: bool = False) -> None:
    """Refuse a player's bid, or a side's contract, to which these rules give no score at all."""
    most = rules.hand_size * (2 if by_side else 1)
    if bid is Choice.BLIND_BID:
        refusal = None if rules.blind_bid else "These rules have no blind bid"
    elif is_nil(bid) and not rules.nil:
        refusal = "Nil is not allowed: the least bid is 1"
    elif by_side and is_nil(bid):
        refusal = "A nil is one player's bid, so give this hand player by player"
    elif bid is Choice.BLIND or bid in range(most + 1):
        refusal = None
    else:
        refusal = f"A bid is a number from {int(by_side)} to {most}, not {bid}"
    if refusal:
        raise IllegalActionError(joined(bidder, ": ", refusal))


def _contract_refusal(progress: Progress, side: Side, contract: Bid) -> str | None:
    rules = progress.rules
    if contract is Choice.BLIND_BID:
        first = next(seat for seat in progress.order if seat in side)
        return legality.blind_refusal(progress, first, contract)
    if rules.team_bidding and tricks_bid(contract) > rules.hand_size:
        return f"A team names a contract of {rules.hand_size} at most"
    if tricks_bid(contract) < rules.board:
        return f"The board is {rules.board}, so a side must bid at least that"
    return None


def after_bids(
    progress: Progress, bids: Mapping[Seat, Bid], names: Mapping[Seat, str] | None = None
) -> Progress:
    """The hand once the first so many bidders have made these bids, each of them checked.

    An error calls the bidder by their name in `names`, or else by their seat.
    """
    for place, seat in enumerate(progress.order):
        if not any(later in bids for later in progress.order[place:]):
            break
        bid = bids.get(seat)
        if seat in progress.bids:
            if bid in (None, Choice.BLIND_BID):
                continue
            refusal: str | None = "The partner of a blind bid does not bid"
        elif bid is None:
            refusal = "The bid is missing"
        else:
            if type(bid) is int and bid > 0 and progress.gives_estimate(seat):
                bid = Estimate(bid)
            refusal = _refusal(progress, seat, bid)
            progress = progress.after_bid(bid)
        if refusal:
            raise IllegalActionError(joined((names or {}).get(seat, seat.label), ": ", refusal))
    return progress


def check_bags(rules: Rules, standing: Standing) -> None:
    """Refuse a count of bags that no side could carry into a hand."""
    limit = rules.bag_rule.limit
    for side, bags in zip(rules.sides, standing.bags, strict=True):
        if bags < 0 or (limit and bags >= limit):
            allowed = f"from 0 to {limit - 1}" if limit else "0 or more"
            raise IllegalActionError(f"{side} cannot carry {bags} bags: the count is {allowed}")


def _refusal(progress: Progress, seat: Seat, bid: Bid) -> str | None:
    rules = progress.rules
    if isinstance(bid, Choice):
        return legality.blind_refusal(progress, seat, bid)
    if isinstance(bid, Estimate):
        if not progress.gives_estimate(seat):
            return "Only a side's first bidder states possibles, and only in team bidding"
        if bid not in legality.ESTIMATES:
            return with_terms(f"{bid} is not a count of $tricks and 0 to 3 possibles")
        return None
    if bid not in range(rules.hand_size + 1):
        return f"A bid is a number from 0 to {rules.hand_size}, not {bid}"
    return legality.bid_refusal(progress, seat, bid, spades=bid)
