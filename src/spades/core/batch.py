"""Many hands at once, with every card known, as NumPy arrays. Only training and tests use it."""

from collections.abc import Iterable, Sequence
from ctypes import c_char
from typing import Any, NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

from spades.core import records
from spades.core.encoding import ACTION_CODES, encode_standing, sides_in_order
from spades.core.library import HAND_SIZE, Memory, call
from spades.core.network import Network
from spades.core.position import Position
from spades.core.records import MOST_OPTIONS as MOST_OPTIONS
from spades.rules.house_rules import Rules
from spades.rules.standing import Standing

Floats: TypeAlias = NDArray[np.float32]
Ints: TypeAlias = NDArray[np.integer[Any]]
Flags: TypeAlias = NDArray[np.bool_]
Fields: TypeAlias = NDArray[Any]

# As in c/features/features.h, c/network/layer.h and c/batch.h.
TABLE_FEATURES, SUIT_FEATURES, OPTION_FEATURES = 192, 64, 48
UNSEEN_FEATURES, OPEN_SUIT_FEATURES, STANDING_FEATURES = 32, 80, 72
LED_FEATURE = 0
ACTIVATION_BITS, WEIGHT_BITS = 8, 11
NO_ACTION = 255

_HAND = np.dtype((np.void, HAND_SIZE))


class Observation(NamedTuple):
    """What the chairs on turn see. Their options lie end to end, since most have few."""

    table: Floats
    suits: Floats
    options: Floats
    suit_rows: Ints
    """For each option, `4 * hand + suit`."""
    cells: Ints
    """For each option, its place in `Hands.options` flattened."""
    calls: Ints
    """For each option, the output of the `calls` layer that scores it, or -1 for a card."""


class Unseen(NamedTuple):
    """The unseen cards, one to a row. A slot is 1 left, 2 across, 3 right, or 0 for elsewhere."""

    features: Floats
    possible: Flags
    """The slots that could hold the card."""
    suit_rows: Ints
    true_slots: Ints


