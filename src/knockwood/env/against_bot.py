"""The Gymnasium environment, in which the caller has seat 0 and a bot has the other."""

from typing import Any, Final

import numpy as np
from gymnasium import Env
from numpy.typing import NDArray

from knockwood.bots.levels import create_bot
from knockwood.bots.simple import Simple
from knockwood.bots.strategy import Strategy
from knockwood.env.actions import action_space, mask_for, move_for
from knockwood.env.episodes import RENDER_MODES, Episode, Length, checked_rules, episode_over
from knockwood.env.observations import Observation, observation_space
from knockwood.game.errors import IllegalMoveError
from knockwood.game.match import Match
from knockwood.game.rules import STANDARD, Rules

_AGENT, _BOT = 0, 1
_MOST_DEADWOOD: Final = 100


class GymEnv(Env[Observation, np.int64]):
    """`opponent` is a level, `simple`, or anything with `choose(view)`."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        opponent: str | Strategy = "club",
        rules: Rules | str = STANDARD,
        *,
        episode: Length = "hand",
        render_mode: str | None = None,
    ) -> None:
        self._rules = checked_rules(rules, episode, render_mode)
        self._opponent, self._length = opponent, episode
        self.render_mode = render_mode
        self.observation_space = observation_space()
        self.action_space = action_space()
        self._deal()

    @property
    def match(self) -> Match:
        """With both seats' cards, so it is for logs and records, and not for the agent."""
        return self._episode.match

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask again, under the name that Stable-Baselines3's MaskablePPO asks for."""
        return mask_for(self.match.view(_AGENT).legal).astype(np.bool_)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._deal()
        self._let_bot_move()
        # Gymnasium has no episode without a step, so if the bot knocks at once, we deal again.
        while self._episode.terminated:
            self._deal()
            self._let_bot_move()
        return self._episode.observe(_AGENT), {}

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An illegal action loses the episode, since Gymnasium's tools try any action."""
        episode = self._episode
        if self.match.turn != _AGENT:
            raise episode_over()
        try:
            episode.play(move_for(action))
        except IllegalMoveError as error:
            episode.match = episode.match.resign(_AGENT)
            return episode.observe(_AGENT), self._forfeit(), True, False, {"illegal": str(error)}
        self._let_bot_move()
        if self.render_mode == "human":
            self.render()
        reward = episode.rewards[_AGENT]
        return episode.observe(_AGENT), reward, episode.terminated, episode.truncated, {}

    def render(self) -> Any:
        return self._episode.render(_AGENT, self.render_mode)

    def _deal(self) -> None:
        # Apart, so that the bot's seed says nothing of the cards.
        cards, luck = self.np_random.integers(2**63, size=2).tolist()
        self._episode = Episode(Match(self._rules, seed=cards), self._length)
        if not isinstance(self._opponent, str):
            self._bot = self._opponent
        elif self._opponent == "simple":
            self._bot = Simple(luck)
        else:
            self._bot = create_bot(self._opponent, luck)

    def _let_bot_move(self) -> None:
        while self.match.turn == _BOT:
            self._episode.play(self._bot.choose(self.match.view(_BOT)))

    def _forfeit(self) -> float:
        """No better than any loss, or an agent would learn to escape a bad hand in this way."""
        if self._length == "match":
            return -1.0
        rules = self._rules
        big_gin_bonus = rules.big_gin_bonus if rules.big_gin else 0
        bonus = max(rules.gin_bonus, rules.undercut_bonus, big_gin_bonus)
        return -float((_MOST_DEADWOOD + bonus) * self.match.view(_AGENT).multiplier)
