"""A match on duplicate deals: its rounds are shared between processes, and counted in order."""

import atexit
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing
from itertools import islice
from pathlib import Path

from loky import ProcessPoolExecutor, cpu_count

from spades.arena.players import ArenaError
from spades.arena.results import MatchResult, Tally, share_and_interval
from spades.arena.rounds import Lineup, Plan, Round, open_lineup
from spades.arena.sequential import SequentialTest
from spades.bots.levels import Bot
from spades.rules.house_rules import CLASSIC, Rules

_ROUNDS_IN_LINE_PER_JOB = 4
"""Enough that one long round leaves no process idle."""


def play_match(
    a: str | Bot,
    b: str | Bot,
    *,
    rules: Rules = CLASSIC,
    games: int = 200,
    seed: int | str = 1,
    jobs: int | None = 1,
    timeout: float = 60,
    on_progress: Callable[[int], None] = lambda games: None,
    a_partner: str | Bot | None = None,
    b_partner: str | Bot | None = None,
    records: str | Path | None = None,
    sprt: tuple[float, float] | None = None,
) -> MatchResult:
    """Play `a` on one side against `b` on all the others. Only the timings depend on `jobs`.

    A player is a bot, or any text that `spades arena` takes, and is its own partner unless given
    another. One job stays in this process, and None uses every core. `on_progress` is told how
    many more games have finished. `records` is a folder to save every game in. With `sprt`, such
    as `(0.5, 0.55)`, the match stops once a test decides which share of the games `a` wins.
    """
    partners = (a_partner, b_partner)
    if partners != (None, None) and len(rules.sides) == len(rules.seats):
        raise ArenaError("Nobody has a partner under these rules")
    plan = Plan((a, b), partners, rules, games, str(seed), timeout, bool(records))
    return play_plan(plan, jobs, on_progress, records, SequentialTest(*sprt) if sprt else None)[0]


def play_plan(
    plan: Plan,
    jobs: int | None,
    on_progress: Callable[[int], None],
    records: str | Path | None,
    test: SequentialTest | None = None,
) -> tuple[MatchResult, list[list[bool]]]:
    """A match's result, and whether the first player won each game of each round."""
    if plan.games < 1:
        raise ArenaError("A match needs at least one game")
    if records:
        Path(records).mkdir(parents=True, exist_ok=True)

    wins, tallies = [], (Tally(), Tally())
    with closing(_play_rounds(plan, jobs or cpu_count())) as rounds:
        for played in rounds:
            wins.append(played.wins)
            for tally, more in zip(tallies, played.tallies, strict=True):
                tally.add(more)
            for name, text in played.records.items():
                Path(records or "", name).write_text(text, encoding="utf-8")
            on_progress(len(played.wins))
            if test:
                test.add(played.wins)
                if test.verdict:
                    break

    share, interval = share_and_interval(wins)
    result = MatchResult(
        round(share, 4),
        round(interval, 4),
        sum(map(len, wins)),
        tallies[0].stats(),
        tallies[1].stats(),
        verdict=test.verdict if test else None,
        llr=round(test.llr, 3) if test else None,
    )
    return result, wins


def _play_rounds(plan: Plan, jobs: int) -> Generator[Round, None, None]:
    numbers = range(-(-plan.games // len(plan.rules.sides)))
    # Most faults show in the first round, and workers stopped as they start print warnings.
    here = numbers if jobs == 1 else numbers[:1]
    with open_lineup(plan) as lineup:
        yield from map(lineup.play_round, here)
    if rest := numbers[len(here) :]:
        yield from _play_in_workers(plan, iter(rest), min(jobs, len(rest)))


def _play_in_workers(plan: Plan, numbers: Iterator[int], jobs: int) -> Iterator[Round]:
    # Unlike the standard library's pool, loky can send a class that a script or a notebook defines.
    pool = ProcessPoolExecutor(jobs, initializer=_Worker.adopt, initargs=[plan])
    futures = (pool.submit(_Worker.play_round, number) for number in numbers)
    in_line = deque(islice(futures, jobs * _ROUNDS_IN_LINE_PER_JOB))
    try:
        while in_line:
            yield in_line[0].result()
            in_line.popleft()
            in_line.extend(islice(futures, 1))
    finally:
        pool.shutdown(kill_workers=bool(in_line))


class _Worker:
    """A worker process, which starts the players once and keeps them for all its rounds."""

    plan: Plan
    lineup: Lineup | None = None

    @classmethod
    def adopt(cls, plan: Plan) -> None:
        cls.plan = plan

    @classmethod
    def play_round(cls, number: int) -> Round:
        if cls.lineup is None:
            stack = ExitStack()
            atexit.register(stack.close)
            cls.lineup = stack.enter_context(open_lineup(cls.plan))
        return cls.lineup.play_round(number)
