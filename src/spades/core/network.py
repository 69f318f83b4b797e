"""A weights file, opened for the core."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from ctypes import c_float, c_int8, c_uint64
from functools import cache
from hashlib import sha256
from math import fsum
from pathlib import Path

from spades.core import records
from spades.core.encoding import ImpossibleViewError, action_codes, encode_standing, sides_in_order
from spades.core.library import WORKSPACE_SIZE, Memory, allocate, call
from spades.rules.cards import Card
from spades.rules.errors import SpadesError
from spades.rules.house_rules import Rules
from spades.rules.seats import Side
from spades.rules.standing import Standing

SHIPPED_WEIGHTS = Path(__file__).with_name("network.bin")

_LARGEST_FILE = 1 << 26
_FAULTS = (
    None,
    "it is not a weights file; `spades train` writes one, as network.bin",
    "it is from another version of Spades",
    "it is cut short or damaged",
    "its weights are so large that a sum could overflow",
)


class Network:
    """The policy, the belief about unseen cards and the chance of winning. Threads share it."""

    def __init__(self, weights: bytes) -> None:
        self.weights = allocate(len(weights))
        self.weights.raw = weights
        if fault := _FAULTS[call("check_weights", self.weights, min(len(weights), _LARGEST_FILE))]:
            raise SpadesError(f"The weights cannot be used: {fault}")
        self._idle_workspaces: list[Memory] = []

    @property
    def digest(self) -> str:
        """A short name that differs for any other weights."""
        return sha256(self.weights).hexdigest()[:8]

    @contextmanager
    def workspace(self) -> Iterator[Memory]:
        """Scratch memory that no other thread has. It is kept for the next call."""
        try:
            work = self._idle_workspaces.pop()
        except IndexError:
            work = allocate(WORKSPACE_SIZE)
        try:
            yield work
        finally:
            self._idle_workspaces.append(work)

    def chances(self, rules: Rules, standing: Standing) -> dict[Side, float]:
        """Each side's chance of winning from a score, between equal players."""
        sides, record = _before_the_deal(rules, standing)
        if winner := standing.winner(rules):
            return {side: float(side == winner) for side in rules.sides}
        chances = (c_float * records.CHAIRS)()
        call("chances", self.weights, record, chances)
        return {side: chances[sides.index(side)] for side in rules.sides}

    def chances_after_deal(
        self, rules: Rules, standing: Standing, deck: Sequence[Card], replays: int
    ) -> dict[Side, float]:
        """The chances once the network has played a deal in every seat, each seeing only its own.

        It draws each action by its probability, so the average rests on no single line of play.
        """
        if sorted(deck) != sorted(rules.pack.cards):
            raise ImpossibleViewError
        sides, record = _before_the_deal(rules, standing)
        codes, outcomes = action_codes(rules.pack), (records.Outcome * replays)()
        cards = (c_int8 * records.DECK_SIZE)(*(codes[card] for card in deck))
        with self.workspace() as work:
            call("replay", self.weights, work, record, cards, replays, outcomes)
        return {
            side: fsum(outcome.chances[sides.index(side)] for outcome in outcomes) / replays
            for side in rules.sides
        }

    def take_counts(self) -> tuple[int, int]:
        """The positions run and the multiply-adds done since this was last asked."""
        counts = (c_uint64 * 2)()
        for work in self._idle_workspaces:
            call("take_counts", work, counts)
        return counts[0], counts[1]


def _before_the_deal(rules: Rules, standing: Standing) -> tuple[list[Side], records.Standing]:
    sides = sides_in_order(rules, rules.dealer_of(standing.hands_played + 1))
    return sides, encode_standing(rules, standing, sides)


@cache
def load_network(weights: Path = SHIPPED_WEIGHTS) -> Network:
    """The network in a weights file, read once."""
    with weights.open("rb") as file:
        # `read` reserves all that it is asked for, and a browser never gets that memory back.
        return Network(file.read(min(weights.stat().st_size, _LARGEST_FILE)))
