"""From the values of `spades.rules` to the core's numbers and records.

The core numbers players by chair, from the dealer's left, and a side by its first chair.
"""

from collections.abc import Iterable
from dataclasses import fields
from functools import cache, lru_cache

from spades.core import records
from spades.rules.actions import MOST_POSSIBLES, Action, Choice, Phase
from spades.rules.cards import Card, Suit
from spades.rules.decks import Deck
from spades.rules.errors import SpadesError
from spades.rules.house_rules import CHOICES, Rules
from spades.rules.legality import ESTIMATES
from spades.rules.seats import Seat, Side
from spades.rules.standing import Standing
from spades.rules.view import View

# As in c/hand/actions.h and c/hand/hand.h.
FIRST_BID = 64
LOOK, BLIND_NIL, KEEP, DISCARD, BLIND_BID, THROW_IN, FIRST_ESTIMATE = range(82, 89)
ACTION_CODES = 144
PHASE_CODES = {phase: code for code, phase in enumerate(Phase)}

LARGEST_NUMBER = 1_000_000
"""No score, count of bags or hand number may be larger, so that no sum of them overflows."""
_NO_FLOOR = -10 * LARGEST_NUMBER
_SUIT_SPAN = 16


class ImpossibleViewError(SpadesError):
    """A view that no game could have led to."""

    def __init__(self) -> None:
        super().__init__(
            "This position is impossible: its cards, bids and turn do not fit together"
        )


@cache
def action_codes(pack: Deck) -> dict[Action, int]:
    """The core's number for each action."""
    codes: dict[Action, int] = {
        card: _SUIT_SPAN * index + depth
        for index, suit in enumerate(Suit)
        for depth, card in enumerate(pack.in_suit(pack.cards, suit))
    }
    codes |= {bid: FIRST_BID + bid for bid in range(LOOK - FIRST_BID)}
    codes |= {e: FIRST_ESTIMATE + (MOST_POSSIBLES + 1) * e.sure + e.possibles for e in ESTIMATES}
    return codes | {
        Choice.LOOK: LOOK,
        Choice.BLIND: BLIND_NIL,
        Choice.KEEP: KEEP,
        Choice.DISCARD: DISCARD,
        Choice.BLIND_BID: BLIND_BID,
        Choice.THROW_IN: THROW_IN,
    }


@cache
def actions_by_code(pack: Deck) -> dict[int, Action]:
    """The action behind each of the core's numbers."""
    return {code: action for action, code in action_codes(pack).items()}


def encode_cards(pack: Deck, cards: Iterable[Card]) -> int:
    """The mask of these cards."""
    codes = action_codes(pack)
    return sum({1 << codes[card] for card in cards})


def decode_cards(pack: Deck, mask: int) -> tuple[Card, ...]:
    """The cards of a mask, sorted."""
    codes = action_codes(pack)
    return tuple(card for card in pack.cards if mask >> codes[card] & 1)


@lru_cache(maxsize=256)
def _encode_rules(rules: Rules) -> records.Rules:
    record = records.Rules()
    # An option with a field of its name goes there as it is, or as its place among its choices.
    for name in (field.name for field in fields(rules) if hasattr(record, field.name)):
        value = getattr(rules, name)
        if isinstance(value, int | str) and name != "deck":
            setattr(record, name, CHOICES[name].index(value) if isinstance(value, str) else value)
    if not rules.has_blind_nil:
        record.blind_nil = CHOICES["blind_nil"].index("never")
    record.deck = encode_cards(rules.pack, rules.pack.cards)
    record.floor = _NO_FLOOR if rules.floor is None else rules.floor
    record.players, record.sides = len(rules.seats), len(rules.sides)
    record.hand_size, bags = rules.hand_size, rules.bag_rule
    record.bag_points, record.bag_limit = bags.each, bags.limit
    record.bag_penalty, record.bags_carry = bags.penalty, bags.carries
    return record


def sides_in_order(rules: Rules, dealer: Seat) -> list[Side]:
    """The sides as the core numbers them in this dealer's hand."""
    return [rules.side_of(rules.seat_after(dealer, 1 + chair)) for chair in range(len(rules.sides))]


def encode_standing(rules: Rules, standing: Standing, sides: list[Side]) -> records.Standing:
    """The rules and the score, with the sides in this order."""
    sets, totals = (one or (0,) * len(sides) for one in (standing.sets, standing.total_sets))
    if not len(standing.scores) == len(standing.bags) == len(sets) == len(totals) == len(sides):
        raise SpadesError(f"A standing needs a score and a count of bags for {len(sides)} sides")
    counts = (*standing.bags, *sets, *totals, standing.hands_played)
    if min(counts) < 0 or max(*map(abs, standing.scores), *counts) > LARGEST_NUMBER:
        raise SpadesError(
            f"The bots take scores and counts up to {LARGEST_NUMBER:,}, and no negative count"
        )
    record = records.Standing(_encode_rules(rules), hands_played=standing.hands_played)
    for chair, side in enumerate(sides):
        place = rules.sides.index(side)
        record.scores[chair] = standing.scores[place]
        record.bags[chair] = min(standing.bags[place], 2 * rules.bag_rule.limit)
        record.sets[chair] = min(sets[place], 2)
        record.total_sets[chair] = min(totals[place], rules.set_limit)
    return record


def encode_view(view: View, sides: list[Side]) -> records.View:
    """All that a seat knows. The core checks that it holds together."""
    progress, pack = view.progress, view.rules.pack
    codes, order, plays = action_codes(pack), progress.order, progress.plays
    # The partner of a blind bid says nothing.
    said = [
        bid for place, bid in enumerate(progress.calls) if place < 2 or bid is not Choice.BLIND_BID
    ]
    try:
        record = records.View(
            encode_standing(view.rules, progress.standing, sides),
            cards=0 if view.phase is Phase.BLIND else encode_cards(pack, view.cards),
            passed=encode_cards(pack, view.passed),
            received=encode_cards(pack, view.received),
            discards=encode_cards(pack, view.discards),
            chair=order.index(view.seat),
            phase=PHASE_CODES[view.phase],
            offered=codes[view.offered] if view.offered else 0,
            draws=progress.draws,
            looked=progress.looked,
            passes=progress.passes,
            first_leader=order.index(progress.opener or order[0]),
            bid_count=len(said),
            play_count=len(plays),
        )
        record.actions[: len(said) + len(plays)] = [codes[action] for action in (*said, *plays)]
    except SpadesError:
        raise
    except (KeyError, ValueError):
        raise ImpossibleViewError from None
    return record
