"""Duplicate: every table plays the same boards, and a side meets only those who held its cards."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from spades.app.rules.schema import StoredRules
from spades.app.tables.table import Setup
from spades.bots.levels import Level, make_bot
from spades.coach.daily import fixed_seed
from spades.coach.slices import Slices
from spades.rules.dealing import seed_hash
from spades.rules.game import Game
from spades.rules.house_rules import CLASSIC, Rules
from spades.rules.seats import Seat, Side

BOT_TABLE = ""
"""Stands for a table's code in the results of the table that bots play."""


@dataclass(frozen=True)
class Event:
    """A set of boards, open to any number of tables until it closes."""

    code: str
    title: str
    rules: StoredRules
    level: Level
    """Of every bot at every table, so that all meet the same conditions."""
    boards: int
    seed: str
    closes_at: float
    closed: bool = False
    """Once it is set, no result counts, whatever any server's clock says."""

    @property
    def setup(self) -> Setup:
        """The setup of each of its tables."""
        return Setup(self.rules, self.level, self.level, fixed_bots=True)

    @property
    def board_seeds(self) -> tuple[str, ...]:
        """A seed for each board. One that is known says nothing of the others."""
        return tuple(seed_hash(f"{self.seed}/board/{n}") for n in range(1, self.boards + 1))

    def seat_on(self, board: int, first_seat: Seat) -> Seat:
        """Where someone sits for a board. Everyone moves on a seat, as the deal would."""
        return self.rules.seat_after(first_seat, board - 1)

    def side_on(self, board: int, first_side: Side) -> Side:
        """The side, on a board, of those who began as `first_side`."""
        return self.rules.side_of(self.seat_on(board, Seat(first_side[0])))


def board_rules(rules: Rules) -> Rules:
    """Rules without what belongs to a whole game. Every board is a first hand, and has bids."""
    return replace(
        rules,
        target=CLASSIC.target,
        floor=CLASSIC.floor,
        hand_limit=CLASSIC.hand_limit,
        first_hand_bids_itself=False,
    )


def play_board(rules: Rules, seed: str, level: Level) -> Slices[Game]:
    """A board as four bots play it."""
    game, bot = Game.new(rules, seed), make_bot(level)
    while game.turn and len(game.hands) == 1:
        yield 0
        view = game.view(game.turn)
        game = game.act(bot.choose(view, fixed_seed(view)))
    return game


def margin(points: Mapping[Side, int], side: Side) -> float:
    """A side's points less the mean of the others' at its table, so that a set counts too."""
    others = [points[other] for other in points if other != side]
    return points[side] - sum(others) / len(others)


def matchpoints(results: Sequence[Mapping[Side, int]], side: Side) -> list[float]:
    """For each table, the share of the others that this side outscored. A tie counts half."""
    margins = [margin(points, side) for points in results]
    if len(margins) == 1:
        return [0.5]
    ordered = sorted(margins)
    halves = (bisect_left(ordered, own) + bisect_right(ordered, own) - 1 for own in margins)
    return [count / 2 / (len(margins) - 1) for count in halves]
