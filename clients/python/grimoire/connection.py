"""JSON-RPC with a child process, and the errors that come back."""

import contextlib
import json
import os
import subprocess
import threading
import weakref
from collections import deque
from collections.abc import Sequence
from typing import Any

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


_ERRORS: dict[int, type[GrimoireError]] = {1: Refusal, 4: OtherRules, 6: DrawNeeded}


def _kill(process: "subprocess.Popen[bytes]", owner: int) -> None:
    if os.getpid() == owner:
        process.kill()
        process.wait()


class Connection:
    """One host process. Threads may share it, and take turns."""

    def __init__(self, command: Sequence[str]) -> None:
        try:
            # In a session of its own it outlives a Ctrl-C at Python's prompt.
            pipe = subprocess.PIPE
            self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, start_new_session=True)
        except FileNotFoundError:
            raise GrimoireError(f"cannot find {command[0]}; put it on the PATH, or set GRIMOIRE") from None
        assert self._process.stdin and self._process.stdout
        self._requests, self._replies = self._process.stdin, self._process.stdout
        self._lock = threading.Lock()
        self._owner = os.getpid()
        self._last_id = 0
        self._kill = weakref.finalize(self, _kill, self._process, self._owner)
        # Finalizers run at any moment, so they only queue their handles.
        self.unused: deque[int] = deque()

    def call(self, method: str, **params: Any) -> Any:
        """Call a method. Parameters that are None are left out."""
        if os.getpid() != self._owner:
            raise GrimoireError("a forked process needs a Host of its own")
        given = {name: value for name, value in params.items() if value is not None}
        with self._lock:
            self._last_id += 1
            messages = [{"jsonrpc": "2.0", "id": self._last_id, "method": method, "params": given}]
            if handles := [self.unused.pop() for _ in range(len(self.unused))]:
                # First, so that the host never writes a long reply while we still write.
                messages.insert(0, {"jsonrpc": "2.0", "method": "release", "params": {"handles": handles}})
            reply = self._exchange("".join(json.dumps(m, allow_nan=False) + "\n" for m in messages))
        if error := reply.get("error"):
            kind = _ERRORS.get(error["code"], GrimoireError)
            raise kind(error["message"], error["code"], error.get("data"))
        return reply["result"]

    def _exchange(self, lines: str) -> Any:
        with contextlib.suppress(BrokenPipeError):
            if self._requests.closed:
                raise GrimoireError("the host has been closed")
            self._requests.write(lines.encode())
            self._requests.flush()
        while line := self._replies.readline():
            reply = json.loads(line)
            # An interrupted call leaves its reply behind.
            if reply["id"] in (self._last_id, None):
                return reply
        raise GrimoireError(f"the host has ended with status {self._process.wait()}")

    def close(self) -> None:
        """End the process."""
        self._kill()
        self._replies.close()
        with contextlib.suppress(BrokenPipeError):
            self._requests.close()
