"""Libraries, rules and games. Each lives in the host until Python drops it."""

import os
import shutil
import weakref
from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Any, NamedTuple, Self, SupportsIndex, cast

from .connection import Connection, GrimoireError
from .types import Event, Question, RefusalData, Report, Result, State, View

ONLOOKER = ""
REFEREE = "*"

Seed = int | str | None
Files = Mapping[str, str]
Limits = Mapping[str, int]
Setting = str | int | bool | Sequence[str | int]


class _Remote:
    """An object in the host, which methods name by its kind and its handle."""

    def __init__(self, connection: Connection, kind: str, handle: int) -> None:
        self._connection, self._kind, self._handle = connection, kind, handle

    def __del__(self) -> None:
        if handle := getattr(self, "_handle", 0):
            self._connection.unused.append(handle)

    def __copy__(self) -> Self:
        # Libraries and rules never change, and a true copy would release their handle.
        return self

    def __deepcopy__(self, _: object) -> Self:
        return self.__copy__()

    def _call(self, method: str, **params: Any) -> Any:
        return self._connection.call(method, **{self._kind: self._handle}, **params)


class Library(_Remote):
    """Games and variants."""

    _limits: Limits | None = None

    def games(self) -> list[str]:
        """The ids of the games."""
        return cast(list[str], self._call("library.games"))

    def variants(self, game: str) -> list[dict[str, Any]]:
        """A description of each of a game's variants."""
        return cast(list[dict[str, Any]], self._call("library.variants", game=game))

    def load(
        self,
        game: str,
        *,
        variants: Sequence[str] = (),
        options: Mapping[str, Setting] | None = None,
        players: int | Sequence[str] | None = None,
        patches: Mapping[str, Setting] | None = None,
        files: Files | None = None,
    ) -> "Rules":
        """Load a game. `players` is a count or names, and `files` holds variant files by path."""
        seats = {"playerCount" if isinstance(players, Integral) else "players": players}
        setup = dict(game=game, variants=variants, options=options, patches=patches, files=files, **seats)
        return Rules(self._connection, self._call("rules.load", **setup), self._limits)

    def load_for(self, record: str, *, files: Files | None = None) -> "Rules":
        """Load the rules that a record names."""
        return Rules(self._connection, self._call("rules.loadFor", record=record, files=files), self._limits)

    def translate(self, rules: "Rules", lang: str) -> "Rules":
        """The same rules, with all that players read in a language such as "de"."""
        loaded = self._call("rules.translate", rules=rules._handle, lang=lang)
        return Rules(self._connection, loaded, rules._limits)

    def validate(self, record: str, *, name: str | None = None, files: Files | None = None) -> list[Report]:
        """Judge each record in a file's text."""
        return cast(list[Report], self._call("library.validate", record=record, name=name, files=files))


class Host(Library):
    """A `grimoire host` process, and its library: `folders`, the current folder and the built-in games.

    The program is `binary`, or the one that $GRIMOIRE names, or `grimoire` on the PATH.
    """

    def __init__(self, *folders: str | os.PathLike[str], binary: str | None = None) -> None:
        command = [binary or os.environ.get("GRIMOIRE", "grimoire"), "host"]
        command += [f"--library={os.fspath(folder)}" for folder in folders]
        super().__init__(Connection(command), "library", 0)

    def library(self, files: Files | None = None, *, limits: Limits | None = None) -> Library:
        """Make a library of files, as text by path, followed by the host's own, under any other limits."""
        handle = self._connection.call("library.load", files=files, limits=limits)["library"]
        library = Library(self._connection, "library", handle)
        library._limits = limits
        return library

    def load_bundle(self, bundle: str, *, limits: Limits | None = None) -> "Rules":
        """Load what `Rules.bundle` packed."""
        loaded = self._connection.call("rules.loadBundle", bundle=bundle, limits=limits)
        return Rules(self._connection, loaded, limits)

    def close(self) -> None:
        """End the process, and with it every game."""
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


# All that a process unpickles shares a host, which ends when the last of it is dropped.
_unpickling: "weakref.WeakValueDictionary[tuple[int, str], Connection]" = weakref.WeakValueDictionary()


def _unpickle_rules(program: str, bundle: str, limits: Limits | None) -> "Rules":
    connection = _unpickling.get((os.getpid(), program))
    if connection is None:
        connection = _unpickling[os.getpid(), program] = Host(binary=shutil.which(program))._connection
    return Rules(connection, connection.call("rules.loadBundle", bundle=bundle, limits=limits), limits)


