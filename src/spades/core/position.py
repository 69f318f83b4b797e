"""A seat's view in the core's hands: the network's choice, sampled deals and rollouts."""

from collections.abc import Sequence
from ctypes import c_char, c_float, c_uint8, c_uint64, sizeof
from dataclasses import dataclass
from functools import cached_property

from spades.core import records
from spades.core.encoding import (
    ImpossibleViewError,
    action_codes,
    actions_by_code,
    decode_cards,
    encode_view,
    sides_in_order,
)
from spades.core.library import HAND_SIZE, POSITION_SIZE, Memory, call
from spades.core.network import Network
from spades.rules.actions import Action
from spades.rules.cards import Card
from spades.rules.errors import IllegalActionError, SpadesError
from spades.rules.seats import Seat, Side
from spades.rules.view import View

SOLVED_TRICKS = 4
"""`Position.solve` reaches this far from the end of a hand."""
MOST_DEALS = 100_000


@dataclass(frozen=True)
class Deals:
    """Ways in which the unseen cards may lie."""

    view: View
    count: int
    memory: Memory

    def __len__(self) -> int:
        return self.count

    def split(self, size: int) -> list["Deals"]:
        """The same deals, so many at a time. `size` must divide their count."""
        part = c_char * (size * HAND_SIZE)
        starts = range(0, self.count * HAND_SIZE, size * HAND_SIZE)
        return [Deals(self.view, size, part.from_buffer(self.memory, start)) for start in starts]


@dataclass(frozen=True)
class Outcome:
    """How one rollout ended. A hand that was thrown in has no contracts and no nils."""

    tricks: dict[Seat, int]
    nils: tuple[Seat, ...]
    """Who bid nil. One was made if its seat has no tricks."""
    contracts: dict[Side, int]
    made: dict[Side, bool]
    new_bags: dict[Side, int]
    penalties: dict[Side, int]
    scored: dict[Side, int]
    winner: Side | None
    """The side that has won the game by this hand."""


@dataclass(frozen=True)
class Example:
    """One rollout in full: the cards held before the action, and every action after it."""

    hands: dict[Seat, tuple[Card, ...]]
    actions: tuple[Action, ...]


class Rollouts:
    """How one action fared on each of some deals, for the seat that took it."""

    def __init__(
        self, outcomes: Memory, seats: Sequence[Seat], sides: Sequence[Side], chair: int
    ) -> None:
        self._records, self._seats, self._sides, self._chair = outcomes, seats, sides, chair
        floats, step = memoryview(outcomes).cast("B").cast("f"), sizeof(records.Outcome) // 4
        side = chair % len(sides)
        self.chances: list[float] = list(floats[side::step])
        """Its side's chance of winning the game."""
        self.points: list[float] = list(floats[records.CHAIRS + side :: step])
        """Its side's points less the others' average, with bags at their likely cost."""

    @cached_property
    def tricks(self) -> list[int]:
        """The seat's own tricks."""
        return [record.won[self._chair] for record in self._records]

    @cached_property
    def outcomes(self) -> list[Outcome]:
        """What happened."""
        seats, sides = self._seats, self._sides
        return [
            Outcome(
                tricks=dict(zip(seats, record.won, strict=False)),
                nils=tuple(seat for seat, nil in zip(seats, record.on_nil, strict=False) if nil),
                contracts=dict(zip(sides, record.contracts, strict=False)),
                made=dict(zip(sides, map(bool, record.made), strict=False)),
                new_bags=dict(zip(sides, record.new_bags, strict=False)),
                penalties=dict(zip(sides, record.penalties, strict=False)),
                scored=dict(zip(sides, record.scored, strict=False)),
                winner=None if record.winner == records.NOBODY else sides[record.winner],
            )
            for record in self._records
        ]


