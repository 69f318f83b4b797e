"""Which of two players does better in one seat, when each plays the same hands from the same score.

uv run python -m benchmarks.paired_hands expert advanced --others casual --hands 3000

Players are named as in `spades arena`. A hand is valued by the network's chance of winning after
it, and by points. Hands that both play alike cancel, so this needs far less time than whole games.
"""

import argparse
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import islice
from random import Random

from benchmarks.intervals import mean_and_interval
from spades import CLASSIC, Action, Hand, Seat, Standing
from spades.arena.players import open_player
from spades.bots import Bot
from spades.core import load_network

TIMEOUT = 60


def choice(hand: Hand, seat: Seat, player: Bot, others: Bot, seed: int) -> Action:
    """The next action, with `player` in the seat."""
    assert hand.progress.turn
    view = hand.view(hand.progress.turn)
    if len(view.legal_actions) == 1:
        return view.legal_actions[0]
    return (player if view.seat is seat else others).choose(view, seed + len(hand.actions))


def play_twice(hand: Hand, seat: Seat, players: list[Bot], others: Bot, seed: int) -> list[Hand]:
    """The hand as each player ends it. It is played once for as long as they agree."""
    lines = [hand, hand]
    while lines[0].progress.turn and lines[0] == lines[1]:
        asked = players if lines[0].progress.turn is seat else players[:1]
        lines = [lines[0].act(choice(lines[0], seat, one, others, seed)) for one in asked]
        lines = [lines[0], lines[-1]]
    for place, player in enumerate(players):
        while lines[place].progress.turn:
            lines[place] = lines[place].act(choice(lines[place], seat, player, others, seed))
    return lines


def worth(hand: Hand, seat: Seat) -> tuple[float, int]:
    """The seat's chance of winning after a hand, in percent, and the lead that the hand gave."""
    score, side = hand.progress.score, CLASSIC.side_of(seat)
    assert score
    lead = sum(one.points if one.side == side else -one.points for one in score.sides)
    return 100 * load_network().chances(CLASSIC, score.standing)[side], lead


def gains(players: list[Bot], others: Bot, rng: Random) -> Iterator[tuple[float, int]]:
    """What the first gains in each hand. The games go on from the first player's results."""
    standing = Standing.opening(CLASSIC)
    while True:
        hand = Hand.deal(CLASSIC, rng.sample(CLASSIC.pack.cards, 52), standing)
        seat = rng.choice(CLASSIC.seats)
        first, second = play_twice(hand, seat, players, others, rng.getrandbits(30))
        (chance, lead), (other_chance, other_lead) = worth(first, seat), worth(second, seat)
        yield chance - other_chance, lead - other_lead
        score = first.progress.score
        assert score
        standing = Standing.opening(CLASSIC) if score.winner else score.standing


def report(players: list[Bot], others: Bot, hands: int, seed: int) -> None:
    """Print the first player's gain."""
    chances, points = zip(*islice(gains(players, others, Random(seed)), hands), strict=True)
    print(
        f"In {hands:,} hands, of which {sum(map(bool, points)):,} ended differently, a hand gains"
    )
    print("{:+.2f}% ± {:.2f} of winning chance".format(*mean_and_interval(chances)), end=", and ")
    print("{:+.1f} ± {:.1f} points".format(*mean_and_interval(points)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs=2)
    parser.add_argument("--others", default="advanced", help="the partner and the opponents")
    parser.add_argument("--hands", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    with ExitStack() as stack:
        names = (*given.players, given.others)
        *bots, rest = (stack.enter_context(open_player(name, TIMEOUT)) for name in names)
        report(bots, rest, given.hands, given.seed)
