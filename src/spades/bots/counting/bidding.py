"""Bidding: the count, weighed against the other bids and the score."""

from math import fsum
from random import Random

from spades.bots.counting.advice import Advice
from spades.bots.counting.count import count_tricks, top_trumps, whole_tricks
from spades.bots.counting.exchanging import without_dangers
from spades.bots.counting.lapses import Lapses
from spades.bots.counting.nil_risk import is_worth_nil, nil_chance
from spades.bots.counting.team_bidding import (
    consider_throw_in,
    expected_tricks,
    honest_estimate,
    is_last_chance,
    is_one_set_from_losing,
)
from spades.rules.actions import NIL, Choice, Estimate, is_nil, tricks_bid
from spades.rules.scoring import contract_stakes, count_of, earns_bonus, is_blind_bid, nil_stake
from spades.rules.seats import Side
from spades.rules.view import View
from spades.rules.wording import bid_words

_WORST_MISCOUNT = 2
_BOLDNESS = {"partners": 0.0, "solo": -0.1, "three-player": 0.2, "two-player": -0.5}
"""Tricks added to the count, to balance bags against sets at each table."""
_CHEAP_SETS = {"minus-bid": 0.0, "zero": 0.35, "minus-short": 0.3}
"""Tricks that each partner adds, by what a set costs."""
_TEAM_CAUTION = 0.2
"""Tricks taken off a team's contract. Two bidders who each round down would take off as much."""


def consider_blind_nil(view: View) -> Advice:
    """Go blind only when far behind: with the game nearly lost, or a pass and a strong partner."""
    progress, rules = view.progress, view.rules
    deficit, partner_bid = progress.deficit(view.seat), progress.partner_bid(view.seat)
    if Choice.BLIND not in view.legal_actions:
        return Advice(Choice.LOOK, "A blind bid is too great a risk here: look at your cards.")
    if rules.table == "partners" and partner_bid is not None and not is_nil(partner_bid):
        if is_last_chance(view) and 1.5 * rules.nil <= deficit <= 3 * rules.nil:
            return Advice(Choice.BLIND, f"You are {deficit} behind, and this hand may be the last.")
        if rules.card_pass != "none" and deficit >= 100 and tricks_bid(partner_bid) >= 4:
            return Advice(
                Choice.BLIND,
                f"You are {deficit} behind, your partner bid {bid_words(rules, partner_bid)}, "
                f"and you may pass {count_of(rules.pass_size, 'card')}.",
            )
    return Advice(Choice.LOOK, "Blind nil fails more often than not: look at your cards.")


def bid(view: View, lapses: Lapses, chance: Random) -> Advice:
    """Choose among two or more legal bids."""
    progress, rules = view.progress, view.rules
    counted = count_tricks(rules, view.cards).total
    error = round(chance.gauss(0, lapses.miscount), 6)  # Rounded, so that every platform agrees.
    slip = max(-_WORST_MISCOUNT, min(error, _WORST_MISCOUNT))
    share = whole_tricks(counted + slip)
    if not rules.team_bidding:
        share = _nearest_bid(view, _numbers(view, lapses), counted + slip + _table_adjustment(view))
    has_nil = _should_bid_nil(view, counted, share, slip)
    if advice := consider_throw_in(view, counted + slip, has_nil=has_nil):
        return advice
    if has_nil and rules.bidding == "free":
        return Advice(NIL, "Your cards are low enough, or guarded enough, to try for no $trick.")
    if has_nil:
        return Advice(NIL, f"The rules allow nil or {share}, and nil suits these cards better.")
    if progress.gives_estimate(view.seat):
        said = honest_estimate(view, counted + slip)
        return Advice(said, f"Your cards count to about {counted:g}: say {bid_words(rules, said)}.")
    return _bid_tricks(view, counted, slip, lapses, chance)


def _bid_tricks(view: View, counted: float, slip: float, lapses: Lapses, chance: Random) -> Advice:
    """A number: this seat's own tricks or, in team bidding, the whole contract."""
    progress, rules = view.progress, view.rules
    summary = f"Your cards count to about {counted:g}"
    if isinstance(said := progress.partner_bid(view.seat), Estimate):
        counted += expected_tricks(said)
        summary += f", or {counted:g} with your partner's"
        slip -= _TEAM_CAUTION
    estimate = counted + slip + _table_adjustment(view)
    numbers = _numbers(view, lapses)
    number = _nearest_bid(view, numbers, estimate)
    if chance.random() >= lapses.ignoring_opponents and (
        advice := _bid_for_the_game(view, number, numbers, summary)
    ):
        return advice
    contract = progress.contract_with(view.seat, number)
    stretches = estimate >= number + 0.2 and number + 1 in numbers
    if stretches and earns_bonus(rules, contract + 1) and not earns_bonus(rules, contract):
        prize = f"a contract of {contract + 1}, for {contract_stakes(rules, contract + 1).won}"
        return Advice(number + 1, f"{summary}, and {number + 1} makes {prize}.")
    if len(numbers) > 1 and number > _wanted(view, estimate):
        return Advice(number, f"{summary}, and {number} is the least bid of $tricks open to you.")
    if len(numbers) == 1:
        return Advice(number, f"The rules allow nil or {number}, and nil is the greater risk.")
    if number != whole_tricks(counted):
        return Advice(number, f"{summary}; allowing for this table and the bags, bid {number}.")
    return Advice(number, f"{summary}: bid {number}.")


