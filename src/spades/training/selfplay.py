"""Playing hands at many tables, and working out what each choice earned."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch

from spades.core import Network
from spades.core.batch import NO_ACTION, Fields, Flags, Floats, Hands, Ints
from spades.core.encoding import PHASE_CODES
from spades.rules.actions import Phase
from spades.rules.house_rules import Rules
from spades.training.exploration import choose_sloppy_chairs, explore
from spades.training.model import Model
from spades.training.variety import (
    CLASSIC_SHARE,
    classic_rules,
    first_standing,
    house_rules,
    shuffled_decks,
)

TRACE = 0.8
"""Lambda: how far a choice is judged by what followed, rather than by the critic."""
_CERTAIN = 0.96
"""A card this likely teaches next to nothing, and is passed over like a forced one."""
LONGEST_GAME = 30
"""Early games drift below zero and would never end."""
_OPENINGS = 2000
_NOBODY = -1


@dataclass(frozen=True)
class Experience:
    """The choices of one hand at each table. Features are read again from `hands` when needed."""

    hands: Hands
    picks: Ints
    log_probabilities: Floats
    on_policy: Flags
    advantages: Floats
    returns: Floats
    """By slot."""
    standings: Floats
    """Each table's standing before the hand."""
    outcomes: Floats
    """Each side's chance after it."""
    finished: Fields

    @classmethod
    def join(cls, parts: list["Experience"]) -> "Experience":
        """The experience of several groups of tables as one."""
        return cls(*_join([tuple(vars(part).values()) for part in parts]))


def _join(parts: list[tuple[Any, ...]]) -> list[Any]:
    hands, *columns = zip(*parts, strict=True)
    return [Hands.join(hands), *map(np.concatenate, columns)]


@dataclass(frozen=True)
class _Ply:
    """The choices worth learning from, among one at each table that is still playing."""

    rows: Ints
    slot_chairs: Ints
    values: Floats
    choices: tuple[Hands, Ints, Floats, Flags]
    """The first columns of `Experience`."""


class Tables:
    """Games in progress. The first tables always play Classic, so its share of hands is fixed."""

    def __init__(self, count: int, seed: list[int]) -> None:
        self._rng = np.random.default_rng(seed)
        rules_rng = random.Random(str(seed))

        def openings(draw: Callable[[random.Random], Rules]) -> Hands:
            drawn = (draw(rules_rng) for _ in range(_OPENINGS))
            return Hands.before_deals([(one, first_standing(one, rules_rng)) for one in drawn])

        self._openings = Hands.join([openings(classic_rules), openings(house_rules)])
        self._is_classic = np.arange(count) < CLASSIC_SHARE * count
        self._hands = self._new_games(np.arange(count))

    def _new_games(self, rows: Ints) -> Hands:
        picks = self._rng.integers(_OPENINGS, size=len(rows))
        return self._openings[picks + _OPENINGS * ~self._is_classic[rows]]

    @torch.no_grad()
    def play_hand(self, model: Model, network: Network) -> Experience:
        """Play one hand at every table. `network` is the model as the core runs it."""
        hands, standings = self._hands, self._hands.standings()
        hands.deal(network, shuffled_decks(len(hands), self._rng))
        hands.act(np.full(len(hands), NO_ACTION))
        plies = self._play_out(model, network)
        finished, outcomes = hands.summary(), hands.close(network)
        # Points teach the basics while the odds are still noise; then winning takes over.
        maturity = min(max(int(model.hands) / 300_000 - 0.5, 0), 1)
        rewards = 5 * maturity * (outcomes["chances"] - finished["chances"])
        rewards += (0.01 - 0.008 * maturity) * outcomes["points"]
        by_chair = np.take_along_axis(rewards, np.arange(4) % finished["sides"][:, None], 1)
        is_over = (outcomes["winner"] != _NOBODY) | (finished["hands_played"] + 1 >= LONGEST_GAME)
        hands[is_over] = self._new_games(np.flatnonzero(is_over))
        choices = _join([ply.choices for ply in plies])
        judged = _advantages_and_returns(plies, by_chair)
        return Experience(*choices, *judged, standings, outcomes["chances"].copy(), finished)  # type: ignore[call-arg]

    def _play_out(self, model: Model, network: Network) -> list[_Ply]:
        rng, rows, plies = self._rng, np.arange(len(self._hands)), []
        sloppy = choose_sloppy_chairs(len(rows), rng)
        while len(rows := rows[self._hands[rows].options()[:, 0] != NO_ACTION]):
            hands, each = self._hands[rows], np.arange(len(rows))
            summary, options = hands.summary(), hands.options()
            logs = torch.from_numpy(hands.logits(network)).log_softmax(1).numpy()
            reached = np.exp(logs).cumsum(1)
            picks = (reached < rng.random((len(rows), 1)) * reached[:, -1:]).sum(1)
            is_sloppy = sloppy[rows, summary["turn"]]
            picks, on_policy = explore(summary, options, picks, is_sloppy, int(model.hands), rng)
            picked = logs[each, picks]
            kept = (picked < np.log(_CERTAIN)) | (summary["phase"] != PHASE_CODES[Phase.PLAY])
            if kept.any():
                choices = hands[kept], picks[kept], picked[kept], on_policy[kept]
                values = model.critic(*choices[0].table(open_hands=True)).cpu().numpy()
                plies.append(_Ply(rows[kept], summary["slot_chairs"][kept], values, choices))
            hands.act(options[each, picks])
            self._hands[rows] = hands
        return plies


def _advantages_and_returns(plies: list[_Ply], rewards: Floats) -> tuple[Floats, Floats]:
    """Each choice's advantage for its chooser, and its lambda-return for every slot."""
    # The spare column takes the slots with nobody in them, whose index is -1.
    ahead = np.pad(rewards, ((0, 0), (0, 1)))
    advantages, returns = [], []
    for ply in reversed(plies):
        cells = ply.rows[:, None], ply.slot_chairs
        ahead[:, _NOBODY] = 0
        returns.append(ahead[cells])
        advantages.append(returns[-1][:, 0] - ply.values[:, 0])
        ahead[cells] = ply.values + TRACE * (returns[-1] - ply.values)
    return np.concatenate(advantages[::-1]), np.concatenate(returns[::-1])
