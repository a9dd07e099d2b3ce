"""Plays the game on standard input over and over, and prints the nanoseconds for a move at best."""

import json
import sys
import time

from grimoire import Host

job = json.load(sys.stdin)
with Host() as host:
    start = host.load(job["game"]).start(job["seed"])
    times = []
    for _ in range(job["rounds"]):
        game = start.clone()
        began = time.perf_counter_ns()
        for turn in job["moves"]:
            game.apply(turn["player"], turn["move"])
        times.append(time.perf_counter_ns() - began)
    print(min(times) / len(job["moves"]))
