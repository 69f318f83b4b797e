"""The chance of winning between hands, and how much of each swing came with the deal."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from spades.coach.findings import Luck
from spades.core import load_network
from spades.core.encoding import sides_in_order
from spades.rules.game import Game
from spades.rules.hand import Hand
from spades.rules.house_rules import Rules
from spades.rules.seats import Seat, Side
from spades.rules.standing import Standing

_REPLAYS = 64


def chances_at(rules: Rules, standing: Standing, dealer: Seat | None = None) -> dict[Side, float]:
    """Each side's chance of winning from a score, between equal players."""
    return _turned(load_network().chances, rules, standing, dealer)


def chances_through(game: Game) -> dict[Side, list[float]]:
    """Each side's chance before the first hand, and after each finished one."""
    rules, courses = game.rules, [hand.progress for hand in game.hands]
    points = [chances_at(rules, courses[0].standing, courses[0].dealer)]
    points += [
        chances_at(rules, one.score.standing, rules.seat_after(one.dealer))
        for one in courses
        if one.score
    ]
    return {side: [point[side] for point in points] for side in rules.sides}


def luck_of(hand: Hand, after: Standing) -> tuple[Luck, ...]:
    """Split each side's swing over a finished hand between its deal and its choices."""
    rules, before, dealer = hand.progress.rules, hand.progress.standing, hand.progress.dealer
    start = chances_at(rules, before, dealer)
    end = chances_at(rules, after, rules.seat_after(dealer))
    with_deal = partial(load_network().chances_after_deal, deck=hand.deck, replays=_REPLAYS)
    dealt = _turned(with_deal, rules, before, dealer)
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


def _turned(
    chances: Callable[[Rules, Standing], dict[Side, float]],
    rules: Rules,
    standing: Standing,
    dealer: Seat | None,
) -> dict[Side, float]:
    """The network knows the dealer by the hand's number, so the table is turned to suit it."""
    if winner := standing.winner(rules):
        return {side: float(side == winner) for side in rules.sides}
    usual = rules.dealer_of(standing.hands_played + 1)
    real = dict(zip(*(sides_in_order(rules, one) for one in (usual, dealer or usual)), strict=True))
    places = [rules.sides.index(real[side]) for side in rules.sides]
    scores, bags, sets = (
        tuple(numbers[place] for place in places) if numbers else ()
        for numbers in (standing.scores, standing.bags, standing.sets)
    )
    found = chances(rules, replace(standing, scores=scores, bags=bags, sets=sets))
    turned = {real[side]: chance for side, chance in found.items()}
    return {side: round(turned[side], 4) for side in rules.sides}
