"""A PettingZoo environment. It needs the extra `env`; docs/environment.md is its manual."""

try:
    from spades.env.encoding import ACTIONS, observe
    from spades.env.environment import env
except ModuleNotFoundError as error:
    error.add_note('spades.env needs the extra "env": in a clone, pip install ".[env]"')
    raise

__all__ = ["ACTIONS", "env", "observe"]
