"""JSON-RPC with a child process, and the errors that come back."""

import contextlib
import json
import numbers
import os
import subprocess
import threading
import weakref
from collections import deque
from collections.abc import Sequence
from typing import IO, Any

from .types import Draw, RefusalData


class GrimoireError(Exception):
    """A call failed, and changed nothing. docs/json-rpc.md lists the codes."""

    def __init__(self, message: str, code: int = 0, data: Any = None) -> None:
        super().__init__(message)
        self.code = code
        self.data = data


class Refusal(GrimoireError):
    """The move is illegal."""

    data: RefusalData

    @property
    def rule(self) -> str:
        """The id of the rule that the move breaks."""
        return self.data["rule"]["id"]


class OtherRules(GrimoireError):
    """The game was saved under other rules."""


class DrawNeeded(GrimoireError):
    """A game with `host_chance` needs one more outcome in `draws`."""

    data: Draw


class MaskedAction(GrimoireError, ValueError):
    """An environment was given an action that its mask rules out."""


_ERRORS: dict[int, type[GrimoireError]] = {1: Refusal, 4: OtherRules, 6: DrawNeeded, 17: MaskedAction}


def _plain(value: Any) -> Any:
    """Turn NumPy's numbers and arrays into JSON's."""
    if isinstance(value, numbers.Integral):
        return int(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"a {type(value).__name__} cannot be sent to the host")


_encode = json.JSONEncoder(allow_nan=False, separators=(",", ":"), default=_plain).encode


def _line(method: str, params: dict[str, Any], **id: int) -> str:
    return _encode({"jsonrpc": "2.0", **id, "method": method, "params": params}) + "\n"


def _kill(process: "subprocess.Popen[bytes]", owner: int) -> None:
    if os.getpid() == owner:
        process.kill()
        process.wait()
        for pipe in filter(None, (process.stdin, process.stdout)):
            with contextlib.suppress(BrokenPipeError):
                pipe.close()


class Connection:
    """One host process. Threads may share it, and take turns."""

    def __init__(self, command: Sequence[str]) -> None:
        try:
            # In a session of its own it outlives a Ctrl-C at Python's prompt.
            pipe = subprocess.PIPE
            self._process = subprocess.Popen(
                command, bufsize=1 << 16, stdin=pipe, stdout=pipe, start_new_session=True
            )
        except FileNotFoundError:
            raise GrimoireError(f"cannot find {command[0]}; put it on the PATH, or set GRIMOIRE") from None
        assert self._process.stdin and self._process.stdout
        self._requests: IO[bytes] = self._process.stdin
        self._replies: IO[bytes] = self._process.stdout
        self._lock = threading.Lock()
        self._owner = os.getpid()
        self._last_id = 0
        self._interrupted = False
        self.program = command[0]
        self._kill = weakref.finalize(self, _kill, self._process, self._owner)
        # Finalizers run at any moment, so they only queue their handles.
        self.unused: deque[int] = deque()

    def call(self, method: str, **params: Any) -> Any:
        """Call a method. Parameters that are None are left out."""
        if os.getpid() != self._owner:
            raise GrimoireError("a forked process needs a Host of its own")
        given = {name: value for name, value in params.items() if value is not None}
        with self._lock:
            if self._interrupted:
                self._catch_up()
            self._last_id += 1
            lines = _line(method, given, id=self._last_id)
            if handles := [self.unused.pop() for _ in range(len(self.unused))]:
                # First, so that the host never writes a long reply while we still write.
                lines = _line("release", {"handles": handles}) + lines
            try:
                self._send(lines)
                reply = json.loads(self._receive())
            except GrimoireError:
                raise
            except BaseException:
                self._cancel()
                raise
        if error := reply.get("error"):
            kind = _ERRORS.get(error["code"], GrimoireError)
            raise kind(error["message"], error["code"], error.get("data"))
        return reply["result"]

    def _send(self, lines: str) -> None:
        if self._requests.closed:
            raise GrimoireError("the host has been closed")
        with contextlib.suppress(BrokenPipeError):
            self._requests.write(lines.encode())
            self._requests.flush()

    def _receive(self) -> bytes:
        if line := self._replies.readline():
            return line
        raise GrimoireError(f"the host has ended with status {self._process.wait()}")

    def _cancel(self) -> None:
        """Stop the host's work after a Ctrl-C, which may have cut our line short."""
        self._interrupted = True
        self._send("\n" + _line("cancel", {"id": self._last_id}))

    def _catch_up(self) -> None:
        """Pass over what an interrupted call left behind, which may be part of a line."""
        self._last_id += 1
        self._send("\n" + _line("release", {}, id=self._last_id))
        start = b'{"jsonrpc":"2.0","id":%d,' % self._last_id
        while not self._receive().startswith(start):
            pass
        self._interrupted = False

    def close(self) -> None:
        """End the process."""
        self._kill()
        self._replies.close()
        with contextlib.suppress(BrokenPipeError):
            self._requests.close()
