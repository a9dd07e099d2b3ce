"""Play Grimoire's games from Python, through a `grimoire host` process."""

from .client import ONLOOKER, REFEREE, Game, Host, Library, Rules, Sample, Step, Undo
from .connection import DrawNeeded, GrimoireError, MaskedAction, OtherRules, Refusal
from .env import Env

__all__ = [
    "ONLOOKER",
    "REFEREE",
    "DrawNeeded",
    "Env",
    "Game",
    "GrimoireError",
    "Host",
    "Library",
    "MaskedAction",
    "OtherRules",
    "Refusal",
    "Rules",
    "Sample",
    "Step",
    "Undo",
]
