"""A batch of games as a gymnasium vector environment."""

import operator
from typing import Any, Unpack

import numpy as np
from gymnasium import spaces, vector
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .batch import Batch, Frame, Settings
from .client import Rules
from .spaces import Observation, observation_space


class VectorEnv(vector.VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """A reward is the payoff of the seat that took the action.

    `info["seat"]` says whose each observation is, and `info["payoffs"]` has those of all seats.
    """

    def __init__(
        self, rules: Rules, num_envs: int, *, copy: bool = True, **settings: Unpack[Settings]
    ) -> None:
        self.batch = Batch(rules, num_envs, copy=copy, **settings)
        self.num_envs = self.batch.games
        self.metadata = {"autoreset_mode": vector.AutoresetMode.NEXT_STEP}
        self.single_observation_space = observation_space(self.batch)
        self.single_action_space = spaces.Discrete(self.batch.action_count)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def __getstate__(self) -> dict[str, Any]:
        # The bounds of all the observations would be many megabytes.
        return self.__dict__ | {"observation_space": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)

    @property
    def observation_names(self) -> list[str]:
        """What each entry of an observation means."""
        return self.batch.observation_names

    @property
    def action_names(self) -> list[str]:
        """What each action means."""
        return self.batch.action_names

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal every game anew. A seed fixes these deals and all that follow, whatever is played."""
        if options and "reset_mask" in options:
            raise ValueError("games are reset all together, or each by itself on the step after its end")
        super().reset(seed=None if seed is None else operator.index(seed))
        return self._told(self.batch.reset(seed))

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Take an action in each game. One that ended at the last step ignores it, and is dealt anew."""
        frame = self.batch.step(actions)
        observations, info = self._told(frame)
        rewards = frame.payoffs[np.arange(self.num_envs), frame.seats]
        return observations, rewards, frame.terminated, frame.truncated, info

    def _told(self, frame: Frame) -> tuple[Observation, dict[str, Any]]:
        # By gymnasium's custom, "_key" says which games have that key.
        info = {"seat": frame.seats, "_seat": np.ones(self.num_envs, bool)}
        ends = {"payoffs": frame.payoffs, "_payoffs": frame.terminated | frame.truncated}
        return {"observation": frame.observations, "action_mask": frame.masks}, info | ends
