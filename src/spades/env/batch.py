"""Many games at once, played in the core. Each is the game that `env` would play on its deals."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from spades.core.games import Games
from spades.env.encoding import ACTIONS
from spades.rules.errors import IllegalActionError, SpadesError
from spades.rules.house_rules import CLASSIC, Rules
from spades.rules.presets import preset

MOST_GAMES = 100_000


@dataclass(frozen=True)
class Step:
    """New arrays, with a row for each game. Players are numbered clockwise from North."""

    observation: NDArray[np.float32]
    """What the player on turn sees, as `observe` gives it."""
    action_mask: NDArray[np.bool_]
    player: NDArray[np.int64]
    """Who is on turn."""
    rewards: NDArray[np.float32]
    """Each player's, for the action just taken."""
    scores: NDArray[np.int32]
    """The score of each player's side, after that action."""
    hand_ended: NDArray[np.bool_]
    terminated: NDArray[np.bool_]
    """That action ended a game, so the observation is the first of a new one."""

    def random_actions(self, rng: np.random.Generator) -> NDArray[np.int64]:
        """A legal action for each game, all equally likely."""
        legal = np.flatnonzero(self.action_mask)
        rows = np.arange(len(self.action_mask) + 1) * len(ACTIONS)
        starts = legal.searchsorted(rows)
        places = rng.random(len(self.action_mask)) * (starts[1:] - starts[:-1])
        return np.asarray(legal[starts[:-1] + places.astype(int)] - rows[:-1], np.int64)


class BatchEnv:
    """So many games under these rules, or those of the preset with this name."""

    def __init__(self, games: int, rules: Rules | str = CLASSIC) -> None:
        if not isinstance(games, int | np.integer) or not 0 < games <= MOST_GAMES:
            raise SpadesError(f"A batch has from 1 to {MOST_GAMES:,} games")
        self.games, self.rules = int(games), preset(rules) if isinstance(rules, str) else rules
        self._seeds = np.random.PCG64()
        self._core: Games | None = None

    def reset(self, seed: int | None = None) -> Step:
        """Deal new games. A seed fixes them, and those of later resets that give none."""
        if seed is not None:
            self._seeds = np.random.PCG64(int(seed) % 2**128)
        self._core = Games(self.rules, ACTIONS, self._seeds.random_raw(self.games))
        by_player = self.games, len(self.rules.seats)
        return Step(
            *self._core.observe(),
            rewards=np.zeros(by_player, np.float32),
            scores=np.zeros(by_player, np.int32),
            hand_ended=np.zeros(self.games, np.bool_),
            terminated=np.zeros(self.games, np.bool_),
        )

    def step(self, actions: ArrayLike) -> Step:
        """Take an action in each game. One outside its mask raises, and nothing changes."""
        if self._core is None:
            raise SpadesError("Call reset() before step()")
        numbers = np.asarray(actions)
        if numbers.shape != (self.games,) or numbers.dtype.kind not in "iu":
            raise IllegalActionError(f"A step takes {self.games} whole numbers, one for each game")
        steps, players = self._core.step(numbers.astype(np.int64)), len(self.rules.seats)
        ended = steps["game_ended"].copy()
        losses = ended[:, None] * np.float32(1 / (len(self.rules.sides) - 1))
        return Step(
            *self._core.observe(),
            rewards=np.where(steps["winners"][:, :players], np.float32(1), 0 - losses),
            scores=steps["scores"][:, :players].copy(),
            hand_ended=steps["hand_ended"].copy(),
            terminated=ended,
        )
