"""From the values of `spades.rules` to the kernel's records, and back."""

from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np

from spades.bots.kernel.compiling import jit
from spades.bots.kernel.state import (
    BID,
    BLIND_NEVER,
    DISCARD,
    FIRST_BID,
    GO_BLIND,
    KEEP,
    LOOK,
    NO_FLOOR,
    STATE,
    Ints,
    States,
)
from spades.bots.kernel.steps import begin, call, count_pass, play, settle_turn
from spades.rules.actions import Action, Choice
from spades.rules.cards import Card, Suit
from spades.rules.decks import Deck
from spades.rules.house_rules import CHOICES, Rules
from spades.rules.progress import Progress
from spades.rules.scoring import BAG_LIMITS, Standing
from spades.rules.seats import Seat
from spades.rules.view import View


@cache
def action_codes(pack: Deck) -> dict[Action, int]:
    """The kernel's number for each action."""
    codes: dict[Action, int] = {
        card: 16 * index + depth
        for index, suit in enumerate(Suit)
        for depth, card in enumerate(pack.in_suit(pack.cards, suit))
    }
    codes |= {bid: FIRST_BID + bid for bid in range(LOOK - FIRST_BID)}
    codes |= {Choice.LOOK: LOOK, Choice.BLIND: GO_BLIND, Choice.KEEP: KEEP, Choice.DISCARD: DISCARD}
    return codes


@cache
def actions_by_code(pack: Deck) -> dict[int, Action]:
    """The action behind each of the kernel's numbers."""
    return {code: action for action, code in action_codes(pack).items()}


def encode_actions(pack: Deck, actions: Iterable[Action]) -> Ints:
    """The kernel's numbers for these actions."""
    codes = action_codes(pack)
    return np.array([codes[action] for action in actions], np.int64)


def encode_cards(pack: Deck, cards: Iterable[Card]) -> int:
    """The mask of these cards."""
    codes = action_codes(pack)
    return sum(1 << codes[card] for card in cards)


@lru_cache(maxsize=256)
def _encode_rules(rules: Rules) -> bytes:
    state = np.zeros(1, STATE)
    for name in ("target", "hand_limit", "nil", "hand_size", "board"):
        state[name] = getattr(rules, name)
    for name in ("failed_nil", "blind_nil", "card_pass", "spade_leads", "bidding"):
        state[name] = CHOICES[name].index(getattr(rules, name))
    if not rules.has_blind_nil:
        state["blind_nil"] = BLIND_NEVER
    state["ten_for_200"] = rules.ten_for_200
    state["first_hand_bids_itself"] = rules.first_hand_bids_itself
    state["bag_rule"] = CHOICES["bags"].index(rules.bags)
    state["bag_limit"] = BAG_LIMITS.get(rules.bags, 0)
    state["floor"] = NO_FLOOR if rules.floor is None else rules.floor
    state["players"], state["sides"] = len(rules.seats), len(rules.sides)
    state["deck"] = encode_cards(rules.pack, rules.pack.cards)
    return state.tobytes()


def side_order(rules: Rules, dealer: Seat) -> list[int]:
    """For each of the kernel's sides, its place in `Rules.sides`."""
    seats = [rules.seat_after(dealer, 1 + side) for side in range(len(rules.sides))]
    return [rules.sides.index(rules.side_of(seat)) for seat in seats]


def encode_standing(rules: Rules, standing: Standing, dealer: Seat) -> States:
    """One record with the rules and the score, ready for this dealer's deal."""
    state = np.frombuffer(bytearray(_encode_rules(rules)), STATE)
    order = side_order(rules, dealer)
    state["scores"][0, : len(order)] = [standing.scores[side] for side in order]
    state["bags"][0, : len(order)] = [standing.bags[side] for side in order]
    state["hands_played"] = standing.hands_played
    return state


def encode_course(progress: Progress) -> tuple[States, Ints]:
    """What the table knew before each bid and card and what it knows now, and those actions."""
    actions = encode_actions(progress.rules.pack, (*progress.calls, *progress.plays))
    standing = encode_standing(progress.rules, progress.standing, progress.dealer)
    states = standing.take(np.zeros(len(actions) + 1, np.int64))
    givers = [progress.order.index(seat) for seat in progress.passers[: progress.passes]]
    replay_public(states, actions, progress.draws, progress.looked, np.array(givers, np.int64))
    return states, actions


def encode_view(view: View) -> States:
    """One record with all that the seat on turn knows. The other chairs hold nothing."""
    progress, pack = view.progress, view.rules.pack
    state = encode_course(progress)[0][-1:]
    chair = progress.order.index(view.seat)
    state["held"][0, chair] = encode_cards(pack, view.cards)
    state["discards"][0, chair] = encode_cards(pack, view.discards)
    state["passed"][0, chair] = encode_cards(pack, view.passed)
    state["passed"][0, chair ^ 2] = encode_cards(pack, view.received)
    if view.offered:
        state["stock"][0, 2 * progress.draws] = action_codes(pack)[view.offered]
    return state


@jit
def replay_public(states: States, actions: Ints, draws: int, looked: bool, givers: Ints) -> None:
    """Bring the last record through what the table has seen, with a copy before each action."""
    state, calls = states[-1], (actions >= FIRST_BID).sum()
    begin(state)
    state.draws = draws
    for draw in range(draws):
        state.counts[draw & 1] += 1
    for index in range(calls):
        state.phase, state.turn = BID, index
        states[index] = state
        call(state, actions[index])
    state.looked = looked
    for giver in givers:
        count_pass(state, giver)
    settle_turn(state)
    for index in range(calls, len(actions)):
        states[index] = state
        play(state, actions[index])