def _unpickle_game(rules: "Rules", record: str, host_chance: bool) -> "Game":
    return rules.restore(record, host_chance=host_chance)


class Rules(_Remote):
    """A game with its variants, options and players chosen. A pickle holds all its files."""

    def __init__(
        self, connection: Connection, loaded: Mapping[str, Any], limits: Limits | None = None
    ) -> None:
        super().__init__(connection, "rules", loaded["rules"])
        self._limits = limits
        self.game: str = loaded["game"]
        self.players: list[str] = loaded["players"]
        self.fingerprint: str = loaded["fingerprint"]

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle_rules, (self._connection.program, self.bundle(), self._limits)

    def describe(self) -> dict[str, Any]:
        """The game's options, rules, verbs, components, zones, tracks, fields and dice."""
        return cast(dict[str, Any], self._call("rules.describe"))

    def with_display_names(self, names: Mapping[str, str]) -> "Rules":
        """The same rules, with other names for some players in all that is put in words."""
        return Rules(self._connection, self._call("rules.withDisplayNames", names=dict(names)), self._limits)

    def bundle(self) -> str:
        """Every file of the rules and their setup, for `Host.load_bundle`."""
        return cast(str, self._call("rules.bundle"))

    def start(
        self, seed: Seed = None, *, history: bool = True, host_chance: bool = False, draws: Sequence[str] = ()
    ) -> "Game":
        """Start a game. With `host_chance`, each call lists in `draws` what comes up."""
        config = {"seed": seed, "noHistory": not history, "hostChance": host_chance}
        return Game(self, self._call("game.start", draws=draws, **config), host_chance)

    def restore(
        self, record: str, *, seed: Seed = None, allow_other_rules: bool = False, host_chance: bool = False
    ) -> "Game":
        """Take up a saved game, or any record. `seed` serves if the record has none."""
        config = {"seed": seed, "allowOtherRules": allow_other_rules, "hostChance": host_chance}
        return Game(self, self._call("game.restore", record=record, **config), host_chance)


class Sample(NamedTuple):
    """A game that agrees with all that one player knows."""

    game: "Game"
    plausible: bool


class Undo(NamedTuple):
    """A game with a move taken back, and what that crosses."""

    game: "Game"
    moves: int
    drew: bool
    disclosed: bool


class Step(NamedTuple):
    """All that one player needs to go on. `question` is None unless they are asked."""

    view: View
    events: list[Event]
    cursor: int
    question: Question | None