class Position:
    """The view of a seat on turn. If it gives an estimate, a number means so many tricks."""

    def __init__(self, network: Network, view: View) -> None:
        if view.progress.turn != view.seat:
            raise IllegalActionError("It is not your turn")
        self.view, self.network, self._pack = view, network, view.rules.pack
        self._seats = view.progress.order
        self._sides = sides_in_order(view.rules, view.progress.dealer)
        self.memory = (c_char * POSITION_SIZE)()
        if not call("read_view", network.weights, encode_view(view, self._sides), self.memory):
            raise ImpossibleViewError

    @cached_property
    def _options(self) -> list[tuple[Action, int, float]]:
        actions = (c_uint8 * records.MOST_OPTIONS)()
        runs, logs = (c_uint64 * records.MOST_OPTIONS)(), (c_float * records.MOST_OPTIONS)()
        count = self._call("policy", self.memory, actions, runs, logs)
        by_code = actions_by_code(self._pack)
        options = [(by_code[actions[i]], runs[i], logs[i]) for i in range(count)]
        return sorted(options, key=lambda option: -option[2])

    def policy(self) -> dict[Action, float]:
        """The log of the network's probability for each distinct action, likeliest first.

        It leaves out a blind bid, a throw-in, and a team's contract that is no more than the
        partner's estimate. Any legal action can be rolled out.
        """
        return {action: log for action, _, log in self._options}

    def option_for(self, action: Action) -> Action:
        """The action in `policy` that does the same work. Cards that touch share one."""
        code = action_codes(self._pack)[action]
        return next((option for option, run, _ in self._options if run >> code & 1), action)

    def sample(self, count: int, seed: int, *, likely: bool = True) -> Deals:
        """Deals that fit the view. `likely` ones also explain the others' bids and cards."""
        if not 0 < count <= MOST_DEALS:
            raise SpadesError(f"A sample has from 1 to {MOST_DEALS:,} deals")
        deals = Deals(self.view, count, (c_char * (count * HAND_SIZE))())
        self._call("sample", self.memory, (c_uint64 * 1)(seed % 2**64), likely, count, deals.memory)
        return deals

    def roll_out(self, action: Action, deals: Deals) -> Rollouts:
        """Play an action out with the network in every seat, each seeing only its own cards.

        Try rivals on the same deals, so that luck cancels between them.
        """
        outcomes = (records.Outcome * deals.count)()
        self._try("roll_out", deals, deals.count, action, outcomes)
        return Rollouts(outcomes, self._seats, self._sides, self._seats.index(self.view.seat))

    def solve(self, card: Card, deals: Deals, worth_of_point: float) -> list[float]:
        """What a card is sure of on each deal, were all the cards in view.

        That is the chance of winning the game, plus so much for each point.
        """
        worths = (c_float * deals.count)()
        self._try("solve", deals, deals.count, card, (c_float * 1)(worth_of_point), worths)
        return list(worths)

    def example(self, action: Action, deals: Deals, index: int) -> Example:
        """The rollout of an action on one of the deals."""
        if not 0 <= index < deals.count:
            raise SpadesError(f"These deals are numbered from 0 to {deals.count - 1}")
        record, by_code = records.Example(), actions_by_code(self._pack)
        self._try("example", deals, index, action, record)
        hands = zip(self._seats, record.held, strict=False)
        return Example(
            {seat: decode_cards(self._pack, mask) for seat, mask in hands},
            tuple(by_code[code] for code in record.actions[: record.count]),
        )

    def _call(self, name: str, *arguments: int | Memory | records.Example) -> int:
        with self.network.workspace() as work:
            return call(name, self.network.weights, work, *arguments)

    def _try(
        self,
        name: str,
        deals: Deals,
        number: int,
        action: Action,
        *rest: int | Memory | records.Example,
    ) -> None:
        if deals.view != self.view:
            raise SpadesError("These deals were sampled for another position")
        code = action_codes(self._pack).get(action)
        if code is None or not self._call(name, deals.memory, number, code, *rest):
            raise IllegalActionError(f"{action} cannot be tried in this position")
