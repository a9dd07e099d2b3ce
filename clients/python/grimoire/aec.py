"""A game as a PettingZoo environment."""

import pettingzoo  # type: ignore[import-not-found, import-untyped, unused-ignore]

from .turns import Turns


class AECEnv(Turns, pettingzoo.AECEnv):  # type: ignore[misc, unused-ignore]
    """Agents act in turn, a pick at a time, and are rewarded with their payoffs at the end."""
