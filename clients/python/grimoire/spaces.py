"""What the environments for gymnasium and for PettingZoo have in common."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .batch import Batch

Observation = dict[str, NDArray[Any]]


def observation_space(batch: Batch) -> spaces.Dict:
    """The keys are those of PettingZoo's classic games."""
    return spaces.Dict(
        observation=spaces.Box(-np.inf, np.inf, (batch.observation_size,), np.float32),
        action_mask=spaces.Box(0, 1, (batch.action_count,), np.int8),
    )
