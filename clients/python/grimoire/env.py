"""An environment in the shape of PettingZoo's AEC API, with no dependency on it."""

import operator
import random
from collections.abc import Iterator
from typing import Any, SupportsIndex, TypedDict

from .client import Game, Rules
from .types import View


class Observation(TypedDict):
    """One agent's side of the game. Its legal actions are `range(action_count)`."""

    observation: View
    key: str
    action_count: int


class Actions:
    """The indexes of the legal moves at one question, like a Discrete space."""

    def __init__(self, n: int, rng: random.Random) -> None:
        self.n = n
        self._rng = rng

    def sample(self) -> int:
        """One of them, each as likely."""
        return self._rng.randrange(self.n)

    def contains(self, action: int) -> bool:
        """Whether an index is legal."""
        return 0 <= action < self.n


class Env:
    """Agents act one at a time, and are rewarded with their payoffs at the end.

    Sealed answers are given in seat order. In a race, chance picks who comes first.
    """

    game: Game
    agent_selection: str

    def __init__(self, rules: Rules, *, max_moves: int | None = None) -> None:
        self.rules, self.max_moves = rules, max_moves
        self.metadata = {"name": rules.game, "render_modes": ["ansi"], "is_parallelizable": False}
        self.possible_agents = list(rules.players)
        self.agents: list[str] = []
        self._rng, self._deals = random.Random(), random.Random()

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(self.possible_agents)

    def reset(self, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None) -> None:
        """Start a game. A seed fixes this deal and those after it, whatever is played in them."""
        if seed is None:
            deal: int | str = self._deals.getrandbits(63)
        else:
            deal = seed if isinstance(seed, str) else operator.index(seed)
            self._rng.seed(deal)
            self._deals.seed(deal)
        self.game = self.rules.start(deal)
        self.agents = list(self.possible_agents)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._settle()

    def _settle(self) -> None:
        result, asked = self.game.result, self.game.asked
        cut_short = not result and self.max_moves is not None and self.game.move_count >= self.max_moves
        payoffs = result["payoffs"] if result else [0] * len(self.agents)
        self.rewards = {agent: float(payoff) for agent, payoff in zip(self.agents, payoffs, strict=True)}
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, result is not None)
        self.truncations = dict.fromkeys(self.agents, cut_short)
        if result or cut_short:
            self.agent_selection = self.agents[0]
        elif len(asked) > 1 and self.game.question(asked[0])["mode"] == "race":
            self.agent_selection = self._rng.choice([agent for agent in asked if self.game.count(agent)])
        else:
            self.agent_selection = asked[0]

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        """Yield the agent to act, until each has been told that the game is over."""
        while self.agents and max_iter > 0:
            max_iter -= 1
            yield self.agent_selection

    def action_space(self, agent: str) -> Actions:
        """The agent's actions now. Unlike PettingZoo's, it changes with each question."""
        return Actions(self.game.count(agent) if agent in self.game.asked else 0, self._rng)

    def observe(self, agent: str) -> Observation:
        """What an agent knows now."""
        view, key = self.game.view(agent), self.game.key(agent)
        return {"observation": view, "key": key, "action_count": self.action_space(agent).n}

    def last(self, observe: bool = True) -> tuple[Observation | None, float, bool, bool, dict[str, Any]]:
        """The selected agent's observation, reward, termination, truncation and info."""
        agent = self.agent_selection
        seen = self.observe(agent) if observe else None
        reward = self._cumulative_rewards[agent]
        return seen, reward, self.terminations[agent], self.truncations[agent], self.infos[agent]

    def step(self, action: SupportsIndex | str | None) -> None:
        """Play the selected agent's move, by index or text. Once its game is over, pass None."""
        agent = self.agent_selection
        if (action is None) != (self.terminations[agent] or self.truncations[agent]):
            raise ValueError("the action is None exactly when the agent is terminated or truncated")
        if action is not None:
            moves = self.game.move_count
            try:
                self.game.apply(agent, action)
            finally:
                if self.game.move_count != moves:  # as it may be after a Ctrl-C too
                    self._settle()
            return
        self.agents.remove(agent)
        del self.terminations[agent], self.truncations[agent], self.infos[agent]
        del self._cumulative_rewards[agent]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        if self.agents:
            self.agent_selection = self.agents[0]

    def render(self) -> str:
        """An onlooker's view as text."""
        return self.game.text()

    def close(self) -> None:
        """End the episode. The host stays open."""
        self.agents = []
