"""A match on duplicate deals: each round plays one seed with the first player on every side."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random

from joblib import Parallel, cpu_count, delayed

from spades.arena.players import ArenaError, describe_crash, open_player
from spades.arena.results import MatchResult, Tally, share_and_interval
from spades.bots.levels import Bot
from spades.rules.actions import Action, Phase
from spades.rules.errors import SpadesError
from spades.rules.game import Game
from spades.rules.house_rules import CLASSIC, Rules
from spades.rules.seats import Side
from spades.rules.view import View

_BATCHES_PER_JOB = 8
"""More batches move the progress bar more often, but each one starts the players again."""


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
) -> MatchResult:
    """Play `a` on one side against `b` on all the others. Only the timings depend on `jobs`.

    A player is a bot, or any text that `spades arena` takes. One job stays in this process, and
    None uses every core. `on_progress` is told how many more games have finished.
    """
    if games < 1:
        raise ArenaError("A match needs at least one game")
    match = _Match((a, b), rules, games, str(seed), timeout)
    rounds = range(-(-games // len(rules.sides)))
    jobs = min(jobs or cpu_count(), len(rounds))
    if jobs == 1:
        total = match.play(rounds, on_progress)
    else:
        # Most faults show in the first round, and workers stopped as they start print warnings.
        total, rest = match.play(rounds[:1], on_progress), rounds[1:]
        batches = min(jobs * _BATCHES_PER_JOB, len(rest))
        tasks = (delayed(match.play)(rest[first::batches]) for first in range(batches))
        for outcome in Parallel(jobs, return_as="generator_unordered", batch_size=1)(tasks):
            total.add(outcome)
            on_progress(sum(map(len, outcome.wins)))
    share, interval = share_and_interval(total.wins)
    stats = (tally.stats() for tally in total.tallies)
    return MatchResult(round(share, 4), round(interval, 4), games, *stats)


@dataclass
class _Outcome:
    wins: list[list[bool]] = field(default_factory=list)
    """For each round, whether the first player won each game."""
    tallies: tuple[Tally, Tally] = field(default_factory=lambda: (Tally(), Tally()))

    def add(self, other: "_Outcome") -> None:
        self.wins += other.wins
        for own, more in zip(self.tallies, other.tallies, strict=True):
            own.add(more)


@dataclass(frozen=True)
class _Contestant:
    name: str
    bot: Bot
    tally: Tally

    def act(self, game: Game, view: View, seed: int) -> Game:
        try:
            action = self._timed_choice(view, seed)
        except ArenaError as error:
            raise ArenaError(f"{self.name} {error}") from None
        except Exception as error:
            raise ArenaError(f"{self.name} crashed: {describe_crash(error)}") from error
        try:
            return game.act(action)
        except SpadesError as error:
            raise ArenaError(f"{self.name} chose {action!r}, which is illegal: {error}") from None

    def _timed_choice(self, view: View, seed: int) -> Action:
        is_timed = len(view.legal_actions) > 1 and view.phase is not Phase.BLIND
        began = time.perf_counter()
        action = self.bot.choose(view, seed)
        if is_timed:
            self.tally.seconds.append(time.perf_counter() - began)
        return action


@dataclass(frozen=True)
class _Match:
    players: tuple[str | Bot, str | Bot]
    rules: Rules
    games: int
    seed: str
    timeout: float

    def play(
        self, rounds: Sequence[int], on_progress: Callable[[int], None] = lambda games: None
    ) -> _Outcome:
        outcome, sides = _Outcome(), self.rules.sides
        names = [repr(p) if isinstance(p, str) else type(p).__name__ for p in self.players]
        with (
            open_player(self.players[0], self.timeout) as first,
            open_player(self.players[1], self.timeout) as second,
        ):
            a, b = map(_Contestant, names, (first, second), outcome.tallies)
            for number in rounds:
                seatings = sides[: self.games - number * len(sides)]
                outcome.wins.append([self._play_game(number, side, a, b) for side in seatings])
                on_progress(len(seatings))
        for tally in outcome.tallies:
            del tally.seconds[:1]  # The first choice pays for starting up.
        return outcome

    def _play_game(self, number: int, a_side: Side, a: _Contestant, b: _Contestant) -> bool:
        game = Game.new(self.rules, f"arena/{self.seed}/{number}")
        # The bots' seeds leave out the match's seed, so they tell nothing of the deals.
        seeds = Random(number)
        while seat := game.turn:
            game = (a if seat in a_side else b).act(game, game.view(seat), seeds.getrandbits(31))
        for hand in game.hands:
            assert hand.progress.score is not None
            for score in hand.progress.score.sides:
                (a if score.side == a_side else b).tally.add_hand(hand.progress, score)
        return game.winner == a_side
