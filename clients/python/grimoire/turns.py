"""All of `aec.AECEnv` that needs no PettingZoo."""

import operator
from typing import Any, SupportsIndex, Unpack

import numpy as np
from gymnasium import spaces

from .batch import Batch, Frame, Settings
from .client import Game, Rules
from .connection import GrimoireError
from .spaces import Observation, observation_space


class Turns:
    """One game in which agents act in turn, a pick at a time, and are paid at the end."""

    agent_selection: str

    def __init__(self, rules: Rules, *, render_mode: str | None = None, **settings: Unpack[Settings]) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f'the render modes are "ansi" and "human", not {render_mode!r}')
        self.batch, self.render_mode = Batch(rules, **settings), render_mode
        self.metadata = {"name": rules.game, "render_modes": ["ansi", "human"], "is_parallelizable": False}
        bots = settings.get("bots") or [None] * len(rules.players)
        self.possible_agents = [player for player, bot in zip(rules.players, bots, strict=True) if not bot]
        self.agents: list[str] = []
        self.observation_spaces = {agent: observation_space(self.batch) for agent in self.possible_agents}
        self.action_spaces: dict[str, spaces.Space[np.int64]] = {
            agent: spaces.Discrete(self.batch.action_count) for agent in self.possible_agents
        }

    @property
    def observation_names(self) -> list[str]:
        """What each entry of an observation means."""
        return self.batch.observation_names

    @property
    def action_names(self) -> list[str]:
        """What each action means."""
        return self.batch.action_names

    def observation_space(self, agent: str) -> spaces.Dict:
        """It is the same for every agent, and never changes."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Space[np.int64]":
        """It is the same for every agent, and never changes."""
        return self.action_spaces[agent]

    def game(self) -> Game:
        """A copy of the game, with its history: to show it, save it, or ask a bot."""
        return self.batch.game()

    def reset(self, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a game. A seed fixes this deal and those after it, whatever is played in them."""
        self._settle(self.batch.reset(seed))

    def _settle(self, frame: Frame) -> None:
        players = self.batch.rules.players
        self._frame, self.agents = frame, list(self.possible_agents)
        is_over = frame.terminated[0] or frame.truncated[0]
        self.agent_selection = self.agents[0] if is_over else players[frame.seats[0]]
        self.rewards = {agent: float(frame.payoffs[0, players.index(agent)]) for agent in self.agents}
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, bool(frame.terminated[0]))
        self.truncations = dict.fromkeys(self.agents, bool(frame.truncated[0]))
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> Observation:
        """What an agent knows now. Its mask is empty unless it is to act."""
        if not hasattr(self, "_frame"):
            raise RuntimeError("there is no game; call reset")
        is_shown = agent == self.batch.rules.players[self._frame.seats[0]]
        frame = self._frame if is_shown else self.batch.observe(agent)
        is_over = frame.terminated[0] or frame.truncated[0]
        mask = np.zeros_like(frame.masks[0]) if is_over else frame.masks[0].copy()
        return {"observation": frame.observations[0].copy(), "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        """Take the selected agent's action, or raise MaskedAction. Once its game is over, pass None."""
        if not self.agents:
            raise RuntimeError("there is no game; call reset")
        agent = self.agent_selection
        if (action is None) != (self.terminations[agent] or self.truncations[agent]):
            raise ValueError("the action is None exactly when the agent is terminated or truncated")
        if action is None:
            self._dismiss(agent)
            return
        actions = [operator.index(action)]
        try:
            self._settle(self.batch.step(actions))
        except GrimoireError:
            raise
        except BaseException:  # after a Ctrl-C only the host knows whether the step was in time
            self._settle(self.batch.observe())
            raise
        if self.render_mode == "human":
            self.render()

    def _dismiss(self, agent: str) -> None:
        self.agents.remove(agent)
        del self.terminations[agent], self.truncations[agent], self.infos[agent]
        del self._cumulative_rewards[agent]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        if self.agents:
            self.agent_selection = self.agents[0]

    def render(self) -> str | None:
        """An onlooker's view as text, which the mode "human" prints."""
        text = self.game().text()
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        """End the episode. The host stays open."""
        self.agents = []
