"""Plays the game on standard input over and over, and prints the nanoseconds for a move."""

import json
import sys
import time

from grimoire import Host

job = json.load(sys.stdin)
with Host() as host:
    start = host.load(job["game"]).start(job["seed"])
    began = time.perf_counter_ns()
    for _ in range(job["rounds"]):
        game = start.clone()
        for turn in job["moves"]:
            game.apply(turn["player"], turn["move"])
    print((time.perf_counter_ns() - began) / job["rounds"] / len(job["moves"]))
