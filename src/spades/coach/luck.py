"""The chance of winning between hands, and how much of each swing came with the deal."""

from spades.coach.findings import Luck
from spades.core import load_network
from spades.rules.game import Game
from spades.rules.hand import Hand
from spades.rules.house_rules import Rules
from spades.rules.seats import Side
from spades.rules.standing import Standing

_REPLAYS = 64


def chances_at(rules: Rules, standing: Standing) -> dict[Side, float]:
    """Each side's chance of winning from a score, between equal players."""
    return _rounded(load_network().chances(rules, standing))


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
    dealt = _rounded(
        load_network().chances_after_deal(rules, hand.progress.standing, hand.deck, _REPLAYS)
    )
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


def _rounded(chances: dict[Side, float]) -> dict[Side, float]:
    return {side: round(chance, 4) for side, chance in chances.items()}
