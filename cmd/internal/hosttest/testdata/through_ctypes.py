"""Holds the C library, whose path is the argument, to what its header says."""

import ctypes
import json
import os
import sys
import time
import unittest
from concurrent.futures import ThreadPoolExecutor

lib = ctypes.CDLL(sys.argv.pop())
lib.grimoire_open.restype = ctypes.c_size_t
lib.grimoire_call.argtypes = [ctypes.c_size_t, ctypes.c_char_p]
lib.grimoire_call.restype = ctypes.c_void_p
lib.grimoire_free.argtypes = [ctypes.c_void_p]
lib.grimoire_close.argtypes = [ctypes.c_size_t]


def exchange(host, request):
    reply = lib.grimoire_call(host, request)
    text = ctypes.string_at(reply)
    lib.grimoire_free(reply)
    return json.loads(text) if text else None


def call(host, method, **params):
    request = {"jsonrpc": "2.0", "id": method, "method": method, "params": params}
    return exchange(host, json.dumps(request, ensure_ascii=False).encode())


def seated():
    host = lib.grimoire_open()
    call(host, "rules.load", game="shazamm", players=["Åsa", "李"])
    call(host, "game.start", rules=1, seed=5)
    return host


class Library(unittest.TestCase):
    def test_hosts_on_threads_play_the_same_game(self):
        def play(host):
            call(host, "game.play", game=2, bots=["random", "random"], seed=1)
            return call(host, "game.save", game=2)["result"]

        with ThreadPoolExecutor(4) as pool:
            (saved,) = set(pool.map(play, [seated() for _ in range(8)]))
        self.assertIn("李: play", saved)

    def test_threads_share_a_host(self):
        host = seated()
        with ThreadPoolExecutor(4) as pool:
            clones = pool.map(lambda _: call(host, "game.clone", game=2)["result"]["game"], range(200))
        self.assertEqual(sorted(clones), list(range(3, 203)))

    def test_bad_input_gets_an_error(self):
        host = seated()
        for request in (None, b"", b"\xff{", b"[" * 100_000):
            self.assertEqual(exchange(host, request)["error"]["code"], -32700)
        self.assertIsNone(exchange(host, b'{"jsonrpc": "2.0", "method": "release"}'))
        lib.grimoire_free(None)
        lib.grimoire_close(host)
        lib.grimoire_close(host)
        for stale in (host, 0, 12345):
            self.assertIn("not open", call(stale, "library.games")["error"]["message"])

    def test_a_long_call_is_cancelled(self):
        host = seated()
        with ThreadPoolExecutor() as pool:
            endless = pool.submit(call, host, "game.play", game=2, bots=["mcts:1000000"] * 2)
            while not endless.done():
                call(host, "cancel", id="game.play")
                time.sleep(0.01)
        self.assertEqual(endless.result()["error"]["code"], 16)

    def test_a_forked_child_is_turned_away(self):
        host = seated()
        if (child := os.fork()) == 0:
            refused = "fork" in call(host, "library.games")["error"]["message"]
            os._exit(0 if refused and lib.grimoire_open() == 0 else 1)
        self.assertEqual(os.waitpid(child, 0)[1], 0)
        self.assertIn("shazamm", call(host, "library.games")["result"])


unittest.main()
