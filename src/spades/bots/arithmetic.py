"""What can be worked out about a bid without playing the hand."""

from spades.bots.counting import count_tricks
from spades.bots.counting.team_bidding import expected_tricks
from spades.rules.actions import NIL, Estimate, is_nil
from spades.rules.cards import Suit
from spades.rules.scoring import contract_stakes, earns_bonus, fixed_stake, nil_stake
from spades.rules.seats import Side
from spades.rules.view import View

_STRETCH = 3
"""A bid more than this many tricks above a hand's worth is no serious try."""
_USUAL_BID, _LOWEST_BID = 3, 1
_HUGE_HAND = 7
_GOOD_HAND = 130


def sure_tricks(view: View) -> int:
    """The tricks that a hand's trumps take however the cards lie and are played."""
    pack, sure, lead = view.rules.pack, 0, 0
    for card in pack.in_suit(pack.cards, Suit.SPADES):
        lead += 1 if card in view.cards else -(card not in view.discards)
        sure = max(sure, lead)
    return sure


def numbers_to_say(view: View) -> list[int]:
    """The legal numbers that leave no sure trick out of the contract, where there are any."""
    progress, sure = view.progress, sure_tricks(view)
    said = (bid.sure if isinstance(bid, Estimate) else bid for bid in view.legal_actions)
    legal = sorted({number for number in said if type(number) is int})
    if progress.gives_estimate(view.seat) and NIL not in view.legal_actions:
        legal.remove(NIL)
    may_shed = view.rules.card_pass == "any-nil" and sure <= view.rules.pass_size
    sound = [
        number
        for number in legal
        if (
            not sure or may_shed
            if number == NIL
            else progress.contract_with(view.seat, number) >= sure
        )
    ]
    return sound or legal


def bids_that_matter(view: View, usual: int, numbers: list[int]) -> list[int]:
    """The bids that the arithmetic puts forward beside the usual one.

    They win the game, earn a bonus, or suit a hand larger than the network has often held.
    """
    progress, rules = view.progress, view.rules
    partner = progress.partner_bid(view.seat)
    heard = int(expected_tricks(partner)) if isinstance(partner, Estimate) else 0
    counted = round(count_tricks(rules, view.cards).total)
    worth = max(usual, heard + sure_tricks(view), heard + counted)
    within_reach = [number for number in numbers if NIL < number <= worth + _STRETCH]
    found = [n for n in within_reach if counted >= _HUGE_HAND and abs(n - worth) <= 1]
    for_200 = (n for n in within_reach if earns_bonus(rules, _contract_after(view, n)))
    if (least := next(for_200, None)) is not None and usual < least <= worth + 1:
        found.append(least)
    for rivals_bid in (_LOWEST_BID, _USUAL_BID):
        winning = (n for n in within_reach if wins_if_made(view, n, rivals_bid))
        if (least := next(winning, None)) is not None and (
            least <= worth + 1 or is_last_hand(view)
        ):
            found += [least, *(n for n in numbers if least < n < usual)]
    return [number for number in found if number != usual]


def expected_bid(view: View, usual: int, numbers: list[int]) -> int:
    """What a partner expects: the usual bid, unless less clinches the game or only more can win."""
    if view.progress.gives_estimate(view.seat) or usual == NIL:
        return usual
    for number in numbers:
        if NIL < number < usual and _clinches(view, number):
            return number
    is_stretch = is_last_hand(view) and usual + 1 in numbers and not wins_if_made(view, usual)
    return usual + 1 if is_stretch and wins_if_made(view, usual + 1) else usual


def bids_for_other_stakes(view: View, usual: int, numbers: list[int]) -> list[int]:
    """The bids around the usual one, where contracts score in a way that the network never met."""
    rules = view.rules
    odd_stake = fixed_stake(rules, _contract_after(view, usual + 1)) not in (None, 200)
    if rules.set_score != "minus-bid":
        steps: tuple[int, ...] = (1, 2)
    else:
        steps = (1, -1) if rules.bags == "ignored" or odd_stake else ()
    return [usual + step for step in steps if usual + step in numbers and usual + step != NIL]


def is_near_the_end(view: View) -> bool:
    """Whether one good hand by any side could end the game."""
    to_go = view.rules.target - max(view.progress.scores.values())
    return to_go <= _GOOD_HAND or is_last_hand(view)


def is_last_hand(view: View) -> bool:
    """Whether the game ends with this hand if another side makes its bid."""
    rules = view.rules
    return (
        view.progress.number >= rules.hand_limit
        or _best_rival_score(view, _USUAL_BID) >= rules.target
    )


def wins_if_made(view: View, number: int, rivals_bid: int = _LOWEST_BID) -> bool:
    """Whether a bid wins the game if every bid is made exactly, and later rivals bid so much."""
    rules = view.rules
    score = _score_if_made(view, rules.side_of(view.seat), _contract_after(view, number))
    score += rules.nil if number == NIL else 0
    return score > _best_rival_score(view, rivals_bid) and (
        score >= rules.target or is_last_hand(view)
    )


def _clinches(view: View, number: int) -> bool:
    """Whether making a bid wins, with the least from a partner and all else to the rivals."""
    progress, rules = view.progress, view.rules
    ours = rules.side_of(view.seat)
    contract = progress.contract_with(view.seat, number) + _LOWEST_BID * _yet_to_bid(view, ours)
    contract = max(contract, rules.board)
    score, rest = _score_if_made(view, ours, contract), rules.hand_size - contract

    def reach(side: Side) -> int:
        theirs = max(progress.contract(side), rest * bool(_yet_to_bid(view, side)))
        return _score_if_made(view, side, theirs) + max(rest - theirs, 0)

    is_over = score >= rules.target or progress.number >= rules.hand_limit
    return is_over and all(score > reach(side) for side in rules.sides if side != ours)


def _best_rival_score(view: View, rivals_bid: int) -> int:
    progress = view.progress
    return max(
        _score_if_made(view, side, progress.contract(side) + rivals_bid * _yet_to_bid(view, side))
        for side in view.rules.sides
        if view.seat not in side
    )


def _contract_after(view: View, number: int) -> int:
    side = view.rules.side_of(view.seat)
    return view.progress.contract_with(view.seat, number) + _USUAL_BID * _yet_to_bid(view, side)


def _yet_to_bid(view: View, side: Side) -> int:
    """How many of a side bid after this seat."""
    return len(set(view.rules.seats_of(side)) - {view.seat, *view.progress.bids})


def _score_if_made(view: View, side: Side, contract: int) -> int:
    progress, rules = view.progress, view.rules
    nils = (bid for seat, bid in progress.bids.items() if seat in side and is_nil(bid))
    unchanged = contract == progress.contract(side)
    stakes = progress.stakes(side) if unchanged else contract_stakes(rules, contract)
    return progress.scores[side] + stakes.won + sum(nil_stake(rules, bid) for bid in nils)
