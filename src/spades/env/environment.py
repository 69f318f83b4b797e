"""A game of Spades behind PettingZoo's turn-by-turn (AEC) interface."""

from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from spades.env.encoding import ACTIONS, FEATURES, Observation, observe
from spades.rules.errors import IllegalActionError, SpadesError
from spades.rules.game import Game
from spades.rules.house_rules import CLASSIC, Rules
from spades.rules.presets import preset
from spades.rules.records import write_record


def env(rules: Rules | str = CLASSIC, render_mode: str | None = None) -> Any:  # noqa: ANN401
    """An environment of these rules, or of the preset with this name. An episode is a game."""
    chosen = preset(rules) if isinstance(rules, str) else rules
    return OrderEnforcingWrapper(SpadesEnv(chosen, render_mode))


class SpadesEnv(AECEnv):  # type: ignore[misc]
    """`player_0`, `player_1` and so on are the seats in use, clockwise from North."""

    metadata = {"name": "spades_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}  # noqa: RUF012
    game: Game

    def __init__(self, rules: Rules, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise SpadesError(f"{render_mode!r} is not a render mode: choose ansi or human")
        self.rules, self.render_mode, self._seeds = rules, render_mode, Random()
        self.seats = {f"player_{place}": seat for place, seat in enumerate(rules.seats)}
        self.possible_agents = list(self.seats)
        self.action_spaces = {agent: spaces.Discrete(len(ACTIONS)) for agent in self.seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (FEATURES,), np.float32),
                action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
            )
            for agent in self.seats
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """Deal a new game. A seed fixes it, and those of later resets that give none."""
        if seed is not None:
            self._seeds = Random(int(seed))
        self.game = Game.new(self.rules, f"env/{self._seeds.getrandbits(128):032x}")
        self.agents = list(self.seats)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self._follow_game()

    def observe(self, agent: str) -> Observation:
        return observe(self.game.view(self.seats[agent]))

    def step(self, action: int | None) -> None:
        """Take an action by its number. An illegal one raises, and changes nothing."""
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= action < len(ACTIONS):
            raise IllegalActionError(f"An action is a number from 0 to {len(ACTIONS) - 1}")
        self.game = self.game.act(ACTIONS[int(action)])
        if winner := self.game.winner:
            loss = -1 / (len(self.rules.sides) - 1)
            self.rewards = {a: 1.0 if seat in winner else loss for a, seat in self.seats.items()}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        self._follow_game()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The game's record so far, which shows every card."""
        record = write_record(self.game)
        if self.render_mode == "ansi":
            return record
        print(record)
        return None

    def close(self) -> None:
        """Nothing is held open."""

    def _follow_game(self) -> None:
        game = self.game
        self.infos = {
            agent: {"seat": str(seat), "score": game.scores[self.rules.side_of(seat)]}
            for agent, seat in self.seats.items()
        }
        self.agent_selection = self.agents[self.rules.seats.index(game.turn) if game.turn else 0]
