"""How quick and how fair the review is: `python -m benchmarks.review`."""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

from sqlalchemy import insert, select

from spades import CLASSIC, Game, Hand, Seat
from spades.app.base.store.sqlite import open_sqlite
from spades.app.base.store.store import Store
from spades.app.history.queries import list_lines
from spades.app.history.reviews import save_review
from spades.app.history.schema import history, reviews
from spades.app.history.statistics import statistics_of
from spades.app.tables.games import add_match
from spades.app.tables.kinds import ORDINARY
from spades.app.tables.schema import games
from spades.app.tables.table import Match, Participant
from spades.bots import Level, make_bot
from spades.coach.evaluation import Evaluation
from spades.coach.findings import MISTAKES, Rating
from spades.coach.played_hands import choices_of
from spades.coach.review import review_hand

TIMED_HANDS = 20
STORED_GAMES = 5000


def played_hands(count: int) -> Iterator[Hand]:
    """Hands from Classic games in which each hand has a level drawn for every seat."""
    rng, game = Random(0), Game.new(seed="review 0")
    for number in range(1, count + 1):
        bots = {seat: make_bot(rng.choice(list(Level)), deals=0) for seat in Seat}
        index = len(game.hands) - 1
        while seat := game.hands[index].progress.turn:
            game = game.act(bots[seat].choose(game.view(seat), rng.getrandbits(31)))
        yield game.hands[index]
        if game.winner or len(game.hands) > 6:
            game = Game.new(seed=f"review {number}")


def time_reviews(hands: list[Hand]) -> None:
    """The processor time for one seat's review of a hand."""
    seconds = [seconds_of(lambda: review_hand(hand, Seat.SOUTH)) for hand in hands]  # noqa: B023
    print(f"Review of a hand: mean {statistics.mean(seconds):.2f} s, most {max(seconds):.2f} s")


def compare_levels(hands: list[Hand]) -> None:
    """Put every level in the same positions, so that luck cancels between them.

    The review draws its own deals, which are not those on which Expert chose.
    """
    rng, bots = Random(1), {level: make_bot(level) for level in Level}
    ratings: dict[Level, list[Rating]] = {level: [] for level in Level}
    for hand in hands:
        for _, view, _ in choices_of(hand, Seat.SOUTH):
            actions = [bot.choose(view, rng.getrandbits(31)) for bot in bots.values()]
            evaluation = Evaluation(view, also=actions)
            for level, action in zip(Level, actions, strict=True):
                ratings[level].append(evaluation.rate(action))
    print(f"\n{len(ratings[Level.EXPERT])} choices in {len(hands)} hands\n")
    print("| Level | Mean loss for each choice | More than the next level | Called mistakes |")
    print("|---|---|---|---|")
    losses = [[rating.loss for rating in ratings[level]] for level in Level]
    for place, level in enumerate(Level):
        ours, mistakes = losses[place], [rating.verdict in MISTAKES for rating in ratings[level]]
        above = [
            interval([a - b for a, b in zip(ours, n, strict=True)]) for n in losses[place + 1 :]
        ]
        share = f"{statistics.mean(mistakes):.1%}"
        print(f"| {level.title()} | {interval(ours)} | {above[0] if above else ''} | {share} |")


def interval(values: list[float]) -> str:
    """A mean, with its 95% interval."""
    error = statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.mean(values):.3%} ± {196 * error:.3f}"


def time_statistics() -> None:
    """Statistics and the first page of history, over copies of one reviewed game."""
    game, bot = Game.new(CLASSIC, "statistics"), make_bot(Level.INTERMEDIATE)
    while game.turn:
        game = game.act(bot.choose(game.view(game.turn), 0))
    levels, people = dict.fromkeys(Seat, Level.CASUAL), (Participant("ann", "Ann", Seat.SOUTH),)
    review = review_hand(game.hands[0], Seat.SOUTH)
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Store(open_sqlite(Path(folder)))) as store,
    ):
        with store.transaction() as connection:
            add_match(connection, Match("0", 1, game, levels, people, 0, 1), ORDINARY, None)
            for number in (1, 2):
                save_review(connection, "0", replace(review, number=number))
            for table, key in ((games, "id"), (history, "game_id"), (reviews, "game_id")):
                rows = connection.execute(select(table)).mappings().all()
                copies = [{**row, key: str(n)} for n in range(1, STORED_GAMES) for row in rows]
                connection.execute(insert(table), copies)
        with store.transaction("read") as connection:
            totals = seconds_of(lambda: statistics_of(connection, "ann"))
            page = seconds_of(lambda: list_lines(connection, "ann", 0, 50))
            count = statistics_of(connection, "ann").totals.overall.games
    print(f"At {count:,} games: statistics {1000 * totals:.0f} ms, history {1000 * page:.0f} ms")


def seconds_of(work: Callable[[], object]) -> float:
    """Processor time, which other programs on the machine disturb least."""
    start = time.process_time()
    work()
    return time.process_time() - start


def main() -> None:
    """Print the figures that docs/figures.md quotes."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=150, help="hands on which to compare levels")
    count = parser.parse_args().hands
    hands = list(played_hands(count))
    time_reviews(hands[:TIMED_HANDS])
    time_statistics()
    compare_levels(hands)


if __name__ == "__main__":
    main()
