"""Learning environments. They need the extra `env`; docs/environment.md is their manual."""

try:
    from spades.env.batch import BatchEnv, Step
    from spades.env.encoding import ACTIONS, observe
    from spades.env.environment import env
except ModuleNotFoundError as error:
    error.add_note('spades.env needs the extra "env": in a clone, pip install ".[env]"')
    raise

__all__ = ["ACTIONS", "BatchEnv", "Step", "env", "observe"]
