"""What is said in team bidding, and the calls that are not a count: blind bids and throw-ins."""

from spades.bots.counting.advice import Advice
from spades.bots.counting.count import count_tricks
from spades.rules.actions import MOST_POSSIBLES, Bid, Choice, Estimate, tricks_bid
from spades.rules.scoring import score_throw_in
from spades.rules.view import View

POSSIBLE_WORTH = 0.5
"""A possible is a trick that comes about half the time."""


def expected_tricks(bid: Bid | None) -> float:
    """The tricks that a bid leads the table to expect of its bidder."""
    return tricks_bid(bid) + (POSSIBLE_WORTH * bid.possibles if isinstance(bid, Estimate) else 0)


def honest_estimate(view: View, tricks: float) -> Estimate:
    """Sure tricks and possibles that come to about so many tricks, as a partner will add them."""
    size = view.rules.hand_size
    halves = round(max(0, min(tricks, size)) / POSSIBLE_WORTH)
    fewest = max(halves - MOST_POSSIBLES + 1, 0) // 2
    sure = max(min(count_tricks(view.rules, view.cards).sure, halves // 2), fewest)
    return Estimate(sure, min(halves - 2 * sure, size - sure))


def is_last_chance(view: View) -> bool:
    """Whether the leader is likely to end the game in this hand."""
    progress, rules = view.progress, view.rules
    return max(progress.scores.values()) >= rules.target - 50 or progress.number >= rules.hand_limit


def is_one_set_from_losing(view: View) -> bool:
    """Whether this seat's side would lose the game by a set."""
    return view.progress.standing.sets_to_lose(view.rules, view.rules.side_of(view.seat)) == 1


def consider_blind_bid(view: View) -> Advice | None:
    """Two unseen hands take six tricks two times in three, and seven only half the time."""
    progress, rules = view.progress, view.rules
    if Choice.BLIND_BID not in view.legal_actions:
        return None
    behind = f"You are {progress.deficit(view.seat)} behind"
    if is_last_chance(view):
        return Advice(Choice.BLIND_BID, f"{behind}, and this hand may be the last.")
    fair_share = rules.hand_size / 4
    opponent = expected_tricks(progress.calls[0]) if progress.calls else fair_share
    ours = (rules.hand_size - opponent) * 2 / 3
    if ours >= rules.blind_bid and not is_one_set_from_losing(view):
        return Advice(
            Choice.BLIND_BID, f"{behind}, and {rules.blind_bid} is likelier made than set."
        )
    return None


def consider_throw_in(view: View, counted: float, *, has_nil: bool) -> Advice | None:
    """Throw in a hand with no trumps, unless it suits a nil or the side is strong without them."""
    progress, rules = view.progress, view.rules
    if Choice.THROW_IN not in view.legal_actions:
        return None
    if winner := score_throw_in(rules, progress.standing).winner:
        wins = view.seat in winner
        return Advice(Choice.THROW_IN, "You lead, and this is the last hand.") if wins else None
    fair_share = rules.hand_size / len(rules.seats)
    partner_bid = progress.partner_bid(view.seat)
    surplus = counted - fair_share
    if partner_bid is not None:
        surplus += expected_tricks(partner_bid) - fair_share
    if has_nil or surplus >= 0:
        return None
    return Advice(Choice.THROW_IN, "With no $trump_cards, a new deal is likely to be better.")
