"""How many games a rating needs, and whether a strong partner inflates it.

uv run python -m benchmarks.ratings games partners
"""

import argparse
import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from random import Random
from statistics import mean

from spades.app.club.ratings.rating import NEWCOMER, SCALE, Rating, after_game, anchors, bot_rating
from spades.app.club.ratings.rating import suggested_opponents as suggest
from spades.arena import play_match
from spades.bots import Level

CHECKPOINTS = (5, 10, 20, 50, 100)


def career(
    partner: Level,
    opponents: Callable[[float], Level],
    chance: Callable[[Level], float],
    dice: Random,
) -> Iterator[Rating]:
    """A newcomer's rating after each game. `chance` is their true chance against a level."""
    rating = NEWCOMER
    while True:
        level = opponents(rating.mu)
        others = [bot_rating(partner), bot_rating(level), bot_rating(level)]
        rating = after_game(rating, others, won=dice.random() < chance(level))
        yield rating


def modelled_career(truth: float, partner: Level, dice: Random) -> list[Rating]:
    """Someone who wins as often as the model says, and takes the suggested opponents."""

    def chance(level: Level) -> float:
        return 1 / (1 + math.exp((2 * anchors()[level] - truth - anchors()[partner]) / SCALE))

    ratings = career(partner, partial(suggest, partner=partner), chance, dice)
    return list(islice(ratings, CHECKPOINTS[-1]))


def games(arguments: argparse.Namespace) -> None:
    """Players spread evenly from Beginner to Expert, each with every partner."""
    low, high = anchors()[Level.BEGINNER], anchors()[Level.EXPERT]
    truths = [low + (high - low) * (n + 0.5) / arguments.players for n in range(arguments.players)]
    dice, everyone = Random(1), []
    for partner in Level:
        careers = [(truth, modelled_career(truth, partner, dice)) for truth in truths]
        everyone += careers
        bias = mean(ratings[-1].mu - truth for truth, ratings in careers)
        print(f"{partner} partner: off by {bias:+.0f} on average after {CHECKPOINTS[-1]} games")
    for count in CHECKPOINTS:
        errors = [
            (ratings[count - 1], ratings[count - 1].mu - truth) for truth, ratings in everyone
        ]
        print(
            f"{count:>3} games: typical error {math.sqrt(mean(e * e for _, e in errors)):.0f},"
            f" doubt shown ± {mean(2 * rating.sigma for rating, _ in errors):.0f},"
            f" truth within it {mean(abs(e) <= 2 * rating.sigma for rating, e in errors):.0%},"
            f" settled {mean(rating.is_settled for rating, _ in errors):.0%}"
        )


def partners(arguments: argparse.Namespace) -> None:
    """A bot stands for the player. Its chances with each partner come from real games."""
    for player in arguments.levels:
        for partner in arguments.partners:
            against = suggest(anchors()[player], partner)
            result = play_match(
                player, against, a_partner=partner, games=arguments.games, jobs=arguments.jobs
            )
            low, rating, high = (
                rating_from(partner, against, result.a_wins + sign * result.ci95)
                for sign in (-1, 0, 1)
            )
            print(
                f"{player} ({anchors()[player]}) with {partner} against {against}:"
                f" wins {result.a_wins:.0%}, rated {rating:.0f} ({low:.0f} to {high:.0f})",
                flush=True,
            )


def rating_from(partner: Level, against: Level, wins: float) -> float:
    """The mean rating after 100 games of those who win this share of them."""
    dice = Random(1)
    careers = (career(partner, lambda _: against, lambda _: wins, dice) for _ in range(100))
    return mean(next(islice(ratings, 99, None)).mu for ratings in careers)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (games, partners)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=parts)
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--levels", nargs="+", type=Level, default=list(Level)[1:3])
    parser.add_argument("--partners", nargs="+", type=Level, default=list(Level)[:-1])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=1)
    chosen = parser.parse_args()
    for name in chosen.parts:
        parts[name](chosen)