def _numbers(view: View, lapses: Lapses) -> list[int]:
    """The bids of tricks to choose from. A bot that miscounts still hears an overbid table."""
    progress, rules = view.progress, view.rules
    numbers = [action for action in view.legal_actions if isinstance(action, int) and action > NIL]
    if not lapses.miscount or not _bids_last(view):
        return numbers
    others = sum(progress.contract(side) for side in rules.sides if view.seat not in side)
    certain = max(numbers[0], top_trumps(rules, view.cards))
    room = rules.hand_size + 1 - others
    return [n for n in numbers if n <= certain or progress.contract_with(view.seat, n) <= room]


def _wanted(view: View, estimate: float) -> int:
    """The bid that an estimate calls for, short of a contract for more tricks than there are."""
    already = view.progress.contract_with(view.seat, 1) - 1
    return min(whole_tricks(estimate), view.rules.hand_size - already)


def _nearest_bid(view: View, numbers: list[int], estimate: float) -> int:
    wanted = _wanted(view, estimate)
    return min(numbers, key=lambda legal: abs(legal - wanted))


def _bids_last(view: View) -> bool:
    return len(view.progress.after_bid(NIL).calls) == len(view.rules.seats)


def _heard(view: View) -> list[float]:
    """The tricks that each earlier bidder seems to hold, where its bid says anything of that."""
    progress, rules = view.progress, view.rules
    heard = []
    for seat, call in progress.bids.items():
        named_for_both = (
            rules.team_bidding and not progress.opens_for_side(seat) and not is_nil(call)
        )
        if rules.bidding == "free" and call is not Choice.BLIND_BID:
            partner = expected_tricks(progress.partner_bid(seat)) if named_for_both else 0
            heard.append(expected_tricks(call) - partner)
    return heard


def _table_adjustment(view: View) -> float:
    """Tricks to add for weak bids elsewhere, for what bags score, and for what a set costs."""
    progress, rules = view.progress, view.rules
    fair_share = (rules.hand_size - 1.5) / len(rules.seats)
    adjustment = 0.1 * fsum(fair_share - tricks for tricks in _heard(view))
    if is_one_set_from_losing(view):
        adjustment -= 1.2 if rules.team_bidding else 0.6
    else:
        adjustment += _CHEAP_SETS[rules.set_score] * (2 if rules.team_bidding else 1)
    if rules.bags == "ignored":
        adjustment -= 0.2
    if rules.bag_rule.each <= -10:
        adjustment += 0.2
    limit = rules.bag_rule.limit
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
    if not _bids_last(view):
        return None
    own = rules.side_of(view.seat)
    rival = max(
        _score_if_made(view, side, progress.contract(side)) for side in rules.sides if side != own
    )
    ending = rival >= rules.target or progress.number >= rules.hand_limit
    needed = rival + 1 if ending else rules.target
    scores = {n: _score_if_made(view, own, progress.contract_with(view.seat, n)) for n in numbers}
    least = next((n for n in numbers if scores[n] >= needed), None)
    if least is not None and number < least <= number + (2 if ending else 0):
        return Advice(
            least,
            f"{summary}, but this hand may end the game: "
            f"it takes {count_of(least, '$trick')} to finish ahead if every bid is made.",
        )
    limit = rules.bag_rule.limit
    room_for_bags = not limit or progress.bags[own] < limit - 4
    if least is not None and least < number and number - 1 in numbers and room_for_bags:
        return Advice(number - 1, f"{summary}, but {number - 1} is enough to win if it is made.")
    return None


def _score_if_made(view: View, side: Side, contract: int) -> int:
    progress, rules = view.progress, view.rules
    stakes = contract_stakes(rules, contract, blind=is_blind_bid(rules, side, progress.bids))
    nils = [bid for seat, bid in progress.bids.items() if seat in side and is_nil(bid)]
    return progress.scores[side] + stakes.won + sum(nil_stake(rules, bid) for bid in nils)
