"""One round of a match: a seed played once with the first player on each side."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from random import Random

from spades.arena.players import legal_choice, name_of, open_player
from spades.arena.results import Tally
from spades.bots.levels import Bot
from spades.rules.actions import Phase
from spades.rules.game import Game
from spades.rules.house_rules import Rules
from spades.rules.records import write_record
from spades.rules.seats import Seat, Side


@dataclass(frozen=True)
class Plan:
    """All that a process needs to play any round of a match."""

    players: tuple[str | Bot, str | Bot]
    partners: tuple[str | Bot | None, str | Bot | None]
    rules: Rules
    games: int
    seed: str
    timeout: float
    with_records: bool


@dataclass
class Round:
    """What a round's games came to."""

    wins: list[bool] = field(default_factory=list)
    """Whether the first player won each game."""
    tallies: tuple[Tally, Tally] = field(default_factory=lambda: (Tally(), Tally()))
    records: dict[str, str] = field(default_factory=dict)
    """Each game's record, by the name of its file."""


class _Contestant:
    def __init__(self, name: str, bot: Bot) -> None:
        self.name, self._bot = name, bot
        self._is_warm = False

    def act(self, game: Game, seat: Seat, seed: int, seconds: list[float]) -> Game:
        view, began = game.view(seat), time.perf_counter()
        action = legal_choice(self.name, self._bot, view, seed)
        taken = time.perf_counter() - began
        if len(view.legal_actions) > 1 and view.phase is not Phase.BLIND:
            if self._is_warm:  # The first choice pays for starting up.
                seconds.append(taken)
            self._is_warm = True
        return game.act(action)


@dataclass(frozen=True)
class Lineup:
    """A match's players and their partners, started and ready to play rounds."""

    plan: Plan
    players: list[_Contestant]
    partners: list[_Contestant | None]

    def play_round(self, number: int) -> Round:
        """Play the round with this number, from 0."""
        outcome, sides = Round(), self.plan.rules.sides
        for a_side in sides[: self.plan.games - number * len(sides)]:
            self._play_game(number, a_side, outcome)
        return outcome

    def _play_game(self, number: int, a_side: Side, outcome: Round) -> None:
        seated: dict[Seat, _Contestant] = {}
        tallies: dict[Seat, Tally] = {}
        for side in self.plan.rules.sides:
            team = int(side != a_side)
            for place, seat in enumerate(map(Seat, side)):
                # A player and a different partner change seats from one round to the next.
                if (partner := self.partners[team]) and place != number % 2:
                    seated[seat] = partner
                else:
                    seated[seat], tallies[seat] = self.players[team], outcome.tallies[team]

        game = Game.new(self.plan.rules, f"arena/{self.plan.seed}/{number}")
        # The bots' seeds leave out the match's seed, so they tell nothing of the deals.
        seeds = Random(number)
        while turn := game.turn:
            seconds = tallies[turn].seconds if turn in tallies else []
            game = seated[turn].act(game, turn, seeds.getrandbits(31), seconds)

        outcome.wins.append(game.winner == a_side)
        for hand in game.hands:
            assert hand.progress.score is not None
            for score in hand.progress.score.sides:
                own = [seat for seat in tallies if seat in score.side]
                tallies[own[0]].add_hand(hand.progress, score, own)
        if self.plan.with_records:
            tags = {"Event": "Arena"} | {seat.label: seated[seat].name for seat in game.rules.seats}
            outcome.records[f"{number + 1:06}-{a_side}.txt"] = write_record(game, tags)


@contextmanager
def open_lineup(plan: Plan) -> Iterator[Lineup]:
    """Start a match's players, and stop them afterwards."""
    with ExitStack() as stack:

        def start(player: str | Bot) -> _Contestant:
            bot = stack.enter_context(open_player(player, plan.timeout))
            return _Contestant(name_of(player), bot)

        players = [start(player) for player in plan.players]
        partners = [None if partner is None else start(partner) for partner in plan.partners]
        yield Lineup(plan, players, partners)
