"""Many games stepped in one call, as arrays. It needs NumPy alone."""

from binascii import a2b_base64
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple, Self, SupportsIndex, TypedDict, Unpack, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .client import Game, Rules, _Remote


class Settings(TypedDict, total=False):
    """What every environment of arrays takes. docs/reinforcement-learning.md explains each."""

    bots: Sequence[str | None] | None
    max_moves: int | None
    reach: int | None
    depth: int | None
    words: Sequence[str] | None


class Frame(NamedTuple):
    """Each game, in a row, as one seat knows it: the one to act, or at the end the one that acted last."""

    observations: NDArray[np.float32]
    masks: NDArray[np.int8]
    seats: NDArray[np.int64]
    payoffs: NDArray[np.float64]  # a column for each seat; zero until the game ends
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


class Batch(_Remote):
    """Games side by side. One that has ended ignores its next action, and is dealt anew.

    Without `copy`, a frame's observations are read-only, and the next step overwrites them.
    """

    def __init__(
        self, rules: Rules, games: SupportsIndex = 1, *, copy: bool = True, **settings: Unpack[Settings]
    ) -> None:
        if unknown := settings.keys() - Settings.__annotations__.keys():
            raise TypeError(
                f"there is no setting {min(unknown)!r}, only {', '.join(Settings.__annotations__)}"
            )
        if games.__index__() < 1:
            raise ValueError("a batch has at least one game")
        named = {name.replace("max_moves", "maxMoves"): value for name, value in settings.items()}
        self._adopt(rules, rules._call("env.open", games=games, **named), copy)

    def _adopt(self, rules: Rules, opened: dict[str, int], copy: bool) -> None:
        super().__init__(rules._connection, "env", opened["env"])
        self.rules, self._copies = rules, copy
        # The observations of the last reset or step, to which the host sends only the changes.
        self._last: NDArray[np.float32] | None = None
        self.games, self.observation_size, self.action_count = (
            opened["games"],
            opened["entries"],
            opened["actions"],
        )

    def __getstate__(self) -> tuple[Rules, str, bool]:
        return self.rules, self._call("env.save"), self._copies

    def __setstate__(self, state: tuple[Rules, str, bool]) -> None:
        rules, saved, copy = state
        self._adopt(rules, rules._call("env.restore", saved=saved), copy)

    def __copy__(self) -> Self:
        copy = object.__new__(type(self))
        copy.__setstate__(self.__getstate__())
        return copy

    @cached_property
    def _names(self) -> dict[str, list[str]]:
        return cast(dict[str, list[str]], self._call("env.names"))

    @property
    def observation_names(self) -> list[str]:
        """What each entry of an observation means."""
        return self._names["entries"]

    @property
    def action_names(self) -> list[str]:
        """What each action means."""
        return self._names["actions"]

    def reset(self, seed: SupportsIndex | str | None = None) -> Frame:
        """Deal every game anew. A seed fixes these deals and all that follow, whatever is played."""
        return self._advance("env.reset", None, seed=seed)

    def step(self, actions: ArrayLike) -> Frame:
        """Take an action in each game, or raise MaskedAction and take none."""
        given = np.asarray(actions)
        if given.dtype.kind not in "iu" or given.shape != (self.games,):
            raise ValueError(
                f"the actions are {self.games} integers, not {given.dtype} of shape {given.shape}"
            )
        return self._advance(
            "env.step", self._last, actions=given.tolist(), onlyChanges=self._last is not None
        )

    def observe(self, player: str | None = None) -> Frame:
        """The last frame again, or one learner's side of each game."""
        return self._unpack(self._call("env.observe", viewer=player), None)

    def game(self, index: SupportsIndex = 0) -> Game:
        """A copy of one game, with its history: to show it, save it, or ask a bot."""
        return Game(self.rules, self._call("env.game", index=index))

    def _advance(self, method: str, last: NDArray[np.float32] | None, **params: Any) -> Frame:
        self._last = None  # in case of a Ctrl-C
        frame = self._unpack(self._call(method, **params), last)
        self._last = frame.observations
        given = self._last.copy() if self._copies else self._last.view()
        given.flags.writeable = self._copies  # a write would stay, since only the changes are sent
        return frame._replace(observations=given)

    def _unpack(self, sent: dict[str, Any], observations: NDArray[np.float32] | None) -> Frame:
        def numbers(key: str, dtype: str) -> NDArray[Any]:
            return np.frombuffer(a2b_base64(sent[key]), dtype)

        if observations is None:
            observations = np.zeros((self.games, self.observation_size), np.float32)
        observations.put(numbers("indexes", "<u4"), numbers("values", "<f4"))
        masks = np.zeros((self.games, self.action_count), np.int8)
        masks.put(numbers("legal", "<u4"), 1)
        payoffs = np.zeros((self.games, len(self.rules.players)))
        terminated, truncated = np.zeros(self.games, bool), np.zeros(self.games, bool)
        for ending in sent["ended"]:
            payoffs[ending["game"]] = ending["payoffs"]
            (truncated if ending["truncated"] else terminated)[ending["game"]] = True
        return Frame(observations, masks, np.array(sent["seats"], np.int64), payoffs, terminated, truncated)
