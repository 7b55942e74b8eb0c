"""Gin Rummy for reinforcement learning. The names in `__all__` are public; all else may change."""

try:
    import gymnasium
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"knockwood.env needs {error.name}, which comes with Knockwood's `env` extra. "
        "In a clone, run: pip install '.[env]'",
        name=error.name,
    ) from None

from knockwood.env.actions import MOVES, action_of
from knockwood.env.against_bot import GymEnv
from knockwood.env.observations import observation_of
from knockwood.env.two_seats import env

__all__ = ["MOVES", "GymEnv", "action_of", "env", "observation_of"]

gymnasium.register("knockwood/GinRummy-v0", "knockwood.env:GymEnv")