class Game(_Remote):
    """One game. A move is its text, or its index among the legal moves."""

    def __init__(self, rules: Rules, state: State, host_chance: bool = False) -> None:
        super().__init__(rules._connection, "game", state["game"])
        self.rules, self._host_chance = rules, host_chance
        self._known: State | None = state

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle_game, (self.rules, self.save(), self._host_chance)

    @property
    def _state(self) -> State:
        if self._known is None:
            self._known = cast(State, self._call("game.state"))
        return self._known

    def _change(self, method: str, **params: Any) -> Any:
        # After a Ctrl-C only the host knows whether the call was in time.
        known, self._known = self._known, None
        try:
            return self._call(method, **params)
        except GrimoireError:
            self._known = known
            raise

    @property
    def asked(self) -> list[str]:
        """The players whose answer is awaited; nobody once the game is over."""
        return list(self._state["asked"])

    @property
    def move_count(self) -> int:
        """The answers given so far."""
        return self._state["moves"]

    @property
    def result(self) -> Result | None:
        """How the game ended, with the payoffs in seat order, or None."""
        return self._state["result"]

    def view(self, viewer: str = ONLOOKER) -> View:
        """What a player, the ONLOOKER or the REFEREE sees now."""
        return cast(View, self._call("game.view", viewer=viewer))

    def text(self, viewer: str = ONLOOKER) -> str:
        """The view as text."""
        return cast(str, self._call("game.text", viewer=viewer))

    def events(self, viewer: str = ONLOOKER, cursor: int = 0) -> tuple[list[Event], int]:
        """What a viewer has been told since a cursor, and the next cursor."""
        told = self._call("game.events", viewer=viewer, cursor=cursor)
        return told["events"], told["cursor"]

    def log(self, viewer: str = ONLOOKER, cursor: int = 0) -> tuple[list[Event], int]:
        """`events` without the faces of any glimpse."""
        told = self._call("game.log", viewer=viewer, cursor=cursor)
        return told["events"], told["cursor"]

    def record(self, viewer: str = ONLOOKER) -> str:
        """The game as a viewer knows it, as a record."""
        return cast(str, self._call("game.record", viewer=viewer))

    def save(self) -> str:
        """The record for `Rules.restore`. It holds the seed and every secret."""
        return cast(str, self._call("game.save"))

    def question(self, player: str) -> Question:
        """What a player is being asked."""
        return cast(Question, self._call("game.question", player=player))

    def count(self, player: str) -> int:
        """The number of a player's legal moves."""
        return cast(int, self._call("game.moves", player=player, limit=0)["count"])

    def legal_moves(self, player: str, start: int = 0, limit: int = 1000) -> list[str]:
        """At most `limit` legal moves, from the index `start`."""
        return cast(
            list[str], self._call("game.moves", player=player, limit=limit, **{"from": start})["moves"]
        )

    def random_move(self, player: str, seed: Seed = None) -> str:
        """A legal move, each as likely."""
        return cast(str, self._call("game.randomMove", player=player, seed=seed))

    def bot_move(self, player: str, bot: str, seed: Seed = None) -> str:
        """The move that a bot such as "mcts:300" would make."""
        return cast(str, self._call("game.botMove", player=player, bot=bot, seed=seed))

    def fallback(self, player: str, bot: str = "random", seed: Seed = None) -> str:
        """The question's default, or else the bot's move."""
        return cast(str, self._call("game.fallback", player=player, bot=bot, seed=seed))

    def key(self, player: str) -> str:
        """The key of a player's information set."""
        return cast(str, self._call("game.key", player=player))

    def check(self, player: str, move: str) -> RefusalData | None:
        """Why a move is illegal, or None. It plays nothing."""
        return cast(RefusalData | None, self._call("game.check", player=player, move=move))

    def apply(
        self, player: str, move: str | SupportsIndex, *, question: int = 0, draws: Sequence[str] = ()
    ) -> None:
        """Play a move, or raise Refusal. With a question's id, answer only that question."""
        chosen = {"move": move} if isinstance(move, str) else {"index": int(move)}
        self._known = self._change("game.apply", player=player, question=question, draws=draws, **chosen)

    def step(
        self,
        player: str,
        move: str | SupportsIndex | None = None,
        *,
        cursor: int = 0,
        question: int = 0,
        bots: Sequence[str | None] | None = None,
        seed: Seed = None,
        max_moves: int = 0,
        draws: Sequence[str] = (),
    ) -> Step:
        """`apply` any move, let any bots `play`, and tell the player where that leaves them."""
        chosen = {"move": move} if move is None or isinstance(move, str) else {"index": int(move)}
        lineup = {"bots": bots, "seed": seed, "maxMoves": max_moves}
        told = self._change(
            "game.step", player=player, cursor=cursor, question=question, draws=draws, **chosen, **lineup
        )
        self._known = told["state"]
        return Step(told["view"], told["events"], told["cursor"], told["question"])

    def play(
        self, bots: Sequence[str | None], seed: Seed = None, *, max_moves: int = 0, draws: Sequence[str] = ()
    ) -> None:
        """Let bots, in seat order, play until only seats without one are asked."""
        self._known = self._change("game.play", bots=bots, seed=seed, maxMoves=max_moves, draws=draws)

    def clone(self, seed: Seed = None) -> "Game":
        """An independent game. With a seed, its future draws differ."""
        return Game(self.rules, self._call("game.clone", seed=seed), self._host_chance)

    def told_by(self, translated: Rules) -> "Game":
        """A copy that speaks the language of what `Library.translate` made of this game's rules."""
        return Game(translated, self._call("game.in", rules=translated._handle), self._host_chance)

    def __copy__(self) -> Self:
        return cast(Self, self.clone())

    def sample(self, player: str, seed: Seed = None, *, recall: float = 1) -> Sample:
        """Deal anew all that a player who is being asked does not know."""
        dealt = self._call("game.sample", player=player, seed=seed, recall=recall)
        return Sample(Game(self.rules, dealt["state"]), dealt["plausible"])

    def undo(self, player: str = REFEREE) -> Undo:
        """The game before a player's last move, or before anyone's. This one stays as it is."""
        undone = self._call("game.undo", player=player)
        game = Game(self.rules, undone["state"], self._host_chance)
        return Undo(game, undone["moves"], undone["drew"], undone["disclosed"])
