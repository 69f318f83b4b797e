"""Whole games side by side, as NumPy arrays. `spades.env.BatchEnv` is their public face."""

from collections.abc import Sequence
from ctypes import c_char, c_int8

import numpy as np
from numpy.typing import NDArray

from spades.core import records
from spades.core.batch import NO_ACTION, Fields, memory_of
from spades.core.encoding import action_codes, actions_by_code, encode_standing
from spades.core.library import call
from spades.rules.actions import Action
from spades.rules.errors import IllegalActionError
from spades.rules.house_rules import Rules
from spades.rules.standing import Standing

_STEP = np.dtype(records.GameStep)


class Games:
    """A game for each seed, each followed by another. An action is its place in `actions`."""

    def __init__(self, rules: Rules, actions: Sequence[Action], seeds: NDArray[np.uint64]) -> None:
        self._pack, self._actions, self._count = rules.pack, actions, len(seeds)
        opening = encode_standing(rules, Standing.opening(rules), list(rules.sides))
        first_player = rules.seats.index(rules.seat_after(rules.dealer_of(1)))
        self._setup, codes = records.GameSetup(opening, first_player), action_codes(rules.pack)
        self._setup.codes[:] = [codes.get(action, NO_ACTION) for action in actions]
        for action, code in codes.items():
            self._setup.numbers[code] = actions.index(action)
        self._memory = (c_char * (self._count * call("game_size")))()
        call("begin_games", self._setup, self._memory, self._count, memory_of(seeds))

    def step(self, actions: NDArray[np.int64]) -> Fields:
        """Take an action in each game, or none if one is illegal. Gives `records.GameStep`s."""
        steps, count = np.empty(self._count, _STEP), self._count
        arrays = memory_of(actions), memory_of(steps)
        if (game := call("step_games", self._setup, self._memory, count, *arrays)) < count:
            number = int(actions[game])
            meaning = f" ({self._actions[number]})" if 0 <= number < len(self._actions) else ""
            raise IllegalActionError(f"Action {number}{meaning} is not legal in game {game}")
        return steps

    def observe(self) -> tuple[NDArray[np.float32], NDArray[np.bool_], NDArray[np.int64]]:
        """What the player on turn in each game sees, what they may do, and who they are."""
        observations = np.zeros((self._count, records.OBSERVED), np.float32)
        masks = np.zeros((self._count, records.NUMBERED_ACTIONS), np.bool_)
        players = np.empty(self._count, np.int64)
        arrays = memory_of(players), memory_of(observations), memory_of(masks)
        call("observe_games", self._setup, self._memory, self._count, *arrays)
        return observations, masks, players

    def deck(self, game: int) -> tuple[Action, ...]:
        """The cards of a game's present hand, from the top, by which the rules can repeat it."""
        codes, cards = (c_int8 * records.DECK_SIZE)(), actions_by_code(self._pack)
        call("game_deck", self._memory, range(self._count)[game], codes)
        return tuple(cards[code] for code in codes[: len(self._pack.cards)])
