"""Bidding: the count, weighed against the other bids and the score."""

from random import Random

from spades.bots.counting.advice import Advice
from spades.bots.counting.count import count_tricks, whole_tricks
from spades.bots.counting.exchanging import without_dangers
from spades.bots.counting.lapses import Lapses
from spades.bots.counting.nil_risk import is_worth_nil, nil_chance
from spades.rules.actions import NIL, Choice, is_nil, tricks_bid
from spades.rules.scoring import BAG_LIMITS, count_of
from spades.rules.seats import Side
from spades.rules.view import View

_WORST_MISCOUNT = 2
_BOLDNESS = {"partners": 0.0, "solo": -0.1, "three-player": 0.2, "two-player": -0.5}
"""Tricks added to the count, to balance bags against sets at each table."""


def consider_blind_nil(view: View) -> Advice:
    """Go blind only when far behind: with the game nearly lost, or a pass and a strong partner."""
    progress, rules = view.progress, view.rules
    deficit, partner_bid = progress.deficit(view.seat), progress.partner_bid(view.seat)
    leader = max(progress.scores.values())
    last_chance = leader >= rules.target - 50 or progress.number >= rules.hand_limit
    if rules.table == "partners" and partner_bid is not None and not is_nil(partner_bid):
        if last_chance and 1.5 * rules.nil <= deficit <= 3 * rules.nil:
            return Advice(Choice.BLIND, f"You are {deficit} behind, and this hand may be the last.")
        if rules.card_pass != "none" and deficit >= 100 and tricks_bid(partner_bid) >= 4:
            return Advice(
                Choice.BLIND,
                f"You are {deficit} behind, your partner bid {partner_bid}, "
                "and you may pass two cards.",
            )
    return Advice(Choice.LOOK, "Blind nil fails more often than not: look at your cards.")


def bid(view: View, lapses: Lapses, chance: Random) -> Advice:
    """Choose among two or more legal bids."""
    counted = count_tricks(view.rules, view.cards).total
    slip = max(-_WORST_MISCOUNT, min(chance.gauss(0, lapses.miscount), _WORST_MISCOUNT))
    estimate = counted + slip + _table_adjustment(view)
    numbers = [action for action in view.legal_actions if isinstance(action, int) and action > NIL]
    partner_tricks = tricks_bid(view.progress.partner_bid(view.seat))
    wanted = min(whole_tricks(estimate), view.rules.hand_size - partner_tricks)
    number = min(numbers, key=lambda legal: abs(legal - wanted))
    if _should_bid_nil(view, counted, number, slip):
        if view.rules.bidding == "free":
            return Advice(NIL, "Your cards are low enough, or guarded enough, to try for no trick.")
        return Advice(NIL, f"The rules allow nil or {number}, and nil suits these cards better.")
    summary = f"Your cards count to about {counted:g}"
    if chance.random() >= lapses.ignoring_opponents and (
        advice := _bid_for_the_game(view, number, numbers, summary)
    ):
        return advice
    stretches = estimate >= number + 0.2 and number + 1 in numbers
    if view.rules.ten_for_200 and partner_tricks + number == 9 and stretches:
        return Advice(number + 1, f"{summary}, and {number + 1} makes a contract of 10, for 200.")
    if len(numbers) == 1:
        return Advice(number, f"The rules allow nil or {number}, and nil is the greater risk.")
    if number > wanted:
        return Advice(number, f"{summary}, and {number} is the least bid of tricks open to you.")
    if number != whole_tricks(counted):
        return Advice(number, f"{summary}; allowing for this table and the bags, bid {number}.")
    return Advice(number, f"{summary}: bid {number}.")


def _table_adjustment(view: View) -> float:
    """Tricks to add for weak bids elsewhere, and for bags that are near a penalty."""
    progress, rules = view.progress, view.rules
    fair_share = (rules.hand_size - 1.5) / len(rules.seats)
    heard = [tricks_bid(call) for call in progress.calls] if rules.bidding == "free" else []
    adjustment = 0.1 * sum(fair_share - tricks for tricks in heard)
    limit = BAG_LIMITS.get(rules.bags)
    if limit and progress.bags[rules.side_of(view.seat)] >= limit - 2:
        adjustment += 0.2
    return adjustment + _BOLDNESS[rules.table]


def _should_bid_nil(view: View, counted: float, number: int, slip: float) -> bool:
    rules, partner_bid = view.rules, view.progress.partner_bid(view.seat)
    if NIL not in view.legal_actions:
        return False
    passes = rules.card_pass == "any-nil" and not is_nil(partner_bid)
    survival = nil_chance(rules, without_dangers(rules, view.cards) if passes else view.cards)
    survival *= 1 - 0.25 * slip  # A hand that looks weaker than it is also looks safer.
    if passes:
        survival *= 0.85
    if rules.bidding == "suicide":
        return survival > 0.3
    if is_nil(partner_bid):
        survival -= 0.3
    elif partner_bid is not None:
        survival *= 1 + 0.05 * (tricks_bid(partner_bid) - 3)
    overbid = max(number - counted - 1, 0)
    return is_worth_nil(rules, survival, counted - 2 * overbid)


def _bid_for_the_game(view: View, number: int, numbers: list[int], summary: str) -> Advice | None:
    """The last bidder can see what would win the game, and bids that if it is within reach."""
    progress, rules = view.progress, view.rules
    if len(progress.calls) < len(rules.seats) - 1:
        return None
    own = rules.side_of(view.seat)
    rival = max(_score_if_made(view, side, 0) for side in rules.sides if side != own)
    ending = rival >= rules.target or progress.number >= rules.hand_limit
    needed = rival + 1 if ending else rules.target
    least = next((n for n in numbers if _score_if_made(view, own, n) >= needed), None)
    if least is not None and number < least <= number + (2 if ending else 0):
        return Advice(
            least,
            f"{summary}, but this hand may end the game: "
            f"it takes {count_of(least, 'trick')} to finish ahead if every bid is made.",
        )
    limit = BAG_LIMITS.get(rules.bags)
    room_for_bags = not limit or progress.bags[own] < limit - 4
    if least is not None and least < number and number - 1 in numbers and room_for_bags:
        return Advice(number - 1, f"{summary}, but {number - 1} is enough to win if it is made.")
    return None


def _score_if_made(view: View, side: Side, more_tricks: int) -> int:
    progress, rules = view.progress, view.rules
    contract = progress.contract(side) + more_tricks
    points = 200 if rules.ten_for_200 and contract >= 10 else 10 * contract
    bids = [progress.bids.get(seat) for seat in rules.seats_of(side)]
    nils = bids.count(NIL) + 2 * bids.count(Choice.BLIND)
    return progress.scores[side] + points + rules.nil * nils
