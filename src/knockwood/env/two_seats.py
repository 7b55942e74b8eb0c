"""The PettingZoo environment, in which the caller plays both seats."""

import random
from typing import Any, Final

from gymnasium import spaces
from pettingzoo import AECEnv

from knockwood.env.actions import action_space, move_for
from knockwood.env.episodes import RENDER_MODES, Episode, Length, checked_rules, episode_over
from knockwood.env.observations import Observation, observation_space
from knockwood.game.match import Match
from knockwood.game.rules import STANDARD, Rules

_AGENTS: Final = "player_0", "player_1"
_SEATS: Final = {agent: seat for seat, agent in enumerate(_AGENTS)}


def env(
    rules: Rules | str = STANDARD, *, episode: Length = "hand", render_mode: str | None = None
) -> "TwoSeats":
    """An AEC environment. A hand's reward is its points, and a match's is 1 or -1."""
    return TwoSeats(checked_rules(rules, episode, render_mode), episode, render_mode)


class TwoSeats(AECEnv[str, Observation, Any]):
    """It makes its own checks, since PettingZoo's usual wrappers cost more than a step does."""

    def __init__(self, rules: Rules, length: Length, render_mode: str | None) -> None:
        self.metadata = {
            "name": "knockwood_gin_rummy_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = list(_AGENTS)
        self.observation_spaces = {agent: observation_space() for agent in _AGENTS}
        self.action_spaces = {agent: action_space() for agent in _AGENTS}
        self._rules, self._length = rules, length
        self._dice = random.Random()
        self.reset()

    @property
    def match(self) -> Match:
        """With both seats' cards, so it is for logs and records, and not for an agent."""
        return self._episode.match

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options={"match": match}` goes on from that position, under its rules."""
        if seed is not None:
            self._dice.seed(int(seed))
        match = (options or {}).get("match") or Match(self._rules, seed=self._dice.getrandbits(128))
        self._episode = Episode(match, self._length)
        self.agents = list(_AGENTS)
        self.agent_selection = _AGENTS[match.turn or 0]
        self.rewards = dict.fromkeys(_AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0.0)
        self.terminations = dict.fromkeys(_AGENTS, False)
        self.truncations = dict.fromkeys(_AGENTS, False)
        self.infos = {agent: {} for agent in _AGENTS}

    def observe(self, agent: str) -> Observation:
        return self._episode.observe(_SEATS[agent])

    def step(self, action: Any) -> None:
        """An illegal action raises `IllegalMoveError`, and changes nothing."""
        agent = self.agent_selection
        if not self.agents:
            raise episode_over()
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        episode = self._episode
        turn = episode.play(move_for(action))
        if turn is None:
            self.rewards = dict(zip(_AGENTS, episode.rewards, strict=True))
            self._cumulative_rewards = self.rewards.copy()
            self.terminations = dict.fromkeys(_AGENTS, episode.terminated)
            self.truncations = dict.fromkeys(_AGENTS, episode.truncated)
        else:
            self.agent_selection = _AGENTS[turn]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        return self._episode.render(_SEATS[self.agent_selection], self.render_mode)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this beside `render`."""
