"""The chance of winning between hands, and how much of each swing came with the deal."""

import numpy as np

from spades.bots.features.observation import observe
from spades.bots.kernel.batch import advance
from spades.bots.kernel.encoding import (
    encode_actions,
    encode_cards,
    encode_standing,
    encode_view,
    side_order,
)
from spades.bots.kernel.state import Floats, States
from spades.bots.network import load_network
from spades.bots.rollouts import play_out
from spades.coach.findings import Luck
from spades.rules.actions import Phase
from spades.rules.game import Game
from spades.rules.hand import Hand
from spades.rules.house_rules import Rules
from spades.rules.scoring import Standing
from spades.rules.seats import Seat, Side

_REPLAYS = 64


def chances_at(rules: Rules, standing: Standing) -> dict[Side, float]:
    """Each side's chance of winning from a score, between equal players."""
    if winner := standing.winner(rules):
        return {side: float(side == winner) for side in rules.sides}
    dealer = rules.dealer_of(standing.hands_played + 1)
    chances, _ = load_network().chances(encode_standing(rules, standing, dealer))
    return _by_side(rules, dealer, chances[0])


def chances_through(game: Game) -> dict[Side, list[float]]:
    """Each side's chance before the first hand, and after each finished one."""
    scores = [hand.progress.score for hand in game.hands]
    standings = [game.hands[0].progress.standing, *(score.standing for score in scores if score)]
    points = [chances_at(game.rules, standing) for standing in standings]
    return {side: [point[side] for point in points] for side in game.rules.sides}


def luck_of(hand: Hand, after: Standing) -> tuple[Luck, ...]:
    """Split each side's swing over a finished hand between its deal and its choices."""
    rules = hand.progress.rules
    start, end = chances_at(rules, hand.progress.standing), chances_at(rules, after)
    dealt = _by_side(rules, hand.progress.dealer, _worth_of_deal(hand.rewound(0)))
    return tuple(
        Luck(
            side=side,
            before=start[side],
            cards=round(dealt[side] - start[side], 4),
            choices=round(end[side] - dealt[side], 4),
            after=end[side],
        )
        for side in rules.sides
    )


def _worth_of_deal(dealt: Hand) -> Floats:
    """The chances after the network plays the true deal in every seat, each seeing only its own.

    It draws each action by its probability, so that the average rests on no single line of play.
    """
    network, rng = load_network(), np.random.default_rng(0)
    states, rows = _encode_deal(dealt).repeat(_REPLAYS), np.arange(_REPLAYS)
    while len(rows):
        seen = observe(states, rows)
        picks = (network.logits(seen) + rng.gumbel(size=seen.actions.shape)).argmax(1)
        rows = advance(states, rows, seen.actions[np.arange(len(rows)), picks])
    chances: Floats = play_out(network, states, rows)[0].mean(0)
    return chances


def _encode_deal(dealt: Hand) -> States:
    progress, pack = dealt.progress, dealt.progress.rules.pack
    state = encode_view(dealt.view(progress.order[0]))
    state["chances"] = load_network().chances(state)[0]
    for chair, seat in enumerate(progress.order):
        state["held"][0, chair] = encode_cards(pack, dealt.cards_of(seat))
    if progress.phase is Phase.DRAW:
        state["stock"][0] = encode_actions(pack, dealt.deck)
    return state


def _by_side(rules: Rules, dealer: Seat, chances: Floats) -> dict[Side, float]:
    order = side_order(rules, dealer)
    return {
        side: round(float(chances[order.index(place)]), 4) for place, side in enumerate(rules.sides)
    }