class Hands:
    """Hands in progress. Actions are the codes of `spades.core.encoding`, and must be legal."""

    def __init__(self, memory: NDArray[np.void]) -> None:
        self._memory = memory

    @classmethod
    def before_deals(cls, games: Sequence[tuple[Rules, Standing]]) -> Self:
        """Games that wait for their next deal."""
        hands = cls(np.zeros(len(games), _HAND))
        for row, (rules, standing) in enumerate(games):
            sides = sides_in_order(rules, rules.dealer_of(standing.hands_played + 1))
            record = encode_standing(rules, standing, sides)
            call("start_game", record, memory_of(hands._memory[row : row + 1]))
        return hands

    @classmethod
    def seen_from(cls, positions: Sequence[Position]) -> Self:
        """Hands in which only the chair on turn holds cards."""
        hands = cls(np.zeros(len(positions), _HAND))
        for row, position in enumerate(positions):
            call("known_hand", position.memory, memory_of(hands._memory[row : row + 1]))
        return hands

    @classmethod
    def join(cls, parts: Iterable["Hands"]) -> Self:
        """Several batches as one."""
        return cls(np.concatenate([part._memory for part in parts]))

    def __len__(self) -> int:
        return len(self._memory)

    def __getitem__(self, rows: Ints | Flags) -> "Hands":
        return Hands(self._memory[rows])

    def __setitem__(self, rows: Ints | Flags, hands: "Hands") -> None:
        self._memory[rows] = hands._memory

    def summary(self) -> Fields:
        """The fields of `records.Summary`."""
        return self._read("summarise", records.Summary)

    def legal(self) -> Flags:
        """A flag for each action."""
        return self._read("legal", np.bool_, ACTION_CODES)

    def options(self) -> Ints:
        """The actions that the network chooses from, padded with `NO_ACTION`."""
        return self._read("options", np.uint8, MOST_OPTIONS)

    def deal(self, network: Network, decks: Ints) -> None:
        """Deal from shuffles of 0 to 51, which are places in `Deck.cards`."""
        call("deal", network.weights, *self._all, memory_of(decks.astype(np.int8)))

    def act(self, actions: Ints, *, then_forced: bool = True) -> None:
        """Take an action in each hand, and go on to its next real choice."""
        call("act", *self._all, memory_of(actions.astype(np.uint8)), then_forced)

    def close(self, network: Network) -> Fields:
        """Score finished hands, and move the deal on. Gives the fields of `records.Outcome`."""
        outcomes = np.zeros(len(self), records.Outcome)
        call("close", network.weights, *self._all, memory_of(outcomes))
        return outcomes

    def logits(self, network: Network) -> Floats:
        """The integer network's logit for each of `options`."""
        logits = np.empty((len(self), MOST_OPTIONS), np.float32)
        with network.workspace() as work:
            call("logits", network.weights, work, *self._all, memory_of(logits))
        return logits

    def observe(self) -> Observation:
        """All that the policy reads."""
        cells = np.flatnonzero(self.options() != NO_ACTION)
        features = np.empty((len(cells), OPTION_FEATURES), np.int16)
        suits, calls = np.empty(len(cells), np.int8), np.empty(len(cells), np.int8)
        call("read_options", *self._all, *_memories(features, suits, calls))
        suit_rows = 4 * (cells // MOST_OPTIONS) + suits
        return Observation(*self.table(), _floats(features), suit_rows, cells, calls.astype(int))

    def table(self, *, open_hands: bool = False) -> tuple[Floats, Floats]:
        """The features of the table and of each suit. With `open_hands`, the critic's."""
        table = np.empty((len(self), TABLE_FEATURES), np.int16)
        suits = np.empty(
            (len(self), 4, OPEN_SUIT_FEATURES if open_hands else SUIT_FEATURES), np.int16
        )
        call("read_table", *self._all, open_hands, memory_of(table), memory_of(suits))
        return _floats(table), _floats(suits)

    def unseen(self) -> Unseen:
        """The cards that the chairs on turn cannot see."""
        room = len(self) * records.DECK_SIZE
        features, possible = np.empty((room, UNSEEN_FEATURES), np.int16), np.empty((room, 4), bool)
        cards, rows, slots = (
            np.empty(room, np.int8),
            np.empty(room, np.int32),
            np.empty(room, np.int8),
        )
        count = call("read_unseen", *self._all, *_memories(features, cards, rows, possible, slots))
        suit_rows = 4 * rows[:count].astype(int) + cards[:count] // 16
        return Unseen(
            _floats(features[:count]), possible[:count], suit_rows, slots[:count].astype(int)
        )

    def standings(self) -> Floats:
        """Each side's standing before a deal. A side that is not there has zeros."""
        return self._read("read_standings", np.float32, records.CHAIRS, STANDING_FEATURES)

    @property
    def _all(self) -> tuple[Memory, int]:
        return memory_of(self._memory), len(self)

    def _read(self, name: str, kind: DTypeLike, *shape: int) -> NDArray[Any]:
        out = np.zeros((len(self), *shape), kind)
        call(name, *self._all, memory_of(out))
        return out


def play_randomly(rules: Rules, count: int) -> int:
    """Deal, bid, play and score hands at random. Returns the first side's average score."""
    opening = encode_standing(rules, Standing.opening(rules), list(rules.sides))
    return call("play_randomly", opening, count)


def memory_of(array: NDArray[Any]) -> Memory:
    """An array as the core takes it."""
    return (c_char * array.nbytes).from_buffer(array.view(np.uint8).data)


def _memories(*arrays: NDArray[Any]) -> list[Memory]:
    return [memory_of(array) for array in arrays]


def _floats(features: NDArray[np.int16]) -> Floats:
    return np.multiply(features, 1 / (1 << ACTIVATION_BITS), dtype=np.float32)
