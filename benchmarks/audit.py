"""Counts a level's plain errors, and the cards that make a partner wince.

uv run python -m benchmarks.audit expert --hands 1000

The level plays every seat, under each preset in turn. A third of the hands are close endings, and
one in ten is a freak deal. Each fault is counted with the chances that there were to commit it.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from operator import sub
from random import Random

from spades import PRESETS, Action, Card, Hand, Phase, Rules, Standing, Suit, View
from spades.bots import make_bot
from spades.bots.arithmetic import numbers_to_say
from spades.bots.etiquette import trumps_over_partner, unexpected_cards
from spades.bots.protocol import request_from_view
from spades.core import SOLVED_TRICKS, Position, load_network
from spades.rules.scoring import earns_bonus

DEALS = (8, 300)
"""A few deals clear most cards, so the many are seldom needed."""
MORE_THAN_BAGS = 20


def dealt_hand(rules: Rules, rng: Random) -> Hand:
    """A hand in the middle of a game or near its end, at times with most trumps in one seat."""
    to_go = (10, 110) if rng.random() < 1 / 3 else (150, rules.target)
    scores = tuple(rules.target - rng.randint(*to_go) for _ in rules.sides)
    bags = tuple(rng.randrange(rules.bag_rule.limit or 1) for _ in rules.sides)
    deck = rng.sample(rules.pack.cards, len(rules.pack.cards))
    if rng.random() < 0.1:
        seats, trumps = len(rules.seats), rules.pack.in_suit(deck, Suit.SPADES)
        places = range(rng.randrange(seats), len(deck), seats)
        for place, trump in zip(places, trumps[: rng.randint(8, 13)], strict=False):
            other = deck.index(trump)
            deck[place], deck[other] = trump, deck[place]
    return Hand.deal(rules, deck, Standing(scores, bags, rng.randint(4, 7)))


def checks(view: View, action: Action) -> Iterator[tuple[str, bool]]:
    """Each fault that a choice could have been, and whether it was."""
    if view.phase is Phase.BID and isinstance(action, int):
        yield "a bid that leaves out sure tricks", action not in numbers_to_say(view)
    if not isinstance(action, Card) or view.phase is not Phase.PLAY:
        return
    if view.progress.tricks_left <= SOLVED_TRICKS:
        beaten = all(is_beaten(view, action, count) for count in DEALS)
        yield "beaten on every deal, in the last four tricks", beaten
    if view.progress.trick:
        yield from trick_checks(view, action)


def is_beaten(view: View, card: Card, count: int) -> bool:
    """Whether another card gains more than bags on each of so many deals, and loses no chances."""
    position = Position(load_network(), view)
    deals = position.sample(count, 2**40, likely=False)
    rivals = [
        one
        for one in position.policy()
        if isinstance(one, Card) and one != position.option_for(card)
    ]

    def least_gain(rival: Card, worth_of_point: float) -> float:
        worths = (position.solve(one, deals, worth_of_point) for one in (rival, card))
        return float(min(map(sub, *worths)))

    return any(least_gain(one, 1) >= MORE_THAN_BAGS and least_gain(one, 0) >= 0 for one in rivals)


def trick_checks(view: View, card: Card) -> Iterator[tuple[str, bool]]:
    """The faults of a card that follows."""
    progress, rules, trick = view.progress, view.rules, view.progress.trick
    assert trick
    legal = {one for one in view.legal_actions if isinstance(one, Card)}
    winners = {
        one for one in legal if rules.pack.beats(one, trick.cards[trick.seats.index(trick.winner)])
    }
    partner, theirs = rules.partner_of(view.seat), rules.side_of(trick.winner)
    is_last, is_choice = len(trick.cards) == len(rules.seats) - 1, winners not in (set(), legal)
    if view.seat in progress.live_nils:
        return
    cuts = trumps_over_partner(view) & unexpected_cards(view)
    if cuts and legal - cuts:
        yield "trumps its partner's sure winner", card in cuts
    if trick.winner in progress.live_nils and is_choice:
        if trick.winner is partner:
            yield "leaves its partner's nil winning", card not in winners
        elif rules.partner_of(trick.winner) in (None, *trick.seats):
            yield "rescues an opposing nil that its partner can no longer cover", card in winners
    elif is_last and is_choice and view.seat not in theirs and progress.trick_sets(theirs):
        kind = "a contract"
        if earns_bonus(rules, progress.contract(theirs)):
            kind = "a 10-for-200"
        elif partner is None and progress.scores[theirs] == max(progress.scores.values()):
            kind = "the leader, without partners"
        yield f"ducks the trick that sets {kind}", card not in winners
    if (
        is_last
        and is_choice
        and view.seat not in theirs
        and progress.trick_sets(rules.side_of(view.seat))
    ):
        beside = ", beside its partner's nil" if partner in progress.live_nils else ""
        yield f"ducks a trick that its own bid cannot spare{beside}", card not in winners
    if is_last and len(winners) > 1 and card in winners:
        cheapest = rules.pack.sort(winners)[-1]
        between = (
            rules.pack.beats(card, one) and rules.pack.beats(one, cheapest) for one in view.unseen
        )
        if progress.needs(rules.side_of(view.seat)) > 0:
            yield "wins dearer than it needs, while short of tricks", any(between)


def main() -> None:
    """Play the hands, and print a line for each kind of fault."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level")
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument(
        "--show", default="\0", help="print the faults that hold this text, as requests"
    )
    arguments = parser.parse_args()
    bot, rng, presets = make_bot(arguments.level), Random(0), list(PRESETS.values())
    chances, faults = Counter[str](), Counter[str]()
    for number in range(arguments.hands):
        hand = dealt_hand(presets[number % len(presets)], rng)
        while seat := hand.progress.turn:
            view, seed = hand.view(seat), rng.getrandbits(31)
            action = bot.choose(view, seed)
            for fault, committed in checks(view, action) if len(view.legal_actions) > 1 else ():
                chances[fault] += 1
                faults[fault] += committed
                if committed and arguments.show in fault:
                    print(fault, action, json.dumps(request_from_view(view, seed)), flush=True)
            hand = hand.act(action)
    for fault in sorted(chances):
        print(f"{faults[fault]:5} of {chances[fault]:6}: {fault}")


if __name__ == "__main__":
    main()
