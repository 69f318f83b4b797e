"""Random Classic hands a second in each learning environment, by processor time on one core.

Every step gives observations and masks, and the random actions are drawn from those masks.
"""

import time

import numpy as np

from spades.env import BatchEnv, env

SECONDS = 2


def batched(games: int) -> float:
    """As the manual's example plays."""
    table, rng = BatchEnv(games), np.random.default_rng(0)
    step, hands, began = table.reset(seed=0), 0, time.process_time()
    while (spent := time.process_time() - began) < SECONDS:
        step = table.step(step.random_actions(rng))
        hands += int(step.hand_ended.sum())
    return hands / spent


def one_by_one() -> float:
    """Through PettingZoo, for one whole game or more."""
    table, rng = env(), np.random.default_rng(0)
    hands, began = 0, time.process_time()
    while (spent := time.process_time() - began) < SECONDS:
        table.reset(seed=hands)
        for _ in table.agent_iter():
            seen, _, over, _, _ = table.last()
            table.step(None if over else rng.choice(np.flatnonzero(seen["action_mask"])))
        hands += len(table.unwrapped.game.hands)
    return hands / spent


if __name__ == "__main__":
    for size in (64, 256, 1024, 4096):
        print(f"BatchEnv({size}): {batched(size):,.0f} hands a second")
    print(f"env(): {one_by_one():,.0f} hands a second")
