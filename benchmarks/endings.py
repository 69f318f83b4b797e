"""Counts a level's errors in hands that may end the game, as fresh rollouts judge them.

uv run python -m benchmarks.endings expert --hands 1000

The level plays every seat, half the time in Classic and otherwise under each preset in turn. Every
bid is judged, and the cards of a side whose bag penalty cost it the game.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from spades import CLASSIC, NIL, PRESETS, Action, Hand, Phase, Rules, Standing, View
from spades.bots import make_bot
from spades.bots.arithmetic import wins_if_made
from spades.bots.protocol import request_from_view
from spades.coach.sampling import gap
from spades.core import Position, load_network
from spades.rules.seats import Side

FIRST_LOOK, SECOND_LOOK = 24, 400
"""The deals on which a rival is picked, and those on which it has to prove itself."""
LEAST_LOSS, ERRORS = 0.03, 2.5
NEAR_BIDS = 3


def last_hand(rules: Rules, rng: Random) -> Hand:
    """A hand in which one side needs 80 points or fewer."""
    to_go = [rng.randint(1, 80), *(rng.randint(1, 200) for _ in rules.sides[1:])]
    scores = tuple(rules.target - points for points in rng.sample(to_go, len(to_go)))
    bags = tuple(rng.randrange(rules.bag_rule.limit or 1) for _ in rules.sides)
    deck = rng.sample(rules.pack.cards, len(rules.pack.cards))
    return Hand.deal(rules, deck, Standing(scores, bags, rng.randint(6, 9)))


def better_than(view: View, action: Action) -> Action | None:
    """An action that wins the game more often, beyond the noise."""
    position = Position(load_network(), view)
    rivals: Sequence[Action] = list(position.policy())
    if isinstance(action, int):
        usual = next(bid for bid in rivals if isinstance(bid, int) and bid != NIL)
        near = (NIL, *range(usual - NEAR_BIDS, usual + NEAR_BIDS + 1))
        rivals = [bid for bid in rivals if bid in near]
    for count in (FIRST_LOOK, SECOND_LOOK):
        deals = position.sample(count, 2**40 + count)
        chosen = position.roll_out(action, deals).chances
        gaps = {one: gap(position.roll_out(one, deals).chances, chosen) for one in rivals}
        ahead = [one for one in rivals if gaps[one].mean > LEAST_LOSS]
        if not (rivals := sorted(ahead, key=lambda one: -gaps[one].mean)[:2]):
            return None
    return next((one for one in rivals if gaps[one].mean > ERRORS * gaps[one].error), None)


def kind_of(view: View, bid: int, better: int) -> str:
    """What is wrong with a bid."""
    if bid == NIL:
        return "a needless nil when ahead" if view.progress.deficit(view.seat) < 0 else "a poor nil"
    if better == NIL:
        return "a nil not tried"
    if wins_if_made(view, better) and not wins_if_made(view, bid):
        return "a bid that cannot win when another can"
    if wins_if_made(view, better) and better < bid:
        return "more than wins the game"
    return "another poor bid"


def bagged_out(hand: Hand) -> Iterator[Side]:
    """The sides that would have won the game by this hand, but for a bag penalty."""
    score, rules = hand.progress.score, hand.progress.rules
    assert score
    for side in score.sides:
        fines = sum(line.points for line in side.lines if line.kind == "penalty")
        scores = tuple(one.total - fines * (one is side) for one in score.sides)
        if replace(score.standing, scores=scores).winner(rules) == side.side != score.winner:
            yield side.side


def main() -> None:
    """Play the hands, and print a line for each kind of error."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level")
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", action="store_true", help="print each error, as a request")
    arguments = parser.parse_args()
    bot, rng, presets = make_bot(arguments.level), Random(arguments.seed), list(PRESETS.values())
    counts = Counter[str]()
    for number in range(arguments.hands):
        hand = last_hand(presets[number // 2 % len(presets)] if number % 2 else CLASSIC, rng)
        choices = []
        while seat := hand.progress.turn:
            view, seed = hand.view(seat), rng.getrandbits(31)
            hand = hand.act(action := bot.choose(view, seed))
            choices += [(view, seed, action)] if view.legal_actions[1:] else []
        bagged = list(bagged_out(hand))
        counts["(games not won for a bag penalty)"] += len(bagged)
        for view, seed, action in choices:
            is_bid = view.phase is Phase.BID and type(action) is int
            if not (
                is_bid or (view.phase is Phase.PLAY and view.rules.side_of(view.seat) in bagged)
            ):
                continue
            counts["(bids judged)" if is_bid else "(cards judged)"] += 1
            if (better := better_than(view, action)) is not None:
                kind = "a card that courts the bag penalty"
                if isinstance(action, int) and isinstance(better, int):
                    kind = kind_of(view, action, better)
                counts[kind] += 1
                if arguments.show:
                    print(
                        kind, action, better, json.dumps(request_from_view(view, seed)), flush=True
                    )
    for kind in sorted(counts):
        print(f"{counts[kind]:5} {kind}")


if __name__ == "__main__":
    main()
