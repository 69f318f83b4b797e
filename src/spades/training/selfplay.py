"""Playing hands at many tables, and working out what each choice earned."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from spades.bots.features.game import read_standings
from spades.bots.features.observation import observe
from spades.bots.kernel.batch import advance, deal_all
from spades.bots.kernel.encoding import encode_standing
from spades.bots.kernel.scoring import close_hands
from spades.bots.kernel.state import NOBODY, PLAY, Floats, Ints, States
from spades.bots.payoff import by_chair, chances_with_winners, points_gained
from spades.rules.house_rules import Rules
from spades.rules.scoring import Standing
from spades.training.exploration import choose_sloppy_chairs, disturb
from spades.training.hidden import read_open_hands, slot_chairs
from spades.training.model import Model
from spades.training.variety import CLASSIC_SHARE, classic_rules, house_rules

TRACE = 0.8
"""Lambda: how far a choice is judged by what followed, rather than by the critic."""
_CERTAIN = 0.96
"""A card this likely teaches next to nothing, and is passed over like a forced one."""
LONGEST_GAME = 30
"""Early games drift below zero and would never end."""


@dataclass(frozen=True)
class Experience:
    """The choices of one hand at each table. Features are read again from `states` when needed."""

    states: States
    picks: Ints
    log_probabilities: Floats
    on_policy: NDArray[np.bool_]
    advantages: Floats
    returns: Floats
    """By slot."""
    standings: Floats
    """Each table's standing before the hand."""
    outcomes: Floats
    """Each side's chance after it."""
    finished: States

    @classmethod
    def join(cls, parts: list["Experience"]) -> "Experience":
        """The experience of several groups of tables as one."""
        columns = zip(*(vars(part).values() for part in parts), strict=True)
        return cls(*(_concatenate(list(column)) for column in columns))


def _concatenate(arrays: list[NDArray[Any]]) -> NDArray[Any]:
    """Join arrays as raw bytes: NumPy copies records a field at a time, and repacks them."""
    joined = np.concatenate([array.view(np.uint8) for array in arrays])
    return joined.view(arrays[0].dtype)


@dataclass(frozen=True)
class _Ply:
    """One choice at each table that is still playing."""

    rows: Ints
    states: States
    picks: Ints
    log_probabilities: Floats
    on_policy: NDArray[np.bool_]
    values: Floats


class Tables:
    """Games in progress. The first tables always play Classic, so its share of hands is fixed."""

    def __init__(self, count: int, seed: list[int]) -> None:
        self._rng = np.random.default_rng(seed)
        rules_rng = random.Random(str(seed))

        def openings(draw: Callable[[random.Random], Rules]) -> list[States]:
            drawn = (draw(rules_rng) for _ in range(500))
            return [encode_standing(r, Standing.opening(r), r.dealer_of(1)) for r in drawn]

        self._openings = _concatenate(openings(classic_rules) + openings(house_rules))
        self._is_classic = np.arange(count) < CLASSIC_SHARE * count
        self._states = self._new_games(np.arange(count))

    def _new_games(self, rows: Ints) -> States:
        each = len(self._openings) // 2
        picks = self._rng.integers(each, size=len(rows)) + each * ~self._is_classic[rows]
        return self._openings.take(picks)

    @torch.no_grad()
    def play_hand(self, model: Model) -> Experience:
        """Play one hand at every table."""
        states, experience = self._states, int(model.hands)
        standings, _ = read_standings(states)
        states["chances"] = model.odds(standings).exp().cpu().numpy()
        deal_all(states, self._rng)
        plies = self._play_out(model)
        finished = states.copy()
        close_hands(states)
        next_standings, winners = read_standings(states)
        chances = model.odds(next_standings).exp().cpu().numpy()
        outcomes = chances_with_winners(states, chances, winners)
        # Points teach the basics while the odds are still noise; then winning takes over.
        maturity = min(max(experience / 300_000 - 0.5, 0), 1)
        rewards = 5 * maturity * (outcomes - finished["chances"])
        rewards += (0.01 - 0.008 * maturity) * points_gained(finished, states)
        advantages, returns = _judge(plies, by_chair(finished, rewards))
        ended = np.flatnonzero((winners != NOBODY) | (states["hands_played"] >= LONGEST_GAME))
        states[ended] = self._new_games(ended)
        return Experience(
            _concatenate([ply.states for ply in plies]),
            np.concatenate([ply.picks for ply in plies]),
            np.concatenate([ply.log_probabilities for ply in plies]),
            np.concatenate([ply.on_policy for ply in plies]),
            advantages,
            returns,
            standings,
            outcomes,
            finished,
        )

    def _play_out(self, model: Model) -> list[_Ply]:
        states, rng = self._states, self._rng
        sloppy = choose_sloppy_chairs(len(states), rng)
        rows, plies = np.arange(len(states)), []
        while len(rows):
            before, seen, each = states.take(rows), observe(states, rows), np.arange(len(rows))
            log_probabilities = model.player(seen).cpu().numpy()
            reached = np.exp(log_probabilities).cumsum(1)
            picks = (reached < rng.random((len(rows), 1)) * reached[:, -1:]).sum(1)
            on_policy = disturb(before, seen.actions, picks, sloppy[rows], int(model.hands), rng)
            picked = log_probabilities[each, picks]
            notable = np.flatnonzero((picked < np.log(_CERTAIN)) | (before["phase"] != PLAY))
            if len(notable):
                kept = before.take(notable)
                values = model.critic(*read_open_hands(kept)).cpu().numpy()
                choices = picks[notable], picked[notable], on_policy[notable]
                plies.append(_Ply(rows[notable], kept, *choices, values))
            rows = advance(states, rows, seen.actions[each, picks])
        return plies


def _judge(plies: list[_Ply], rewards: Floats) -> tuple[Floats, Floats]:
    """Each choice's advantage for its chooser, and its lambda-return for every slot."""
    # The spare column takes the slots with nobody in them, whose index is -1.
    ahead = np.pad(rewards, ((0, 0), (0, 1)))
    advantages, returns = [], []
    for ply in reversed(plies):
        cells = ply.rows[:, None], slot_chairs(ply.states)
        ahead[:, NOBODY] = 0
        returns.append(ahead[cells])
        advantages.append(returns[-1][:, 0] - ply.values[:, 0])
        ahead[cells] = ply.values + TRACE * (returns[-1] - ply.values)
    return np.concatenate(advantages[::-1]), np.concatenate(returns[::-1])
